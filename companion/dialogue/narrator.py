"""The interface through which each game puts its states and events into words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Generic

from companion.games import GameError
from companion.games.protocol import A, E, S
from companion.table.commands import Rewrite
from companion.table.events import Halted, Remark
from companion.table.history import History
from companion.text.words import Announcement, RefusalError, Said, Words


@dataclass(frozen=True)
class Quiz:
    """A sum for the child to do. It stands in for the news, so it says what was played."""

    question: Announcement
    answer: int
    clue: Announcement


@dataclass(frozen=True)
class Mend(Generic[A]):
    """A correction that replays the last inputs with one that a player left out."""

    rewrite: Rewrite[A]
    offer: str
    """The message that offers the correction. It takes the `key` to press and the `name`."""
    name: str
    said: Said
    """What is said when the correction is made."""


@dataclass(frozen=True)
class Choice:
    """One choice of a player's, as the expert sees it."""

    is_good: bool
    weight: float
    """How much the choice mattered, compared with the others of its game."""
    said: Said


@dataclass(frozen=True)
class Feat:
    """A player's achievement: a record if it has a value, and otherwise a milestone.

    Its message is `records-GAME-KIND`.
    """

    seat: int
    kind: str
    value: int = 0


@dataclass(frozen=True)
class Phrasing(Generic[S]):
    """Puts one state into words. Cheap to make, and holds nothing else."""

    words: Words
    state: S

    def name(self, seat: int) -> str:
        return self.state.players[seat].name


class Narrator(Phrasing[S], ABC, Generic[S, A, E]):
    """Words one game's news, prompts and answers, for one state."""

    @abstractmethod
    def opening(self) -> Said: ...

    @abstractmethod
    def tell(self, event: E) -> Said:
        """The news of one event of the action that led to this state."""

    @abstractmethod
    def prompt(self) -> Announcement:
        """What is awaited, and from whom."""

    @abstractmethod
    def help(self, keys: bool) -> Said:
        """How to give what is awaited, by keys or by a typed line."""

    @abstractmethod
    def undone(self, action: A, after: S) -> Said:
        """What was undone to come back to this state, and how to put the board back."""

    @abstractmethod
    def questions(self) -> Mapping[str, Callable[[], Said]]:
        """The answers that make the menu of questions, in its order.

        Each needs a row in `VERBS` and a `key-does-VERB` message.
        """

    @abstractmethod
    def squares(self) -> range:
        """The numbers of the squares that the arrow keys walk through."""

    @abstractmethod
    def square(self, number: int, /) -> Announcement: ...

    @abstractmethod
    def player(self, seat: int) -> Said: ...

    @abstractmethod
    def is_move(self, event: E) -> bool:
        """Whether the last-move question starts from this event."""

    def begins_move(self, event: E) -> bool:
        """Whether this event belongs to the next move, once one has been made."""
        return self.is_move(event)

    def is_familiar(self) -> bool:
        """Whether enough moves have been told for them to be told in fewer words."""
        return False

    def follow_up(self) -> Announcement:
        """The short prompt, for straight after news that has said the rest."""
        return self.prompt()

    def decided(self, action: A, before: S) -> Said:
        """Words to say before an action's news, if that would not tell how it came about."""
        return []

    def nudge(self) -> Said:
        """A reminder for a long silence, when a key may have been forgotten."""
        return []

    def mend(self, history: History[S, A, E]) -> Mend[A] | None:
        """The correction for an input that may have been left out, if there is one."""
        return None

    def story(self, event: E, before: S) -> Said:
        """A line of story to follow an event. It adds nothing that play needs."""
        return []

    def judge(self, action: A, events: Sequence[E]) -> Choice | None:
        """Rate an action from this state, given its events. None if it hardly mattered."""
        return None

    def feats(self, event: E) -> Iterable[Feat]:
        """The achievements in an event of the action that led to this state."""
        return ()

    def is_the_end(self, event: E) -> bool:
        return False

    def piece_instruction(self, event: E) -> Said:
        """The request to move a computer's piece, if the event needs one. It replaces `tell`."""
        return []

    def where(self, seat: int, last_move: E | None) -> Said:
        """How to find a player's pieces by touch."""
        return self.player(seat)

    def rebuilding(self) -> Said:
        """Steps that put a knocked board back."""
        return self.questions()["positions"]()

    def reminder(self) -> Said:
        """Where a resumed game stands."""
        return [*self.questions()["positions"](), *self.questions()["scores"]()]

    def typed_questions(self) -> Mapping[str, Callable[[], Said]]:
        """Answers to narrower questions, which a line can ask but which would crowd the menu."""
        return {}

    def recap(self, event: E) -> Said:
        """An event of the last move, told again on request."""
        return self.tell(event)

    def quiz(self, events: Sequence[E], /) -> Quiz | None:
        """The sum to set for a person's action, when children work out their own moves."""
        return None

    def sensed(self, first: Announcement) -> Announcement:
        """The first words of a step, as they are said when sensors made it."""
        return first

    def remark(self, remark: Remark) -> Said:
        """The words for a remark that only this game's tracker makes."""
        raise TypeError(remark)

    def halted(self, halt: Halted) -> Announcement:
        """The prompt that says how to end a halt of this game's tracker."""
        raise TypeError(halt)

    def order(self) -> Sequence[int]:
        """The seats of those who have not left, in playing order."""
        return range(len(self.state.players))

    def addressee(self) -> int | None:
        """The seat that is being spoken to, whose verbosity applies."""
        return self.state.to_act

    def likely_actions(self) -> Iterable[A]:
        """The actions whose replies are worth rendering to sound ahead of time."""
        return ()


@contextmanager
def refusing(game: str, words: Words) -> Iterator[None]:
    """Turn a GameError into the game's own refusal, or else the one that all games share."""
    try:
        yield
    except GameError as error:
        own = f"{game}-refused-{error.reason}"
        topic = own if words.has(own) else f"table-refused-{error.reason}"
        raise RefusalError(topic, **error.facts) from error
