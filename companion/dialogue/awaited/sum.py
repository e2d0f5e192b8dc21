"""The child works out the move before the companion says it."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from companion.dialogue.awaited.base import Awaited
from companion.dialogue.narrator import Quiz
from companion.games import GameState
from companion.input.lines import Gesture, whole_number
from companion.speech import Earcon
from companion.storage.files import StorageError
from companion.text.words import Announcement, Said

if TYPE_CHECKING:
    from companion.dialogue.game_session import AnyGameSession

_TRIES = 2
_LONGEST_GUESS = 4


class AwaitedSum(Awaited):
    """Waits for the answer to a sum. The move is already played and saved, but not yet told."""

    refusal = "table-quiz-first"
    keypad = wanted_keys = (*"1234567890", "ok")
    adds_digits = True

    def __init__(self, game: "AnyGameSession", quiz: Quiz, before: GameState) -> None:
        super().__init__(game)
        self._quiz, self._before = quiz, before
        self._digits = ""
        self._wrong = 0

    @property
    def entry(self) -> str:
        return self._digits

    @property
    def shown(self) -> Any:
        return self._before  # or the screen would give it away

    def prompt(self) -> Announcement:
        return self._quiz.question

    def help(self) -> Said:
        return [self.listener.words("table-quiz-first")]

    def take_key(self, key: Gesture) -> bool:
        say, words = self.listener.say, self.listener.words
        if key.number is not None:
            self._digits = f"{self._digits}{key.number}"[-_LONGEST_GUESS:]
            say(words.quote(self._digits), in_history=False)
        elif key.verb in ("erase", "undo") and self._digits:
            self._digits = ""
            say(words("ask-erased", in_history=False), self.game.prompt())
        elif key.verb == "ok":
            self._guess(whole_number(self._digits))
        else:
            return False
        return True

    def take_line(self, line: Gesture) -> bool:
        number = whole_number(line.rest) if line.verb == "total" else line.number
        if answers := number is not None or line.is_only("ok"):
            self._guess(number)
        return answers

    def _guess(self, number: int | None) -> None:
        """Check an answer, then give a clue or go on with the game. None gives up."""
        say, right, self._digits = self.listener.say, number == self._quiz.answer, ""
        if not self._wrong:
            self._note_progress(right)
        self._wrong += not right
        if right:
            say("table-quiz-right", earcon=Earcon.LANDED)
        elif number is not None and self._wrong < _TRIES:
            return say("table-quiz-wrong", self._quiz.clue, self.game.prompt(), number=number)
        else:
            say("table-quiz-told")
        return self.game.go_on()

    def _note_progress(self, right: bool) -> None:
        if (seat := self._before.to_act) is not None:
            with suppress(StorageError):  # the journal has its own warning, and the game goes on
                self.game.sums.count(self.game.news.seat(seat).pupil, right)
