"""The tray in the build guide: one three-axis TMAG5273 on a cable under each well."""

import itertools
import math
from collections.abc import Collection, Iterable, Sequence

import numpy as np

from devices.calibration.model import Well, WellSensor
from devices.calibration.steady import Reading
from devices.calibration.steps import feels_magnet, free_changes
from devices.dice import DIRECTIONS, ORIENTATIONS, Array, Seated, WellState
from devices.trays.design import (
    EMPTY_RADIUS,
    FAINTEST_DIE,
    MARGIN,
    MAX_ANGLE,
    MIN_STRENGTH,
    PLACEMENTS,
    DieReader,
    TrayDesign,
    WellFit,
)
from devices.wiring import SENSORS_PER_WELL, TRAY_CHANNELS, WELLS

_NOMINAL_AXES: Array = np.array([101.0, 101.0, 202.0])
"""What a magnet along each axis adds on it, 17 mm above the sensor."""
_FELT = 0.1
_SENSORS_SHARE = 1 / 3
"""The share of an offset that lasts: the sensor's own, and not the magnet's or the die's."""
_FURTHEST = 1 / 17
"""The largest offset corrected: 1 mm at a depth of 17. More would let a crooked magnet pass."""

# Any quarter turn, face up or down. Mirror images stand for magnets that are the other way up.
_MOUNTINGS = [
    np.diag(signs) @ np.eye(3)[order]
    for order in ([0, 1, 2], [1, 0, 2])
    for signs in itertools.product((1, -1), repeat=3)
]


class PlugInTray(TrayDesign):
    """The tray with a three-axis sensor under each well.

    Each well's own die teaches it which socket its sensor is on, and which way that lies.
    """

    sensor_labels = "xyz"
    cup_label = "3"
    # The first leaves two ways in which the sensor may lie. The second decides, and checks it.
    placements = PLACEMENTS[:2]
    # Of two placements that disagree, either may be the wrong one.
    retries = ("all",)
    checks_teacher = True
    least_change = FAINTEST_DIE * float(_NOMINAL_AXES.min())
    # A keen sensor feels a die on the rim as a dull one feels it seated, so compare them.
    least_share = MIN_STRENGTH

    def socket(self, channel: int) -> int | None:
        if channel not in TRAY_CHANNELS:
            return None
        return (channel - TRAY_CHANNELS.start) // SENSORS_PER_WELL

    def teacher(self, well: int) -> int:
        return well

    def dice_to_check(self, well: int) -> Sequence[int]:
        return [well]

    def seems_full(self, reading: Reading, well: int) -> bool:
        # Axis by axis, since three offsets together can be as long as a die's field.
        return any(feels_magnet(reading, channel) for channel in self.channels(well))

    def die_signal(self, baseline: Reading, reading: Reading, taken: Collection[int] = ()) -> float:
        magnets = self._magnets_felt(baseline, reading, taken).values()
        strength = max(math.hypot(*magnet) for magnet in magnets)
        return strength if strength >= FAINTEST_DIE else 0.0

    def nominal_strengths(self, changes: Array) -> Array:
        strengths: Array = np.linalg.norm(changes / _NOMINAL_AXES, axis=1)
        return strengths

    def fit(
        self, baseline: Reading, readings: Sequence[Reading], taken: Collection[int] = ()
    ) -> WellFit | None:
        felt = [self._magnets_felt(baseline, reading, taken) for reading in readings]
        drawn = max(felt[0], key=lambda well: min(np.linalg.norm(each[well]) for each in felt))
        magnets = np.array([each[drawn] for each in felt])
        dictated = np.array([DIRECTIONS[placement] for placement in self.placements])
        mounting = max(_MOUNTINGS, key=lambda each: np.vdot(magnets, dictated @ each.T))
        strength = float(np.vdot(magnets, dictated @ mounting.T)) / len(dictated)
        if strength < _FELT:
            return None
        aside = _aside(magnets @ mounting / strength, dictated)
        response = (strength * _NOMINAL_AXES[:, None] * mounting @ _seen_from(aside)).round(2)
        well = Well(
            sensors=tuple(
                WellSensor(channel=n, empty=baseline.mean[n], noise=baseline.noise[n], response=row)
                for n, row in zip(self.channels(drawn), response.tolist(), strict=True)
            )
        )
        check = self.check_die(well, dict(zip(self.placements, readings, strict=True)))
        fits = check.reads_back and max(check.angles) <= MAX_ANGLE
        return WellFit(well, strength, fits, worst=int(np.argmax(check.angles)))

    def is_opposed(self, well: Well, others: Iterable[Well]) -> bool:
        # No way of lying turns a sensor into its mirror image, but a reversed magnet does.
        sign = np.linalg.det(well.response)
        alike = [other for other in others if len(other.sensors) == len(well.sensors)]
        return any(np.linalg.det(other.response) * sign < 0 for other in alike)

    def reader(self, well: Well) -> DieReader:
        return _AxesReader(well.response)

    def _magnets_felt(
        self, baseline: Reading, reading: Reading, taken: Collection[int]
    ) -> dict[int, Array]:
        """By well as drawn: a die's magnet along the sensor's own axes, about 1 long."""
        changes = free_changes(baseline, reading, taken)
        return {well: changes[self.channels(well)] / _NOMINAL_AXES for well in WELLS}


def _seen_from(aside: Array) -> Array:
    """How a dipole seems turned to a sensor that is off centre by this share of its depth."""
    x, y = aside
    return np.array([[1, 0, -3 * x], [0, 1, -3 * y], [1.5 * x, 1.5 * y, 1]])


def _aside(magnets: Array, dictated: Array) -> Array:
    """How far off centre the sensor probably is."""
    slopes = np.column_stack(
        [(dictated @ _seen_from(way).T - dictated).ravel() for way in np.eye(2)]
    )
    aside = np.linalg.lstsq(slopes, (magnets - dictated).ravel())[0].astype(np.float64)
    return (_SENSORS_SHARE * aside).clip(-_FURTHEST, _FURTHEST)


class _AxesReader:
    """Names what is in a well from the magnet's direction, which three axes give outright.

    Only the angle picks the face, since the strength varies with the die and with its height.
    """

    _DIRECTIONS = np.array([DIRECTIONS[way] for way in ORIENTATIONS])
    _TOPS = np.array([way.top for way in ORIENTATIONS])
    _HALF_GAP = math.acos(11 / 14) / 2
    """Half the angle between the nearest two directions."""

    def __init__(self, response: Sequence[Sequence[float]]) -> None:
        self._to_magnet = np.linalg.inv(np.array(response))

    def read(self, change: Sequence[float]) -> Seated | WellState:
        magnet = self._to_magnet @ change
        strength = math.hypot(*magnet)
        if strength < EMPTY_RADIUS:
            return WellState.EMPTY
        angles = np.arccos((self._DIRECTIONS @ magnet / strength).clip(-1, 1))
        best = int(angles.argmin())
        runner_up = angles[self._TOPS[best] != self._TOPS].min()
        if strength < MIN_STRENGTH or angles[best] > min(self._HALF_GAP, runner_up / MARGIN):
            return WellState.UNCLEAR
        return Seated(*ORIENTATIONS[best])
