"""A group's sticker practice, kept in its folder so that it is deleted with it."""

from pathlib import Path
from typing import Annotated, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, model_validator

from companion.storage.files import StorageError
from companion.storage.formats import read_model, write_model
from companion.storage.groups import group_folder
from companion.storage.names import Name
from sticker_codes import HIGHEST, LOWEST

Level = Literal["dots", "circle", "square", "tens"]
Direction = Literal["read", "make"]
"""From shapes to their number, or from a number to its shapes."""
LEVELS: tuple[Level, ...] = get_args(Level)
DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
_Count = Annotated[int, Field(ge=0, le=10**9, strict=True)]


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Question(_Record):
    direction: Direction
    number: int = Field(ge=LOWEST, le=HIGHEST, strict=True)


class Tally(_Record):
    asked: _Count = 0
    right: _Count = 0

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if self.right > self.asked:
            raise ValueError("right")
        return self


class Learner(_Record):
    tallies: dict[Level, dict[Direction, Tally]] = {}
    learnt: tuple[Level, ...] = ()
    missed: tuple[Question, ...] = Field(default=(), max_length=len(DIRECTIONS) * HIGHEST)
    """Those to come back to, the oldest first."""


class Progress(_Record):
    format: Literal["mahe-progress"] = "mahe-progress"
    version: Literal[1] = 1
    learners: dict[Name, Learner] = {}


def progress_path(group: str) -> Path:
    return group_folder(group) / "progress.json"


def read_progress(group: str) -> dict[str, Learner]:
    try:
        return read_model(Progress, progress_path(group)).learners
    except StorageError as error:
        if error.reason == "missing":
            return {}
        raise


def save_learner(group: str, name: str, learner: Learner) -> None:
    """Keeps what another window has saved, and never writes over a file that it cannot read."""
    path = progress_path(group)
    if not path.parent.is_dir():  # the group has been deleted meanwhile, and must stay so
        raise StorageError("missing", path)
    write_model(Progress(learners={**read_progress(group), name: learner}), path)
