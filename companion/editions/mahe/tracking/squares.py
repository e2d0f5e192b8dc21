"""How many turtles stand on each square, as far as the sensors can tell: none, one or several."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from companion.games.mahe import board
from companion.games.mahe.board import Stacks

# Levels are in units of one turtle: about 1.0 for one, 1.3 for two, 1.42 for three. Magnets differ
# by 10%, so a level alone leaves doubt, while the ratio across a change hardly does.
_SURELY_ONE = 1.06
_LEAST_PAIR = 1.12
_SURELY_SEVERAL = 1.24
ONE_TO_SEVERAL = 1.16
_SEVERAL_TO_ONE = 0.80
_SAME_STACK = 0.09
_MORE_THAN_A_NUDGE = 0.06
_STRIDE = 1.5
"""Seconds from one square to the next, for a turtle counted by touch."""

Count = tuple[int, int]
"""The least and the most."""
_NONE, _ONE, _SEVERAL, _SOME = (0, 0), (1, 1), (2, 7), (1, 7)


@dataclass(frozen=True)
class SquareChange:
    square: int
    landed: bool
    count: Count


class Squares:
    def __init__(self) -> None:
        self.levels: Mapping[int, float] = {}
        self.counts: dict[int, Count] = {}
        self.changed_at = -math.inf
        self.trail_began: dict[int, float] = {}
        """When the turtle that last landed on a square set out, if it was counted there."""
        self._last_change: dict[int, float] = {}
        """The level it left: a turtle that hovers before it lands arrives in small steps."""
        self._landed_at: dict[int, float] = {}
        self._lifted_at: dict[int, float] = {}

    def see(self, levels: Mapping[int, float], now: float, after_gap: bool) -> list[SquareChange]:
        """What was lifted, then what was set down."""
        changes = []
        counts = {}
        for square, level in levels.items():
            before = self._last_change.get(square) if square in self.levels else None
            if before is None or (after_gap and not _alike(before, level)):
                counts[square] = _by_level(level)
            else:
                counts[square] = _by_change(before, level, self.counts[square])
            if before is not None and _moved(before, level, counts[square]):
                (self._landed_at if level > before else self._lifted_at)[square] = now
                changes.append(SquareChange(square, level > before, counts[square]))
                self.changed_at = now
                self._last_change[square] = level
            elif before is None:
                self._last_change[square] = level
        for change in changes:
            if change.landed:
                self.trail_began[change.square] = self._trail_to(change.square, now)
        self.levels, self.counts = levels, counts
        return sorted(changes, key=lambda change: change.landed)

    def _trail_to(self, square: int, now: float) -> float:
        last = board.destination(square, -1)
        paused = now - self._landed_at.get(last, -math.inf)
        return self.trail_began.get(last, now) if paused < _STRIDE else now

    def landed_since(self, square: int, time: float) -> bool:
        """Whether the last thing to happen there was a landing, no earlier than `time`."""
        landed = self._landed_at.get(square, -math.inf)
        return landed >= time and landed > self._lifted_at.get(square, -math.inf)

    def lifted_since(self, square: int, time: float) -> bool:
        lifted = self._lifted_at.get(square, -math.inf)
        return lifted >= time and lifted > self._landed_at.get(square, -math.inf)

    def touched_since(self, square: int, time: float) -> bool:
        return self.landed_since(square, time) or self.lifted_since(square, time)

    def crowded(self, stacks: Stacks) -> list[int]:
        """Squares that surely hold more than they should."""
        return [n for n, (least, _) in self.counts.items() if least > len(stacks[n])]

    def short(self, stacks: Stacks) -> list[int]:
        return [n for n, (_, most) in self.counts.items() if most < len(stacks[n])]

    def agree(self, stacks: Stacks) -> bool:
        return all(least <= len(stacks[n]) <= most for n, (least, most) in self.counts.items())

    def settle(self, stacks: Stacks) -> None:
        """The board agrees, so the game decides what the levels left in doubt."""
        for square, count in self.counts.items():
            # What is left after a lift may be about to matter: the move is not yet recorded.
            if count == _SOME and not (self.lifted_since(square, -math.inf) and stacks[square][1:]):
                self.counts[square] = _ONE if len(stacks[square]) == 1 else _SEVERAL


def _by_level(level: float) -> Count:
    if not level:
        return _NONE
    return _ONE if level < _SURELY_ONE else _SEVERAL if level > _SURELY_SEVERAL else _SOME


def _by_change(before: float, level: float, count: Count) -> Count:
    if not before or not level:
        return _by_level(level)
    if level / before > ONE_TO_SEVERAL:
        return _SEVERAL
    heavy = level > _LEAST_PAIR and level - before > _MORE_THAN_A_NUDGE
    if heavy or (level > before and not _alike(before, level)):  # a second turtle may hover first
        return _SEVERAL if _SEVERAL in (count, _by_level(level)) else _SOME
    if level / before < _SEVERAL_TO_ONE or (level < _LEAST_PAIR and not _alike(before, level)):
        return _ONE
    return count if _alike(before, level) else _by_level(level)


def _alike(before: float, level: float) -> bool:
    return abs(level - before) <= _SAME_STACK * before


def _moved(before: float, level: float, count: Count) -> bool:
    if count == _ONE and before and _alike(before, level):
        return False
    return abs(level - before) > _MORE_THAN_A_NUDGE
