"""The trace format: JSON Lines, a header and then timed lines. No field is for a name."""

from typing import Annotated, Any, Final, Literal, Self

from pydantic import BaseModel, Field, model_validator

from companion.storage.journal import Entry, Source
from devices.calibration.model import Calibration
from devices.link import LinkChange
from devices.protocol import Frame, Identity

TRACE_FORMAT: Final = "mahe-trace"

CommandName = Literal[
    "play", "undo", "redo", "check", "trust", "confirm", "press", "release", "tray"
]
"""Only older traces have `confirm`."""


class _Line(BaseModel):
    def encoded(self) -> bytes:
        return self.model_dump_json(exclude_none=True).encode() + b"\n"


class TraceHeader(_Line):
    format: Literal["mahe-trace"] = TRACE_FORMAT
    version: Literal[1] = 1
    identity: Identity | None = None
    calibration: Calibration
    tray: bool
    """Whether the dice are read from the tray."""
    game: str
    computers: list[str | None]
    """For each seat, the style of its computer player."""
    options: dict[str, Any]
    seed: int
    entries: list[Entry]
    """The journal entries that lead to the position at the first line."""


class TraceLine(_Line):
    """A time, and one of: a frame, a link change, a command, an activity or an entry."""

    time: Annotated[float, Field(ge=0, allow_inf_nan=False)]
    frame: Frame | None = None
    link: LinkChange | None = None
    command: CommandName | None = None
    """A command that did not come from the board."""
    by: Source | None = None
    action: dict[str, Any] | None = None
    """What was played, or the command's own fields."""
    activity: Annotated[int, Field(ge=0)] | None = None
    """The front ends' `Activity`, from now on."""
    entry: Entry | None = None
    """What the table wrote in its journal: an outcome, where the rest are causes."""

    @model_validator(mode="after")
    def _holds_one_thing(self) -> Self:
        if (self.frame, self.link, self.command, self.activity, self.entry).count(None) != 4:
            raise ValueError("a line holds one thing")
        return self
