"""Corrections that are the same in every game: whose turn it is, and who sits where.

A seat keeps its number all through a game. The playing order is a list of seats.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from unicodedata import category

from companion.games.protocol import MalformedError, Player

STYLES = ("gentle", "bold", "steady", "expert")
"""The computer players, from the weakest to the strongest."""
LONGEST_NAME = 60


@dataclass(frozen=True, slots=True)
class GiveTurn:
    seat: int


@dataclass(frozen=True, slots=True)
class SkipTurn:
    pass


@dataclass(frozen=True, slots=True)
class Leave:
    """A player goes, and their pieces leave the board."""

    seat: int


@dataclass(frozen=True, slots=True)
class HandOver:
    """The computer takes a seat, or with no style a person does, under any new name."""

    seat: int
    style: str | None
    name: str | None = None


@dataclass(frozen=True, slots=True)
class Join:
    """A latecomer takes a new seat, and plays last."""

    name: str


@dataclass(frozen=True, slots=True)
class Reorder:
    """The seats of all who have not left, in playing order. The turn in progress goes on."""

    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Rename:
    seat: int
    name: str


Correction = GiveTurn | SkipTurn | Leave | HandOver | Join | Reorder | Rename
ACTIONS: Mapping[str, type] = {
    "give-turn": GiveTurn,
    "skip": SkipTurn,
    "leave": Leave,
    "hand-over": HandOver,
    "join": Join,
    "reorder": Reorder,
    "rename": Rename,
}


@dataclass(frozen=True, slots=True)
class TurnGiven:
    seat: int


@dataclass(frozen=True, slots=True)
class PlayerLeft:
    seat: int


@dataclass(frozen=True, slots=True)
class HandedOver:
    seat: int
    style: str | None
    old: str | None = None
    """The seat's name before, if it has changed."""


@dataclass(frozen=True, slots=True)
class Joined:
    seat: int
    after: int
    """The seat that plays just before."""


@dataclass(frozen=True, slots=True)
class Reordered:
    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Renamed:
    seat: int
    old: str


Event = TurnGiven | PlayerLeft | HandedOver | Joined | Reordered | Renamed
Players = tuple[Player, ...]


def round_from(order: Sequence[int], seat: int) -> Iterator[int]:
    """Every seat in playing order, from the one after this to this one itself."""
    at = order.index(seat) + 1
    yield from (*order[at:], *order[:at])


def reordered(
    order: Sequence[int], playing: Sequence[int], given: Sequence[int]
) -> tuple[int, ...]:
    """The new playing order, with those who have left last. `given` must list all who play."""
    if sorted(given) != sorted(playing):
        raise MalformedError("field", field="seats")
    return (*given, *(seat for seat in order if seat not in given))


def joined(players: Players, name: str) -> Players:
    """The players with a latecomer added. Raises MalformedError for a bad or taken name."""
    return _named((*players, Player(name)), len(players), name)


def changed(players: Players, action: HandOver | Rename) -> tuple[Players, Event]:
    """The players after a rename or a hand-over, and the event that tells of it."""
    seat, old = action.seat, players[action.seat].name
    players = _named(players, seat, old if action.name is None else action.name)
    if isinstance(action, Rename):
        return players, Renamed(seat, old)
    if action.style is not None and action.style not in STYLES:
        raise MalformedError("style", style=action.style)
    players = (*players[:seat], replace(players[seat], computer=action.style), *players[seat + 1 :])
    return players, HandedOver(seat, action.style, None if action.name is None else old)


def _named(players: Players, seat: int, name: str) -> Players:
    """The players with one seat renamed. Raises MalformedError for a bad or taken name."""
    if not name.strip() or len(name) > LONGEST_NAME or "Cc" in map(category, name):
        raise MalformedError("field", field="name")
    if any(n != seat and each.name.casefold() == name.casefold() for n, each in enumerate(players)):
        raise MalformedError("same-name", name=name)
    return (*players[:seat], replace(players[seat], name=name), *players[seat + 1 :])
