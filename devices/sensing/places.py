"""One square or well followed over time: when it has settled, on what, and how it drifts."""

import math
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from typing import Generic, TypeVar

from devices.calibration.model import Sensor, SquareSensor, Well
from devices.dice import DieReader, Seated, WellState
from devices.protocol import FRAME_RATE
from devices.wiring import in_range

STACK_LEVELS = (0.0, 1.0, 1.3, 1.42, 1.49, 1.52, 1.55, 1.56)
"""The level of a square by the number of turtles on it."""

OCCUPIED = 0.55
# Frames of stillness before a change is believed. A piece set down stops dead, so a few will do.
# One that crept in may be sliding past, at the flat top of its curve.
QUICK = 3
CAREFUL = 9
DOUBTFUL = 14
RESTLESS = 10 * FRAME_RATE

_HYSTERESIS = 0.05
_PLAUSIBLE_LEVELS = (-1.6, 2.4)
_MIN_BAND = 6.0
_BAND_IN_SIGMAS = 4.0
_SPREAD_IN_BANDS = 1.3
_ABRUPT = 0.2
_REAL_MOVE = 120.0
# The data sheet allows an offset to move by 1% of the supply, which reads 41.
_MAX_DRIFT = 48.0
_DRIFT_RATE = 0.1

State = TypeVar("State")
Values = Sequence[float]


class SensedPlace(ABC, Generic[State]):
    """`state` is None until the place has first settled, and while its sensors have failed."""

    def __init__(self, sensors: Sequence[Sensor], empty: State) -> None:
        self.channels = [sensor.channel for sensor in sensors]
        self.state: State | None = None
        self.known = False
        self.rest = [sensor.empty for sensor in sensors]
        """The readings at which the place last settled, moved along with drift."""
        # One estimate of noise is rough, and a low one would keep the place from ever resting.
        self.band = max(_MIN_BAND, *(_BAND_IN_SIGMAS * sensor.noise for sensor in sensors))
        self._empty = empty
        self._calibrated = list(self.rest)
        self._zero = list(self.rest)
        self._recent: deque[Values] = deque(maxlen=DOUBTFUL)
        self._unrest = 0

    def restart(self) -> None:
        self.state, self.known, self._unrest = None, False, 0
        self._recent.clear()

    def give_up(self) -> None:
        self.state, self.known = None, True

    def follow(self, readings: Sequence[int]) -> bool:
        """Take in a frame while something is going on here. True once the place is at rest."""
        self._recent.append([readings[channel] for channel in self.channels])
        self._unrest += 1
        if len(self._recent) < QUICK:
            return False
        still = self._still_frames()
        if still >= QUICK and self._settle(still):
            self._recent.clear()
            return True
        if self.state is not None and self._vacated():
            self.state, self._unrest = self._empty, 0
        elif self._unrest > RESTLESS:
            self.give_up()
        return False

    def drift(self, readings: Sequence[int]) -> None:
        """Take in a frame now and then while at rest: what changes slowly is not a piece."""
        self._unrest = max(0, self._unrest - DOUBTFUL)
        for index, channel in enumerate(self.channels):
            step = _DRIFT_RATE * (readings[channel] - self.rest[index])
            self.rest[index] += step
            if self.state == self._empty:
                zero = self._zero[index] + _DRIFT_RATE * (self.rest[index] - self._zero[index])
                if abs(self.rest[index] - self._calibrated[index]) < _MAX_DRIFT:
                    self._zero[index] = zero
            elif abs(self._zero[index] + step - self._calibrated[index]) < _MAX_DRIFT:
                self._zero[index] += step

    def _still_frames(self) -> int:
        """For how many frames, counting back, no sensor has moved by more than noise."""
        spread = _SPREAD_IN_BANDS * self.band
        still = len(self._recent)
        for index in range(len(self.channels)):
            low = high = self._recent[-1][index]
            for back in range(1, still):
                value = self._recent[-1 - back][index]
                low, high = min(low, value), max(high, value)
                if high - low > spread:
                    still = back
                    break
        return still

    def _settle(self, still: int) -> bool:
        frames = list(self._recent)
        mean = [sum(column) / still for column in zip(*frames[-still:], strict=True)]
        state = self._judge(self._change(mean)) if all(map(in_range, mean)) else None
        moved = math.dist(mean, self.rest)
        before = frames[-still - 1] if still < len(frames) else self.rest
        if state is None or state is WellState.UNCLEAR or (self.known and self.state is None):
            needed = DOUBTFUL if self.known else QUICK
        elif not self.known or math.dist(mean, before) >= _ABRUPT * moved:
            needed = QUICK
        else:
            needed = CAREFUL
        if still < needed:
            return False
        # A noisy sensor also keeps still now and then, so only a real move clears its record.
        if self.state is None or moved > _REAL_MOVE:
            self._unrest = 0
        if self.state in (None, self._empty) or state == self._empty or moved > self.band:
            self.state = state
        if not self.known and state == self._empty:
            self._adopt_zero(mean)
        self.rest, self.known = mean, True
        return True

    def _adopt_zero(self, mean: Values) -> None:
        """Start from today's offsets, which are not those of the day of calibration."""
        if all(abs(a - b) < _MAX_DRIFT for a, b in zip(mean, self._calibrated, strict=True)):
            self._zero = list(mean)

    def _vacated(self) -> bool:
        """A piece that was lifted is gone, even while the hand that holds it wavers above."""
        return all(
            all(map(in_range, values)) and self._is_empty(self._change(values))
            for values in list(self._recent)[-QUICK:]
        )

    def _change(self, values: Values) -> Values:
        return [value - zero for value, zero in zip(values, self._zero, strict=True)]

    @abstractmethod
    def _judge(self, change: Values) -> State | None: ...

    @abstractmethod
    def _is_empty(self, change: Values) -> bool: ...


class SquarePlace(SensedPlace[float]):
    def __init__(self, sensor: SquareSensor) -> None:
        super().__init__([sensor], 0.0)
        self._turtle = sensor.turtle

    def _judge(self, change: Values) -> float | None:
        level = change[0] / self._turtle
        if not _PLAUSIBLE_LEVELS[0] < level < _PLAUSIBLE_LEVELS[1]:
            return None
        return 0.0 if self._is_empty(change) else round(level, 3)

    def _is_empty(self, change: Values) -> bool:
        threshold = OCCUPIED - _HYSTERESIS if self.state else OCCUPIED
        return _PLAUSIBLE_LEVELS[0] < change[0] / self._turtle < threshold


class WellPlace(SensedPlace[Seated | WellState]):
    def __init__(self, well: Well) -> None:
        super().__init__(well.sensors, WellState.EMPTY)
        self._reader = DieReader(well.response)

    def _judge(self, change: Values) -> Seated | WellState:
        return self._reader.read(change)

    def _is_empty(self, change: Values) -> bool:
        return self._reader.is_empty(change)
