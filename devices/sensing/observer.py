"""The whole kit followed frame by frame, looking closely only where something moves."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import le
from types import MappingProxyType

from devices.calibration.model import Calibration
from devices.dice import Seated, WellState
from devices.protocol import CHANNELS, FRAME_RATE, Frame
from devices.sensing.places import SquarePlace, WellPlace

_DRIFT_EVERY = 18
# One noisy sensor or fidgeting hand must not keep the rest of the kit from being seen.
_FIRST_WITHIN = 2 * FRAME_RATE

_Place = SquarePlace | WellPlace


@dataclass(frozen=True, slots=True)
class Observation:
    """What the sensors see. A place that is not calibrated, or has failed, is absent."""

    levels: Mapping[int, float]
    """By square: exactly 0.0 if empty, else the field in units of one turtle."""
    wells: Mapping[int, Seated | WellState]


class Sensing:
    def __init__(self, calibration: Calibration) -> None:
        self._squares = {n: SquarePlace(sensor) for n, sensor in calibration.squares.items()}
        self._wells = {n: WellPlace(well) for n, well in calibration.wells.items()}
        self._places: list[_Place] = [*self._squares.values(), *self._wells.values()]
        self._by_channel = {channel: place for place in self._places for channel in place.channels}
        self.restart()

    def restart(self) -> None:
        """Forget what was seen, but not the drift: the next observation is a first one."""
        self.latest: Observation | None = None
        self._frames = 0
        # A reading between these needs no attention.
        self._low = [-math.inf] * CHANNELS
        self._high = [math.inf] * CHANNELS
        self._moving = list(self._places)
        for place in self._places:
            place.restart()

    def observe(self, frame: Frame) -> Observation | None:
        """A new observation if this frame changes what is known."""
        readings = frame.readings
        self._frames += 1
        if not (all(map(le, self._low, readings)) and all(map(le, readings, self._high))):
            self._rouse(readings)
        if self._frames % _DRIFT_EVERY == 0:
            self._drift(readings)
        changed = bool(self._moving) and self._follow(readings)
        if self.latest is None:
            return self._first()
        return self._publish() if changed else None

    def _rouse(self, readings: Sequence[int]) -> None:
        for channel, place in self._by_channel.items():
            if not self._low[channel] <= readings[channel] <= self._high[channel]:
                self._moving.append(place)
                for own in place.channels:
                    self._low[own], self._high[own] = -math.inf, math.inf

    def _follow(self, readings: Sequence[int]) -> bool:
        changed = False
        for place in list(self._moving):
            before = place.state
            if place.follow(readings):
                self._moving.remove(place)
                self._watch(place)
            changed |= place.state != before
        return changed

    def _drift(self, readings: Sequence[int]) -> None:
        for place in self._places:
            if place not in self._moving:
                place.drift(readings)
                self._watch(place)

    def _watch(self, place: _Place) -> None:
        for channel, rest in zip(place.channels, place.rest, strict=True):
            self._low[channel], self._high[channel] = rest - place.band, rest + place.band

    def _first(self) -> Observation | None:
        unknown = [place for place in self._places if not place.known]
        if unknown and self._frames < _FIRST_WITHIN:
            return None
        for place in unknown:
            place.give_up()
        return self._publish()

    def _publish(self) -> Observation:
        levels = {n: place.state for n, place in self._squares.items() if place.state is not None}
        wells = {n: place.state for n, place in self._wells.items() if place.state is not None}
        self.latest = Observation(MappingProxyType(levels), MappingProxyType(wells))
        return self.latest
