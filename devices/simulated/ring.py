"""The board, its turtles and the sensors under it. Heights are from the plane of the sensors."""

import math
from collections.abc import Sequence
from dataclasses import astuple, dataclass

import numpy as np

from devices.dice import Array
from devices.simulated.builds import Build
from devices.simulated.magnets import BOARD_MAGNET, FLAT, Magnet, Piece
from devices.simulated.motion import STEADY, Motion
from devices.simulated.physics import UP, Cylinder
from devices.wiring import SQUARES

_HOLDING_HEIGHT = 15.5
_FIRST_TURTLE_HEIGHT = 21.2
_TURTLE_HEIGHT = 11.0
_RADIUS = 35 / (2 * math.sin(math.pi / len(SQUARES)))
_MAX_NUDGE = 2.0
_LEAN_WAVER = 0.06
"""How much a leaning hand wavers, as a share of the dent's depth."""


@dataclass(frozen=True)
class Lie:
    """How the board lies, in mm from how the kit was built. Each shape peaks at its figure."""

    height: float = 0.0
    right: float = 0.0
    back: float = 0.0
    tilt: float = 0.0
    """The right edge is up, and the left down."""
    twist: float = 0.0
    """Two opposite corners are up, and the others down."""
    crease: float = 0.0
    """The board stands up along its fold."""


def _centre(square: float) -> Array:
    angle = 2 * math.pi * square / len(SQUARES)
    return np.array([_RADIUS * math.cos(angle), _RADIUS * math.sin(angle), 0.0])


_CENTRES = np.array([_centre(square) for square in SQUARES])
_X, _Y = _CENTRES[:, :2].T / _RADIUS
_SHAPES = np.zeros((len(astuple(Lie())), len(SQUARES), 3))
_SHAPES[[0, 3, 4, 5], :, 2] = np.ones_like(_X), _X, 2 * _X * _Y, 1 - np.abs(_Y)
_SHAPES[1, :, 0] = _SHAPES[2, :, 1] = 1


class Ring:
    """The simulated board and its turtles, and their field on the squares' sensors.

    Positions move with the board, so a board that rises is sensors that sink.
    """

    def __init__(
        self, build: Build, rng: np.random.Generator, misplaced: Array, turtle_magnet: Cylinder
    ) -> None:
        self._build, self._rng, self._turtle_magnet = build, rng, turtle_magnet
        self._sensors = _CENTRES + misplaced
        self._holding = np.array([build.strength(rng) for _ in SQUARES])
        self._magnets = _CENTRES + _HOLDING_HEIGHT * UP
        each = BOARD_MAGNET.field(self._magnets[:, None], UP, self._sensors)
        # The other squares' magnets take off 4%, which hardly changes as the board moves.
        self._from_others = self._holding @ (each - np.diag(np.diag(each)))
        self._lie, self._dent = Motion(astuple(Lie())), Motion([0.0, 0.0, 0.0, 1.0])
        self._at_rest: tuple[Array, Array] | None = None
        self.turtles: dict[int, Piece] = {}
        self.stacks: dict[int, list[int]] = {square: [] for square in SQUARES}

    def motions(self) -> list[Motion]:
        return [self._lie, self._dent, *(turtle.motion for turtle in self.turtles.values())]

    def field(self, times: Array) -> Array:
        if self._lie.moves_at(times[0]) or self._dent.moves_at(times[0]):
            sensors, total = self._bare(self._lie.at(times), self._dent.at(times))
        else:
            if not self._at_rest:
                self._at_rest = self._bare(self._lie.pose[None], self._dent.pose[None])
            sensors, total = self._at_rest
        for turtle in self.turtles.values():
            total = total + turtle.field(times, sensors)
        return total

    def turtle(self, number: int) -> Piece:
        if number not in self.turtles:
            magnet = Magnet(self._turtle_magnet, self._build.strength(self._rng), UP)
            self.turtles[number] = Piece(magnet)
        return self.turtles[number]

    def lay(self, lie: Lie, start: float, seconds: float) -> None:
        self._lie.go(astuple(lie), start, seconds)
        self._at_rest = None

    def lean(
        self, square: float, depth: float, radius: float, start: float, seconds: float
    ) -> None:
        x, y, _ = _centre(square)
        if not self._dent.pose[2]:
            self._dent.go([x, y, 0.0, radius], start, 0)
        self._dent.go([x, y, depth, radius], start, seconds, (0.0, 0.0, _LEAN_WAVER * depth))
        self._at_rest = None

    def put(
        self, turtle: int, square: int, off: float | None, start: float, seconds: float
    ) -> None:
        """Set a turtle on a square's stack, more or less centred on the one below."""
        stack = self.stacks[square]
        under = self.turtles[stack[-1]].position if stack else _centre(square)
        error = self._aside(off) if off and not stack else self._error()
        height = _FIRST_TURTLE_HEIGHT + _TURTLE_HEIGHT * len(stack)
        self._go(turtle, FLAT * under + error + height * UP, start, seconds)
        stack.append(turtle)

    def hold(
        self,
        turtles: Sequence[int],
        square: float,
        gap: float,
        tremor: float,
        start: float,
        seconds: float,
    ) -> None:
        below = len(self.stacks[(round(square) - 1) % len(SQUARES) + 1])
        for height, number in enumerate(turtles, below):
            above = (_FIRST_TURTLE_HEIGHT + _TURTLE_HEIGHT * height + gap) * UP
            piece, waver = self.turtle(number), (tremor, tremor, min(tremor, gap))
            piece.go(_centre(square) + above, piece.magnet.axis, start, seconds, waver)

    def nudge(self, square: int, start: float, seconds: float) -> None:
        stack = self.stacks[square]
        shift = self._aside(self._rng.uniform(0, _MAX_NUDGE))
        # The holding magnet keeps a stack from wandering off over many nudges.
        off_centre = FLAT * (self.turtles[stack[0]].position - _centre(square))
        if np.linalg.norm(off_centre + shift) > _MAX_NUDGE + self._build.turtle_error:
            shift = -off_centre / 2
        for number in stack:
            self._go(number, self.turtles[number].position + shift, start, seconds)

    def _go(self, number: int, position: Array, start: float, seconds: float) -> None:
        piece = self.turtle(number)
        piece.go(position, piece.magnet.axis, start, seconds, STEADY)

    def _bare(self, lies: Array, dents: Array) -> tuple[Array, Array]:
        """Where the sensors are under the board, and the field of its own magnets."""
        sensors = self._sensors - np.tensordot(lies, _SHAPES, 1)
        distance = np.linalg.norm(_CENTRES[:, :2] - dents[:, None, :2], axis=-1)
        sensors[..., 2] += dents[:, 2:3] * np.exp(-((distance / dents[:, 3:]) ** 2))
        own = self._holding * BOARD_MAGNET.field(self._magnets, UP, sensors)
        return sensors, own + self._from_others

    def _aside(self, length: float) -> Array:
        angle = self._rng.uniform(0, 2 * math.pi)
        return np.array([length * math.cos(angle), length * math.sin(angle), 0.0])

    def _error(self) -> Array:
        limit = self._build.turtle_error
        return np.append(self._rng.uniform(-limit, limit, 3)[:2], 0.0)
