"""Waiting for hands to be still, then averaging."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Annotated

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from devices.calibration.model import Counts, Record
from devices.dice import Array
from devices.protocol import CHANNELS, FRAME_RATE, Frame
from devices.wiring import BUTTON_CHANNEL, is_button

STEADY_FRAMES = 24
_PATIENCE = 3 * FRAME_RATE
_MIN_SPREAD = 14.0
_SPREAD_IN_SIGMAS = 8.0

PerChannel = Annotated[tuple[Counts, ...], Field(min_length=CHANNELS, max_length=CHANNELS)]


class Reading(Record):
    """Each channel's mean and noise over some frames. It can be saved, to resume a calibration."""

    mean: PerChannel
    noise: PerChannel

    def change_from(self, baseline: "Reading") -> Array:
        return np.subtract(self.mean, baseline.mean, dtype=np.float64)


def measure(frames: Iterable[Frame]) -> Reading:
    """Average frames, steady or not. Raises ValueError if there are fewer than two."""
    rows = [frame.readings for frame in frames]
    if len(rows) < 2:
        raise ValueError("a reading takes at least two frames")
    return _summarise(_sensor_rows(rows))


class SteadyDetector:
    """Gives a `Reading` each time the last `frames` frames show no movement.

    Without a baseline, a noisy sensor delays a reading by three seconds, the time it takes to
    tell noise from a hand. With one, each channel is allowed the noise it had then.
    """

    def __init__(self, baseline: Reading | None = None, frames: int = STEADY_FRAMES) -> None:
        noise = np.array(baseline.noise) if baseline else np.zeros(CHANNELS)
        self._allowed = np.maximum(_MIN_SPREAD, _SPREAD_IN_SIGMAS * noise)
        self._frames = frames
        self._rows: deque[Sequence[int]] = deque(maxlen=max(frames, _PATIENCE))

    def feed(self, frame: Frame) -> Reading | None:
        self._rows.append(frame.readings)
        if len(self._rows) < self._frames:
            return None
        rows = _sensor_rows(self._rows)
        recent = rows[-self._frames :]
        restless = np.ptp(recent, axis=0) > self._allowed
        if restless.any():
            if len(rows) < _PATIENCE or not self._only_noise(rows, restless):
                return None
            recent = rows
        self.restart()
        return _summarise(recent)

    def restart(self) -> None:
        """Forget the frames so far: after a prompt, or a loss of the link."""
        self._rows.clear()

    def _only_noise(self, rows: Array, restless: NDArray[np.bool_]) -> bool:
        # Noise jumps about as far between two frames as it does overall; a hand moves smoothly.
        jump = np.median(np.abs(np.diff(rows, axis=0)), axis=0)
        spread = np.ptp(rows, axis=0)
        noisy = restless & (rows.std(axis=0) < 1.5 * jump) & (spread < _SPREAD_IN_SIGMAS * jump)
        return bool((noisy | (spread <= self._allowed)).all())


def _sensor_rows(readings: Sequence[Sequence[int]]) -> Array:
    """The frames as an array, where the button reads as an unused input: a press is no movement."""
    rows = np.array(readings, dtype=np.float64)
    if is_button(row[BUTTON_CHANNEL] for row in readings):
        rows[:, BUTTON_CHANNEL] = 0
    return rows


def _summarise(rows: Array) -> Reading:
    return Reading(
        mean=rows.mean(axis=0).round(2).tolist(), noise=rows.std(axis=0, ddof=1).round(2).tolist()
    )
