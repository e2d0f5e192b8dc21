"""The kit as drawn: its places, the channels they are wired to, and what a sensor can read.

Readings are in the wire's units throughout: four to a single-conversion count, 82 to a millitesla.
"""

from collections.abc import Iterable

from devices.protocol import FULL_SCALE

SQUARES = range(1, 22)
WELLS = range(1, 4)
TURTLES = range(1, 8)
DICE = range(1, 4)
SENSORS_PER_WELL = 4
AXES = 3
"""The axes of a plug-in well's one sensor, which take the first three of its four channels."""

BOARD_CHANNELS = range(32)
TRAY_CHANNELS = range(32, 48)
CUP_CHANNEL = 44
BUTTON_CHANNEL = 45
BUTTON_UP, BUTTON_DOWN = 164, 3928
"""The button's only two readings, already debounced. Older firmware has no button."""

NO_FIELD = FULL_SCALE / 2
# A DRV5055 is linear from 0.2 V to 4.8 V, which read 164 and 3928.
LOW_RAIL = 200
HIGH_RAIL = FULL_SCALE - LOW_RAIL
# Lower than a powered sensor ever goes: a grounded input, or a sensor without supply.
GROUNDED = 80


def square_channel(square: int) -> int:
    return square - 1


def well_channels(well: int) -> range:
    first = TRAY_CHANNELS.start + SENSORS_PER_WELL * (well - 1)
    return range(first, first + SENSORS_PER_WELL)


def is_button(readings: Iterable[float]) -> bool:
    """Whether these readings of BUTTON_CHANNEL come from firmware that has a button."""
    return all(reading in (BUTTON_UP, BUTTON_DOWN) for reading in readings)


def in_range(reading: float) -> bool:
    """Whether a reading is clear of both rails, as a working sensor's is."""
    return LOW_RAIL < reading < HIGH_RAIL
