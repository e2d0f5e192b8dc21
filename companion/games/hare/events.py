"""What happens in a race. `carrots` is always what the player holds afterwards."""

from dataclasses import dataclass

from companion.games import seats
from companion.games.hare.state import Card


@dataclass(frozen=True, slots=True)
class PawnChosen:
    seat: int
    pawn: int


@dataclass(frozen=True, slots=True)
class Moved:
    seat: int
    pawn: int
    origin: int
    square: int
    price: int
    carrots: int
    surplus: int
    """On the last four squares, the carrots too many to finish from there."""


@dataclass(frozen=True, slots=True)
class WentBack:
    seat: int
    pawn: int
    origin: int
    square: int
    earned: int
    carrots: int
    stuck: bool


@dataclass(frozen=True, slots=True)
class Restarted:
    seat: int
    pawn: int
    origin: int
    carrots: int


@dataclass(frozen=True, slots=True)
class Traded:
    seat: int
    change: int
    carrots: int
    for_card: bool


@dataclass(frozen=True, slots=True)
class Paid:
    """A turn begun on a rank or flag square. It earns nothing when the rank does not match."""

    seat: int
    square: int
    rank: int
    earned: int
    carrots: int


@dataclass(frozen=True, slots=True)
class Ate:
    seat: int
    rank: int
    earned: int
    carrots: int
    lettuces: int


@dataclass(frozen=True, slots=True)
class CardDrawn:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Refunded:
    seat: int
    earned: int
    carrots: int


@dataclass(frozen=True, slots=True)
class Carried:
    """A card's free move."""

    seat: int
    pawn: int
    origin: int
    square: int


@dataclass(frozen=True, slots=True)
class CardVoid:
    """The card has no square to send the pawn to, or no lettuce to feed it."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class TurnMissed:
    seat: int


@dataclass(frozen=True, slots=True)
class CameHome:
    seat: int
    pawn: int
    place: int
    """The pawn's finishing place among all pawns."""


@dataclass(frozen=True, slots=True)
class GameOver:
    finishers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class PawnPlaced:
    seat: int
    pawn: int
    square: int


@dataclass(frozen=True, slots=True)
class StockCorrected:
    seat: int
    carrots: int
    lettuces: int


Event = (
    PawnChosen
    | Moved
    | WentBack
    | Restarted
    | Traded
    | Paid
    | Ate
    | CardDrawn
    | Refunded
    | Carried
    | CardVoid
    | TurnMissed
    | CameHome
    | GameOver
    | PawnPlaced
    | StockCorrected
    | seats.Event
)
