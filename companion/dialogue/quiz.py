"""The child works out the move before the companion says it."""

from dataclasses import dataclass
from typing import Any

from companion.dialogue.narrator import Quiz, Said
from companion.speech import Earcon
from companion.text.words import Words

_TRIES = 2
_LONGEST_GUESS = 4


@dataclass
class PendingQuiz:
    """The move is already played and saved. Only its telling is held back."""

    riddle: Quiz
    withheld: Said
    before: Any
    """The state to show meanwhile, so that the screen does not give it away."""
    entry: str = ""
    wrong: int = 0

    def key(self, digit: str, words: Words) -> Said:
        self.entry = (self.entry + digit)[-_LONGEST_GUESS:]
        return [words.quote(self.entry).in_passing()]

    def guess(self, number: int | None, words: Words) -> tuple[Said, bool]:
        """The reply, and whether the riddle is over. None gives up."""
        self.entry = ""
        if number == self.riddle.answer:
            return [words("table-riddle-right").sounding(Earcon.LANDED), *self.withheld], True
        self.wrong += 1
        if number is not None and self.wrong < _TRIES:
            return [words("table-riddle-wrong", number=number), self.riddle.clue], False
        return [words("table-riddle-told"), *self.withheld], True
