"""Making sense of a typed line, whichever language it is in."""

import re
from dataclasses import dataclass, field
from functools import cache

import sticker_codes
from companion.input.verbs import VERBS
from companion.text.words import LANGUAGES, RefusalError, Words, excerpt, fold, typed_verbs

LONGEST_LINE = 1000
SHAPE_KEYS = {
    1: sticker_codes.DOT.worth,
    5: sticker_codes.CIRCLE.worth,
    0: sticker_codes.SQUARE.worth,
}
"""What each digit adds, when a sticker is keyed shape by shape."""
_SIGNS = {key: name for name, verb in VERBS.items() for key in verb.keys if len(key) == 1}


@dataclass(frozen=True)
class Gesture:
    """A key or a line, parsed."""

    text: str
    verb: str | None = None
    """The English name of the key's verb, or of the line's first word."""
    rest: str = ""
    number: int | None = None
    name: str = ""
    """The player whom a move is said of."""
    keyed: bool = field(default=False, compare=False)
    """Whether it came from a key or a button rather than a typed line."""

    def is_only(self, verb: str) -> bool:
        """Whether it is this verb with nothing after it."""
        return self.verb == verb and not self.rest


def read_line(text: str) -> Gesture:
    if len(text) > LONGEST_LINE:
        raise RefusalError("ask-line-too-long", limit=LONGEST_LINE)
    if "\ufffd" in text:
        raise RefusalError("ask-line-garbled")
    text = text.replace("\ufeff", "").strip()
    verbs = typed_verbs()
    if whole := _SIGNS.get(text) or verbs.get(fold(unpunctuated(text))):
        return Gesture(text, whole)
    first, _, rest = " ".join(text.split()).partition(" ")
    # A few words mean another verb when text follows them.
    verb = verbs.get(fold(f"{first} …")) or verbs.get(fold(first))
    return Gesture(text, verb, rest, whole_number(text))


def unpunctuated(text: str) -> str:
    """The text without the final stop or "!" that dictation adds.

    A question mark is kept, since a question is no order.
    """
    return re.sub(r"(?<=\w)\s*[.!]$", "", text.strip())


def whole_number(text: str) -> int | None:
    """The number that the text gives in digits, or up to twenty in words, or else None."""
    digits = fold(unpunctuated(text))
    return int(digits) if re.fullmatch("-?[0-9]{1,18}", digits) else _number_words().get(digits)


@cache
def _number_words() -> dict[str, int]:
    lists = (Words(language).text("word-numbers").split(",") for language in LANGUAGES)
    return {fold(word): number for words in lists for number, word in enumerate(words)}


def read_sticker(text: str) -> int:
    """A sticker's number, from digits or from a description of its shapes."""
    number = whole_number(text)
    try:
        if number is None:
            return sticker_codes.read(text)
        return sticker_codes.from_shapes(sticker_codes.to_shapes(number))
    except sticker_codes.StickerError as error:
        raise RefusalError(f"sticker-{error.problem}", text=excerpt(error.text)) from error
