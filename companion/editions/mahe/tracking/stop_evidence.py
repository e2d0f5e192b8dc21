"""Has the mover's turtle left its square, and is it down where stopping would take it?"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from companion.editions.mahe.tracking.squares import ONE_TO_SEVERAL, Squares
from companion.editions.mahe.tracking.turtle_estimate import TurtleEstimate
from companion.games.mahe import State, board, rules
from companion.games.mahe.state import LIMIT

_RISE_ON_A_STACK = 0.045
_RISE_ONCE_LIFTED = 0.015
_ONE_FEWER = 0.87
_BETWEEN_SQUARES = 4.0


@dataclass
class StopEvidence:
    """The evidence about one choice. `since` is when its last die was seated or keyed."""

    state: State
    since: float
    squares: Squares
    estimate: TurtleEstimate
    levels_then: Mapping[int, float]

    def __post_init__(self) -> None:
        self.move = rules.move_with(self.state, self.state.dice)
        if sum(self.state.dice) > LIMIT:  # only for a die that is still in doubt
            self.move = replace(self.move, square=board.RAFT, onto=())
        self.stacks = board.placed(self.state.stacks, self.move.group, self.move.square)
        """The board after a stop."""

    @property
    def origin_shows(self) -> bool:
        origin = self.move.origin
        return origin in self.squares.counts and len(self.stacks[origin]) < 2

    @property
    def landing_shows(self) -> bool:
        return self.move.square in self.squares.counts and len(self.move.onto) < 2

    def landed(self) -> bool:
        square, before = self.move.square, self.state.stacks
        if square not in self.squares.counts:
            return False
        if self.origin_shows and not self._vacated():
            # Until she lifts hers, what lands there is the last player's.
            self.levels_then = {**self.levels_then, square: self.squares.levels[square]}
            return False
        arrived = self.squares.landed_since(square, self.since)
        if arrived and self.squares.trail_began[square] < self.since:
            return False  # the last player's turtle, being counted past
        # With its origin unsensed, the turtle is known by being one more than the board had.
        surplus = len(self.squares.crowded(before)) - len(self.squares.short(before))
        if not self.landing_shows:
            rise = self.squares.levels[square] - self.levels_then.get(square, 0.0)
            if self.levels_then.get(square, 0.0) < 1.15:  # the stack itself is still on its way
                return False
            if self.origin_shows:
                return rise > _RISE_ONCE_LIFTED
            return rise > _RISE_ON_A_STACK and surplus >= 0
        least, most = self.squares.counts[square]
        # A turtle held just above another also raises its level, but by less.
        risen = self.squares.levels[square] > ONE_TO_SEVERAL * (self.levels_then.get(square) or 1.0)
        enough = least > len(self.move.onto) or (most > len(self.move.onto) and risen)
        return arrived and enough and (self.origin_shows or surplus > 0)

    def some_turtle_landed(self) -> bool:
        """A turtle stands where stopping leads, though it may be the wrong one."""
        square = self.move.square
        arrived = self.squares.landed_since(square, self.since)
        return arrived and square in self.squares.crowded(self.state.stacks)

    def left_again(self, by: float) -> bool:
        """After a stop: whether the turtle had been taken off that square by this time."""
        square = self.move.square
        lifted = self.squares.lifted_since(square, -math.inf)
        return lifted and not self.squares.lifted_since(square, by)

    def under_way(self, now: float) -> bool:
        """Whether the turtle has been seen to leave."""
        turtle, origin = self.move.group[0], self.move.origin
        touched = self.estimate.touched_since(turtle, self.since)
        if self.origin_shows:
            return self.squares.lifted_since(origin, self.since) or (touched and self._vacated())
        astray = self.estimate.square_of(turtle) != origin
        return touched and (astray or self.estimate.touched_since(turtle, now - _BETWEEN_SQUARES))

    def _vacated(self) -> bool:
        origin = self.move.origin
        fewer = self.squares.counts[origin][1] < len(self.state.stacks[origin])
        lower = self.squares.levels[origin] < _ONE_FEWER * self.levels_then.get(origin, 0.0)
        return fewer or lower or self.squares.lifted_since(origin, self.since)
