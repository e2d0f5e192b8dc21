"""What is wrong with a kit, and where. The words for it are the application's."""

import statistics
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from devices import wiring
from devices.calibration.checks import MAX_TURTLE, TurtleCheck
from devices.calibration.magnets import least_cup, least_turtle
from devices.calibration.model import Calibration
from devices.calibration.steady import Reading
from devices.calibration.steps import CLEAR_BIAS, MAX_NOISE, feels_magnet, learn_cup, learn_square
from devices.trays.design import MIN_DIE, DieCheck, TrayDesign, WellFit

_MIN_SIGNAL = 0.6
_REVERSED_ANGLE = 135.0
_REVERSED_TURTLE = -0.3
_AUDIBLE_NOISE = 0.6


class FaultKind(Enum):
    DEAD = "dead"
    STUCK = "stuck"
    SATURATED = "saturated"
    NOISY = "noisy"
    UPSIDE_DOWN = "upside-down"
    WEAK = "weak"
    STRONG = "strong"
    LOOSE = "loose"


class Part(Enum):
    SQUARE = "square"
    WELL = "well"
    TURTLE = "turtle"
    DIE = "die"
    CUP = "cup"


class Place(NamedTuple):
    """A numbered part of the kit, such as square 4 or die 2."""

    part: Part
    number: int


CUP = Place(Part.CUP, 1)


@dataclass(frozen=True)
class Fault:
    kind: FaultKind
    place: Place
    channel: int | None = None
    """For a soldered sensor's fault, the input to look at."""
    socket: int | None = None
    """For a plug-in sensor's fault, the cable to look at."""


class Fitted(NamedTuple):
    board: bool
    tray: bool


def fitted(reading: Reading) -> Fitted:
    """Which halves of the kit are plugged in: those with at least one working sensor."""
    return Fitted(
        board=any(_has_sensor(reading, channel) for channel in wiring.BOARD_CHANNELS),
        tray=any(_has_sensor(reading, channel) for channel in wiring.TRAY_CHANNELS),
    )


def has_coaster(reading: Reading, calibration: Calibration) -> bool:
    """Whether a sensor that is no square's or well's is wired to the cup's input."""
    taken = calibration.with_cup(None).channels()
    return wiring.CUP_CHANNEL not in taken and reading.mean[wiring.CUP_CHANNEL] >= wiring.GROUNDED


def cup_seems_down(reading: Reading) -> bool:
    """Before any calibration: whether the coaster, as drawn, feels a magnet."""
    return feels_magnet(reading, wiring.CUP_CHANNEL)


def diagnose_sensors(
    reading: Reading, tray: TrayDesign, calibration: Calibration | None = None
) -> list[Fault]:
    """Dead, stuck, saturated and noisy sensors. Pieces may be on the kit.

    Without a calibration, places are named as if the kit were wired as drawn.
    """
    places = _as_calibrated(calibration) if calibration else _as_drawn(reading, tray)
    faults = [
        sensor_fault(kind, place, channel, tray)
        for channel, place in places.items()
        if channel != wiring.BUTTON_CHANNEL and (kind := channel_fault(reading, channel))
    ]
    return list(dict.fromkeys(faults))


def place_on_button_channel(calibration: Calibration) -> Place | None:
    """The place that was calibrated on the button's input, as firmware with no button allows."""
    return _as_calibrated(calibration).get(wiring.BUTTON_CHANNEL)


def diagnose_square(
    square: int, baseline: Reading, reading: Reading, calibration: Calibration, turtle: int = 1
) -> Fault | None:
    """Judge a square that `turtle` is said to stand on, given the squares learnt so far."""
    others = calibration.with_square(square, None)
    here = Place(Part.SQUARE, square)
    sensor = learn_square(baseline, reading, others.channels())
    if sensor is None:
        drawn = wiring.square_channel(square)
        return Fault(channel_fault(baseline, drawn) or FaultKind.DEAD, here, drawn)
    if kind := channel_fault(reading, sensor.channel):
        return Fault(kind, here, sensor.channel)
    # A turtle that did well on other squares is not to blame.
    suspect = here if others.has_board else Place(Part.TURTLE, turtle)
    bias = sensor.empty - wiring.NO_FIELD
    if abs(bias) > CLEAR_BIAS and bias * sensor.turtle < 0:
        return Fault(FaultKind.UPSIDE_DOWN, suspect)
    if abs(sensor.turtle) < least_turtle(sensor.noise):
        return Fault(FaultKind.WEAK, suspect)
    return None


def diagnose_well(well: int, fit: WellFit | None, die: int = 1) -> Fault | None:
    """Judge a well's fit. A die placed otherwise than dictated also looks loose: ask twice."""
    if fit is None:
        return Fault(FaultKind.DEAD, Place(Part.WELL, well))
    if not fit.ok:
        return Fault(FaultKind.LOOSE, Place(Part.DIE, die))
    if fit.strength < _MIN_SIGNAL:
        return Fault(FaultKind.WEAK, Place(Part.DIE, die))
    return None


def diagnose_turtle(turtle: int, check: TurtleCheck) -> Fault | None:
    if check.ok:
        return None
    kind = FaultKind.STRONG if check.strength > MAX_TURTLE else FaultKind.WEAK
    if check.strength < _REVERSED_TURTLE:
        kind = FaultKind.UPSIDE_DOWN
    return Fault(kind, Place(Part.TURTLE, turtle))


def diagnose_die(die: int, check: DieCheck) -> Fault | None:
    """A die's fault, if any.

    LOOSE also covers a magnet glued crooked, and a die too small for its well.
    """
    if check.ok:
        return None
    kind = FaultKind.LOOSE
    if check.strength < MIN_DIE:
        kind = FaultKind.WEAK
    elif min(check.angles) > _REVERSED_ANGLE:
        kind = FaultKind.UPSIDE_DOWN
    return Fault(kind, Place(Part.DIE, die))


def diagnose_cup(
    first: Reading, second: Reading, tray: TrayDesign, calibration: Calibration
) -> Fault | None:
    """Judge a cup that is said to have come or gone. Its magnet may be either way up."""
    sensor = learn_cup(first, second, calibration.with_cup(None).channels())
    channel = sensor.channel if sensor else wiring.CUP_CHANNEL
    if kind := channel_fault(first, channel) or channel_fault(second, channel):
        return sensor_fault(kind, CUP, channel, tray)
    if sensor is None or abs(sensor.cup) < least_cup(sensor.noise):
        return Fault(FaultKind.WEAK, CUP)
    return None


def sensor_fault(kind: FaultKind, place: Place, channel: int, tray: TrayDesign) -> Fault:
    """A sensor's fault, with the cable or the input to look at."""
    socket = tray.socket(channel)
    return Fault(kind, place, channel if socket is None else None, socket)


def _has_sensor(reading: Reading, channel: int) -> bool:
    return channel != wiring.BUTTON_CHANNEL and channel_fault(reading, channel) is None


def channel_fault(reading: Reading, channel: int) -> FaultKind | None:
    """The fault that a channel's mean and noise show, if any."""
    mean, noise = reading.mean[channel], reading.noise[channel]
    if mean < wiring.GROUNDED:
        return FaultKind.DEAD
    if not wiring.in_range(mean):
        return FaultKind.SATURATED
    if noise > MAX_NOISE:
        return FaultKind.NOISY
    # On a very quiet kit a good sensor can hold one value too.
    if noise == 0 and _usual_noise(reading) > _AUDIBLE_NOISE:
        return FaultKind.STUCK
    return None


def _usual_noise(reading: Reading) -> float:
    pairs = zip(reading.mean, reading.noise, strict=True)
    return statistics.median(noise for mean, noise in pairs if wiring.in_range(mean))


def _as_calibrated(calibration: Calibration) -> dict[int, Place]:
    """The place of each channel, according to a calibration."""
    places = {
        sensor.channel: Place(Part.SQUARE, square) for square, sensor in calibration.squares.items()
    }
    for number, well in calibration.wells.items():
        places |= dict.fromkeys(well.channels, Place(Part.WELL, number))
    if calibration.cup:
        places[calibration.cup.channel] = CUP
    return places


def _as_drawn(reading: Reading, tray: TrayDesign) -> dict[int, Place]:
    """The place of each channel that is expected to work, if the kit is wired as drawn."""
    has_board, has_tray = fitted(reading)
    places = {wiring.square_channel(n): Place(Part.SQUARE, n) for n in wiring.SQUARES if has_board}
    for well in wiring.WELLS if has_tray else ():
        places |= dict.fromkeys(tray.channels(well), Place(Part.WELL, well))
    grounded = [channel for channel in places if reading.mean[channel] < wiring.GROUNDED]
    # The cup is optional: on its input, a sensor that feels nothing may be another place's.
    powered = reading.mean[wiring.CUP_CHANNEL] >= wiring.GROUNDED
    if cup_seems_down(reading) or (powered and not grounded):
        places[wiring.CUP_CHANNEL] = CUP
    strays = [
        channel
        for channel in range(len(reading.mean))
        if channel not in places and _has_sensor(reading, channel)
    ]
    # Wires that went to spare inputs leave their own empty, and calibration will find them.
    if len(strays) >= len(grounded):
        return {channel: place for channel, place in places.items() if channel not in grounded}
    return places
