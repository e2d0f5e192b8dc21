"""What a design of tray must say about itself, and what the designs share."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

import numpy as np

from devices.calibration.model import Well
from devices.calibration.steady import Reading
from devices.calibration.steps import free_changes
from devices.dice import DIRECTIONS, Array, Placement, Seated, WellState
from devices.wiring import well_channels

# Each top face once. No choice of front faces conditions the fit better than this one's 1.07.
PLACEMENTS = (
    Placement(1, 2),
    Placement(2, 3),
    Placement(3, 6),
    Placement(4, 6),
    Placement(5, 3),
    Placement(6, 2),
)

# Shares of a seated die's signal.
FAINTEST_DIE = 0.16
MIN_DIE = 0.75
EMPTY_RADIUS = 0.25
MIN_STRENGTH = 0.68
"""A die caught on the rim is farther from the sensors, and can point like another face."""

MARGIN = 1.5
"""How many times as far the nearest other face must be."""
MAX_ANGLE = 16.0
"""How many degrees a sound die's magnet may point from where it should."""
_SAME_PATTERN = 0.94


class DieReader(Protocol):
    def read(self, change: Sequence[float]) -> Seated | WellState:
        """Name what is in a well, from its readings less those of the empty well."""


@dataclass(frozen=True)
class WellFit:
    """A well as its placements describe it, and how far they agree."""

    well: Well
    strength: float
    """1 for the die and well as drawn."""
    ok: bool
    """Whether the placements agree, and each is read as the face that was dictated."""
    worst: int
    """The index of the placement that fits least: the one to ask for again."""


@dataclass(frozen=True)
class DieCheck:
    """How one die compares with the die that calibrated a well."""

    strength: float
    """1 for the die that calibrated the well."""
    angles: tuple[float, ...]
    """For each placement, how many degrees the magnet points from where it should."""
    reads_back: bool

    @property
    def ok(self) -> bool:
        return self.reads_back and self.strength >= MIN_DIE and max(self.angles) <= MAX_ANGLE


class TrayDesign(ABC):
    """How one design of tray is wired, calibrated, read and diagnosed.

    `baseline` is a steady reading of the empty kit, and `taken` channels are ignored.
    """

    sensor_labels: str
    """A letter for each channel of a well."""
    cup_label: str
    """What is printed where the cup's sensor is connected."""
    placements: Sequence[Placement]
    """The placements that teach a well: the first of PLACEMENTS."""
    retries: Sequence[Literal["one", "all"]]
    """Which placements to ask for again, each time that they disagree."""
    checks_teacher: bool
    """Whether learning a well also checks the die that teaches it."""
    least_change: float
    """What the faintest die adds on the channel that feels it most."""
    least_share: float
    """The least that a seated die gives, as a share of its signal in another placement."""

    def channels(self, well: int) -> range:
        """A well's channels, as drawn."""
        return well_channels(well)[: len(self.sensor_labels)]

    @abstractmethod
    def socket(self, channel: int) -> int | None:
        """The socket whose cable carries a channel; None if it has a wire of its own."""

    @abstractmethod
    def teacher(self, well: int) -> int:
        """The die that calibrates a well."""

    @abstractmethod
    def dice_to_check(self, well: int) -> Sequence[int]:
        """The dice that prove a well which is redone alone."""

    @abstractmethod
    def seems_full(self, reading: Reading, well: int) -> bool:
        """Whether a well, as drawn, feels a magnet, before any calibration."""

    @abstractmethod
    def die_signal(self, baseline: Reading, reading: Reading, taken: Collection[int] = ()) -> float:
        """About 1 for a seated die, less for one in the air, 0 for none."""

    @abstractmethod
    def nominal_strengths(self, changes: Array) -> Array:
        """For each row of changes on one well's channels: about 1 for a seated die as drawn."""

    @abstractmethod
    def fit(
        self, baseline: Reading, readings: Sequence[Reading], taken: Collection[int] = ()
    ) -> WellFit | None:
        """Fit a well to one reading for each of `placements`; None unless its sensors felt them."""

    @abstractmethod
    def is_opposed(self, well: Well, others: Iterable[Well]) -> bool:
        """Whether a well's teacher has its magnet the other way up from those of the others."""

    @abstractmethod
    def reader(self, well: Well) -> DieReader:
        """What reads dice in a well of this design."""

    def is_new_placement(
        self,
        baseline: Reading,
        reading: Reading,
        previous: Reading | None,
        taken: Collection[int] = (),
    ) -> bool:
        """Whether a die lies in a well, and otherwise than in `previous`."""
        now = free_changes(baseline, reading, taken)
        if np.abs(now).max() < self.least_change:
            return False
        if previous is None:
            return True
        # Seating a die again, or letting it sink, keeps the pattern; another face changes it.
        before = free_changes(baseline, previous, taken)
        return bool(now @ before <= _SAME_PATTERN * np.linalg.norm(now) * np.linalg.norm(before))

    def check_die(self, well: Well, readings: Mapping[Placement, Reading]) -> DieCheck:
        """Judge one die from dictated placements in `well`. A loose magnet takes three to show."""
        if not readings:
            raise ValueError("checking a die takes at least one placement")
        reader = self.reader(well)
        inverse = np.linalg.pinv(np.array(well.response))
        strengths, angles, reads_back = [], [], True
        for placement, reading in readings.items():
            change = [reading.mean[sensor.channel] - sensor.empty for sensor in well.sensors]
            magnet = inverse @ change
            expected = DIRECTIONS[placement]
            strengths.append(np.linalg.norm(magnet))
            across = np.linalg.norm(np.cross(magnet, expected))
            angles.append(float(np.degrees(np.arctan2(across, magnet @ expected))))
            reads_back &= reader.read(change) == Seated(*placement)
        return DieCheck(float(np.mean(strengths)), tuple(angles), reads_back)
