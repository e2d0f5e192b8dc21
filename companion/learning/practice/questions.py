"""One sticker, asked and marked."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from companion.dialogue.listener import Listener
from companion.dialogue.prompts import Dialogue, ErasedError, TextPrompt
from companion.groups.records.progress import Question
from companion.input.lines import SHAPE_KEYS, read_sticker, whole_number
from companion.speech import Earcon
from companion.text.words import Announcement, RefusalError, Words
from sticker_codes import CIRCLE, DOT, HIGHEST, LOWEST, SQUARE, describe, to_shapes

_WORTH = {str(key): worth for key, worth in SHAPE_KEYS.items()} | {"10": SQUARE.worth}


def put(listener: Listener, question: Question) -> Dialogue[bool]:
    """Ask one spoken question, say how it went, and return whether the answer was right."""
    words, number = listener.words, question.number
    shapes = describe(number, words.language)
    if question.direction == "read":
        asked = _drawn(words("practice-read", shapes=shapes.capitalize()), number)
        given, fewest = (yield TextPrompt(asked, keyed_number, digits=9)), True
    else:
        given, fewest = yield from _make(listener, number)
    right = given == number and fewest
    if right:
        listener.say("practice-right", earcon=Earcon.EGGS, number=number, shapes=shapes)
    elif given == number:
        listener.say(_drawn(words("practice-shorter", number=number, shapes=shapes), number))
    else:
        made = question.direction == "make"
        slip = (
            words("practice-told")
            if given is None
            else words("practice-not", number=given, made=made)
        )
        listener.say(slip, explained(number, words))
    return right


def explained(number: int, words: Words) -> Announcement:
    """An announcement of how a sticker's shapes add up to its number."""
    parts = [part for part in (number // 10 * 10, number % 10 // 5 * 5, number % 5) if part]
    total = f" {words.text('practice-plus')} ".join(map(str, parts))
    shapes = describe(number, words.language).capitalize()
    said = words("practice-because", shapes=shapes, number=number, sum=total, count=len(parts))
    return _drawn(said, number)


def _drawn(said: Announcement, number: int) -> Announcement:
    """The announcement, with this number's sticker attached for display."""
    return replace(said, sticker=tuple(shape.worth for shape in to_shapes(number)))


def keyed_number(text: str) -> int | None:
    """Read an answer as a sticker's number. An empty answer gives up, and is None."""
    number = whole_number(text)
    if text and (number is None or not LOWEST <= number <= HIGHEST):
        raise RefusalError("ask-number-between", least=LOWEST, most=HIGHEST)
    return number


def _make(listener: Listener, number: int) -> Dialogue[tuple[int | None, bool]]:
    """Ask for a number's shapes. Return what they add up to, and whether they were the fewest."""
    words = listener.words
    asked = words("practice-make", number=number)
    worths: list[int] = []
    while True:
        question = (
            asked
            if not worths
            else words("practice-so-far", shapes=_laid(worths, words), number=number)
        )
        try:
            read = partial(_shapes, laid=worths)
            question = replace(question, sticker=tuple(worths))
            answer = yield TextPrompt(
                question, read, digits=1, has_more_to_erase=bool(worths), takes_shapes=True
            )
        except ErasedError:
            worths.clear()
            listener.say("ask-erased", in_history=False)
            continue
        if isinstance(answer, int):
            return answer, True
        worths += answer
        if not answer or not listener.front_end.keys:
            return sum(worths) or None, _fewest(worths)


def _shapes(text: str, laid: Sequence[int]) -> list[int] | int:
    """The worth of each shape keyed, or the total of a description in words."""
    tokens = text.replace("+", " ").replace(",", " ").split()
    if not all(token.isdigit() for token in tokens):
        return read_sticker(text)
    keys = [key for token in tokens for key in ([token] if token in _WORTH else token)]
    if any(key not in _WORTH for key in keys):
        raise RefusalError("practice-no-such-key")
    worths = [_WORTH[key] for key in keys]
    if sum(laid) + sum(worths) > HIGHEST:
        raise RefusalError("practice-too-much", most=HIGHEST)
    return worths


def _fewest(worths: Sequence[int]) -> bool:
    return worths.count(DOT.worth) < CIRCLE.worth and worths.count(CIRCLE.worth) < 2


def _laid(worths: Sequence[int], words: Words) -> str:
    """Describe the shapes as keyed, neither added up nor tidied."""
    tens, circles, dots = (worths.count(shape.worth) for shape in (SQUARE, CIRCLE, DOT))
    parts = [describe(tens * SQUARE.worth, words.language)] if tens else []
    parts += [words.text("practice-circles", count=circles)] if circles else []
    parts += [words.text("practice-dots", count=dots)] if dots else []
    return words.join(parts).capitalize()
