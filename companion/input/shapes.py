"""A sticker keyed shape by shape, as the finger finds them."""

from companion.speech import Earcon
from companion.text.words import Announcement, RefusalError, Words
from sticker_codes import describe


def add_shape(total: int, digit: int, most: int, words: Words) -> tuple[int, Announcement]:
    """The new total and its echo. 5 is the circle, so 5 then 1 is 6."""
    if digit == 0:
        raise RefusalError("sticker-zero")
    if total + digit > most:
        raise RefusalError("sticker-too-much", sum=total + digit, most=most, total=total)
    shapes = describe(digit, words.language).capitalize()
    total += digit
    return total, words("sticker-added", Earcon.CARD, in_history=False, shapes=shapes, total=total)
