"""What stands on a calibrated board, however the board lies today."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import median

from devices.calibration.model import SquareSensor
from devices.calibration.steady import Reading
from devices.sensing.squares import EMPTY
from devices.sensing.zero import Scale, find_bends
from devices.wiring import SQUARES

_MOVED = 0.1
"""The bend of a board that lies about half a millimetre higher."""
_REVERSED = -0.5


@dataclass(frozen=True)
class Survey:
    occupied: list[int]
    opposed: list[int]
    """The squares whose field is the wrong way."""
    moved: bool
    """The board lies otherwise than at calibration, but sensing follows it."""


def survey(squares: Mapping[int, SquareSensor], reading: Reading) -> Survey | None:
    """Find the occupied and reversed squares. None if the board is too displaced to follow."""
    bends = find_bends(squares, reading.mean, {})
    if bends is None:
        return None

    def level(square: int, bend: float) -> float:
        sensor = squares[square]
        return Scale(sensor).level(reading.mean[sensor.channel], bend)

    def around(square: int) -> float:
        # A square's own zero swallows a reversed turtle; those of its neighbours do not.
        near = [SQUARES[(square - 1 + step) % len(SQUARES)] for step in range(-2, 3)]
        return median(bends[n] for n in near if n in bends)

    usual = {square: around(square) for square in bends}
    # Beside a small turtle, the ridge of a fold stands out too, but by less than the board warps.
    warp = max(usual.values(), default=0) - min(usual.values(), default=0)
    return Survey(
        occupied=[n for n in bends if level(n, bends[n]) > EMPTY],
        opposed=[n for n in bends if level(n, usual[n]) < _REVERSED and usual[n] - bends[n] > warp],
        moved=bool(bends) and median(map(abs, bends.values())) > _MOVED,
    )
