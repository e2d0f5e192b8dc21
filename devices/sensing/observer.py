"""The whole kit followed frame by frame, looking closely only where something moves."""

import math
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from operator import le
from types import MappingProxyType

from devices.calibration.model import Calibration
from devices.dice import Seated, WellState
from devices.protocol import CHANNELS, FRAME_RATE, Frame
from devices.sensing.places import Readings
from devices.sensing.squares import BENT_FOR_GOOD, SquarePlace
from devices.sensing.tray import CupPlace, WellPlace
from devices.sensing.zero import find_bends, within_reach
from devices.wiring import BUTTON_CHANNEL, BUTTON_DOWN, BUTTON_UP, SQUARES, TURTLES

_AVERAGED = 5
_LOOK_EVERY = 18
_BUTTON = {BUTTON_UP: False, BUTTON_DOWN: True}

_Place = SquarePlace | WellPlace | CupPlace
Levels = Mapping[int, float]


@dataclass(frozen=True, slots=True)
class Observation:
    """What the sensors see. A place that is not calibrated, or has failed, is absent."""

    levels: Levels
    """By square: exactly 0.0 if empty, else the field in units of one turtle."""
    wells: Mapping[int, Seated | WellState]
    cup: bool | None = None
    """Whether the cup is on its coaster."""
    disturbed: frozenset[int] = frozenset()
    """Squares where a hand is at work, whose level may be out of date."""
    displaced: bool = False
    """The board lies too far from where it was calibrated, so no square is felt."""
    button: bool | None = None
    """Whether the button is down. None if the firmware has no button."""


class Sensing:
    """Turns a calibrated kit's frames into observations of its squares, wells, cup and button."""

    def __init__(self, calibration: Calibration) -> None:
        self._sensors = calibration.squares
        self._squares = {n: SquarePlace(sensor) for n, sensor in calibration.squares.items()}
        for number, square in self._squares.items():
            beside = (SQUARES[number - 2], SQUARES[number % len(SQUARES)])
            square.neighbours = tuple(self._squares[n] for n in beside if n in self._squares)
        self._wells = {n: WellPlace(well) for n, well in calibration.wells.items()}
        self._cup = CupPlace(calibration.cup) if calibration.cup else None
        self._tray: list[_Place] = [*self._wells.values(), *filter(None, [self._cup])]
        self._by_channel = {
            channel: place
            for place in (*self._squares.values(), *self._tray)
            for channel in place.channels
        }
        self.restart()

    def restart(self) -> None:
        """Forget what was seen: the next observation is a first one, with a new zero."""
        self.latest: Observation | None = None
        self._frames = 0
        self._recent: deque[Readings] = deque(maxlen=_AVERAGED)
        self._displaced = self._shifting = False
        self._button: bool | None = None
        # A reading between these needs no attention.
        self._low = [-math.inf] * CHANNELS
        self._high = [math.inf] * CHANNELS
        self._moving: list[_Place] = []

    def observe(self, frame: Frame, expected: Levels | None = None) -> Observation | None:
        """A new observation if this frame changes what is known.

        `expected` is the position that is known, from which a new zero is taken.
        """
        readings = frame.readings
        self._frames += 1
        self._recent.append(readings)
        was_down = self._button
        if BUTTON_CHANNEL not in self._by_channel:
            self._button = _BUTTON.get(readings[BUTTON_CHANNEL])
        if self.latest is None:
            due = self._frames >= _AVERAGED and (self._steady() or self._frames >= FRAME_RATE)
            return self._first(expected or {}) if due else None
        if not (all(map(le, self._low, readings)) and all(map(le, readings, self._high))):
            for channel, place in self._by_channel.items():
                if not self._low[channel] <= readings[channel] <= self._high[channel]:
                    self._mark_moving(place)
            if 2 * len(self._moving) > len(self._squares):
                self._check_shift()
        changed = bool(self._moving) and self._follow(readings)
        if self._frames % _LOOK_EVERY == 0:
            changed |= self._look_at_the_board(expected or {})
            self._drift(readings)
        return self._publish() if changed or bool(self._button) != bool(was_down) else None

    def _first(self, expected: Levels) -> Observation:
        self._zero(expected, afresh=True)
        mean = self._mean()
        for place in self._tray:
            place.start(mean)
            self._watch(place)
        return self._publish()

    def _look_at_the_board(self, expected: Levels) -> bool:
        """Follow a board that has moved as a whole. True if there is something new to say."""
        squares, displaced, shifting = self._squares, self._displaced, self._shifting
        if displaced or shifting or not within_reach([each.bend for each in squares.values()]):
            if not self._steady():
                return False
            felt = {n: square.state or 0.0 for n, square in squares.items()}
            self._zero(expected if displaced else felt, afresh=displaced)
        elif any(square.bent_for > BENT_FOR_GOOD for square in squares.values()):
            # All at once, since each square's bend is what explains its neighbours'.
            mean = self._mean()
            for square in squares.values():
                square.take_as_bent(mean)
        elif not self._moving:
            return any(square.undent() for square in squares.values())
        return shifting or displaced != self._displaced

    def _zero(self, expected: Levels, afresh: bool) -> None:
        """Refit every square's bend to the expected levels. With `afresh`, read its level anew."""
        mean = self._mean()
        bends = find_bends(self._sensors, mean, expected)
        self._displaced, self._shifting = bends is None, False
        for number, square in self._squares.items():
            square.reset_bend((bends or {}).get(number, square.bend))
            self._mark_moving(square)
            if bends is None:
                self._moving.remove(square)
                continue
            if afresh:
                square.start(mean)
            if abs(mean[square.channels[0]] - square.rest[0]) < square.band:
                square.disturbed = False
                self._moving.remove(square)
                self._watch(square)

    def _check_shift(self) -> None:
        """Mark the whole board as shifting if more squares move than turtles can explain."""
        squares = self._squares.values()
        moving = sum(square.state is not None and square in self._moving for square in squares)
        if moving > max(len(TURTLES), len(squares) / 2):
            self._shifting = True
            for square in squares:
                square.shifting = True

    def _steady(self) -> bool:
        """Whether a zero can be taken. One hand at work, or a noisy sensor, does not prevent it."""
        first, last = self._recent[0], self._recent[-1]
        squares = self._squares.values()
        return (
            sum(abs(first[s.channels[0]] - last[s.channels[0]]) > 2 * s.band for s in squares) <= 1
        )

    def _mean(self) -> list[float]:
        return [sum(column) / len(column) for column in zip(*self._recent, strict=True)]

    def _mark_moving(self, place: _Place) -> None:
        """Follow a place on every frame, until it is at rest again."""
        if place not in self._moving:
            self._moving.append(place)
        for channel in place.channels:
            self._low[channel], self._high[channel] = -math.inf, math.inf

    def _follow(self, readings: Readings) -> bool:
        """Pass a frame to the moving places. True if a state or a disturbance changed."""
        changed = settled = False
        for place in self._moving.copy():
            state, disturbed = place.state, place.disturbed
            if place.follow(readings):
                self._moving.remove(place)
                self._watch(place)
                settled = True
            changed |= place.state != state or place.disturbed != disturbed
        if settled and not any(isinstance(place, SquarePlace) for place in self._moving):
            for square in self._squares.values():
                square.crept = 0.0
        return changed

    def _drift(self, readings: Readings) -> None:
        for place in self._tray if self._displaced else (*self._squares.values(), *self._tray):
            if place not in self._moving:
                place.drift(readings)
                self._watch(place)

    def _watch(self, place: _Place) -> None:
        """Set the range of readings within which a resting place needs no attention."""
        for channel, rest in zip(place.channels, place.rest, strict=True):
            self._low[channel], self._high[channel] = rest - place.band, rest + place.band

    def _publish(self) -> Observation:
        squares = {} if self._displaced else self._squares
        levels = {n: place.state for n, place in squares.items() if place.state is not None}
        wells = {n: place.state for n, place in self._wells.items() if place.state is not None}
        self.latest = Observation(
            MappingProxyType(levels),
            MappingProxyType(wells),
            self._cup.state if self._cup else None,
            frozenset([n for n in levels if squares[n].disturbed]),
            self._displaced,
            self._button,
        )
        return self.latest
