"""A kit made of arithmetic, worked like the real one. It sends readings, never answers."""

import itertools
import math
from collections.abc import Container, Sequence

import numpy as np

from devices import protocol, wiring
from devices.dice import FACES, Array, Placement, fronts
from devices.protocol import CHANNELS, Frame
from devices.simulated.builds import CAREFUL, Build
from devices.simulated.electronics import Electronics, SensorFault
from devices.simulated.magnets import BOARD_MAGNET, MagnetFault
from devices.simulated.physics import Cylinder
from devices.simulated.ring import Lie, Ring
from devices.simulated.transmitter import Transmitter
from devices.simulated.tray import Tray
from devices.trays import PLUG_IN, SOLDERED

_SPARE = 0
_TAP = 3.5 / protocol.FRAME_RATE
"""Seconds of the shortest press, which the firmware holds for three frames."""
_BATCH = 36
"""Frames are computed this many at a time."""
_OFFSETS = np.arange(_BATCH) / protocol.FRAME_RATE
_RING = slice(len(wiring.SQUARES))
_TRAY = slice(wiring.TRAY_CHANNELS.start, wiring.CUP_CHANNEL + 1)


class SimulatedKit:
    """The kit in the build guide: a plug-in tray with its cup and button, and the ring.

    The same seed and the same calls give the same frames. Bad arguments raise ValueError.

    A gesture takes `seconds` of the kit's time, which `advance`, `pace` and `frame` let pass.
    Gestures on one piece follow each other, and those on different pieces overlap.
    Lengths are in mm.
    """

    FRAME_RATE = protocol.FRAME_RATE

    def __init__(
        self,
        seed: int = 0,
        build: Build = CAREFUL,
        *,
        board: bool = True,
        tray: bool = True,
        cup: bool = True,
        button: bool = True,
        soldered: bool = False,
        turtle_magnet: Cylinder = BOARD_MAGNET,
    ) -> None:
        # numpy refuses negative seeds; the sign becomes part of the seed instead.
        self._rng, pieces, sensors = np.random.default_rng([abs(seed), int(seed < 0)]).spawn(3)
        cup = cup and tray
        self.has_board, self.has_tray, self.has_cup = board, tray, cup
        fitted = [wiring.square_channel(square) for square in wiring.SQUARES if board]
        self.design = SOLDERED if soldered else PLUG_IN
        channels = self.design.channels
        fitted += [channel for well in wiring.WELLS if tray for channel in channels(well)]
        # The order of these draws makes a seed the same kit as its saved calibrations know.
        misplaced = build.sensor_error * pieces.uniform(-1, 1, (CHANNELS, 3))
        self._ring = Ring(build, pieces, misplaced[_RING], turtle_magnet)
        self._tray = Tray(build, pieces, misplaced[_TRAY], soldered)
        chips = [] if soldered else [*map(channels, wiring.WELLS), [wiring.CUP_CHANNEL]]
        self._electronics = Electronics(fitted + [wiring.CUP_CHANNEL] * cup, chips, sensors)
        self._transmitter = Transmitter()
        self._in_hand: list[int] = []
        self._last_held: dict[int, Placement] = {}
        self.has_button = button
        self._presses: list[tuple[float, float]] = []
        self._seconds = self._next_gesture = 0.0
        self._ready: list[list[int]] = []
        self._moving_since: float | None = None
        """When the first of the ready frames is due, unless all is still."""
        if cup:
            self.set_cup()

    @property
    def seconds(self) -> float:
        """The kit's own time."""
        return self._seconds

    def put(
        self,
        square: int,
        turtle: int | None = None,
        seconds: float = 0,
        off_centre: float | None = None,
    ) -> None:
        """Set a turtle on top of a square: by default the one last taken, else a fresh one."""
        _check("square", square, wiring.SQUARES)
        standing = {each for stack in self._ring.stacks.values() for each in stack}
        if turtle is None:
            candidates = itertools.chain(reversed(self._in_hand), itertools.count(1))
            turtle = next(number for number in candidates if number not in standing)
        else:
            _check("turtle", turtle, wiring.TURTLES)
            if turtle in standing:
                raise ValueError(f"turtle {turtle} is already on the board")
        if turtle in self._in_hand:
            self._in_hand.remove(turtle)
        self.hover(None)
        self._ring.put(turtle, square, off_centre, self._begin(), seconds)

    def grip(self, square: int) -> int:
        """Take hold of the top turtle of a square without moving it, and return its number."""
        self._check_occupied(square)
        self._in_hand.append(self._ring.stacks[square].pop())
        return self._in_hand[-1]

    def hold(
        self,
        turtles: Sequence[int],
        square: float,
        gap: float,
        seconds: float = 0,
        tremor: float = 0,
    ) -> None:
        """Bring a stack in hand to `gap` above what stands on a square. With no gap, it slides."""
        self._ring.hold(turtles, square, gap, tremor, self._begin(), seconds)

    def hover(self, square: int | None) -> None:
        """Wave a spare turtle above a square, until None or the next `put`."""
        if square is None:
            self.take_away(_SPARE)
        else:
            _check("square", square, wiring.SQUARES)
            self.hold([_SPARE], square, gap=12, tremor=5)

    def take_away(self, turtle: int, seconds: float = 0) -> None:
        """Take a turtle in hand out of the sensors' reach."""
        self._ring.turtle(turtle).leave(self._begin(), seconds)

    def take(self, square: int, seconds: float = 0) -> int:
        """Lift the top turtle off a square, and return its number."""
        turtle = self.grip(square)
        self.take_away(turtle, seconds)
        return turtle

    def height(self, square: int) -> int:
        _check("square", square, wiring.SQUARES)
        return len(self._ring.stacks[square])

    def nudge(self, square: int, seconds: float = 0) -> None:
        """Push a stack by up to 2 mm."""
        self._check_occupied(square)
        self._ring.nudge(square, self._begin(), seconds)

    def lay(self, lie: Lie, seconds: float = 0) -> None:
        """Raise, shift or warp the board."""
        self._ring.lay(lie, self._begin(), seconds)

    def lean(self, square: float, depth: float, seconds: float = 0, radius: float = 45) -> None:
        """Press a dent into the board, until a depth of 0. There is one dent at a time."""
        self._ring.lean(square, depth, radius, self._begin(), seconds)

    def seat(
        self,
        well: int,
        face: int,
        front: int | None = None,
        die: int | None = None,
        seconds: float = 0,
    ) -> None:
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
        self._tray.seat(well, die, self._last_held[well], False, self._begin(), seconds)

    def seat_askew(self, well: int, seconds: float = 0) -> None:
        """Leave a die tilted in the mouth of a well."""
        _check("well", well, wiring.WELLS)
        top = self._any(tuple(FACES))
        placement = Placement(top, self._any(fronts(top)))
        self._tray.seat(well, well, placement, True, self._begin(), seconds)

    def finger(self, well: int, reach: float) -> None:
        """Move a seated die about by `reach`, as far as its well allows, until a reach of 0."""
        _check("well", well, wiring.WELLS)
        if not self._tray.wells[well].away:
            self._tray.finger(well, reach, self._begin())

    def clear(self, well: int, seconds: float = 0) -> None:
        _check("well", well, wiring.WELLS)
        self._tray.wells[well].leave(self._begin(), seconds)

    def lift_cup(self, seconds: float = 0) -> None:
        self._tray.cup.leave(self._begin(), seconds)

    def set_cup(self, seconds: float = 0) -> None:
        self._tray.set_cup(self._begin(), seconds)

    def press(self, seconds: float = _TAP) -> None:
        """Hold the button down, once the press before has been seen to end."""
        start = max([self._begin(), *(end + _TAP for _, end in self._presses)])
        self._presses.append((start, start + max(seconds, _TAP)))

    def take_turns(self, pause: float = 0) -> float:
        """Start no gesture until `pause` after all the earlier ones are over, and say when."""
        motions = (*self._ring.motions(), *self._tray.motions())
        ends = [*(motion.ends for motion in motions), *(end for _, end in self._presses)]
        self._next_gesture = max(self._seconds, *ends) + pause
        return self._next_gesture

    def swap_wires(self, first: int, second: int) -> None:
        """Exchange the wires drawn on two channels."""
        _check("channel", first, range(CHANNELS))
        _check("channel", second, range(CHANNELS))
        self._electronics.swap(first, second)
        self._ready = []

    def fail_square(self, square: int, fault: SensorFault | None) -> None:
        """Break a square's sensor, or mend it with None."""
        _check("square", square, wiring.SQUARES)
        self._fail(wiring.square_channel(square), fault)

    def fail_well(self, well: int, fault: SensorFault | None, sensor: int = 0) -> None:
        """Break one of a well's sensors, from 0, or mend it with None. A plug-in well has one."""
        _check("well", well, wiring.WELLS)
        channels = self.design.channels(well)
        sensors = [[channel] for channel in channels] if self.design is SOLDERED else [[*channels]]
        _check("sensor", sensor, range(len(sensors)))
        for channel in sensors[sensor]:
            self._fail(channel, fault)

    def fail_cup(self, fault: SensorFault | None) -> None:
        self._fail(wiring.CUP_CHANNEL, fault)

    def fit_magnet(self, turtle: int, shape: Cylinder) -> None:
        """Give one turtle a magnet of another size, while it is off the board."""
        _check("turtle", turtle, wiring.TURTLES)
        self._ring.turtle(turtle).magnet.shape = shape

    def spoil_turtle(self, turtle: int, fault: MagnetFault) -> None:
        """Give a turtle's magnet a fault, which shows from the next time it is put down."""
        _check("turtle", turtle, wiring.TURTLES)
        _check("turtle fault", fault, (MagnetFault.UPSIDE_DOWN, MagnetFault.WEAK))
        self._ring.turtle(turtle).magnet.spoil(fault)

    def spoil_die(self, die: int, fault: MagnetFault) -> None:
        """Give a die's magnet a fault, which shows from the next time it is seated."""
        _check("die", die, wiring.DICE)
        _check("die fault", fault, tuple(MagnetFault))
        self._tray.dice[die].spoil(fault)

    def spoil_cup(self, fault: MagnetFault) -> None:
        """Give the cup's magnet a fault, which shows from the next time it is set down."""
        _check("cup fault", fault, (MagnetFault.UPSIDE_DOWN, MagnetFault.WEAK))
        self._tray.cup.magnet.spoil(fault)

    def advance(self, seconds: float) -> None:
        """Let pieces move and sensors drift."""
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
        """The readings one frame's time later, with no wire."""
        self.pace()
        return Frame(self._transmitter.next_sequence(), self._scan())

    def transmit(self) -> bytes:
        """The next frame as it goes on the wire, after an identity line when one is due."""
        return self._transmitter.lines(self._scan())

    def _scan(self) -> tuple[int, ...]:
        readings, now = list(self._readings()), self._seconds
        if self.has_button:
            self._presses = [(start, end) for start, end in self._presses if now < end + _TAP]
            down = any(start <= now < end for start, end in self._presses)
            readings[wiring.BUTTON_CHANNEL] = wiring.BUTTON_DOWN if down else wiring.BUTTON_UP
        return tuple(readings)

    def _readings(self) -> list[int]:
        now = self._seconds
        if self._ready and self._moving_since is None:
            return self._ready.pop()
        if self._ready and self._moving_since is not None:
            index = round((now - self._moving_since) * self.FRAME_RATE)
            if index < len(self._ready):
                return self._ready[index]
        motions = (*self._ring.motions(), *self._tray.motions())
        self._moving_since = now if any(motion.moves_at(now) for motion in motions) else None
        self._ready = self._electronics.read(self._fields(), now)
        return self._readings()

    def _fields(self) -> Array:
        fields, times = np.zeros((_BATCH, CHANNELS)), self._seconds + _OFFSETS
        fields[:, _RING], fields[:, _TRAY] = self._ring.field(times), self._tray.field(times)
        return fields

    def _begin(self) -> float:
        """Drop the frames computed ahead, and return when a new gesture starts."""
        self._ready = []
        return max(self._seconds, self._next_gesture)

    def _fail(self, sensor: int, fault: SensorFault | None) -> None:
        _check("sensor fault", fault, (*SensorFault, None))
        self._electronics.fail(sensor, fault, self._fields()[0])
        self._ready = []

    def _any(self, choices: tuple[int, ...]) -> int:
        return choices[self._rng.integers(len(choices))]

    def _check_occupied(self, square: int) -> None:
        if not self.height(square):
            raise ValueError(f"square {square} is empty")


def _check(name: str, value: object, allowed: Container[object]) -> None:
    if isinstance(value, bool | float) or value not in allowed:
        raise ValueError(f"no such {name}: {value!r}")
