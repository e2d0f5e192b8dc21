"""Where a user's own files usually are, for someone with a keypad and no shell."""

import contextlib
import os
import string
import sys
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from companion.storage.files import data_folder, documents_folder


def find_files(suffixes: Sequence[str], most: int) -> list[Path]:
    """List the files with these suffixes that lie directly in the usual folders, latest first."""
    changed = {}
    for folder in _usual_folders():
        with contextlib.suppress(OSError):
            for path in folder.iterdir():
                listed = path.suffix.lower() in suffixes and path.name[0] not in ".~"
                if listed and path.is_file():
                    changed[path.resolve()] = path.stat().st_mtime_ns
    return sorted(changed, key=lambda path: (-changed[path], path))[:most]


def typed_path(text: str, suffixes: Sequence[str]) -> Path:
    """Find the file meant by a path that was typed, pasted with quotes or dropped on a terminal.

    A bare name is looked for in the usual folders, with and without each suffix.
    """
    text = text.strip("\"'")
    spellings = (text, text.replace("\\ ", " "), *(text + suffix for suffix in suffixes))
    paths = [Path(os.path.expanduser(each)) for each in spellings]  # noqa: PTH111 (never raises)
    places = (folder / path for folder in (Path(), *_usual_folders()) for path in paths)
    return next(filter(os.path.isfile, places), paths[0])


def _usual_folders() -> list[Path]:
    return [
        Path(),
        data_folder(),
        documents_folder(),
        platformdirs.user_downloads_path(),
        platformdirs.user_documents_path(),
        platformdirs.user_desktop_path(),
        *_memory_sticks(),
    ]


def _memory_sticks() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase[3:8]]
    user = os.environ.get("USER", "")
    sticks: list[Path] = []
    for mounts in (Path("/Volumes"), Path("/media", user), Path("/run/media", user)):
        with contextlib.suppress(OSError):
            sticks += mounts.iterdir()
    return sticks
