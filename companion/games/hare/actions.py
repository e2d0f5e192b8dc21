"""What can be done in a game of Hare and Tortoise. Seats count from 0 and pawns from 1."""

from dataclasses import dataclass

from companion.games import seats
from companion.games.hare.state import Card


@dataclass(frozen=True, slots=True)
class Go:
    distance: int


@dataclass(frozen=True, slots=True)
class Back:
    """Go back to the nearest tortoise square behind."""


@dataclass(frozen=True, slots=True)
class Take:
    """Take 10 carrots, on a carrot square or for a hare card."""


@dataclass(frozen=True, slots=True)
class Give:
    """Give up 10 carrots, on a carrot square or for a hare card."""


@dataclass(frozen=True, slots=True)
class Keep:
    """Neither take nor give, for a hare card."""


@dataclass(frozen=True, slots=True)
class ChoosePawn:
    pawn: int


@dataclass(frozen=True, slots=True)
class Draw:
    """Chance: the card on top of the pile."""

    card: Card


@dataclass(frozen=True, slots=True)
class PlacePawn:
    seat: int
    pawn: int
    square: int


@dataclass(frozen=True, slots=True)
class SetCarrots:
    seat: int
    carrots: int


@dataclass(frozen=True, slots=True)
class SetLettuces:
    seat: int
    lettuces: int


Move = Go | Back | Take | Give
Ordinary = Move | Keep | ChoosePawn | Draw
Correction = PlacePawn | SetCarrots | SetLettuces | seats.Correction
Action = Ordinary | Correction
