"""A well and the cup's coaster, followed over time."""

from operator import add, sub

from devices.calibration.model import CupSensor, Well
from devices.dice import Seated, WellState
from devices.sensing.places import DOUBTFUL, DRIFT_RATE, QUICK, Readings, SensedPlace
from devices.trays import design_of

_SAME_FACE = 4
"""Frames for which a face must last. Fingers may keep a die's readings moving, but not its face."""
# The data sheet allows an offset to move by 1% of the supply, which reads 41.
_MAX_DRIFT = 48.0
_CUP_DOWN, _CUP_LIFTED = 0.6, 0.3


class WellPlace(SensedPlace[Seated | WellState]):
    """Follows what one well holds: a seated die, nothing, or something unclear."""

    def __init__(self, well: Well) -> None:
        super().__init__(well.sensors)
        self._reader = design_of(well).reader(well)
        self._calibrated = list(self.rest)
        self._zero = list(self.rest)
        self._read: Seated | WellState | None = None
        self._read_for = 0

    def _start(self, values: Readings) -> None:
        self.state = self._reader.read(list(map(sub, values, self._zero)))
        if self.state is WellState.EMPTY:
            self._move_zero(values)

    def _follow(self, values: Readings, frame: Readings) -> bool:
        read = self._reader.read(list(map(sub, values, self._zero)))
        self._read, self._read_for = read, self._read_for + 1 if read == self._read else 1
        if read is WellState.UNCLEAR:
            if self._read_for >= DOUBTFUL and self._still_frames() >= DOUBTFUL:
                self.state = read
        elif self._read_for >= (QUICK if read is WellState.EMPTY else _SAME_FACE):
            self.state = read
        if read != self.state or self._still_frames() < QUICK:
            return False
        self.rest, self._read = self._mean(QUICK), None
        return True

    def _drift(self, values: Readings) -> None:
        before = self.rest
        super()._drift(values)
        if self.state is WellState.EMPTY:
            zero = [a + DRIFT_RATE * (b - a) for a, b in zip(self._zero, self.rest, strict=True)]
        else:
            zero = list(map(add, self._zero, map(sub, self.rest, before)))
        self._move_zero(zero)

    def _move_zero(self, zero: Readings) -> None:
        if max(map(abs, map(sub, zero, self._calibrated))) < _MAX_DRIFT:
            self._zero = list(zero)


class CupPlace(SensedPlace[bool]):
    """Follows the coaster. Its state is True while the cup is on it."""

    def __init__(self, sensor: CupSensor) -> None:
        super().__init__([sensor])
        self._sensor = sensor

    def _start(self, values: Readings) -> None:
        self.state = self._share(values) > _CUP_LIFTED

    def _follow(self, values: Readings, frame: Readings) -> bool:
        last_two = [self._share(each) for each in list(self._recent)[-2:]]
        if len(last_two) == 2 and (min(last_two) > _CUP_DOWN or max(last_two) < _CUP_LIFTED):
            self.state = last_two[0] > _CUP_DOWN
        self.rest = list(values)
        return self._still_frames() >= QUICK

    def _share(self, values: Readings) -> float:
        return (values[0] - self._sensor.empty) / self._sensor.cup
