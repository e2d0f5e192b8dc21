"""What can be done in a game of Mahé."""

from dataclasses import dataclass

from companion.games import seats


@dataclass(frozen=True, slots=True)
class Die:
    face: int
    virtual: bool = False


@dataclass(frozen=True, slots=True)
class Stop:
    pass


@dataclass(frozen=True, slots=True)
class ChooseTurtle:
    turtle: int


@dataclass(frozen=True, slots=True)
class ReadCard:
    eggs: int


@dataclass(frozen=True, slots=True)
class LeaveCard:
    """Keep a won card unread until the final count."""


@dataclass(frozen=True, slots=True)
class ChangeDie:
    """Give another face to a die of the move in progress, counted from 1."""

    die: int
    face: int


@dataclass(frozen=True, slots=True)
class PlaceTurtle:
    """Put one turtle on a square, or on the raft (0), with `height` turtles under it."""

    turtle: int
    square: int
    height: int | None = None


@dataclass(frozen=True, slots=True)
class CorrectCard:
    """Change a won card, by its index in `State.cards`, or the face-up one (None)."""

    card: int | None
    eggs: int | None = None
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class StartLastRace:
    pass


Ordinary = Die | Stop | ChooseTurtle | ReadCard | LeaveCard
Correction = ChangeDie | PlaceTurtle | CorrectCard | StartLastRace | seats.Correction
Action = Ordinary | Correction
