"""A kit's calibration, and the small steps that make one. See docs/sensing.md."""

from devices.calibration.checks import DieCheck, TurtleCheck, check_die, check_turtle
from devices.calibration.model import Calibration, SquareSensor, Well
from devices.calibration.steady import Reading, SteadyDetector, measure
from devices.calibration.steps import (
    PLACEMENTS,
    WellFit,
    die_signal,
    fit_well,
    has_moved,
    is_clear,
    is_new_placement,
    is_one_turtle,
    learn_square,
    usable_channels,
)
from devices.dice import Placement

__all__ = [
    "PLACEMENTS",
    "Calibration",
    "DieCheck",
    "Placement",
    "Reading",
    "SquareSensor",
    "SteadyDetector",
    "TurtleCheck",
    "Well",
    "WellFit",
    "check_die",
    "check_turtle",
    "die_signal",
    "fit_well",
    "has_moved",
    "is_clear",
    "is_new_placement",
    "is_one_turtle",
    "learn_square",
    "measure",
    "usable_channels",
]
