"""How strong a magnet must be, given the noise of the sensor that reads it."""

from statistics import median

from devices.calibration.model import Calibration, SquareSensor

NOMINAL_TURTLE = 256.0
"""What a turtle with a magnet of 8 by 3 mm adds."""

# Sensing ignores a change within this band.
_MIN_BAND, _BAND_IN_SIGMAS = 6.0, 4.0
_SECOND_TURTLE = 0.3
"""What a turtle adds on top of another, as a share of what it adds alone."""
_CUP_LIFTED = 0.3
"""The share of its field under which sensing takes the cup for lifted."""
_OFFSET_DRIFT = 41.0
"""The data sheet allows 1% of the supply."""
_FAINT = 0.6


def noise_band(noise: float) -> float:
    """The largest change in a reading that is put down to noise."""
    return max(_MIN_BAND, _BAND_IN_SIGMAS * noise)


def least_turtle(noise: float) -> float:
    """The faintest readable turtle: landing on another, it still steps by twice the band."""
    return 2 * noise_band(noise) / _SECOND_TURTLE


def least_cup(noise: float) -> float:
    """The faintest readable cup: the coaster takes no new zero, so it must outweigh drift."""
    return (_OFFSET_DRIFT + noise_band(noise)) / _CUP_LIFTED


def usual_turtle(calibration: Calibration) -> float:
    """What a turtle adds on this kit's squares; before any is learnt, on the kit as drawn."""
    return median([abs(s.turtle) for s in calibration.squares.values()] or [NOMINAL_TURTLE])


def is_faint(sensor: SquareSensor, others: Calibration) -> bool:
    """Whether a square answers much less than is usual, as it does to a turtle in the air."""
    return abs(sensor.turtle) < _FAINT * usual_turtle(others)


def small_turtles(calibration: Calibration) -> list[int]:
    """The turtles that can be read, but so faintly that 1 mm of warp in the board rivals them."""
    usual = usual_turtle(calibration)
    return [
        n for n, share in calibration.turtles.items() if share * usual < _FAINT * NOMINAL_TURTLE
    ]
