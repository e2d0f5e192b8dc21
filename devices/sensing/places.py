"""What a square, a well and the coaster share: rest, stillness, and a sensor that fails."""

import math
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from typing import Generic, TypeVar

from devices.calibration.model import Sensor
from devices.protocol import FRAME_RATE
from devices.wiring import HIGH_RAIL, LOW_RAIL

QUICK = 3
DOUBTFUL = 14
"""Frames for which a change must last: an ordinary one, and one that is bad news."""
DRIFT_RATE = 0.1

_MIN_BAND = 6.0
_BAND_IN_SIGMAS = 4.0
_SPREAD_IN_BANDS = 1.3
_JUMP_IN_BANDS = 1.5
_NOISY = 4 * FRAME_RATE

State = TypeVar("State")
Readings = Sequence[float]


class SensedPlace(ABC, Generic[State]):
    """Follows one place's sensors over time, and settles on its state.

    `state` is None until the place has started, and while its sensors have failed.
    """

    def __init__(self, sensors: Sequence[Sensor]) -> None:
        self.channels = [sensor.channel for sensor in sensors]
        self.state: State | None = None
        self.disturbed = False
        """Its readings are far from those of its state, and have not settled."""
        self.rest = [sensor.empty for sensor in sensors]
        """What it reads while nothing changes."""
        # One estimate of noise is rough, and a low one would keep the place from ever resting.
        self.band = max(_MIN_BAND, *(_BAND_IN_SIGMAS * sensor.noise for sensor in sensors))
        self._recent: deque[Readings] = deque(maxlen=DOUBTFUL)
        self._jumps = 0.0
        self._at_a_rail = 0

    def start(self, readings: Readings) -> None:
        """Take these averaged readings as they are."""
        self._recent.clear()
        values = [readings[channel] for channel in self.channels]
        self.state, self.rest = None, values
        if min(values) > LOW_RAIL and max(values) < HIGH_RAIL:
            self._start(values)

    def follow(self, readings: Readings) -> bool:
        """Take in a frame while something is going on here. True once the place is at rest."""
        recent, values = self._recent, [readings[channel] for channel in self.channels]
        # Noise jumps from each frame to the next, where a hand moves smoothly or not for long.
        jumped = recent and math.dist(values, recent[-1]) > _JUMP_IN_BANDS * self.band
        self._jumps = min(self._jumps + 1, _NOISY) if jumped else max(0.0, self._jumps - 0.5)
        recent.append(values)
        working = min(values) > LOW_RAIL and max(values) < HIGH_RAIL
        self._at_a_rail = 0 if working else self._at_a_rail + 1
        if self._at_a_rail >= DOUBTFUL or self._jumps >= _NOISY:
            self.state = None
        if self.state is not None:
            resting = working and self._follow(values, readings)
        elif resting := self._still_frames() >= DOUBTFUL:
            self.rest, self._jumps = self._mean(DOUBTFUL), 0
            if working:
                self._start(self.rest)
        if resting:
            recent.clear()
        return resting

    def drift(self, readings: Readings) -> None:
        """Take in a frame now and then while at rest: what changes slowly is not a piece."""
        self._jumps = max(0.0, self._jumps - DOUBTFUL)
        if self.state is not None:
            self._drift([readings[channel] for channel in self.channels])

    def _still_frames(self, leeway: float = 0.0) -> int:
        """For how many frames, counting back, no sensor has moved by more than noise."""
        spread = _SPREAD_IN_BANDS * self.band + leeway
        still = len(self._recent)
        for index in range(len(self.channels)):
            low = high = self._recent[-1][index]
            for back in range(1, still):
                value = self._recent[-1 - back][index]
                if value < low:
                    low = value
                elif value > high:
                    high = value
                if high - low > spread:
                    still = back
                    break
        return still

    def _mean(self, frames: int) -> list[float]:
        return [sum(column) / frames for column in zip(*list(self._recent)[-frames:], strict=True)]

    @abstractmethod
    def _start(self, values: Readings) -> None: ...

    @abstractmethod
    def _follow(self, values: Readings, frame: Readings) -> bool: ...

    def _drift(self, values: Readings) -> None:
        self.rest = [a + DRIFT_RATE * (b - a) for a, b in zip(self.rest, values, strict=True)]
