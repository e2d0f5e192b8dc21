"""Was a seated die rolled, or only felt or knocked? It depends on how this table handles dice.

One roll in 24 lies exactly as the last did, so time away from the well is the only other clue.
"""

import math
from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto
from itertools import chain

from companion.editions.mahe.tracking.tray import DiePlaced

QUICKEST_ROLL = 1.2
ONLY_FELT = 2.2
_LONGEST_FEEL = 4.2
_LONGEST_ROLL = 10.0
_BRISK = 2.4
_LEISURELY = 2.9
_SURELY_A_PATTERN = 3
_A_LONG_HABIT = 6
_WELL_UNDER = 0.9


class Guess(Enum):
    ROLLED = auto()
    UNSURE = auto()
    """Worth a question."""
    PERHAPS_FELT = auto()
    """Counted only if the player goes on from it."""
    FELT = auto()
    KNOCKED = auto()


@dataclass(frozen=True)
class Moment:
    """What the board was doing when a die was seated."""

    move_unmade: bool
    """The game has moved a turtle, and no hand has yet."""
    untouched: bool
    """No turtle has been touched since the last input."""
    early: bool
    """A first die, rolled while the last player's turtle was on its way."""


class RollClassifier:
    def __init__(self) -> None:
        self._feels = 0
        self._rolls: defaultdict[int, list[float]] = defaultdict(list)
        """By seat, how long each sure roll kept its well empty."""

    @property
    def ever_felt(self) -> bool:
        return self._feels > 0

    @property
    def feels_pieces(self) -> bool:
        return self._feels >= _SURELY_A_PATTERN

    def brisk(self, seat: int) -> bool:
        """Whether this player may roll in the time that another takes to feel a die."""
        own, everyones = self._rolls[seat], self._all_rolls()
        if len(own) >= _A_LONG_HABIT and not any(map(_is_brisk, own)):
            return False
        # Early in a game, fewer will do.
        needed = min(_SURELY_A_PATTERN, 1 + len(everyones) // _A_LONG_HABIT)
        return sum(map(_is_brisk, everyones)) >= needed

    @property
    def leisurely(self) -> bool:
        """Rolls have been timed, and not one was near the time of a felt die."""
        return min(self._all_rolls(), default=0) > _LEISURELY

    def _all_rolls(self) -> list[float]:
        return list(chain(*self._rolls.values()))

    def felt(self) -> None:
        """A die was picked up for no reason of play."""
        self._feels += 1

    def turtle_felt(self) -> None:
        """Once is enough: unlike a die, it cannot have been an accident of rolling."""
        self._feels += _SURELY_A_PATTERN

    def learn(self, roll: DiePlaced, seat: int) -> None:
        if not roll.same_face and roll.away < _LONGEST_ROLL:
            self._rolls[seat].append(roll.away)

    def guess(self, placed: DiePlaced, seat: int, moment: Moment) -> Guess:
        quick = placed.away < QUICKEST_ROLL
        if not placed.same_face:
            # With a spare die, a roll takes no time at all: but then they all do.
            unusual = min(self._all_rolls(), default=0) >= QUICKEST_ROLL
            return Guess.KNOCKED if quick and unusual else Guess.ROLLED
        if quick:
            return Guess.FELT
        if placed.away < ONLY_FELT:
            return self._back_soon(placed, seat, moment)
        if placed.swept or placed.away > _LONGEST_FEEL:
            return Guess.ROLLED
        out_of_turn = moment.move_unmade and not self.brisk(seat)
        if not self._feels:
            return Guess.PERHAPS_FELT if out_of_turn and placed.unturned else Guess.ROLLED
        if out_of_turn or (self.feels_pieces and self._too_quick_for(seat, placed)):
            return Guess.PERHAPS_FELT
        sooner_than_any_roll = placed.away < min(self._all_rolls(), default=math.inf)
        doubtful = self.feels_pieces and (placed.unturned or sooner_than_any_roll)
        return Guess.UNSURE if doubtful else Guess.ROLLED

    def _back_soon(self, placed: DiePlaced, seat: int, moment: Moment) -> Guess:
        if self.brisk(seat) and (moment.early or placed.swept):
            return Guess.ROLLED
        if any(map(_is_brisk, self._rolls[seat])):
            return Guess.UNSURE if self._feels else Guess.ROLLED
        doubtful = placed.unturned or self._feels or (self.leisurely and not moment.early)
        return Guess.PERHAPS_FELT if doubtful else Guess.ROLLED

    def _too_quick_for(self, seat: int, placed: DiePlaced) -> bool:
        own = self._rolls[seat]
        return len(own) >= _A_LONG_HABIT and placed.away < _WELL_UNDER * min(own)


def _is_brisk(away: float) -> bool:
    return QUICKEST_ROLL <= away < _BRISK
