"""How the board lies today, and so each square's zero and gain.

A square reads its holding magnet and its turtles. Both grow as the board comes nearer, so one
number a square, its `bend`, says how much stronger the holding magnet reads than at calibration.
"""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from devices.calibration.model import SquareSensor
from devices.dice import Array
from devices.wiring import NO_FIELD, SQUARES, in_range

BENDS = (-0.48, 0.42)
"""The bends that can be followed. A board 2 mm high and 4 mm aside is -0.39; 1.5 mm low, 0.34."""

# A field falls with the cube of the distance, and a turtle is 1.4 times as far as the magnet.
_TURTLE_GROWTH = 0.7
_LEAST_BIAS = 200.0
"""The least holding field assumed: a board with no such magnets still needs a scale for drift."""
_FITS = 0.3
"""In turtles: a square that is further than this from the fit holds something unknown."""
_UNEXPECTED = np.array([0.0, 0.5, 0.5])
"""A square that is not as expected counts as half of one that fits nothing."""
_SCATTER_IN_MEDIANS = 4.5  # three standard deviations
_BENEFIT_OF_THE_DOUBT = 1.5
"""In scatters, for the position that is known: a small magnet adds little more than one."""
_STIFFNESS = np.diag([0.0, 0.05, 0.05, 0.2, 0.2])
_ROUNDS = 4


class Scale:
    """Converts between one square's reading, its bend and its level in turtles."""

    def __init__(self, sensor: SquareSensor) -> None:
        self.empty, self.turtle = sensor.empty, sensor.turtle
        self._bias = sensor.empty - NO_FIELD
        if abs(self._bias) < _LEAST_BIAS:
            self._bias = math.copysign(_LEAST_BIAS, sensor.turtle)

    def span(self, level: float) -> float:
        """What a bend of 1 adds to the reading."""
        return math.copysign(
            abs(self._bias) + _TURTLE_GROWTH * max(0.0, level) * abs(self.turtle), self._bias
        )

    def reading(self, bend: float, level: float) -> float:
        return self.empty + level * self.turtle + bend * self.span(level)

    def bend(self, reading: float, level: float) -> float:
        return (reading - self.empty - level * self.turtle) / self.span(level)

    def level(self, reading: float, bend: float) -> float:
        change = (reading - self.empty - bend * self._bias) / self.turtle
        return change / max(0.1, 1 + _TURTLE_GROWTH * bend) if change > 0 else change


def find_bends(
    squares: Mapping[int, SquareSensor], readings: Sequence[float], expected: Mapping[int, float]
) -> dict[int, float] | None:
    """Each working square's bend, given the levels that are expected. None if out of reach.

    A board bends smoothly, so a square that stands out has a turtle more or less than expected.
    """
    working = [n for n, sensor in squares.items() if in_range(readings[sensor.channel])]
    if not working:
        return {}
    scales = [Scale(squares[n]) for n in working]
    # Each square's bend if it holds what is expected, nothing, or one turtle.
    options = np.array(
        [
            [
                scale.bend(readings[squares[n].channel], level)
                for level in (expected.get(n, 0), 0, 1)
            ]
            for n, scale in zip(working, scales, strict=True)
        ]
    )
    slack = np.array([_FITS * abs(scale.turtle / scale.span(0)) for scale in scales])
    angles = 2 * math.pi * np.array(working) / len(SQUARES)
    waves = [wave(turns * angles) for turns in (1, 2) for wave in (np.cos, np.sin)]
    shapes = np.column_stack([np.ones(len(working)), *waves])
    level = np.full(len(working), np.median(options[:, 0]))
    starts = [level, _smooth(shapes, options[:, 0]), _smooth(shapes, options[:, 1])]
    fits = [_refine(shapes, options, slack, start) for start in starts]
    fit = min(fits, key=lambda each: _misfit(options, slack, each))
    over = options - fit[:, None]
    # Sensors' offsets and positions differ, so each square bends a little more or less.
    scatter = _SCATTER_IN_MEDIANS * float(np.median(np.abs(over[:, :2]), axis=0).min())
    if scatter > 2 * np.median(slack) or not within_reach(fit.tolist()):
        return None
    doubt = _BENEFIT_OF_THE_DOUBT * scatter
    held = np.where(np.abs(over[:, 0]) < doubt, 0, np.abs(over).argmin(axis=1))
    own = over[np.arange(len(fit)), held]
    # What is left over on an empty square is its zero. Under a turtle, it may be the turtle's.
    empty = (own == over[:, 1]) & (own < slack + doubt)
    bends = fit + np.where(empty, own, np.clip(own, -scatter, scatter))
    return dict(zip(working, bends.tolist(), strict=True))


def within_reach(bends: Sequence[float]) -> bool:
    """Whether sensing can follow these bends.

    One or two squares past the limit are the tip of a warp, and still read fairly.
    """
    return sum(not BENDS[0] < bend < BENDS[1] for bend in bends) <= len(bends) // 7


def _smooth(shapes: Array, bends: Array, weights: Array | float = 1.0) -> Array:
    """Fit a smooth curve round the ring to the squares' bends, by weighted least squares."""
    weighted = shapes.T * weights
    fit: Array = shapes @ np.linalg.lstsq(weighted @ shapes + _STIFFNESS, weighted @ bends)[0]
    return fit


def _refine(shapes: Array, options: Array, slack: Array, fit: Array) -> Array:
    """Improve a fit by refitting to each square's nearest option, discounting outliers."""
    for _ in range(_ROUNDS):
        nearest = options[np.arange(len(fit)), np.abs(options - fit[:, None]).argmin(axis=1)]
        fit = _smooth(shapes, nearest, 1 / (1 + ((nearest - fit) / slack) ** 4))
    return fit


def _misfit(options: Array, slack: Array, fit: Array) -> float:
    """How badly a fit explains the squares, each of which counts for at most 1."""
    errors = ((options - fit[:, None]) / slack[:, None]) ** 2 + _UNEXPECTED
    return float(np.minimum(errors.min(axis=1), 1).sum())
