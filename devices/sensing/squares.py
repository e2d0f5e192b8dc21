"""A square followed over time. A turtle moves one square; a hand on the board moves several."""

import math

from devices.calibration.model import SquareSensor
from devices.protocol import FRAME_RATE
from devices.sensing.places import DRIFT_RATE, QUICK, Readings, SensedPlace
from devices.sensing.zero import Scale

STACK_LEVELS = (0.0, 1.0, 1.3, 1.42, 1.49, 1.52, 1.55, 1.56)
"""The level of a square by the number of turtles on it."""
EMPTY = 0.25
BENT_FOR_GOOD = 10 * FRAME_RATE

_CAREFUL = 9
"""Still frames for a turtle that crept in: it may be sliding past, at the top of its curve."""
_ABRUPT = 0.2
_DISTURBED = 0.15
# The most that the board can bend here, as shares of what it does on the side where it bends more,
# and less. A deep dent of 35 mm in radius peaks at 4 times its sides.
_BY_THE_DEEPER, _BY_THE_SHALLOWER = 0.7, 4.0
_USUAL_PEAK = 1.4
_CROSSTALK, _CROSSTALK_OF_A_STACK = 0.06, 0.14
"""In turtles: what pieces add next door, which is no bend. The higher they stand, the more."""
_STACK = 1.15
_WAVER = 0.4
"""How much a leaning hand wavers here, as a share of the bend on either side."""
# What an empty square reads is its zero, unless a turtle is being held far above it.
_HEALS_BELOW, _HEALS_ABOVE = 0.15, 0.01


class SquarePlace(SensedPlace[float]):
    """Follows one square's level, in turtles, telling pieces from bends of the board."""

    def __init__(self, sensor: SquareSensor) -> None:
        super().__init__([sensor])
        self.neighbours: tuple[SquarePlace, ...] = ()
        self.bend = 0.0
        """How the board lies here when nobody leans on it."""
        self.shifting = False
        """The whole board is moving, so nothing can be judged until its next zero."""
        self.bent_for = 0
        """Frames for which it has been still, away from its rest, with no piece to blame."""
        self.crept = 0.0
        """Slight changes taken in since the whole board was last at rest: a dent's edge, maybe."""
        self._dent = 0.0
        """The part of its bend that has been put down to a lasting dent since the last zero."""
        self._scale = Scale(sensor)
        self._level = 0.0
        self._before_dent: tuple[float, float] | None = None
        """Its earlier bend and level, if they changed while the next squares were bent."""
        self._span = self._scale.span(0)

    def rezero(self, bend: float) -> None:
        """Set the bend, and the resting reading that follows from it."""
        self.bend, self.bent_for = bend, 0
        self._span = self._scale.span(self._level)
        self.rest = [self._scale.reading(bend, self._level)]

    def reset_bend(self, bend: float) -> None:
        """Take a new bend from a fit of the whole board, forgetting any dent."""
        self.shifting, self._before_dent = False, None
        self.crept = self._dent = 0.0
        self.rezero(bend)

    def take_as_bent(self, readings: Readings) -> None:
        """Accept a long unexplained change as a lasting dent in the board."""
        if self.bent_for > BENT_FOR_GOOD / 2:
            self._before_dent = self._before_dent or (self.bend, self._level)
            self._dent_to(self._scale.bend(readings[self.channels[0]], self._level))
        self.crept = 0.0

    def undent(self) -> bool:
        """Reread a dent in this square alone as a piece: no hand makes one. True if it did."""
        if abs(self._dent * self._span) < _DISTURBED * abs(self._scale.turtle):
            return False
        sides = [side._dent for side in self.neighbours if side.state is not None]
        if not sides or abs(self._dent) < _BY_THE_SHALLOWER * sum(map(abs, sides)):
            return False
        reading, self._before_dent = self.rest[0], None
        self._dent_to(self.bend - self._dent)
        self._take(self._scale.level(reading, self.bend))
        return True

    def _dent_to(self, bend: float) -> None:
        self._dent += bend - self.bend
        self.rezero(bend)

    def _start(self, values: Readings) -> None:
        self._take(self._scale.level(values[0], self.bend))
        self.disturbed = False

    def _take(self, level: float) -> None:
        self._level, self.state = level, round(level, 3) if level > EMPTY else 0.0
        self.rezero(self.bend)

    def _follow(self, values: Readings, frame: Readings) -> bool:
        change = values[0] - self.rest[0]
        self.disturbed |= abs(change) > _DISTURBED * abs(self._scale.turtle)
        if self.shifting or len(self._recent) < QUICK:
            return False
        if self.state and self._vacated():
            self.crept = 0.0
            self._take(0.0)
        least, most, likely = self._bend_around(frame)
        still = self._still_frames(_WAVER * abs(likely * self._span))
        if still < QUICK:
            return False
        (mean,) = self._mean(still)
        extra, noise = (mean - self.rest[0]) / self._span, self.band / abs(self._span)
        if abs(extra) <= noise:
            self.disturbed, self.bent_for = False, 0
            return True
        undented = self._before_dent
        if undented and extra < 0 and abs(mean - self._scale.reading(*undented)) <= 2 * self.band:
            # What it took for a piece, or for a lasting bend, has gone with the hand.
            self._dent += undented[0] - self.bend
            self.bend, self._before_dent = undented[0], None
            least = most = likely = 0.0
        level = self._scale.level(mean, self.bend + likely)
        if least - noise <= extra <= most + noise:
            self.bent_for += 1
            return False
        before = self._recent[-still - 1][0] if still < len(self._recent) else self.rest[0]
        if still < _CAREFUL and abs(mean - before) < _ABRUPT * abs(mean - self.rest[0]):
            return False
        slight = abs(level - self._level) < (_CROSSTALK if self.state else EMPTY)
        rest = self.rest[0]
        if least != most:
            self._before_dent = self._before_dent or (self.bend, self._level)
        elif not slight:
            self._before_dent = None
        self._take(level)
        self.crept = self.crept + self.rest[0] - rest if slight else 0.0
        self.disturbed = abs(likely * self._span) > _DISTURBED * abs(self._scale.turtle)
        return not self.disturbed

    def _bend_around(self, frame: Readings) -> tuple[float, float, float]:
        """The least, the most and the likely bend here, from that of the two next squares."""
        sides = [
            (frame[side.channels[0]] - side.rest[0] + side.crept) / side._span
            for side in self.neighbours
            if side.state is not None
        ]
        crosstalk = _CROSSTALK_OF_A_STACK if self._level > _STACK else _CROSSTALK
        if max(map(abs, sides), default=0) < crosstalk * abs(self._scale.turtle / self._span):
            return 0.0, 0.0, 0.0
        deeper, shallower = sides[0], sides[-1]
        if abs(deeper) < abs(shallower):
            deeper, shallower = shallower, deeper
        if deeper * shallower <= 0:
            limits = _BY_THE_DEEPER * deeper, _BY_THE_DEEPER * shallower
            return min(limits), max(limits), 0.0
        limit = _BY_THE_DEEPER * deeper + _BY_THE_SHALLOWER * shallower
        likely = math.copysign(_USUAL_PEAK * math.sqrt(deeper * shallower), deeper)
        return min(0.0, limit), max(0.0, limit), likely

    def _vacated(self) -> bool:
        """Whether the turtle has been lifted, even if the hand that holds it wavers above."""
        level, recent = self._scale.level, self._recent
        bend = self.bend - max(0.0, self._dent)  # the dent may be what has gone
        return all(level(recent[-back][0], bend) < EMPTY for back in range(1, QUICK + 1))

    def _drift(self, values: Readings) -> None:
        rest = self.rest[0] + DRIFT_RATE * (values[0] - self.rest[0])
        if not self.state:
            healed = self._level * (_HEALS_BELOW if self._level < 0 else _HEALS_ABOVE)
            self._level -= healed
            if healed < 0 < self._dent:
                self._dent = max(0.0, self._dent + healed * self._scale.turtle / self._span)
        self.rezero(self._scale.bend(rest, self._level))
