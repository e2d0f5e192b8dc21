"""What each sensor reads just now, and whether that is sound. It needs no calibration."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from devices import wiring
from devices.calibration.magnets import NOMINAL_TURTLE, usual_turtle
from devices.calibration.model import Calibration
from devices.calibration.steady import Reading
from devices.calibration.steps import CLEAR_BIAS
from devices.diagnosis import (
    CUP,
    Fault,
    FaultKind,
    Part,
    Place,
    channel_fault,
    fitted,
    sensor_fault,
)
from devices.dice import Array, Seated
from devices.protocol import CHANNELS, FRAME_RATE, Frame
from devices.trays import TrayDesign, design_of, detect_design
from devices.trays.design import EMPTY_RADIUS, MIN_DIE

GOOD = {Part.SQUARE: (0.6, 2.0), Part.WELL: (MIN_DIE, 1.4), Part.CUP: (0.6, 2.0)}
"""The strengths of a sound piece, where 1 is the one that calibrated the place, or as drawn."""
FELT = EMPTY_RADIUS
_KEPT, _AVERAGED = 4 * FRAME_RATE, 6
_HISTORY = 8
_STILL = 0.06
"""A strength that moves by less in a second has been left alone."""
_NOMINAL_CUP = 300.0
_SIGMAS_IN_A_STEP = 0.954
"""The median step between two readings of white noise."""


@dataclass(frozen=True)
class Gauge:
    """What one place's sensors read now, for the live view."""

    place: Place
    strength: float
    """Negative for a magnet that is the wrong way up."""
    history: Sequence[float]
    """The strengths of the last seconds, the oldest first."""
    noise: float
    face: int | None = None
    fault: Fault | None = None


class Watcher:
    """Keeps the last frames, and works out a gauge for each place when it is asked.

    A place that is not calibrated is taken as drawn, and as empty when it first answered.
    """

    def __init__(self) -> None:
        self.calibration = Calibration()
        self._rows: deque[Sequence[int]] = deque(maxlen=_KEPT)
        self._times: deque[float] = deque(maxlen=_KEPT)
        self._zero: Array = np.full(CHANNELS, math.nan)

    def feed(self, frame: Frame, now: float) -> None:
        self._rows.append(frame.readings)
        self._times.append(now)

    def restart(self) -> None:
        self._rows.clear()
        self._times.clear()

    def take_as_empty(self, readings: Sequence[float] | None = None) -> None:
        """Take these readings, or else the next, as those of the empty kit."""
        self._zero = np.full(CHANNELS, math.nan) if readings is None else np.array(readings)

    @property
    def frame_rate(self) -> float:
        lasted = self._times[-1] - self._times[0] if self._times else 0
        return sum(time > self._times[0] for time in self._times) / lasted if lasted else 0

    @property
    def button(self) -> bool | None:
        """Whether the button was down in the last half second. None if the firmware has none."""
        last = [row[wiring.BUTTON_CHANNEL] for row in self._rows][-FRAME_RATE // 2 :]
        return wiring.BUTTON_DOWN in last if last and wiring.is_button(last) else None

    def gauges(self) -> list[Gauge]:
        """A gauge for each place; an empty list until a second of frames has come."""
        if len(self._rows) < FRAME_RATE:
            return []
        rows = np.array(self._rows, dtype=np.float64)
        reading = _reading(rows[-FRAME_RATE:])
        working = [channel_fault(reading, n) not in _NO_READING for n in range(CHANNELS)]
        fresh = (
            np.isnan(self._zero) & working & (np.ptp(rows[-_AVERAGED:], axis=0) < CLEAR_BIAS / 4)
        )
        self._zero = np.where(working, np.where(fresh, reading.mean, self._zero), math.nan)
        ends = np.linspace(_AVERAGED, len(rows), _HISTORY).astype(int).tolist()
        ends.append(len(rows) - FRAME_RATE + _AVERAGED)
        means = np.array([rows[end - _AVERAGED : end].mean(axis=0) for end in ends])
        design = detect_design(reading.mean, self.calibration)
        places = self._places(reading, design).items()
        return [self._gauge(place, channels, means, reading, design) for place, channels in places]

    def _places(self, reading: Reading, design: TrayDesign) -> dict[Place, Sequence[int]]:
        known, has = self.calibration, fitted(reading)
        places: dict[Place, Sequence[int]] = {}
        for n in wiring.WELLS if has.tray or known.has_tray else ():
            well = known.wells.get(n)
            places[Place(Part.WELL, n)] = well.channels if well else design.channels(n)
        if known.cup or reading.mean[wiring.CUP_CHANNEL] >= wiring.GROUNDED:
            places[CUP] = [known.cup.channel if known.cup else wiring.CUP_CHANNEL]
        for n in wiring.SQUARES if has.board or known.has_board else ():
            square = known.squares.get(n)
            places[Place(Part.SQUARE, n)] = [square.channel if square else wiring.square_channel(n)]
        return places

    def _gauge(
        self, place: Place, channels: Sequence[int], means: Array, now: Reading, design: TrayDesign
    ) -> Gauge:
        """Work out one place's gauge.

        `means` are the history, and then the readings of a second ago.
        """
        noise = max(now.noise[channel] for channel in channels)
        troubles = ((channel_fault(now, channel), channel) for channel in channels)
        fault = next((sensor_fault(kind, place, n, design) for kind, n in troubles if kind), None)
        if fault and fault.kind in _NO_READING:
            return Gauge(place, 0, [0] * _HISTORY, noise, fault=fault)
        *history, earlier = np.nan_to_num(self._strengths(place, channels, means, design)).tolist()
        strength, face = history[-1], None
        if place.part is Part.WELL and (well := self.calibration.wells.get(place.number)):
            change = means[-2, channels] - [sensor.empty for sensor in well.sensors]
            reader = design_of(well).reader(well)
            seen, reverse = reader.read(change.tolist()), reader.read((-change).tolist())
            face = seen.face if isinstance(seen, Seated) else None
            strength *= -1 if isinstance(reverse, Seated) and not face else 1
        if not fault and abs(abs(strength) - abs(earlier)) < _STILL and abs(strength) > FELT:
            kind = FaultKind.UPSIDE_DOWN if strength < 0 else FaultKind.WEAK
            fault = Fault(kind, place) if strength < GOOD[place.part][0] else None
        return Gauge(place, strength, history, noise, face, fault)

    def _strengths(
        self, place: Place, channels: Sequence[int], means: Array, design: TrayDesign
    ) -> Array:
        known, values, zero = self.calibration, means[:, channels], self._zero[channels]
        if place.part is Part.WELL:
            if not (well := known.wells.get(place.number)):
                return design.nominal_strengths(values - zero)
            change = values - [sensor.empty for sensor in well.sensors]
            magnets: Array = np.linalg.norm(change @ np.linalg.pinv(well.response).T, axis=1)
            return magnets
        if place == CUP:
            cup, field = known.cup, np.abs(values[:, 0] - wiring.NO_FIELD)
            return (values[:, 0] - cup.empty) / cup.cup if cup else field / _NOMINAL_CUP
        if square := known.squares.get(place.number):
            usual = math.copysign(usual_turtle(known), square.turtle)
            return (values[:, 0] - square.empty) / usual
        change, bias = (values[:, 0] - zero[0]) / NOMINAL_TURTLE, zero[0] - wiring.NO_FIELD
        signed: Array = change * math.copysign(1, bias)
        return signed if abs(bias) > CLEAR_BIAS else np.abs(signed)


_NO_READING = (FaultKind.DEAD, FaultKind.SATURATED)


def _reading(rows: Array) -> Reading:
    """Summarise frames, taking noise from the steps between them so that movement is no noise."""
    steps = np.median(np.abs(np.diff(rows, axis=0)), axis=0) / _SIGMAS_IN_A_STEP
    noise = np.where(steps > 0, steps, np.minimum(np.ptp(rows, axis=0), 0.5))
    return Reading.model_construct(
        mean=rows[-_AVERAGED:].mean(axis=0).tolist(), noise=noise.tolist()
    )
