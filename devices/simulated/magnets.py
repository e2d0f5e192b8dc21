"""A magnet as it was made, and a piece that carries one about."""

from dataclasses import dataclass, field
from enum import Enum

import numpy as np

from devices.dice import Array
from devices.simulated.motion import STEADY, Motion, Tremor
from devices.simulated.physics import UP, Cylinder

BOARD_MAGNET = Cylinder(diameter=8, height=3)
DIE_MAGNET = Cylinder(diameter=5, height=3)
FLAT: Array = np.array([1.0, 1.0, 0.0])
AWAY: Array = 120 * UP
"""From a piece's place to where no sensor feels it."""

_WEAK = 0.45


class MagnetFault(Enum):
    UPSIDE_DOWN = "upside-down"
    WEAK = "weak"
    LOOSE = "loose"


@dataclass
class Magnet:
    shape: Cylinder
    strength: float
    axis: Array
    centre: Array = field(default_factory=lambda: np.zeros(3))
    loose: bool = False

    def spoil(self, fault: MagnetFault) -> None:
        if fault is MagnetFault.UPSIDE_DOWN:
            self.axis = -self.axis
        elif fault is MagnetFault.WEAK:
            self.strength *= _WEAK
        else:
            self.loose = True


class Piece:
    """A turtle, die or cup that carries a magnet about.

    Its pose is its magnet's position, then its axis. It starts out of the sensors' reach.
    """

    def __init__(self, magnet: Magnet) -> None:
        self.magnet = magnet
        self.motion = Motion([*AWAY, *UP])
        self.away = True
        self._at_rest: tuple[Array, Array] | None = None
        """The sensors, and the field on them."""

    @property
    def position(self) -> Array:
        return self.motion.pose[:3]

    def go(
        self, position: Array, axis: Array, start: float, seconds: float, tremor: Tremor = STEADY
    ) -> None:
        if self.away:
            self.motion.go([*(position + AWAY), *axis], start, 0)
        self.motion.go([*position, *axis], start, seconds, tremor)
        self.away, self._at_rest = False, None

    def leave(self, start: float, seconds: float) -> None:
        if not self.away:
            self.go(self.position + AWAY, self.motion.pose[3:], start, seconds)
            self.away = True

    def field(self, times: Array, sensors: Array, facing: Array = UP) -> Array | float:
        """Its field on each sensor; and at each time, if the piece or the sensors move."""
        if self.motion.moves_at(times[0]):
            return self._field(self.motion.at(times)[:, None], sensors, facing)
        if self.away:
            return 0.0
        if not self._at_rest or self._at_rest[0] is not sensors:
            self._at_rest = sensors, self._field(self.motion.pose, sensors, facing)
        return self._at_rest[1]

    def _field(self, poses: Array, sensors: Array, facing: Array) -> Array:
        magnet = self.magnet
        return magnet.strength * magnet.shape.field(poses[..., :3], poses[..., 3:], sensors, facing)
