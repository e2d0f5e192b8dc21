"""What the table needs from a game. Rules are pure: no I/O, clock or words."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any, ClassVar, Generic, Protocol

from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypeVar


class GameError(ValueError):
    """A refusal by the rules. `reason` is a short code, and `facts` the values that go with it."""

    def __init__(self, reason: str, **facts: int | str) -> None:
        super().__init__(reason, facts)
        self.reason = reason
        self.facts = facts


class IllegalActionError(GameError):
    """A well-formed action that the rules forbid at this moment."""


class MalformedError(GameError):
    """An action or a set-up that makes no sense at any moment, such as a die showing 9."""


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    computer: str | None = None
    """The style in which the computer plays this seat."""


class GameState(Protocol):
    """What every game's state tells: who plays, what is awaited and whether it is over."""

    @property
    def players(self) -> tuple[Player, ...]: ...

    @property
    def over(self) -> bool: ...

    @property
    def awaiting(self) -> str | None: ...

    @property
    def to_act(self) -> int | None:
        """The seat that decides next, counted from 0."""


# A game's state, actions and events.
S = TypeVar("S", bound=GameState)
A = TypeVar("A")
E = TypeVar("E")
# Programs that write `Game[State]` leave these two out.
ActionT = TypeVar("ActionT", default=Any)
EventT = TypeVar("EventT", default=Any)


class Game(ABC, Generic[S, ActionT, EventT]):
    """A rule book. Actions and events are frozen dataclasses; chance is an ordinary action."""

    name: ClassVar[str]
    seats: ClassVar[range]
    """The numbers of players that the game allows."""
    actions: ClassVar[Mapping[str, type]]
    """Each action by its name in a journal."""
    styles: ClassVar[tuple[str, ...]] = ()
    """The names of the computer's playing styles."""

    @abstractmethod
    def start(self, players: Sequence[Player], options: Mapping[str, Any]) -> S:
        """The opening state. Options left out take their defaults."""

    @abstractmethod
    def options(self, state: S) -> dict[str, Any]:
        """Every option of a game, so that a journal does not depend on the defaults."""

    def recorded_options(self, options: Mapping[str, Any]) -> Mapping[str, Any]:
        """A journal's options, with the value that any later option had when it was written."""
        return options

    @abstractmethod
    def apply(self, state: S, action: ActionT) -> tuple[S, tuple[EventT, ...]]:
        """The next state, and the events that led to it."""

    @abstractmethod
    def automatic(self, state: S, seed: int) -> ActionT | None:
        """The action that needs no person, if any: a virtual card or a computer's move."""

    @abstractmethod
    def summary(self, state: S) -> dict[str, Any]:
        """The `state` object of the JSON mode."""

    @abstractmethod
    def progress(self, state: S) -> tuple[int, ...]:
        """How each seat is doing, in the game's own measure. More is better."""

    @abstractmethod
    def places(self, state: S) -> tuple[int, ...]:
        """Each seat's place from 1, final once the game is over. Ties share one."""

    def check_players(self, players: Sequence[Player]) -> None:
        """Raise MalformedError for a wrong number of players, a repeated name or unknown style."""
        if len(players) not in self.seats:
            raise MalformedError(
                "players", number=len(players), least=self.seats[0], most=self.seats[-1]
            )
        names = [player.name.casefold() for player in players]
        for seat, player in enumerate(players):
            if names[seat] in names[:seat]:
                raise MalformedError("same-name", name=player.name)
            if player.computer is not None and player.computer not in self.styles:
                raise MalformedError("style", style=player.computer)

    def encode(self, action: ActionT) -> dict[str, Any]:
        """An action as the record that a journal stores."""
        kind = next(name for name, cls in self.actions.items() if type(action) is cls)
        return {"action": kind, **asdict(action)}  # type: ignore[call-overload]

    def decode(self, record: Mapping[str, Any]) -> ActionT:
        """The action that a journal's record holds. Raises MalformedError."""
        fields = dict(record)
        kind = str(fields.pop("action", ""))
        if kind not in self.actions:
            raise MalformedError("action", action=kind)
        return validated(self.actions[kind], fields)


T = TypeVar("T")


def validated(cls: type[T], fields: Mapping[str, Any]) -> T:
    """A dataclass from JSON-like values, with none coerced or ignored."""
    try:
        built: T = _adapter(cls).validate_json(  # type: ignore[arg-type]
            json.dumps(dict(fields)), strict=True, extra="forbid"
        )
    except ValidationError as error:
        where = error.errors()[0]["loc"]
        raise MalformedError("field", field=str(where[0]) if where else "") from error
    return built


@cache
def _adapter(cls: type) -> TypeAdapter[Any]:
    return TypeAdapter(cls)
