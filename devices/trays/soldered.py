"""The older tray: four one-axis DRV5055 sensors soldered under each well."""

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
    MIN_STRENGTH,
    PLACEMENTS,
    DieReader,
    TrayDesign,
    WellFit,
)
from devices.wiring import DICE, SENSORS_PER_WELL

_NOMINAL_DIE = 380.0
"""The length of a well's four changes, as a root mean square over the six placements."""
_MAX_MISFIT = 0.14


class SolderedTray(TrayDesign):
    """The tray with four one-axis sensors under each well.

    Die 1 teaches each well its channels, and a map from magnet direction to readings.
    """

    sensor_labels = "abcd"
    cup_label = "C12"
    placements = PLACEMENTS
    retries = ("one", "all")
    checks_teacher = False
    least_change = FAINTEST_DIE * _NOMINAL_DIE
    least_share = 0.0  # the signal depends on the face

    def socket(self, channel: int) -> None:
        return None

    def teacher(self, well: int) -> int:
        return DICE[0]

    def dice_to_check(self, well: int) -> Sequence[int]:
        return DICE[1:]

    def seems_full(self, reading: Reading, well: int) -> bool:
        return sum(feels_magnet(reading, channel) for channel in self.channels(well)) > 1

    def die_signal(self, baseline: Reading, reading: Reading, taken: Collection[int] = ()) -> float:
        sizes = np.sort(np.abs(free_changes(baseline, reading, taken)))[-SENSORS_PER_WELL:]
        felt_by_two = sizes[-2] >= self.least_change / 2
        return float(np.linalg.norm(sizes)) / _NOMINAL_DIE if felt_by_two else 0.0

    def nominal_strengths(self, changes: Array) -> Array:
        strengths: Array = np.linalg.norm(changes, axis=1) / _NOMINAL_DIE
        return strengths

    def fit(
        self, baseline: Reading, readings: Sequence[Reading], taken: Collection[int] = ()
    ) -> WellFit | None:
        if len(readings) != len(PLACEMENTS):
            raise ValueError(f"a well takes {len(PLACEMENTS)} readings, not {len(readings)}")
        everywhere = np.array([free_changes(baseline, reading, taken) for reading in readings])
        swing = everywhere.std(axis=0)
        channels = sorted(np.argsort(swing)[-SENSORS_PER_WELL:].tolist())
        if swing[channels].min() < max(self.least_change / 4, swing.max() / 4):
            return None
        changes = everywhere[:, channels]
        directions = np.array([DIRECTIONS[placement] for placement in PLACEMENTS])
        response = np.linalg.lstsq(directions, changes)[0].T
        errors = np.linalg.norm(changes - directions @ response.T, axis=1)
        sensors = [
            WellSensor(
                channel=channel,
                empty=baseline.mean[channel],
                noise=baseline.noise[channel],
                response=row,
            )
            for channel, row in zip(channels, response.round(2).tolist(), strict=True)
            if any(row)
        ]
        if len(sensors) < SENSORS_PER_WELL:
            return None
        well = Well.model_validate({"sensors": sensors})
        reader = self.reader(well)
        reads_back = all(
            reader.read(change) == Seated(*placement)
            for change, placement in zip(changes.tolist(), PLACEMENTS, strict=True)
        )
        return WellFit(
            well=well,
            strength=float(np.linalg.norm(changes)) / len(PLACEMENTS) ** 0.5 / _NOMINAL_DIE,
            ok=reads_back and bool(np.linalg.norm(errors) <= _MAX_MISFIT * np.linalg.norm(changes)),
            worst=int(errors.argmax()),
        )

    def is_opposed(self, well: Well, others: Iterable[Well]) -> bool:
        return False  # one die teaches them all

    def reader(self, well: Well) -> DieReader:
        return _PatternReader(well.response)


class _PatternReader:
    """Names what is in a well of four sensors, given its map from magnet direction to readings."""

    def __init__(self, response: Sequence[Sequence[float]]) -> None:
        matrix = np.array(response)
        self._centroids = [tuple((matrix @ DIRECTIONS[way]).tolist()) for way in ORIENTATIONS]
        self._sizes = [math.hypot(*centroid) for centroid in self._centroids]
        self._rivals = [
            [index for index, other in enumerate(ORIENTATIONS) if other.top != way.top]
            for way in ORIENTATIONS
        ]
        self._gaps = [
            min(size, *(math.dist(centroid, self._centroids[rival]) for rival in rivals))
            for centroid, size, rivals in zip(
                self._centroids, self._sizes, self._rivals, strict=True
            )
        ]
        self._empty_radius = EMPTY_RADIUS * min(self._sizes)
        self._least_size = MIN_STRENGTH * min(self._sizes)

    def read(self, change: Sequence[float]) -> Seated | WellState:
        size = math.hypot(*change)
        if size < self._empty_radius:
            return WellState.EMPTY
        if size < self._least_size:
            return WellState.UNCLEAR
        distances = [math.dist(change, centroid) for centroid in self._centroids]
        distance = min(distances)
        best = distances.index(distance)
        runner_up = min(size, *(distances[rival] for rival in self._rivals[best]))
        if (
            runner_up < MARGIN * distance
            or distance >= self._gaps[best] / 2
            or size < MIN_STRENGTH * self._sizes[best]
        ):
            return WellState.UNCLEAR
        return Seated(*ORIENTATIONS[best])
