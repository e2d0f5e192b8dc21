"""What each square feels like, beside what a stack of turtles would feel like there."""

import math
from collections import defaultdict, deque
from collections.abc import Mapping
from dataclasses import dataclass

from companion.games.mahe.board import RAFT, Stacks
from devices.sensing import STACK_LEVELS

Stack = tuple[int, ...]

LEAST_STEP = 0.04
"""The least change of level that is more than noise, in turtles."""
_MORE = 1.15
"""The ratio of levels that means another turtle: half of what a second adds.

A third adds less than a nudge may.
"""
_MORE_THAN_CENTRED = 1.1
_MOSTLY = 0.82
_HOVERING = 0.6
"""The share of the weakest turtle's level below which one is being held above the square."""
_UNKNOWN_STRENGTH = 0.7
_REMEMBERED = 48


@dataclass(frozen=True)
class Known:
    """What last stood on a square in agreement with the game."""

    stack: Stack = ()
    level: float = 0.0
    at: float = -math.inf


class Squares:
    """Keeps each square's sensed levels, and compares them with the game's stacks."""

    def __init__(self, strengths: Mapping[int, float]) -> None:
        self.levels: dict[int, float] = {}
        self.known: defaultdict[int, Known] = defaultdict(Known)
        self.off_the_raft: set[int] = set()
        """Turtles that have been felt on a square since they last belonged on the raft."""
        self._past: defaultdict[int, deque[tuple[float, float]]] = defaultdict(
            lambda: deque(maxlen=_REMEMBERED)
        )
        self._faintest = _HOVERING * min(strengths.values(), default=_UNKNOWN_STRENGTH)
        self._strengths = defaultdict(lambda: 1.0, strengths)
        self._alone: dict[int, deque[float]] = {}

    def see(self, levels: Mapping[int, float], now: float) -> None:
        """Record the squares' new levels. One that is too faint counts as empty."""
        felt = {n: level if level > self._faintest else 0.0 for n, level in levels.items()}
        for square, level in felt.items():
            if level != self.levels.get(square):
                self._past[square].append((now, level))
        self.levels = felt

    def forget(self) -> None:
        """Forget how the squares felt, since levels cannot be compared across a new zero."""
        self.known.clear()

    def weight(self, stack: Stack) -> float:
        """The level of a stack, well centred."""
        steps = zip(stack, STACK_LEVELS, STACK_LEVELS[1:], strict=False)
        return sum(self._strengths[turtle] * (high - low) for turtle, low, high in steps)

    def expected(self, square: int, stack: Stack) -> float:
        """The level of a stack here, where its bottom turtle may stand off centre."""
        known, weight = self.known[square], self.weight(stack)
        same_bottom = stack and known.stack[:1] == stack[:1]
        return weight * known.level / self.weight(known.stack) if same_bottom else weight

    def compare(self, square: int, stack: Stack, level: float) -> int:
        """-1 if the level is surely too low for this stack, 1 if surely too high, or else 0."""
        if not (stack and level):
            return bool(level) - bool(stack)
        if self.known[square].stack[:1] != stack[:1]:
            return 0  # magnets differ, so only a change tells one turtle from several
        expected, weight = self.expected(square, stack), self.weight(stack)
        hovered = expected < _MOSTLY * weight
        if level > max(_MORE * expected, (_MORE if hovered else _MORE_THAN_CENTRED) * weight):
            return 1
        return -1 if stack[1:] and level < min(expected, weight) / _MORE else 0

    def differences(self, stacks: Stacks) -> dict[int, int]:
        """The squares that disagree with these stacks: -1 if too low, and 1 if too high."""
        levels = [(n, level) for n, level in self.levels.items() if level or stacks[n]]
        return {n: side for n, level in levels if (side := self.compare(n, stacks[n], level))}

    def only_nudged(self, stacks: Stacks) -> bool:
        """Whether all that differs may be a nudge: some level has changed, and no turtle has gone.

        A turtle set off centre, or put straight, changes its level as much as a second one would.
        """
        differences = self.differences(stacks)
        return len(set(differences.values())) == 1 and all(
            stacks[n] and self.levels[n] and abs(self.levels[n] - self.known[n].level) > LEAST_STEP
            for n in differences
        )

    def take_on_trust(self, stacks: Stacks, rolled_at: float) -> None:
        """Accept the differing squares as right, unless they have changed since the roll.

        Such a change may be the roll's landing, and is left to be explained.
        """
        for square in self.differences(stacks):
            if self.changed_at(square) < rolled_at:
                self.known[square] = Known(stacks[square], self.levels[square], rolled_at)

    def accept(self, stacks: Stacks, now: float) -> None:
        """Remember how the squares that agree with the game feel."""
        self.off_the_raft.difference_update(stacks[RAFT])
        for square, level in self.levels.items():
            known, stack = self.known[square], stacks[square]
            fresh = stack != known.stack or (stack and self.changed_at(square) > known.at)
            if not fresh or self.compare(square, stack, level):
                continue
            weight = self.weight(stack)
            if stack == known.stack:
                if stack[1:] and level * _MORE < known.level:
                    continue  # a rider may have left
                if known.level >= _MOSTLY * weight:  # any more, and a turtle may be coming down
                    level = min(level, max(known.level, weight))
            elif abs(level - known.level) < abs(level - self.expected(square, stack)):
                continue  # a tall stack that has yet to change
            elif stack[1:] and stack[:1] != known.stack[:1] and level < _MOSTLY * weight:
                continue  # its riders may have left already
            elif len(known.stack) == 1:
                self._learn_strength(known.stack[0], known.level)
            self.known[square] = Known(stack, level, now)
            self.off_the_raft.update(stack)

    def since(self, square: int, time: float) -> list[tuple[float, float]]:
        """A square's level at that time and each one after it, with when each began."""
        levels = []
        for at, level in reversed(self._past[square]):
            levels.append((at, level))
            if at <= time:
                break
        return levels[::-1]

    def changed_at(self, square: int) -> float:
        past = self._past[square]
        return past[-1][0] if past else -math.inf

    def landed_at(self, square: int) -> float:
        """When a square last changed, if that was a rise, or else minus infinity."""
        past = self._past[square]
        return past[-1][0] if len(past) > 1 and past[-1][1] > past[-2][1] else -math.inf

    def untouched(self, square: int) -> bool:
        """Whether what was known to stand on a square has never been lifted."""
        known = self.known[square]
        return bool(known.stack) and self.lowest_since_known(square) * _MORE > known.level

    def lowest_since_known(self, square: int) -> float:
        return min((level for _, level in self.since(square, self.known[square].at)), default=0)

    def _learn_strength(self, turtle: int, level: float) -> None:
        """Update the estimate of a turtle's magnet from a level at which it stood alone.

        A calibration may not know it. Most landings are off centre, and so read low.
        """
        alone = self._alone.setdefault(turtle, deque([self._strengths[turtle]] * 2, maxlen=6))
        alone.append(level)
        self._strengths[turtle] = sorted(alone)[-2]
