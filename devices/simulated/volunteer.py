"""A simulated volunteer who takes the simulated kit through the real calibration."""

from devices.calibration.model import Calibration
from devices.calibration.steady import Reading, SteadyDetector
from devices.calibration.steps import PLACEMENTS, fit_well, learn_square
from devices.simulated.kit import SimulatedKit
from devices.wiring import SQUARES, WELLS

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
    for top, front in PLACEMENTS:
        kit.seat(well, top, front, die)
        readings.append(steady_reading(kit, baseline))
    kit.clear(well)
    return readings


def calibrate(kit: SimulatedKit) -> Calibration:
    """Calibrate with turtle 1 and die 1, leaving out places that fail. Empties the kit first."""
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
            fit = fit_well(
                baseline, placement_readings(kit, baseline, well), calibration.channels()
            )
            if fit and fit.ok:
                calibration = calibration.with_well(well, fit.well)
                break
    return calibration
