"""Presets: a game's options under a name, one file each. They hold nothing about anyone."""

from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from companion.storage.files import StorageError, data_folder, file_errors
from companion.storage.formats import read_model, write_model
from companion.storage.names import Name, file_stem, name_key


class Preset(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    format: Literal["mahe-preset"] = "mahe-preset"
    version: Literal[1] = 1
    name: Name
    game: str
    options: dict[str, Any] = {}


def read_presets() -> tuple[list[Preset], list[StorageError]]:
    """The presets by name, and why any could not be read."""
    found, problems = _read_folder()
    return sorted(found.values(), key=lambda preset: name_key(preset.name)), problems


def save_preset(preset: Preset) -> None:
    """Save a preset, replacing one of the same name but never a file that could not be read."""
    path = next(iter(_paths(preset.name)), _folder() / f"{file_stem(preset.name)}.json")
    if path.exists():
        read_model(Preset, path)
    write_model(preset, path)


def delete_preset(name: str) -> None:
    for path in _paths(name):
        with file_errors(path):
            path.unlink()


def _folder() -> Path:
    return data_folder() / "presets"


def _paths(name: str) -> list[Path]:
    """The files that hold a preset of this name. A colleague's file may be called anything."""
    return [
        path for path, each in _read_folder()[0].items() if name_key(each.name) == name_key(name)
    ]


def _read_folder() -> tuple[dict[Path, Preset], list[StorageError]]:
    found, problems = {}, []
    for path in sorted(_folder().glob("[!.]*.json")):
        try:
            found[path] = read_model(Preset, path)
        except StorageError as error:
            problems.append(error)
    return found, problems
