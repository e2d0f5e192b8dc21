"""A best guess at which turtle is where, from the order of lifts and landings.

The sensors cannot tell turtles apart. The guess only words a correction; it never raises one.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from companion.editions.mahe.tracking.squares import SquareChange
from companion.games.mahe import board
from companion.games.mahe.board import RAFT, Stacks


@dataclass
class _Held:
    turtles: list[int]
    origin: int
    long_gone: bool = False
    """Play has gone on since, so it may have fallen rather than be in a hand."""


class TurtleEstimate:
    def __init__(self, stacks: Stacks) -> None:
        self.touched_at: dict[int, float] = {}
        self._just_lifted = False
        self.reset(stacks)

    def reset(self, stacks: Stacks) -> None:
        self.stacks = [list(stack) for stack in stacks]
        self._held: list[_Held] = []
        self.parted: set[int] = set()
        """Turtles that should have left together. Which of them stayed is anyone's guess."""

    @property
    def holding(self) -> bool:
        return not all(held.long_gone for held in self._held)

    def play_went_on(self) -> None:
        for held in self._held:
            held.long_gone = True

    def put(self, turtles: Sequence[int], square: int, now: float) -> None:
        """These have landed, wherever we thought they were."""
        for group in (*self.stacks, *(held.turtles for held in self._held)):
            group[:] = [turtle for turtle in group if turtle not in turtles]
        self._held = [held for held in self._held if held.turtles]
        self.stacks[square] += turtles
        self._just_lifted = False
        self.touched_at.update(dict.fromkeys(turtles, now))

    def settle(self, stacks: Stacks) -> None:
        """The sensors agree with the game, which they may do with a turtle just off a stack."""
        due = {turtle for stack in stacks[1:] for turtle in stack}
        if not (self._just_lifted and any(due & set(held.turtles) for held in self._held)):
            self.reset(stacks)

    def scatter(self, wrong_squares: Iterable[int]) -> None:
        """After a spill nothing is known of who is on a wrong square."""
        loose = [turtle for held in self._held for turtle in held.turtles]
        for square in wrong_squares:
            loose, self.stacks[square] = loose + self.stacks[square], []
        self.stacks[RAFT] += loose
        self._held, self.parted = [], set()

    def square_of(self, turtle: int) -> int | None:
        """None while it is in a hand, or off the board."""
        return next((n for n, stack in enumerate(self.stacks) if turtle in stack), None)

    def follow(self, change: SquareChange, wanted: Stacks, now: float) -> None:
        """`wanted` is where the players are expected to be taking the turtles."""
        turtles = self._land(change, wanted) if change.landed else self._lift(change, wanted)
        self._just_lifted = not change.landed
        self.touched_at.update(dict.fromkeys(turtles, now))

    def touched_since(self, turtle: int, time: float) -> bool:
        return self.touched_at.get(turtle, -math.inf) >= time

    def _lift(self, change: SquareChange, wanted: Stacks) -> list[int]:
        stack, (least, most) = self.stacks[change.square], change.count
        staying = sum(turtle in wanted[change.square] for turtle in stack)
        left = max(least, min(most, staying, len(stack) - 1))
        turtles = stack[left:]
        if 0 < left > staying:
            self.parted.update(stack[staying:])
        del stack[left:]
        if turtles:
            self._held.append(_Held(turtles, change.square))
        return turtles

    def _land(self, change: SquareChange, wanted: Stacks) -> list[int]:
        square = change.square
        held = self._likeliest(square, wanted)
        if held is None:
            return []
        # One turtle from a handful is the bottom one, the rest staying in hand.
        room = max(1, change.count[1] - len(self.stacks[square]))
        turtles = held.turtles[:room]
        del held.turtles[:room]
        self._held = [each for each in self._held if each.turtles]
        self.stacks[RAFT] = [turtle for turtle in self.stacks[RAFT] if turtle not in turtles]
        self.stacks[square] += turtles
        return turtles

    def _likeliest(self, square: int, wanted: Stacks) -> _Held | None:
        afloat = [_Held([turtle], RAFT) for turtle in self.stacks[RAFT]]
        afloat.sort(key=lambda held: (*wanted[square], *held.turtles).index(held.turtles[0]))

        def unlikeliness(held: _Held) -> int:
            turtle = held.turtles[0]
            in_play = any(turtle in stack for stack in wanted)
            bound_for = board.square_of(wanted, turtle) if in_play else RAFT
            if held.origin == RAFT:
                return 3 if bound_for == square else 4 if bound_for != RAFT else 6
            if bound_for == RAFT:  # probably there by now, where nothing is sensed
                return 5
            if bound_for == square:
                return 0
            fallen = held.long_gone and bound_for == held.origin
            return 1 if held.origin == square else 5 if fallen else 2

        return min([*reversed(self._held), *afloat], key=unlikeliness, default=None)
