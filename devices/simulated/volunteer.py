"""A simulated volunteer who takes the simulated kit through the real calibration."""

from devices.calibration.checks import check_turtle
from devices.calibration.model import Calibration
from devices.calibration.steady import Reading, SteadyDetector
from devices.calibration.steps import learn_cup, learn_square
from devices.simulated.kit import SimulatedKit
from devices.wiring import SQUARES, TURTLES, WELLS

_MAX_FRAMES = 60 * SimulatedKit.FRAME_RATE
_ATTEMPTS = 3


def steady_reading(kit: SimulatedKit, baseline: Reading | None = None) -> Reading:
    """Wait, on simulated time, for a steady reading. Raises ValueError if none comes."""
    detector = SteadyDetector(baseline)
    for _ in range(_MAX_FRAMES):
        if reading := detector.feed(kit.frame()):
            return reading
    raise ValueError("the kit is never still")


def placement_readings(
    kit: SimulatedKit, baseline: Reading, well: int, die: int = 1
) -> list[Reading]:
    """A reading for each dictated placement of a die, leaving the well empty."""
    readings = []
    for top, front in kit.design.placements:
        kit.seat(well, top, front, die)
        readings.append(steady_reading(kit, baseline))
    kit.clear(well)
    return readings


def calibrate(kit: SimulatedKit) -> Calibration:
    """Calibrate as the wizard dictates, leaving out what fails.

    It leaves the board and the wells empty, and a cup on its coaster.
    """
    kit.hover(None)
    for square in SQUARES:
        while kit.height(square):
            kit.take(square)
    for well in WELLS:
        kit.clear(well)
    baseline = steady_reading(kit)
    calibration = Calibration()
    for square in SQUARES if kit.has_board else ():
        kit.put(square, turtle=1)
        sensor = learn_square(baseline, steady_reading(kit, baseline), calibration.channels())
        calibration = calibration.with_square(square, sensor)
        kit.take(square)
    for well in WELLS if kit.has_tray else ():
        for _ in range(_ATTEMPTS):
            readings = placement_readings(kit, baseline, well, kit.design.teacher(well))
            fit = kit.design.fit(baseline, readings, calibration.channels())
            if fit and fit.ok:
                calibration = calibration.with_well(well, fit.well)
                break
    if kit.has_cup:
        kit.lift_cup()
        lifted = steady_reading(kit, baseline)
        kit.set_cup()
        cup = learn_cup(lifted, steady_reading(kit, baseline), calibration.channels())
        calibration = calibration.with_cup(cup)
    return _with_turtles(kit, baseline, calibration)


def _with_turtles(kit: SimulatedKit, baseline: Reading, calibration: Calibration) -> Calibration:
    """Add the turtles' strengths, from one reading on squares too far apart to interfere."""
    places = list(zip(TURTLES, list(calibration.squares)[::3], strict=False))
    if not places:
        return calibration
    for turtle, square in places:
        kit.put(square, turtle)
    reading = steady_reading(kit, baseline)
    # Last to first, so that the kit hands out turtle 1 next.
    for turtle, square in reversed(places):
        kit.take(square)
        check = check_turtle(calibration.squares[square], reading, baseline)
        calibration = calibration.with_turtle(turtle, check.strength if check.ok else None)
    return calibration
