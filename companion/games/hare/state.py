"""A moment in a game of Hare and Tortoise."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Literal

from companion.games.hare import board
from companion.games.hare.board import FINISH, START, Square
from companion.games.protocol import Player

BUNCH = 10
"""The ten carrots in which earnings, trades and limits are counted."""


class Awaiting(StrEnum):
    MOVE = "move"
    PAWN = "pawn"
    CARROTS = "carrots"
    CARD = "card"


class Card(StrEnum):
    REFUND = "refund"
    CARROTS = "carrots"
    DROP = "drop"
    JUMP = "jump"
    NEXT_CARROT = "next-carrot"
    PREVIOUS_CARROT = "previous-carrot"
    AGAIN = "again"
    MISS = "miss"
    LETTUCE = "lettuce"


DECK = (*Card, Card.REFUND, Card.CARROTS, Card.DROP)


@dataclass(frozen=True, slots=True)
class Options:
    rules: Literal["classic", "modern"] = "classic"
    """Which of the two boards is played on."""
    booklet: bool = True
    """Whether the booklet's restrictions apply.

    False is the first release's reading, which lets a pawn come back to a lettuce without a
    tortoise, and go on from the last four squares with too many carrots.
    """


@dataclass(frozen=True, slots=True)
class Pawn:
    square: int = START
    owed: Literal["payout", "meal"] | None = None
    """What the pawn's square gives it when it is next played."""
    fed: bool = False
    """Whether the pawn has just eaten a lettuce, and so must move next."""


@dataclass(frozen=True, slots=True)
class Runner:
    """What one player holds. One who has left the game has no pawns."""

    pawns: tuple[Pawn, ...]
    carrots: int
    lettuces: int
    misses: bool = False
    """Whether the player is to miss their next turn."""

    @property
    def squares(self) -> tuple[int, ...]:
        return tuple(pawn.square for pawn in self.pawns)

    @property
    def racing(self) -> tuple[int, ...]:
        """The pawns not yet home, counted from 1."""
        return tuple(n for n, pawn in enumerate(self.pawns, 1) if pawn.square != FINISH)


def starting_runner(players: int) -> Runner:
    if players == 2:
        return Runner((Pawn(), Pawn()), 98, 5)
    return Runner((Pawn(),), 68 if players <= 4 else 98, 3)


@dataclass(frozen=True, slots=True)
class State:
    """An immutable position in a race: the runners, whose turn it is and what is awaited."""

    players: tuple[Player, ...]
    options: Options
    runners: tuple[Runner, ...]
    awaiting: Awaiting | None = Awaiting.MOVE
    seat: int = 0
    """Whose turn it is."""
    pawn: int = 1
    """Which of that player's pawns is in play, once chosen."""
    home: tuple[int, ...] = ()
    """The seat of each pawn that has finished, in order."""
    drawn: tuple[Card, ...] = ()
    """The latest hare cards, which lie in this order under the pile."""
    paid: int = 0
    """The price of the last move, which a card may refund."""
    turns: int = 0
    meals: frozenset[tuple[int, int, int]] = frozenset()
    """Each seat, pawn and square of a meal since that pawn last went back to a tortoise."""
    reordered: tuple[int, ...] = ()
    """The playing order, once it has been put right."""
    latecomers: int = 0

    @property
    def order(self) -> tuple[int, ...]:
        """Every seat, in playing order."""
        return (*self.reordered, *range(len(self.reordered), len(self.players)))

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats of those who have not left, in playing order."""
        return tuple(seat for seat in self.order if self.runners[seat].pawns)

    @property
    def starting_runner(self) -> Runner:
        """What everyone was given, which a latecomer is given too."""
        return starting_runner(len(self.players) - self.latecomers)

    @property
    def over(self) -> bool:
        return self.awaiting is None

    @property
    def to_act(self) -> int | None:
        return None if self.awaiting in (Awaiting.CARD, None) else self.seat

    @property
    def two_pawns(self) -> bool:
        return len(self.players) - self.latecomers == 2

    @property
    def runner(self) -> Runner:
        """What the player whose turn it is holds."""
        return self.runners[self.seat]

    @property
    def in_play(self) -> Pawn:
        return self.runner.pawns[self.pawn - 1]

    @property
    def square(self) -> int:
        """Where the pawn in play stands."""
        return self.in_play.square

    @property
    def finishers(self) -> tuple[int, ...]:
        """The seats with every pawn home, in order."""
        latest_first = dict.fromkeys(reversed(self.home))
        return tuple(seat for seat in reversed(latest_first) if not self.runners[seat].racing)

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place: finishers in order, then the others by how far they have come."""
        home = self.finishers
        scores = [
            (len(home) - home.index(seat) if seat in home else 0, bool(r.pawns), sum(r.squares))
            for seat, r in enumerate(self.runners)
        ]
        return tuple(1 + sum(other > score for other in scores) for score in scores)

    def kind(self, square: int) -> Square:
        return board.track(self.options.rules)[square]

    def pawns_on(self, square: int) -> list[tuple[int, int]]:
        """The pawns on a square, each as its seat and its number."""
        return [
            (seat, number)
            for seat, runner in enumerate(self.runners)
            for number, pawn in enumerate(runner.pawns, 1)
            if pawn.square == square
        ]

    def ate_on(self, square: int) -> bool:
        """Whether the pawn in play must go back to a tortoise before it lands there again."""
        barred = self.options.booklet and self.kind(square) is Square.LETTUCE
        return barred and (self.seat, self.pawn, square) in self.meals

    def by_a_tortoise(self, seat: int, number: int) -> "State":
        """The state once a pawn has been to a tortoise, and may eat again where it has eaten."""
        return replace(self, meals=frozenset(n for n in self.meals if n[:2] != (seat, number)))

    def rank(self, square: int) -> int:
        """The position in the race of a pawn on this square: 1 plus the pawns ahead of it."""
        return 1 + sum(pawn.square > square for runner in self.runners for pawn in runner.pawns)

    def limit(self, seat: int) -> int | None:
        """The most carrots that this seat's next pawn home may be left with."""
        if self.two_pawns and seat not in self.home:
            return None
        return BUNCH * (len(self.home) + 1)

    def with_runner(self, seat: int, **changes: Any) -> "State":
        runner = replace(self.runners[seat], **changes)
        return replace(self, runners=(*self.runners[:seat], runner, *self.runners[seat + 1 :]))

    def with_pawn(self, seat: int, number: int, pawn: Pawn) -> "State":
        pawns = self.runners[seat].pawns
        return self.with_runner(seat, pawns=(*pawns[: number - 1], pawn, *pawns[number:]))

    def earning(self, carrots: int) -> "State":
        """The state with these carrots added to the current player's. Negative for a payment."""
        return self.with_runner(self.seat, carrots=self.runner.carrots + carrots)
