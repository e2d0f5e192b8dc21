"""What calibration learns about one kit, and its file."""

import json
import os
import tempfile
from collections.abc import Mapping
from enum import Enum
from pathlib import Path
from typing import Annotated, Final, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from devices.protocol import CHANNELS, FULL_SCALE
from devices.wiring import SQUARES, WELLS

FORMAT: Final = "mahe-calibration"
VERSION: Final = 1
_MAX_BYTES = 1_000_000

Channel = Annotated[int, Field(ge=0, lt=CHANNELS)]
Counts = Annotated[float, Field(ge=0, le=FULL_SCALE)]
Change = Annotated[float, Field(ge=-FULL_SCALE, le=FULL_SCALE)]
SquareNumber = Annotated[int, Field(ge=SQUARES[0], le=SQUARES[-1])]
WellNumber = Annotated[int, Field(ge=WELLS[0], le=WELLS[-1])]


class Problem(Enum):
    MISSING = "missing"
    UNREADABLE = "unreadable"
    NOT_A_CALIBRATION = "not-a-calibration"
    NEWER_VERSION = "newer-version"


class CalibrationError(Exception):
    def __init__(self, reason: Problem, path: Path) -> None:
        super().__init__(f"{path}: {reason.value}")
        self.reason = reason
        self.path = path


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Sensor(Record):
    channel: Channel
    empty: Counts
    noise: Counts
    """The standard deviation of one reading."""


class SquareSensor(Sensor):
    turtle: Change
    """What one turtle adds; negative if the sensor faces the other way."""

    @model_validator(mode="after")
    def _responds(self) -> Self:
        if abs(self.turtle) < 1:
            raise ValueError("a turtle must change the reading")
        return self


class WellSensor(Sensor):
    response: tuple[Change, Change, Change]
    """What a die adds when its magnet points along the well's x, y and z."""


class Well(Record):
    sensors: tuple[WellSensor, WellSensor, WellSensor, WellSensor]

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
        return self


class Board(Record):
    squares: dict[SquareNumber, SquareSensor]


class Tray(Record):
    wells: dict[WellNumber, Well]


class Calibration(Record):
    """`Calibration()` knows nothing yet; `with_square` and `with_well` build it up."""

    format: Literal["mahe-calibration"] = FORMAT
    version: Literal[1] = VERSION
    board: Board | None = None
    tray: Tray | None = None

    @model_validator(mode="after")
    def _one_place_a_channel(self) -> Self:
        if len(self.channels()) != len(self.squares) + 4 * len(self.wells):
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
        """The channels that already belong to a square or a well."""
        board = {sensor.channel for sensor in self.squares.values()}
        return board.union(*(well.channels for well in self.wells.values()))

    def with_square(self, square: int, sensor: SquareSensor | None) -> "Calibration":
        """A copy with one square learnt or redone; with None, played without its sensor."""
        changed = {**self.squares, square: sensor}
        squares = {number: kept for number, kept in sorted(changed.items()) if kept}
        return Calibration(board=Board(squares=squares) if squares else None, tray=self.tray)

    def with_well(self, number: int, well: Well | None) -> "Calibration":
        """A copy with one well learnt or redone; with None, forgotten."""
        changed = {**self.wells, number: well}
        wells = {key: kept for key, kept in sorted(changed.items()) if kept}
        return Calibration(board=self.board, tray=Tray(wells=wells) if wells else None)

    @classmethod
    def load(cls, path: str | Path) -> Self:
        path = Path(path)
        try:
            with path.open("rb") as file:
                content = file.read(_MAX_BYTES)
        except FileNotFoundError as error:
            raise CalibrationError(Problem.MISSING, path) from error
        except (OSError, ValueError) as error:
            raise CalibrationError(Problem.UNREADABLE, path) from error
        try:
            # Given bytes, json skips a byte order mark.
            data = json.loads(content)
            if _Header.model_validate(data).version > VERSION:
                raise CalibrationError(Problem.NEWER_VERSION, path)
            return cls.model_validate(data)
        except (ValueError, RecursionError) as error:
            raise CalibrationError(Problem.NOT_A_CALIBRATION, path) from error

    def save(self, path: str | Path) -> None:
        """Replace the file whole or not at all. Raises OSError."""
        path = Path(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
        try:
            with os.fdopen(descriptor, "w", encoding="utf-8") as file:
                file.write(self.model_dump_json(indent=1) + "\n")
                file.flush()
                os.fsync(file.fileno())
            Path(name).replace(path)
        finally:
            Path(name).unlink(missing_ok=True)


class _Header(BaseModel):
    format: Literal["mahe-calibration"]
    version: int
