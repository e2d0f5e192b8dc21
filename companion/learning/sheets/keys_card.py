"""The card of a game's main keys, in large print."""

from collections.abc import Iterator, Sequence

from companion.editions.edition import AnyEdition, TableSheet
from companion.input.verbs import VERBS
from companion.text.spelling import key_name
from companion.text.words import Words

_VERBS = ("ok", "erase", "repeat", "menu", "roll", "mend", "scores", "positions", "hint", "help")


def keys_card(edition: AnyEdition) -> TableSheet:
    def rows(rules: str, words: Words) -> Iterator[Sequence[str]]:
        def does(verb: str) -> str:
            own = f"{edition.game.name}-ask-{verb}"
            return words.text(own if words.has(own) else f"key-does-{verb}")

        yield "0 … 9", does("digits")
        for name in _VERBS:
            verb = VERBS[name]
            if not verb.optional or name in edition.controls.verbs:
                key = next(iter(verb.keys), verb.letter)
                yield key.upper() if len(key) <= len("f1") else key_name(key, words), does(name)

    return TableSheet((), ("key", "does"), rows)
