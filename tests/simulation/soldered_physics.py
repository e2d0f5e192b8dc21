"""The soldered tray and the ring, with magpylib's fields and nothing from devices.simulated."""

from collections import Counter
from dataclasses import dataclass, replace

import magpylib
import numpy as np
from scipy.spatial.transform import Rotation

from devices.calibration.model import Calibration
from devices.calibration.steady import SteadyDetector
from devices.calibration.steps import learn_square
from devices.protocol import Frame
from devices.sensing import STACK_LEVELS, Seated, Sensing, WellState
from devices.trays import SOLDERED

REMANENCE = 1300  # mT
PER_MILLITESLA = 4 * 20.46
NOISE = 1.5
DRIFT = 12
SETTLE = 16

NORMALS = np.array([[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, -1], [0, -1, 0], [-1, 0, 0]])
TURNS = Rotation.create_group("O")
TOPS = np.array([turn.apply(NORMALS)[:, 2].argmax() + 1 for turn in TURNS])
FRONTS = np.array([turn.apply(NORMALS)[:, 1].argmin() + 1 for turn in TURNS])


@dataclass(frozen=True)
class Make:
    """Lengths in mm. Each error is uniform between plus and minus its figure, on each axis."""

    play: float = 0.3
    centring: float = 0.3
    axis_error: float = 3
    magnets: float = 0.05
    sensor_error: float = 0.3
    turtle_error: float = 1
    die_side: float = 20
    die_magnet: tuple = (5, 3)
    sensor_offset: float = 5


CAREFUL = Make()
SLOPPY = Make(0.6, 0.5, 6, 0.10, 0.6, 2)
SMALL = {"die_side": 15, "die_magnet": (4, 2), "sensor_offset": 5.5 / 2**0.5}
MAKES = {
    "careful": CAREFUL,
    "sloppy": SLOPPY,
    "careful, 15 mm": replace(CAREFUL, **SMALL),
    "sloppy, 15 mm": replace(SLOPPY, **SMALL),
}


def fields(size, strengths, centres, turns, sensors):
    """The upward field of each magnet (rows) at each sensor (columns)."""
    count, each = len(centres), len(sensors)
    field = magpylib.func.cylinder_field(
        "B",
        observers=np.tile(sensors, (count, 1)),
        dimensions=size,
        polarizations=(0, 0, REMANENCE),
        positions=np.repeat(centres, each, axis=0),
        orientations=turns[np.repeat(np.arange(count), each)],
    )
    return field[:, 2].reshape(count, each) * np.reshape(strengths, (-1, 1))


class Rig:
    """Sensors with their own gain and offset, wired to channels in any order."""

    def __init__(self, make, rng, positions):
        self.make, self.rng = make, rng
        count = len(positions)
        self.sensors = positions + self.error(make.sensor_error, count, 3)
        self.gain = PER_MILLITESLA * (1 + self.error(0.05, count))
        self.offset = 2046 + self.error(57, count)
        self.channels = rng.permutation(48)[:count]

    def error(self, limit, *shape):
        return self.rng.uniform(-limit, limit, shape)

    def frames(self, field, count):
        signal = (self.offset + self.gain * field).clip(164, 3928)
        rows = np.zeros((count, 48), dtype=int)
        rows[:, self.channels] = np.rint(self.rng.normal(signal, NOISE, (count, len(signal))))
        return [Frame(0, tuple(row)) for row in rows.tolist()]

    def steady(self, field, baseline=None):
        return next(filter(None, map(SteadyDetector(baseline).feed, self.frames(field, 60))))

    def another_day(self, calibration):
        self.offset += self.error(DRIFT, len(self.offset))
        self.sensing = Sensing(calibration)

    def show(self, field):
        """What sensing makes of `field`, and how many frames its first report took."""
        self.offset += self.error(0.05, len(self.offset))
        reports = [self.sensing.observe(frame) for frame in self.frames(field, SETTLE)]
        delay = next((count for count, seen in enumerate(reports, 1) if seen), None)
        return self.sensing.latest, delay


class Tray(Rig):
    FLOOR = 2
    """Of a well, above its sensors."""

    def __init__(self, make, rng):
        self.wells = np.array([[0.0, 0, 0], [60, 0, 0], [120, 0, 0]])
        corners = make.sensor_offset * np.array([[1, 1, 0], [1, -1, 0], [-1, 1, 0], [-1, -1, 0]])
        super().__init__(make, rng, np.concatenate([well + corners for well in self.wells]))
        aimed = Rotation.align_vectors([[1, 2, 3]], [[0, 0, 1]])[0]
        sides = rng.uniform(0, 2 * np.pi, 3)
        leans = np.column_stack([np.cos(sides), np.sin(sides), np.zeros(3)])
        self.axes = aimed * Rotation.from_rotvec(
            leans * self.error(make.axis_error, 3, 1), degrees=True
        )
        self.centres = self.error(make.centring, 3, 3)
        self.strengths = 1 + self.error(make.magnets, 3)

    def seat(self, well, dice, ways, askew=False):
        make, count = self.make, len(ways)
        twists = self.error(2 * make.play / make.die_side, count, 1) * [0, 0, 1]
        turns = Rotation.from_rotvec(twists) * TURNS[ways]
        centres = self.wells[well - 1] + [0, 0, self.FLOOR + make.die_side / 2]
        centres = centres + self.error(make.play, count, 3) * [1, 1, 0]
        if askew:
            sides = self.rng.uniform(0, 2 * np.pi, count)
            leans = np.column_stack([np.cos(sides), np.sin(sides), np.zeros(count)])
            leans *= self.rng.uniform(10, 25, (count, 1))
            turns = Rotation.from_rotvec(leans, degrees=True) * turns
            centres += self.error(1, count, 3) + np.array([0, 0, 4.5])
        centres += turns.apply(self.centres[dice])
        return self.felt(self.strengths[dice], centres, turns * self.axes[dice])

    def felt(self, strengths, centres, aims):
        return fields(self.make.die_magnet, strengths, centres, aims, self.sensors)

    def calibrate(self, tally):
        """One try a well, kept even if the wizard would have asked for another."""
        ways = [((top == TOPS) & (front == FRONTS)).argmax() for top, front in SOLDERED.placements]
        baseline, calibration = self.steady(0), Calibration()
        for well in (1, 2, 3):
            readings = [self.steady(field, baseline) for field in self.seat(well, [0] * 6, ways)]
            fit = SOLDERED.fit(baseline, readings, calibration.channels())
            tally["wells"] += 1
            tally["wells to redo"] += not fit.ok
            calibration = calibration.with_well(well, fit.well)
        return calibration


def roll_dice(make, rng, throws, tally):
    """Three dice at a time, each in any well, lifted out between throws."""
    tray = Tray(make, rng)
    tray.another_day(tray.calibrate(tally))
    dice = rng.permuted(np.tile([0, 1, 2], (throws, 1)), axis=1)
    ways = rng.integers(24, size=(throws, 3))
    seated = sum(tray.seat(well, dice[:, well - 1], ways[:, well - 1]) for well in (1, 2, 3))
    for field, faces in zip(seated, TOPS[ways], strict=True):
        seen, _ = tray.show(0)
        tally["empty wells wrong"] += sum(seen.wells.get(n) != WellState.EMPTY for n in (1, 2, 3))
        seen, delay = tray.show(field)
        tally["throws"] += 1
        tally["throws seen by frame 4"] += delay is not None and delay <= 4
        for well, face in enumerate(faces, 1):
            read = seen.wells.get(well)
            tally["dice"] += 1
            tally["refused"] += not isinstance(read, Seated)
            tally["misread"] += isinstance(read, Seated) and read.face != face


class Ring(Rig):
    def __init__(self, make, rng):
        angles = 2 * np.pi * np.arange(21) / 21
        radius = 35 / 2 / np.sin(np.pi / 21)
        self.squares = radius * np.column_stack([np.cos(angles), np.sin(angles), np.zeros(21)])
        super().__init__(make, rng, self.squares)
        self.strengths = 1 + self.error(make.magnets, 7)
        holding = self.squares + np.array([0, 0, 15.5])
        self.bias = self.upright(1 + self.error(make.magnets, 21), holding).sum(axis=0)

    def upright(self, strengths, centres):
        return fields((8, 3), strengths, centres, Rotation.identity(len(centres)), self.sensors)

    def stand(self, turtles, squares, below):
        centres = self.squares[squares] + np.outer(21.2 + 11 * np.array(below), [0, 0, 1])
        centres += self.error(self.make.turtle_error, len(centres), 3) * [1, 1, 0]
        return self.upright(self.strengths[turtles], centres)

    def calibrate(self):
        baseline, calibration = self.steady(self.bias), Calibration()
        for square, field in enumerate(self.stand([0] * 21, range(21), [0] * 21), 1):
            reading = self.steady(self.bias + field, baseline)
            sensor = learn_square(baseline, reading, calibration.channels())
            calibration = calibration.with_square(square, sensor)
        return calibration


def lay_out_turtles(make, rng, layouts, tally):
    """Seven turtles crowded on a stretch of 2 to 21 squares, for tall stacks side by side."""
    ring = Ring(make, rng)
    ring.another_day(ring.calibrate())
    stretch = rng.integers(2, 22, size=(layouts, 1))
    squares = (rng.integers(21, size=(layouts, 1)) + rng.integers(stretch, size=(layouts, 7))) % 21
    below = [list(row[:at]).count(row[at]) for row in squares for at in range(7)]
    turtles = ring.stand(np.tile(range(7), layouts), squares.ravel(), below)
    ring.show(ring.bias)
    for row, steps in zip(squares, turtles.reshape(layouts, 7, 21).cumsum(axis=1), strict=True):
        for field in (0, 0, *steps):  # all swept off at once, then set down one by one
            seen, _ = ring.show(ring.bias + field)
        for square, height in enumerate(np.bincount(row, minlength=21).tolist(), 1):
            level = seen.levels.get(square)
            tally["squares"] += 1
            tally["occupancy wrong"] += level is None or (level > 0) != (height > 0)
            if level and 1 <= height <= 3:
                guess = min(range(1, 8), key=lambda n: abs(STACK_LEVELS[n] - level))
                tally[f"stacks of {height}"] += 1
                tally[f"stacks of {height} miscounted"] += guess != height


def run(make, kits, throws, layouts, seed=0):
    tally = Counter()
    for rng in np.random.default_rng(seed).spawn(kits):
        roll_dice(make, rng, throws, tally)
        if layouts:
            lay_out_turtles(make, rng, layouts, tally)
    return tally
