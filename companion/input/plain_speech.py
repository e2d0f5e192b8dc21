"""Reads a line in everyday words, typed or dictated, as a move or a question.

A line is a move only if the whole of it is one of the ways to report that move. A number that is
merely in a line plays nothing.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import sticker_codes
from companion.input.lines import Gesture, whole_number
from companion.input.sayings import Sayings, sayings_of
from companion.input.verbs import QUESTION, verb_of
from companion.text.words import LANGUAGES, Words, fold

_TAKE_ANY_TEXT = ("review", "ask", "player", "spell", "sticker")
_SAID_IN_MANY_WAYS = ("repeat", "rebuild", "mistake")
_MOST_WORDS_IN_A_NAME = 3


def for_a_menu(line: Gesture, words: Words) -> Gesture:
    """Read an everyday line as a verb or a question that makes sense outside a game."""
    if _is_exact(line, words):
        return line
    readings = list(_readings(fold(line.text), words, None))
    for sayings, text in readings:
        meant = _move(line, sayings, text) or _question(line, sayings, text, "")
        if meant and not verb_of(meant.verb, "").at_table:
            return meant
    return _as_rule_question(line, readings)


def for_a_game(
    line: Gesture, words: Words, own: Path | None, names: Sequence[str], speaker: str
) -> Gesture:
    """Read an everyday line as a move or a question. An exact or doubtful line comes back as is.

    `own` is the game's file of sayings, and `speaker` the player whom "I" stands for.
    """
    if _is_exact(line, words):
        return line
    unnamed, named = _without_names(fold(line.text), names)
    if line.verb == "where" and len(unnamed.split()) == 2:
        return line
    readings = list(_readings(unnamed, words, own))
    for sayings, text in () if named[1:] else readings:
        if meant := _move(line, sayings, text, *named):
            return meant
    with suppress(sticker_codes.StickerError):
        sticker_codes.read(line.text)
        return line
    for sayings, text in readings:
        about = named[0] if named else speaker if sayings.oneself.search(text) else ""
        if meant := _question(line, sayings, text, about):
            return meant
    return _as_rule_question(Gesture(line.text) if line.verb == "join" else line, readings)


def _is_exact(line: Gesture, words: Words) -> bool:
    """Whether the line is to be taken as it was parsed, with no search for a saying."""
    if line.verb == "join":  # "join in, Tom" adds nobody
        name = line.rest.split()
        chatter = any(
            sayings.nobody.match(text) for sayings, text in _readings(fold(line.rest), words, None)
        )
        return len(name) <= _MOST_WORDS_IN_A_NAME and not (chatter or re.search("[?!,]", line.rest))
    bare = line.verb and (not line.rest or whole_number(line.rest) is not None)
    signs = not any(map(str.isalpha, line.text))  # .4 and 4.. are slips, and no sentences
    return bool(bare) or signs or line.number is not None or line.verb in _TAKE_ANY_TEXT


def _readings(text: str, words: Words, own: Path | None) -> Iterator[tuple[Sayings, str]]:
    """Each language's sayings, with the text tidied for it. The current language comes first."""
    for language in dict.fromkeys((words.language, *LANGUAGES)):
        sayings = sayings_of(language, own)
        yield sayings, sayings.tidied(text)


def _without_names(text: str, names: Sequence[str]) -> tuple[str, list[str]]:
    """The text with players' names replaced by @, and the names that were found."""
    found = []
    for name in sorted(names, key=len, reverse=True):
        text, count = re.subn(rf"(?<!\w){re.escape(fold(name))}(?:'?s)?(?!\w)", " @ ", text)
        found += [name] * bool(count)
    return text, found


def _move(line: Gesture, sayings: Sayings, text: str, name: str = "") -> Gesture | None:
    for move in sayings.moves:
        if (rest := move.read(text)) is not None:
            if move.verb == "number":
                return Gesture(line.text, number=whole_number(rest), name=name)
            return Gesture(line.text, move.verb, name if move.verb == "mend" else rest, name=name)
    return None


def _question(line: Gesture, sayings: Sayings, text: str, name: str) -> Gesture | None:
    """The line as a question about the game in progress, or None if it has any other subject."""
    for verb, cues in () if sayings.general.search(text) else sayings.questions:
        if not cues.search(text) or (verb == "where" and not name):
            continue
        if verb in _SAID_IN_MANY_WAYS or not sayings.filler.sub("", cues.sub("", text)).strip():
            return Gesture(line.text, verb, name if verb == "where" else "")
    return None


def _as_rule_question(line: Gesture, readings: Sequence[tuple[Sayings, str]]) -> Gesture:
    """The line as a question for the rule book if it asks something, or else unchanged.

    A remark is not looked up, since its rule could sound as if it had been played.
    """
    asks = any(each.asking.search(text) or each.general.search(text) for each, text in readings)
    return Gesture(line.text, QUESTION, line.text) if asks else line
