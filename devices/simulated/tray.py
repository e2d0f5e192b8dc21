"""The dice in their wells, and the cup on its coaster. Heights are from the sensors' plane."""

import math

import numpy as np

from devices.dice import MAGNET_AXIS, ROTATIONS, Array, Placement
from devices.simulated.builds import Build
from devices.simulated.magnets import BOARD_MAGNET, DIE_MAGNET, FLAT, Magnet, Piece
from devices.simulated.motion import Motion
from devices.simulated.physics import UP, tilted, turned
from devices.wiring import DICE, SENSORS_PER_WELL, WELLS

_DIE_SIDE = 20.0
_DIE_HEIGHT = 2 + _DIE_SIDE / 2
_GRIP = 5.0
"""The upright part of a well's wall, in which a die cannot lean."""
_MOUTH = 14.0
_WELL_SENSORS = np.array([[-5, -5, 0], [5, -5, 0], [-5, 5, 0], [5, 5, 0]])
_COASTER = np.array([160.0, 0.0, 0.0])
_CUP_HEIGHT = 15.0
_CUP_PLAY = 3.0
_PLUG_IN_DEPTH = 5.0
"""How much lower a plug-in sensor lies than four soldered ones."""
_PLUG_IN_CUP_GAP = 12.0


def _centre(well: int) -> Array:
    return np.array([60.0 * (well - 2), 0.0, 0.0])


class Tray:
    """The simulated dice and cup, and their field on the tray's sensors.

    Its sensors are the wells' twelve channels, then the coaster's.
    """

    def __init__(
        self, build: Build, rng: np.random.Generator, misplaced: Array, soldered: bool
    ) -> None:
        self._build, self._rng = build, rng
        drawn = np.vstack([*(_centre(well) + _WELL_SENSORS for well in WELLS), _COASTER])
        self._sensors = drawn + misplaced
        self.dice = {
            die: Magnet(
                DIE_MAGNET,
                build.strength(rng),
                tilted(MAGNET_AXIS, rng.uniform(0, build.axis_error), rng),
                self._error(build.centring),
            )
            for die in DICE
        }
        self.wells = {well: Piece(self.dice[well]) for well in WELLS}
        self._askew: set[int] = set()
        self.cup = Piece(Magnet(BOARD_MAGNET if soldered else DIE_MAGNET, 1.0, UP))
        self._facing = np.tile(UP, (len(drawn), 1))
        if not soldered:
            self._plug_in(misplaced)

    def _plug_in(self, misplaced: Array) -> None:
        """Lay out the plug-in sensors, each any way round, face up or down."""
        for well in WELLS:
            first = SENSORS_PER_WELL * (well - 1)
            sensor = _centre(well) - _PLUG_IN_DEPTH * UP + misplaced[first]
            self._sensors[first : first + SENSORS_PER_WELL] = sensor
            x = turned(np.array([1.0, 0.0, 0.0]), UP, 90 * int(self._rng.integers(4)))
            z = self._rng.choice([-1, 1]) * UP
            self._facing[first : first + 3] = x, np.cross(z, x), z
        self._sensors[-1] += (_CUP_HEIGHT - _PLUG_IN_CUP_GAP) * UP

    def motions(self) -> list[Motion]:
        return [piece.motion for piece in (*self.wells.values(), self.cup)]

    def field(self, times: Array) -> Array:
        total = np.zeros(len(self._sensors))
        for piece in (*self.wells.values(), self.cup):
            total = total + piece.field(times, self._sensors, self._facing)
        return total

    def seat(
        self, well: int, die: int, placement: Placement, askew: bool, start: float, seconds: float
    ) -> None:
        """Lower a die into a well: it reaches the mouth leaning, and the funnel sets it straight.

        A die that was caught askew is only pushed flat.
        """
        magnet, rng, play, piece = self.dice[die], self._rng, self._build.play, self.wells[well]
        axis, centre = magnet.axis, magnet.centre
        if magnet.loose:
            axis, centre = tilted(axis, rng.uniform(20, 40), rng), centre + self._error(0.8)
        twist = math.degrees(2 * play / _DIE_SIDE) * rng.uniform(-1, 1)
        axis = turned(ROTATIONS[placement] @ axis, UP, twist)
        centre = ROTATIONS[placement] @ centre + FLAT * self._error(play)
        centre += _centre(well) + _DIE_HEIGHT * UP
        pushed_flat = well in self._askew and not (askew or piece.away)
        self._askew = self._askew | {well} if askew else self._askew - {well}
        if not pushed_flat:
            piece.leave(start, seconds / 2)
        piece.magnet = magnet
        if seconds and not pushed_flat:
            leaning = tilted(axis, rng.uniform(0, 25), rng)
            piece.go(centre + _MOUTH * UP + FLAT * self._error(3), leaning, start, 0.3 * seconds)
        if askew:
            caught = centre + rng.uniform(3.5, 5.5) * UP + FLAT * self._error(1.0)
            piece.go(caught, tilted(axis, rng.uniform(10, 25), rng), start, 0.7 * seconds)
        else:
            piece.go(centre + _GRIP * UP, axis, start, 0.3 * seconds)
            piece.go(centre, axis, start, 0.4 * seconds)

    def finger(self, well: int, reach: float, start: float) -> None:
        piece, reach = self.wells[well], min(reach, self._build.play)
        piece.go(piece.position, piece.motion.pose[3:], start, 0.05, (reach, reach, reach / 2))

    def set_cup(self, start: float, seconds: float) -> None:
        place = _COASTER + _CUP_HEIGHT * UP + FLAT * self._error(_CUP_PLAY)
        self.cup.go(place, self.cup.magnet.axis, start, seconds)

    def _error(self, limit: float) -> Array:
        return self._rng.uniform(-limit, limit, 3)
