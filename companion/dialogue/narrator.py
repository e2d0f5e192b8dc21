"""What a game adds to its rules so that the table can speak it and take its input."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from companion.dialogue.prompts import Dialogue, Option
from companion.games import Game, GameError, GameState
from companion.input.lines import Line
from companion.text.words import Announcement, RefusalError, Words

S = TypeVar("S", bound=GameState)
Said = list[Announcement]
Correction = Callable[[], Dialogue[Any] | Any]
"""Gives an action, or a dialogue that ends in one."""


@dataclass(frozen=True)
class Quiz:
    """A sum for the child to do. It stands in for the news, so it says what was played."""

    question: Announcement
    answer: int
    clue: Announcement


class Narrator(ABC, Generic[S]):
    """Puts one state into words. Cheap to make, and holds nothing else."""

    def __init__(self, words: Words, state: S) -> None:
        self.words = words
        self.state = state

    def name(self, seat: int) -> str:
        return self.state.players[seat].name

    @abstractmethod
    def opening(self) -> Said: ...

    @abstractmethod
    def tell(self, event: Any) -> Said:
        """An event of the action that led to this state."""

    @abstractmethod
    def prompt(self) -> Announcement:
        """What is awaited."""

    @abstractmethod
    def help(self, keys: bool) -> Said:
        """How to give what is awaited, by keys or by a typed line."""

    @abstractmethod
    def undone(self, action: Any, after: S) -> Said:
        """What was undone to come back to this state, and how to put the board back."""

    @abstractmethod
    def questions(self) -> Mapping[str, Callable[[], Said]]:
        """Answers by command: turn, scores, positions and the game's own."""

    @abstractmethod
    def squares(self) -> range:
        """Those that the arrows walk through."""

    @abstractmethod
    def square(self, number: int) -> Announcement: ...

    @abstractmethod
    def player(self, seat: int) -> Said: ...

    @abstractmethod
    def is_move(self, event: Any) -> bool:
        """Whether the last-move question starts from this event."""

    def reminder(self) -> Said:
        """Where a resumed game stands."""
        return [*self.questions()["positions"](), *self.questions()["scores"]()]

    def typed_questions(self) -> Mapping[str, Callable[[], Said]]:
        """Narrower ones, which a line can ask but which would crowd the menu."""
        return {}

    def recap(self, event: Any) -> Said:
        """An event of the last move, told again on request."""
        return self.tell(event)

    def riddle(self, events: Sequence[Any], /) -> Quiz | None:
        """For the events of a person's action, when children work out their own moves."""
        return None

    def listener(self) -> int | None:
        """The seat whose verbosity applies."""
        return self.state.to_act

    def likely_actions(self) -> Iterable[Any]:
        """Those worth rendering to sound ahead of time."""
        return ()


class Controls(ABC, Generic[S]):
    """Turns one table's lines and keys into actions."""

    entry = ""
    """What has been keyed and not yet confirmed."""
    withholding = False
    """Echoes must not give away what the child is to work out."""

    @abstractmethod
    def read(self, line: Line, state: S, seed: int) -> Any | None:
        """The action that a line asks for, or None if it is not about this game."""

    @abstractmethod
    def press(self, key: str, state: S, words: Words) -> str | Said | None:
        """A digit, an arrow or `ok`: a line to obey, an echo, or None if it means nothing here."""

    def clear(self) -> None:
        self.entry = ""

    @abstractmethod
    def plays(self, state: S, words: Words) -> Sequence[Option[str]]:
        """What can be played now, as lines, for the menu."""

    @abstractmethod
    def corrections(self, state: S, words: Words) -> Sequence[Option[Correction]]: ...


Choices = Mapping[str, Sequence[str] | range]
Adjustment = Callable[[Words, Any], Dialogue[Mapping[str, Any]]]


@dataclass(frozen=True)
class Edition:
    game: Game[Any]
    narrator: type[Narrator[Any]]
    controls: type[Controls[Any]]
    choices: Choices
    """The options offered at set-up, and their values."""
    adjustments: Mapping[str, Adjustment] = field(default_factory=dict)
    """Options with a dialogue of their own, given the opening state. They depend on the rest."""
    sensed: bool = False
    """Whether the sensing kit is made for this game."""
    unused_commands: frozenset[str] = frozenset()
    """Left out of the help on keys."""

    def refusal(self, error: GameError, words: Words) -> RefusalError:
        own = f"{self.game.name}-refused-{error.reason}"
        return RefusalError(
            own if words.has(own) else f"table-refused-{error.reason}", **error.facts
        )
