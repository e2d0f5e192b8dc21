"""Finding journals: those in the data folder, and those that `--save` put elsewhere.

Copying changes a file's date, so games are ordered by when they were last opened here, or else
by when they began. The index keeps what each file holds under a digest, and names nobody.
"""

import contextlib
import hashlib
import json
import os
import time
from collections.abc import Container, Iterable, Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from companion.storage.files import (
    StorageError,
    data_folder,
    make_folder,
    read_text,
    unused,
    write_text,
)
from companion.storage.listing import Listing, listing_of
from companion.storage.locks import data_lock

SHELVES = ("games", "demos")
_ELSEWHERE, _OPENED, _INDEX = "saved-elsewhere.txt", "index/opened.txt", "index/games.json"
_MOST_OPENED = 200
_INDEX_MEGABYTES = 30


def new_path(game: str, started: datetime, shelf: str = "games") -> Path:
    """A free path for a new journal. Only those in the `games` folder are offered for resuming."""
    return unused(data_folder() / shelf / f"{started:%Y-%m-%d-%H%M%S}-{game}.jsonl")


def make_journal_folder(path: Path) -> None:
    """Create a journal's folder if it is ours: a missing one that the user named is a mistake."""
    if _is_in_our_folders(path):
        try:
            make_folder(path.parent)
        except (FileExistsError, NotADirectoryError) as error:
            raise StorageError("denied", path) from error


def _is_in_our_folders(path: Path) -> bool:
    """Whether the path is directly in the data folder's `games` or `demos`."""
    folder = Path(os.path.realpath(path)).parent
    return folder.parent == Path(os.path.realpath(data_folder())) and folder.name in SHELVES


def _label(path: Path) -> str:
    """What identifies a journal: its name in our own folders, or else its full path.

    Our own go by name alone because a memory stick's letter changes.
    """
    return path.name if _is_in_our_folders(path) else os.path.realpath(path)


def is_known(path: Path) -> bool:
    """Whether a journal is in our own folders, or in the list of those saved elsewhere."""
    return _is_in_our_folders(path) or _label(path) in _lines(_ELSEWHERE)


def remember(path: Path) -> None:
    """Note that a journal has just been opened. If this fails, it can still be resumed by name."""
    label, now = _label(path), time.time()
    with contextlib.suppress(StorageError, UnicodeError), data_lock():
        if not is_known(path):
            _write_lines(_ELSEWHERE, [*_lines(_ELSEWHERE), label])
        opened = {key: when for key, when in _opened().items() if key != _digest(label)}
        keys = list(opened)[-_MOST_OPENED:]
        # What was opened under a clock that ran ahead is put back before now, in its order.
        times = {key: min(opened[key], now - (len(keys) - n) / 1000) for n, key in enumerate(keys)}
        _write_lines(_OPENED, (f"{k} {t}" for k, t in (times | {_digest(label): now}).items()))


def was_opened_last(path: Path) -> bool:
    return list(_opened())[-1:] == [_digest(_label(path))]


def mark_not_resumable(paths: Iterable[Path]) -> None:
    """Stop offering these games for resuming, until their files change."""
    if settled := {_label(path) for path in paths}:
        listings(settled)


def listings(settled: Container[str] = ()) -> list[Listing]:
    """Every saved game. Only files that have changed since the last call are read."""
    known, index, found = _read_index(), {}, []
    for label, path in _journals():
        with contextlib.suppress(OSError):
            status, key = os.stat(path), _digest(label)  # noqa: PTH116 (a Path each is slow)
            stamp = [status.st_size, status.st_mtime_ns // 10**6]
            if (row := known.get(key)) is None or row[:2] != stamp:
                row = [*stamp, *listing_of(path, status.st_mtime)[1:]]
            index[key] = row = [*row[:-1], True] if label in settled else row
            found.append(Listing(path, *row[2:]))
    if index != known:
        with contextlib.suppress(StorageError), data_lock():
            text = json.dumps([Listing._fields, index], separators=(",", ":"))
            write_text(data_folder() / _INDEX, text)
    return found


def latest_first(games: Iterable[Listing] | None = None) -> list[Listing]:
    """A game that began in the future was made under a wrong clock, and comes last."""
    opened, now = _opened(), time.time()

    def when(game: Listing) -> tuple[bool, float, str]:
        folder, name = os.path.split(game.file)
        last = opened.get(_digest(name if folder == shelf else game.file))
        return bool(last) or game.started <= now, last or game.started, name.removesuffix(".jsonl")

    shelf = str(data_folder() / "games")
    return sorted(listings() if games is None else games, key=when, reverse=True)


def elsewhere() -> list[Path]:
    """The paths of the known journals that are outside our own folders."""
    return [Path(line) for line in _lines(_ELSEWHERE)]


def forget_elsewhere(paths: Iterable[Path]) -> None:
    with data_lock():
        known, gone = elsewhere(), set(paths)
        if gone.intersection(known):
            _write_lines(_ELSEWHERE, (str(path) for path in known if path not in gone))


def _journals() -> Iterator[tuple[str, str]]:
    """Yield the label and the path of every saved game."""
    with contextlib.suppress(OSError), os.scandir(data_folder() / "games") as shelf:
        yield from ((each.name, each.path) for each in shelf if each.name.endswith(".jsonl"))
    yield from ((line, line) for line in _lines(_ELSEWHERE))


def _opened() -> dict[str, float]:
    """When each journal was last opened, by the digest of its label."""
    try:
        return {digest: float(when) for digest, when in map(str.split, _lines(_OPENED))}
    except ValueError:
        return {}


def _read_index() -> dict[str, list[Any]]:
    """Read the index. It is empty if missing or damaged, or if another version laid it out."""
    with contextlib.suppress(StorageError, ValueError, TypeError, AttributeError):
        fields, index = json.loads(read_text(data_folder() / _INDEX, _INDEX_MEGABYTES))
        if tuple(fields) == Listing._fields:
            return {key: row for key, row in index.items() if len(row) == len(fields) + 1}
    return {}


def _digest(text: str) -> str:
    return hashlib.blake2b(os.fsencode(text), digest_size=8).hexdigest()


def _lines(name: str) -> list[str]:
    try:
        return [line for line in read_text(data_folder() / name).split("\n") if line]
    except StorageError:
        return []


def _write_lines(name: str, lines: Iterable[str]) -> None:
    write_text(data_folder() / name, "".join(f"{line}\n" for line in lines))
