"""Where something is at each moment: poses joined smoothly, and the tremor of a hand."""

import math
from collections.abc import Sequence

import numpy as np

from devices.dice import Array

Tremor = tuple[float, float, float]
"""How far a hand wavers on the first three numbers of a pose."""
STEADY: Tremor = (0.0, 0.0, 0.0)

# A slow sway, different on each axis, and the quick shiver of any muscle. In radians a second.
_SWAY = 2 * math.pi * np.array([0.7, 1.1, 0.9])
_SHIVER = 2 * math.pi * np.array([8.3, 9.1, 10.2])
_INSTANT = 1e-9


class Motion:
    """A pose over time: timed steps joined smoothly, with a hand's tremor."""

    def __init__(self, pose: Sequence[float] | Array) -> None:
        self._times = [-math.inf]
        self._keys = [np.array([*pose, *STEADY], dtype=np.float64)]
        self.trembles = False

    @property
    def pose(self) -> Array:
        """The pose at which the motion ends."""
        return self._keys[-1][:-3]

    @property
    def ends(self) -> float:
        return self._times[-1]

    def moves_at(self, now: float) -> bool:
        return self.trembles or now < self._times[-1]

    def go(
        self, pose: Sequence[float] | Array, start: float, seconds: float, tremor: Tremor = STEADY
    ) -> None:
        """Move to a pose, setting off at `start` or once the earlier steps are over."""
        if start > self.ends:
            self._times.append(start - _INSTANT * (not seconds))
            self._keys.append(self._keys[-1])
        self._times.append(self.ends + seconds)
        self._keys.append(np.array([*pose, *tremor], dtype=np.float64))
        self.trembles = any(tremor)

    def at(self, times: Array) -> Array:
        """A pose for each time. Earlier times are forgotten."""
        while len(self._times) > 2 and self._times[1] <= times[0]:
            del self._times[0], self._keys[0]
        keys, last = np.array(self._keys), len(self._times) - 1
        progress = np.interp(times, np.maximum(self._times, -1.0), np.arange(last + 1.0))
        step = np.minimum(progress.astype(np.intp), max(0, last - 1))
        share = (progress - step)[:, None]
        before, after = keys[step], keys[np.minimum(step + 1, last)]
        poses: Array = before + share * share * (3 - 2 * share) * (after - before)
        if keys[:, -3:].any():
            waver = 0.8 * np.sin(times[:, None] * _SWAY) + 0.2 * np.sin(times[:, None] * _SHIVER)
            poses[:, :3] += poses[:, -3:] * waver
        return poses[:, :-3]
