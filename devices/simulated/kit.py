"""A kit made of arithmetic, worked like the real one. It sends readings, never answers."""

import itertools
import math
from collections.abc import Container

import numpy as np

from devices import protocol, wiring
from devices.dice import FACES, Array, Placement, fronts
from devices.protocol import CHANNELS, Frame
from devices.simulated.builds import CAREFUL, Build
from devices.simulated.electronics import Electronics, SensorFault
from devices.simulated.tabletop import MagnetFault, Tabletop
from devices.simulated.transmitter import Transmitter

# Frames are computed this many at a time, which is also one bob of a hovering hand.
_BATCH = 18


class SimulatedKit:
    """The same seed and the same calls give the same frames. Bad arguments raise ValueError."""

    FRAME_RATE = protocol.FRAME_RATE

    def __init__(
        self, seed: int = 0, build: Build = CAREFUL, *, board: bool = True, tray: bool = True
    ) -> None:
        # numpy refuses negative seeds; the sign becomes part of the seed instead.
        self._rng, pieces, sensors = np.random.default_rng([abs(seed), int(seed < 0)]).spawn(3)
        self.has_board, self.has_tray = board, tray
        fitted = [wiring.square_channel(square) for square in wiring.SQUARES if board]
        fitted += [
            channel for well in wiring.WELLS if tray for channel in wiring.well_channels(well)
        ]
        self._table = Tabletop(build, pieces)
        self._electronics = Electronics(fitted, sensors)
        self._transmitter = Transmitter()
        self._in_hand: list[int] = []
        self._last_held: dict[int, Placement] = {}
        self._still: Array = np.zeros((_BATCH, CHANNELS))
        self._hand = self._still
        self._seconds = 0.0
        self._fields: Array | None = None
        self._ready: list[list[int]] = []

    def put(self, square: int, turtle: int | None = None) -> None:
        """Set a turtle on top of a square: by default the one last taken, else a fresh one."""
        _check("square", square, wiring.SQUARES)
        standing = self._table.standing()
        if turtle is None:
            candidates = itertools.chain(reversed(self._in_hand), itertools.count(1))
            turtle = next(number for number in candidates if number not in standing)
        else:
            _check("turtle", turtle, wiring.TURTLES)
            if turtle in standing:
                raise ValueError(f"turtle {turtle} is already on the board")
        if turtle in self._in_hand:
            self._in_hand.remove(turtle)
        self._table.put(square, turtle)
        self.hover(None)

    def take(self, square: int) -> int:
        """Lift the top turtle off a square, and return its number."""
        self._check_occupied(square)
        self._in_hand.append(self._table.take(square))
        self._changed()
        return self._in_hand[-1]

    def height(self, square: int) -> int:
        _check("square", square, wiring.SQUARES)
        return len(self._table.stack(square))

    def nudge(self, square: int) -> None:
        """Push a stack by up to 2 mm."""
        self._check_occupied(square)
        self._table.nudge(square)
        self._changed()

    def hover(self, square: int | None) -> None:
        """Hold a turtle 7 to 22 mm above a square, until None or the next `put`."""
        if square is None:
            self._hand = self._still
        else:
            _check("square", square, wiring.SQUARES)
            self._hand = self._table.hover(square, _BATCH)
        self._changed()

    def seat(self, well: int, face: int, front: int | None = None, die: int | None = None) -> None:
        """Seat a die, by default the well's own, in place of whatever the well holds.

        With no `front`, the face that the well last held comes back as it was, any other at random.
        """
        _check("well", well, wiring.WELLS)
        _check("face", face, FACES)
        die = well if die is None else die
        _check("die", die, wiring.DICE)
        if front is None:
            last = self._last_held.get(well)
            front = last.front if last and last.top == face else self._any(fronts(face))
        _check("front face", front, fronts(face))
        self._last_held[well] = Placement(face, front)
        self._table.seat(well, die, self._last_held[well], askew=False)
        self._changed()

    def seat_askew(self, well: int) -> None:
        """Leave a die tilted in the mouth of a well."""
        _check("well", well, wiring.WELLS)
        top = self._any(tuple(FACES))
        self._table.seat(well, well, Placement(top, self._any(fronts(top))), askew=True)
        self._changed()

    def clear(self, well: int) -> None:
        _check("well", well, wiring.WELLS)
        self._table.clear(well)
        self._changed()

    def swap_wires(self, first: int, second: int) -> None:
        """Exchange the wires drawn on two channels."""
        _check("channel", first, range(CHANNELS))
        _check("channel", second, range(CHANNELS))
        self._electronics.swap(first, second)
        self._changed()

    def fail_square(self, square: int, fault: SensorFault | None) -> None:
        """Break a square's sensor, or mend it with None."""
        _check("square", square, wiring.SQUARES)
        self._fail(wiring.square_channel(square), fault)

    def fail_well(self, well: int, fault: SensorFault | None, sensor: int = 0) -> None:
        """Break one of a well's sensors, numbered from 0, or mend it with None."""
        _check("well", well, wiring.WELLS)
        _check("sensor", sensor, range(wiring.SENSORS_PER_WELL))
        self._fail(wiring.well_channels(well)[sensor], fault)

    def spoil_turtle(self, turtle: int, fault: MagnetFault) -> None:
        """Shows from the next time the turtle is put down."""
        _check("turtle", turtle, wiring.TURTLES)
        _check("turtle fault", fault, (MagnetFault.UPSIDE_DOWN, MagnetFault.WEAK))
        self._table.turtle(turtle).spoil(fault)

    def spoil_die(self, die: int, fault: MagnetFault) -> None:
        """Shows from the next time the die is seated."""
        _check("die", die, wiring.DICE)
        _check("die fault", fault, tuple(MagnetFault))
        self._table.dice[die].spoil(fault)

    def advance(self, seconds: float) -> None:
        """Let the sensors drift. Frames by themselves take no time."""
        if not 0 <= seconds < math.inf:
            raise ValueError(f"cannot advance by {seconds} seconds")
        self._seconds += seconds
        if seconds >= 1:
            self._ready = []

    def pace(self) -> float:
        """Let the time between two frames pass, and return it."""
        self.advance(1 / self.FRAME_RATE)
        return 1 / self.FRAME_RATE

    def reset(self) -> None:
        """Restart the microcontroller. The pieces stay where they are."""
        self._transmitter = Transmitter()

    def frame(self) -> Frame:
        return Frame(self._transmitter.next_sequence(), tuple(self._readings()))

    def transmit(self) -> bytes:
        """The next frame as it goes on the wire, after an identity line when one is due."""
        return self._transmitter.lines(tuple(self._readings()))

    def _readings(self) -> list[int]:
        if not self._ready:
            if self._fields is None:
                self._fields = self._table.field() + self._hand
            self._ready = self._electronics.read(self._fields, self._seconds)
        return self._ready.pop()

    def _changed(self) -> None:
        self._fields, self._ready = None, []

    def _fail(self, sensor: int, fault: SensorFault | None) -> None:
        _check("sensor fault", fault, (*SensorFault, None))
        self._electronics.fail(sensor, fault, self._table.field())
        self._changed()

    def _any(self, choices: tuple[int, ...]) -> int:
        return choices[self._rng.integers(len(choices))]

    def _check_occupied(self, square: int) -> None:
        if not self.height(square):
            raise ValueError(f"square {square} is empty")


def _check(name: str, value: object, allowed: Container[object]) -> None:
    if isinstance(value, bool | float) or value not in allowed:
        raise ValueError(f"no such {name}: {value!r}")
