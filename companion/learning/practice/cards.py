"""The printed practice cards, and one of them asked and marked.

Nine cards stay together on an uncut sheet, and each is asked for by its place. So there is no
order to lose, nothing to count, and no number in the question.
"""

from dataclasses import dataclass
from typing import ClassVar

from companion.dialogue.listener import Listener
from companion.dialogue.prompts import Dialogue, TextPrompt
from companion.groups.records.progress import Direction, Level, level_of
from companion.learning.practice.questions import explained, keyed_number
from companion.speech import Earcon
from sticker_codes import describe

# By the number of bars on the sheet, in reading order. Sheets are kept for years: never change one.
# No card differs by 1, 5 or 10 from a mislaid one, so that a missed shape is not excused.
SHEETS: dict[int, tuple[int, ...]] = {
    1: (3, 4, 2, 1, 3, 4, 4, 2, 1),
    2: (5, 7, 6, 5, 6, 7, 8, 9, 8),
    3: (18, 11, 19, 17, 12, 15, 10, 13, 16),
    4: (12, 13, 10, 19, 18, 11, 16, 17, 14),
    5: (32, 20, 47, 25, 41, 38, 23, 36, 44),
    6: (54, 29, 70, 63, 85, 40, 91, 57, 66),
}
ROWS = ("top", "middle", "bottom")
COLUMNS = ("left", "middle", "right")


@dataclass(frozen=True)
class Card:
    """One printed practice card, known by its sheet and its place there."""

    sheet: int
    place: int
    direction: ClassVar[Direction] = "feel"

    @property
    def number(self) -> int:
        return SHEETS[self.sheet][self.place]

    @property
    def mislaid(self) -> set[int]:
        """The numbers that would be felt here on the wrong sheet, or on this one upside down."""
        here = {sheet[self.place] for sheet in SHEETS.values()}
        return {*here, SHEETS[self.sheet][-1 - self.place]} - {self.number}


def sheet_level(sheet: int) -> Level:
    return level_of(SHEETS[sheet][0])


def cards_of(sheet: int) -> list[Card]:
    return [Card(sheet, place) for place in range(len(SHEETS[sheet]))]


def find_sheet(listener: Listener, sheet: int) -> Dialogue[None]:
    """Ask the learner to find the sheet with this many bars, and wait until she has."""
    yield TextPrompt(listener.words("practice-find-sheet", bars=sheet), str, digits=1)


def ask_card(listener: Listener, card: Card) -> Dialogue[bool | None]:
    """Ask for the number on a card, and return whether the answer was right.

    None means that the card was skipped, or may not be the one that was felt.
    """
    words = listener.words
    row, column = divmod(card.place, len(COLUMNS))
    place = words.text(f"practice-place-{ROWS[row]}-{COLUMNS[column]}")
    prompt = TextPrompt(words("practice-feel", place=place), keyed_number, digits=9)
    given = yield prompt
    if given in card.mislaid:
        listener.say("practice-mislaid")
        yield from find_sheet(listener, card.sheet)
        given = yield prompt
    if given is None or given in card.mislaid:
        listener.say("practice-skipped", explained(card.number, words))
        return None
    if given == card.number:
        shapes = describe(card.number, words.language)
        listener.say("practice-right", earcon=Earcon.EGGS, number=card.number, shapes=shapes)
        return True
    listener.say(words("practice-not", number=given, made=False), explained(card.number, words))
    return False
