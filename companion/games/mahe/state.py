"""A moment in a game of Mahé."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from companion.games.mahe import board
from companion.games.protocol import Player

FACES = range(1, 7)
TURTLES = range(1, 8)
MOST_DICE = 3
LIMIT = 7
"""The highest total that is no bust."""
LAST_PRIZE = 7
CARDS_IN_BOX = {1: 3, 2: 3, 3: 5, 4: 5, 5: 5, 6: 3}
DECK_SIZES = range(1, sum(CARDS_IN_BOX.values()) + 1)


class Awaiting(StrEnum):
    DIE = "die"
    CHOICE = "choice"
    CARD = "card"
    TURTLE = "turtle"


@dataclass(frozen=True, slots=True)
class Options:
    rules: Literal["kit", "publisher"] = "kit"
    deck: int = 20
    dice: Literal["keys", "board", "virtual"] = "keys"
    cards: Literal["keys", "virtual"] = "keys"
    turtles: tuple[tuple[int, ...], ...] = ()
    """Each seat's turtles. Left empty, they are dealt in order."""


@dataclass(frozen=True, slots=True)
class Card:
    seat: int
    eggs: int | None
    """The card's value, or None while it is left unread for later."""


@dataclass(frozen=True, slots=True)
class State:
    """An immutable position in Mahé: the stacks, the cards, the dice and whose turn it is."""

    players: tuple[Player, ...]
    options: Options
    stacks: board.Stacks
    cards_left: int
    seat: int = 0
    """Whose turn it is."""
    to_move: tuple[int, ...] = ()
    """That player's turtles that have yet to move this turn."""
    turtle: int | None = None
    """The turtle being rolled for, once chosen."""
    dice: tuple[int, ...] = ()
    cards: tuple[Card, ...] = ()
    face_up: int | None = None
    drawing: int | None = None
    """The seat that has just won a face-down card."""
    seven: int | None = None
    """The seat that won the printed 7."""
    moves: int = 0
    gone: frozenset[int] = frozenset()
    """The seats of those who have left."""
    reordered: tuple[int, ...] = ()
    """The playing order, once it has been put right."""

    @property
    def order(self) -> tuple[int, ...]:
        """Every seat, in playing order."""
        return (*self.reordered, *range(len(self.reordered), len(self.players)))

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats of those who have not left, in playing order."""
        return tuple(seat for seat in self.order if seat not in self.gone)

    @property
    def awaiting(self) -> Awaiting | None:
        if self.seven is not None:
            return Awaiting.CARD if self.unread else None
        if self.drawing is not None or self.turning_up:
            return Awaiting.CARD
        if self.turtle is None:
            return Awaiting.TURTLE
        return Awaiting.CHOICE if self.dice else Awaiting.DIE

    @property
    def over(self) -> bool:
        return self.awaiting is None

    @property
    def to_act(self) -> int | None:
        awaiting = self.awaiting
        if awaiting in (Awaiting.CARD, None):
            return None
        if awaiting is Awaiting.CHOICE and self.options.rules == "publisher":
            return self.owner(self.group[-1])
        return self.seat

    @property
    def turning_up(self) -> bool:
        """Whether the publisher's face-up card has yet to be read."""
        return self.options.rules == "publisher" and self.cards_left > 0 and self.face_up is None

    @property
    def unread(self) -> tuple[int, ...]:
        """Indexes of the cards left for later, a player's together."""
        indexes = (index for index, card in enumerate(self.cards) if card.eggs is None)
        return tuple(sorted(indexes, key=lambda index: self.cards[index].seat))

    @property
    def group(self) -> tuple[int, ...]:
        """The turtle being rolled for and its riders."""
        return () if self.turtle is None else board.group_of(self.stacks, self.turtle)

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place from 1, ranked by eggs and then by cards."""
        scores = [(self.eggs(seat), self.cards_won(seat)) for seat in range(len(self.players))]
        return tuple(1 + sum(other > score for other in scores) for score in scores)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(n for n, place in enumerate(self.places) if place == 1) if self.over else ()

    def square_of(self, turtle: int) -> int:
        """The square on which a turtle stands. 0 is the raft."""
        return board.square_of(self.stacks, turtle)

    def owner(self, turtle: int) -> int:
        for seat, turtles in enumerate(self.options.turtles):
            if turtle in turtles:
                return seat
        raise KeyError(turtle)

    def turtles_of(self, seat: int) -> tuple[int, ...]:
        return () if seat in self.gone else self.options.turtles[seat]

    def eggs(self, seat: int) -> int:
        """Eggs known so far: a card left for later counts for nothing yet."""
        read = sum(card.eggs or 0 for card in self.cards if card.seat == seat)
        return read + LAST_PRIZE * (self.seven == seat)

    def cards_won(self, seat: int) -> int:
        return sum(card.seat == seat for card in self.cards) + (self.seven == seat)

    def unread_of(self, seat: int) -> int:
        return sum(card.seat == seat and card.eggs is None for card in self.cards)
