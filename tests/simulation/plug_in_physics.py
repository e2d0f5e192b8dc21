"""The plug-in tray, with magpylib's fields and nothing from devices.simulated."""

from collections import Counter

import magpylib
import numpy as np
from scipy.spatial.transform import Rotation

from devices.calibration.model import Calibration
from devices.calibration.steady import SteadyDetector
from devices.diagnosis import diagnose_well
from devices.protocol import Frame
from devices.sensing import Seated, Sensing, WellState
from devices.trays import PLUG_IN
from tests.simulation.soldered_physics import FRONTS, REMANENCE, TOPS, Tray

PER_MILLITESLA = 82
NOISE = np.tile([0.022, 0.022, 0.011], 3)  # mT
# TI's limits, from section 6.7 of SLYS045A: an offset for each axis, and a gain for each chip.
OFFSET, OFFSET_DRIFT = 1.0, 0.05  # mT
CHIP_GAIN = 0.20
AXIS_GAIN = 0.05  # TI gives no limit, and a typical 1%
EARTH = np.array([0.021, 0, -0.043])  # mT, in France
CUP = np.array([[180.0, 0, 12]])
SETTLE = 18


class PlugInTray(Tray):
    """Breakouts any way round and up, on the sockets in any order, and the cup beside them."""

    FLOOR = 7

    def __init__(self, make, rng):
        super().__init__(make, rng)
        self.sensors = self.wells + self.error(make.sensor_error, 3, 3)
        angles = np.column_stack([90 * rng.integers(4, size=3), 180 * rng.integers(2, size=3)])
        askew = Rotation.from_rotvec(self.error(make.axis_error / 3, 3, 3), degrees=True)
        self.mountings = (askew * Rotation.from_euler("zx", angles, degrees=True)).as_matrix()
        self.gain = np.repeat(1 + self.error(CHIP_GAIN, 3), 3) * (1 + self.error(AXIS_GAIN, 9))
        self.offset = self.error(OFFSET, 9)
        self.channels = (32 + 4 * rng.permutation(3)[:, None] + np.arange(3)).ravel()
        self.cup = self.felt([1], CUP, Rotation.identity(1))[0]
        self.turn_round()

    def turn_round(self):
        earth = Rotation.from_euler("z", self.rng.uniform(0, 360), degrees=True).apply(EARTH)
        self.earth = (self.mountings @ earth).ravel()

    def felt(self, strengths, centres, aims):
        """For each magnet, the field along each sensor's own three axes."""
        count = len(centres)
        field = magpylib.func.cylinder_field(
            "B",
            observers=np.tile(self.sensors, (count, 1)),
            dimensions=self.make.die_magnet,
            polarizations=(0, 0, REMANENCE),
            positions=np.repeat(centres, 3, axis=0),
            orientations=aims[np.repeat(np.arange(count), 3)],
        ).reshape(count, 3, 3)
        own = np.einsum("sij,msj->msi", self.mountings, field)
        return own.reshape(count, 9) * np.reshape(strengths, (-1, 1))

    def frames(self, field, count):
        signal = self.offset + self.gain * (field + self.earth)
        rows = np.zeros((count, 48), dtype=int)
        noisy = self.rng.normal(signal, NOISE, (count, 9))
        rows[:, self.channels] = np.rint(2046 + PER_MILLITESLA * noisy).clip(164, 3928)
        return [Frame(0, tuple(row)) for row in rows.tolist()]

    def steady(self, field, baseline=None):
        return next(filter(None, map(SteadyDetector(baseline).feed, self.frames(field, 240))))

    def calibrate(self, tally):
        """As dictated, each die staying in its well. Kept even if the wizard would ask again."""
        ways = [((top == TOPS) & (front == FRONTS)).argmax() for top, front in PLUG_IN.placements]
        baseline, calibration, others = self.steady(0), Calibration(), self.cup
        for well in (1, 2, 3):
            fields = others + self.seat(well, [well - 1] * len(ways), ways)
            readings = [self.steady(field, baseline) for field in fields]
            fit = PLUG_IN.fit(baseline, readings, calibration.channels())
            tally["wells"] += 1
            tally["wells to redo"] += diagnose_well(well, fit) is not None
            calibration, others = calibration.with_well(well, fit.well), fields[-1]
        return calibration

    def another_day(self, calibration):
        self.offset += self.error(OFFSET_DRIFT, 9)
        self.gain *= np.repeat(1 + self.error(0.05, 3), 3)
        self.turn_round()
        self.sensing = Sensing(calibration)

    def show(self, field):
        """Every face that was reported on the way, and what the wells hold in the end."""
        reports = filter(None, map(self.sensing.observe, self.frames(field, SETTLE)))
        return [seen.wells for seen in reports], self.sensing.latest.wells


def roll_dice(make, rng, throws, tally):
    """Three dice, each in any well, one after the other. Then all are lifted out."""
    tray = PlugInTray(make, rng)
    tray.another_day(tray.calibrate(tally))
    dice = rng.permuted(np.tile([0, 1, 2], (throws, 1)), axis=1)
    ways = rng.integers(24, size=(throws, 3))
    each = [tray.seat(well, dice[:, well - 1], ways[:, well - 1]) for well in (1, 2, 3)]
    for fields, faces in zip(np.stack(each, axis=1).cumsum(axis=1), TOPS[ways], strict=True):
        _, wells = tray.show(tray.cup)
        tally["empty wells wrong"] += sum(wells.get(n) != WellState.EMPTY for n in (1, 2, 3))
        shown = [tray.show(tray.cup + field) for field in fields]
        for well, face in enumerate(faces, 1):
            reads = [wells.get(well) for reports, _ in shown for wells in reports]
            tally["dice"] += 1
            tally["refused"] += not isinstance(shown[well - 1][1].get(well), Seated)
            tally["misread"] += any(isinstance(r, Seated) and r.face != face for r in reads)


def roll_askew(make, rng, throws, tally):
    """A die caught in the mouth of its well, 3.5 to 5.5 mm high and leaning by 10 to 25 degrees."""
    tray = PlugInTray(make, rng)
    tray.another_day(tray.calibrate(Counter()))
    ways = rng.integers(24, size=throws)
    for field, face in zip(tray.seat(2, [0] * throws, ways, True), TOPS[ways], strict=True):
        tray.show(tray.cup)
        read = tray.show(tray.cup + field)[1].get(2)
        tally["askew dice"] += 1
        tally["askew and misread"] += isinstance(read, Seated) and read.face != face


def run(make, kits, throws, seed=0):
    tally = Counter()
    for rng in np.random.default_rng(seed).spawn(kits):
        roll_dice(make, rng, throws, tally)
        roll_askew(make, rng, throws // 8 + 1, tally)
    return tally
