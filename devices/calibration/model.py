"""What calibration learns about one kit. Its fields are the format of its file."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, model_validator

from devices.protocol import CHANNELS, FULL_SCALE
from devices.wiring import AXES, SENSORS_PER_WELL, SQUARES, TURTLES, WELLS

Channel = Annotated[int, Field(ge=0, lt=CHANNELS)]
Counts = Annotated[float, Field(ge=0, le=FULL_SCALE)]
Difference = Annotated[float, Field(ge=-FULL_SCALE, le=FULL_SCALE)]
SquareNumber = Annotated[int, Field(ge=SQUARES[0], le=SQUARES[-1])]
WellNumber = Annotated[int, Field(ge=WELLS[0], le=WELLS[-1])]
TurtleNumber = Annotated[int, Field(ge=TURTLES[0], le=TURTLES[-1])]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Sensor(Record):
    channel: Channel
    empty: Counts
    noise: Counts
    """The standard deviation of one reading."""


class SquareSensor(Sensor):
    turtle: Difference
    """What one turtle adds; negative if the sensor faces the other way."""

    @model_validator(mode="after")
    def _responds(self) -> Self:
        if abs(self.turtle) < 1:
            raise ValueError("a turtle must change the reading")
        return self


class CupSensor(Sensor):
    """The sensor under the coaster. `empty` is its reading with the cup lifted."""

    cup: Difference
    """What the cup adds when it stands there."""

    @model_validator(mode="after")
    def _responds(self) -> Self:
        if abs(self.cup) < 1:
            raise ValueError("the cup must change the reading")
        return self


class WellSensor(Sensor):
    response: tuple[Difference, Difference, Difference]
    """What a die adds when its magnet points along the well's x, y and z."""


class Well(Record):
    """The calibrated sensors of one well of the dice tray."""

    sensors: Annotated[tuple[WellSensor, ...], Field(min_length=AXES, max_length=SENSORS_PER_WELL)]
    """Four soldered sensors, or the three axes of a plug-in one."""

    @property
    def channels(self) -> list[int]:
        return [sensor.channel for sensor in self.sensors]

    @property
    def response(self) -> list[tuple[float, float, float]]:
        return [sensor.response for sensor in self.sensors]

    def for_opposite_magnet(self) -> "Well":
        """The same well, as a die with its magnet the other way up would have calibrated it."""
        sensors = [
            sensor.model_dump() | {"response": [-change for change in sensor.response]}
            for sensor in self.sensors
        ]
        return Well.model_validate({"sensors": sensors})

    @model_validator(mode="after")
    def _responds(self) -> Self:
        if not all(any(row) for row in self.response):
            raise ValueError("a die must change every reading")
        if len(self.sensors) == AXES and np.linalg.matrix_rank(self.response) < AXES:
            raise ValueError("the three axes must differ")
        return self


class Board(Record):
    squares: dict[SquareNumber, SquareSensor]


class Tray(Record):
    wells: dict[WellNumber, Well]


class Calibration(Record):
    """Each place's sensors, and how they respond to a piece.

    `Calibration()` knows nothing yet; `with_square` and `with_well` build it up.
    """

    format: Literal["mahe-calibration"] = "mahe-calibration"
    version: Literal[1] = 1
    board: Board | None = None
    tray: Tray | None = None
    cup: CupSensor | None = None
    turtles: dict[TurtleNumber, Annotated[float, Field(gt=0, lt=10)]] = {}
    """Each turtle's strength, relative to the one walked round the board. Absent if unknown."""

    @model_validator(mode="after")
    def _one_place_a_channel(self) -> Self:
        in_wells = sum(len(well.sensors) for well in self.wells.values())
        if len(self.channels()) != len(self.squares) + in_wells + bool(self.cup):
            raise ValueError("two sensors share a channel")
        return self

    @property
    def squares(self) -> Mapping[int, SquareSensor]:
        return self.board.squares if self.board else {}

    @property
    def wells(self) -> Mapping[int, Well]:
        return self.tray.wells if self.tray else {}

    @property
    def has_board(self) -> bool:
        return bool(self.squares)

    @property
    def has_tray(self) -> bool:
        return bool(self.wells)

    def channels(self) -> set[int]:
        """The channels that already belong to a square, a well or the cup."""
        lone = {sensor.channel for sensor in (*self.squares.values(), self.cup) if sensor}
        return lone.union(*(well.channels for well in self.wells.values()))

    def with_square(self, square: int, sensor: SquareSensor | None) -> "Calibration":
        """A copy with one square learnt or redone; with None, played without its sensor."""
        changed = {**self.squares, square: sensor}
        squares = {number: kept for number, kept in sorted(changed.items()) if kept}
        return self._with(board=Board(squares=squares) if squares else None)

    def with_well(self, number: int, well: Well | None) -> "Calibration":
        """A copy with one well learnt or redone; with None, forgotten."""
        changed = {**self.wells, number: well}
        wells = {key: kept for key, kept in sorted(changed.items()) if kept}
        return self._with(tray=Tray(wells=wells) if wells else None)

    def with_cup(self, sensor: CupSensor | None) -> "Calibration":
        return self._with(cup=sensor)

    def with_turtle(self, turtle: int, strength: float | None) -> "Calibration":
        """A copy with one turtle's strength measured; with None, forgotten."""
        changed = {**self.turtles, turtle: strength}
        return self._with(turtles={n: round(s, 2) for n, s in sorted(changed.items()) if s})

    def _with(self, **changes: object) -> "Calibration":
        return Calibration.model_validate(dict(self) | changes)
