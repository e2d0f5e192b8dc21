"""The geometry of a die, and what a well can hold.

In the die, x, y and z point at faces 1, 2 and 3. In a well, x points right, y away from the
player and z up. Both are right-handed.
"""

import math
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

FACES = range(1, 7)
MAGNET_AXIS: Array = np.array([1.0, 2.0, 3.0]) / math.sqrt(14)

_NORMALS = {1: (1, 0, 0), 2: (0, 1, 0), 3: (0, 0, 1), 4: (0, 0, -1), 5: (0, -1, 0), 6: (-1, 0, 0)}


class Placement(NamedTuple):
    """How a die lies: the face on top, and the face towards the player."""

    top: int
    front: int


@dataclass(frozen=True, slots=True)
class Seated:
    """A die that lies flat in a well, with `face` on top."""

    face: int
    orientation: int
    """The face towards the player."""


class WellState(Enum):
    EMPTY = "empty"
    UNCLEAR = "unclear"


def fronts(top: int) -> tuple[int, ...]:
    """The four faces that can be in front when `top` is up."""
    return tuple(face for face in FACES if face not in (top, 7 - top))


def _rotation(placement: Placement) -> Array:
    up, away = np.array(_NORMALS[placement.top]), -np.array(_NORMALS[placement.front])
    return np.array([np.cross(away, up), away, up], dtype=np.float64)


ORIENTATIONS = tuple(Placement(top, front) for top in FACES for front in fronts(top))
ROTATIONS = {placement: _rotation(placement) for placement in ORIENTATIONS}
"""Each placement's rotation, from the die's axes to the well's."""
DIRECTIONS = {placement: ROTATIONS[placement] @ MAGNET_AXIS for placement in ORIENTATIONS}
"""Where the magnet points, in the well's axes."""
