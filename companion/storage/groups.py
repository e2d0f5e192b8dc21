"""Saved groups: one folder each, with everything about its children but their games."""

import json
import shutil
from pathlib import Path
from typing import Any, Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, field_validator

from companion.storage import saved_games
from companion.storage.files import StorageError, data_folder, read_bytes
from companion.storage.formats import read_model, write_model
from companion.storage.journal import FORMAT, MOST_MEGABYTES, Seat
from companion.storage.names import Name, file_stem, name_key

MOST_PLAYERS = 200
_FILE = "group.json"


class Group(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    format: Literal["mahe-group"] = "mahe-group"
    version: Literal[1] = 1
    name: Name
    players: tuple[Seat, ...] = Field(default=(), max_length=MOST_PLAYERS)
    """Its people, each with their verbosity. A whole class does not fit round one board."""
    playing: tuple[Seat, ...] = ()
    """Who sat at the last game, in order, computer players included."""
    game: str | None = None
    options: dict[str, Any] = {}
    played: AwareDatetime | None = None

    @field_validator("players", "playing")
    @classmethod
    def _names_differ(cls, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        if len({seat.name.casefold() for seat in seats}) < len(seats):
            raise ValueError("same name")
        return seats


def group_folder(name: str) -> Path:
    return data_folder() / "groups" / file_stem(name)


def list_groups() -> list[Group]:
    """The latest played first. One that has not played yet counts from when it was saved."""
    return read_groups()[0]


def read_groups() -> tuple[list[Group], list[StorageError]]:
    """The groups, and why any could not be read."""
    dated, problems = [], []
    for path in sorted((data_folder() / "groups").glob(f"*/{_FILE}")):
        try:
            group = _read(path)
            when = group.played.timestamp() if group.played else path.stat().st_mtime
            dated.append((when, group))
        except StorageError as error:
            problems.append(error)
    return [group for _, group in sorted(dated, key=lambda each: -each[0])], problems


def find_group(name: str) -> Group | None:
    """StorageError if it is there and cannot be read, so that it is not written over."""
    try:
        return _read(group_folder(name) / _FILE)
    except StorageError as error:
        if error.reason == "missing":
            return None
        raise


def save_group(group: Group) -> None:
    write_model(group, group_folder(group.name) / _FILE)


def games_of(name: str) -> list[Path]:
    """The latest first, wherever they were saved, damaged ones included."""
    return [path for path in saved_games.latest_first() if _group_of(path) == name_key(name)]


def delete_group(name: str) -> None:
    """The group's own file goes last, so that after a failure it can be deleted again."""
    folder = group_folder(name)
    try:
        demos = (data_folder() / "demos").glob("*.jsonl")
        for path in (*games_of(name), *(p for p in demos if _group_of(p) == name_key(name))):
            path.unlink(missing_ok=True)
        for path in sorted(folder.glob("*"), key=lambda path: path.name == _FILE):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
        if folder.exists():
            folder.rmdir()
    except OSError as error:
        raise StorageError.of(error, Path(error.filename or folder)) from error


def _read(path: Path) -> Group:
    try:
        group = read_model(Group, path)
        if group_folder(group.name) != path.parent:  # its games and progress go by the name
            raise StorageError("moved", path, folder=file_stem(group.name))
    except StorageError as error:
        error.facts["file"] = f"{path.parent.name}/{path.name}"
        raise
    return group


def _group_of(journal: Path) -> str | None:
    try:
        header = json.loads(read_bytes(journal, MOST_MEGABYTES).lstrip().partition(b"\n")[0])
    except (StorageError, ValueError, RecursionError):
        return None
    ours = isinstance(header, dict) and header.get("format") == FORMAT
    return name_key(header["group"]) if ours and isinstance(header.get("group"), str) else None
