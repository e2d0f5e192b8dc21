"""The journal format: JSON Lines, a header and then one entry for each input."""

import codecs
import json
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Final, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from companion.storage.files import StorageError, read_bytes
from companion.storage.formats import validated
from companion.storage.identities import Identity, derived_identity, new_identity
from companion.storage.settings import Verbosity

FORMAT: Final = "mahe-journal"
VERSION: Final = 2
MOST_MEGABYTES = 10
LONGEST_NAME = 60
NO_NAME = "∅"
"""What stands for the name of someone who has been erased."""
_HEAD_BYTES = 8192

Source = Literal["keys", "board", "companion"]


class _Line(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def encoded(self) -> bytes:
        return self.model_dump_json(exclude_none=True).encode() + b"\n"


class Seat(_Line):
    """A player at the table. For a pupil, all but `pupil` is a copy of what her group holds."""

    name: str = Field(min_length=1, max_length=LONGEST_NAME, pattern=r"^[^\p{Cc}]+$")
    computer: str | None = None
    verbosity: Verbosity | None = None
    works_out: bool | None = None
    pupil: Identity | None = None


SeatChange = Callable[[Seat], Seat]


class Header(_Line):
    """A journal's first line: the game, its players, options and seed, and where it belongs."""

    format: Literal["mahe-journal"] = FORMAT
    version: Literal[1, 2] = VERSION
    id: Identity = Field(default_factory=new_identity)
    game: str
    players: tuple[Seat, ...]
    options: dict[str, Any]
    seed: int
    started: datetime
    group: str | None = None
    """The group's name when this was written."""
    group_id: Identity | None = None
    session: Identity | None = None
    table: int | None = Field(default=None, ge=1, strict=True)
    """The table's number in the session."""
    no_board: Literal[True] | None = None

    def with_people(self, change: SeatChange) -> "Header":
        """A copy with `change` applied to every seat but the computer players'."""
        players = tuple(seat if seat.computer else change(seat) for seat in self.players)
        return self.model_copy(update={"players": players})


class Entry(_Line):
    """An input with the automatic actions that followed it, or an undo, or a redo."""

    entry: Literal["play", "undo", "redo"]
    by: Source = "keys"
    actions: tuple[dict[str, Any], ...] | None = None
    pupil: Identity | None = None
    """The identity of the pupil whom the action names."""

    @property
    def person(self) -> Seat | None:
        """The person whom this entry names: a latecomer, or a seat's new name."""
        with suppress(ValidationError):
            if self.actions and "name" in self.actions[0]:
                return Seat(name=self.actions[0]["name"], pupil=self.pupil)
        return None

    def with_person(self, change: SeatChange) -> "Entry":
        """A copy with `change` applied to the person whom it names, if any."""
        if not (self.actions and (person := self.person)):
            return self
        new, (first, *rest) = change(person), self.actions
        actions = (first | {"name": new.name}, *rest)
        return self.model_copy(update={"actions": actions, "pupil": new.pupil})


@dataclass(frozen=True)
class Contents:
    """A parsed journal, as far as its first bad line."""

    header: Header
    entries: tuple[tuple[int, Entry], ...]
    """The entries, each with its line number."""
    size: int
    """The bytes up to the end of the last good line."""
    torn: bool = False
    """The last line was cut short, as by a power cut."""
    damaged_line: int | None = None

    def people(self) -> list[Seat]:
        """Everyone who has had a seat, except computer players and those whose entry was undone."""
        played: list[Entry] = []
        undone: list[Entry] = []
        for _, entry in self.entries:
            source, target = (played, undone) if entry.entry == "undo" else (undone, played)
            if entry.entry == "play":
                played.append(entry)
            elif source:
                target.append(source.pop())
        later = (person for entry in played if (person := entry.person))
        return [*(seat for seat in self.header.players if not seat.computer), *later]


def read(path: Path) -> Contents:
    return parse(read_bytes(path, MOST_MEGABYTES), path)


def parse(data: bytes, path: Path) -> Contents:
    """Parse a journal. A bad header raises StorageError; a bad entry only ends the reading."""
    if len(data) > MOST_MEGABYTES * 2**20:
        raise StorageError("too-big", path, megabytes=MOST_MEGABYTES)
    header: Header | None = None
    entries: list[tuple[int, Entry]] = []
    size = len(codecs.BOM_UTF8) if data.startswith(codecs.BOM_UTF8) else 0
    for number, line in enumerate(data[size:].splitlines(keepends=True), 1):
        if line.strip() and header is None:
            header = _header(line, path, data)
        elif line.strip() and header is not None:
            try:
                entries.append((number, Entry.model_validate_json(line)))
            except ValidationError:
                last = not data[size + len(line) :].strip()
                torn = last and _parsed(line.rstrip(b",; \r\n")) is None
                return Contents(header, tuple(entries), size, torn, None if torn else number)
        size += len(line)
    if header is None:
        raise StorageError("not-journal", path)
    return Contents(header, tuple(entries), size)


def head(path: Path | str) -> bytes:
    """Read enough of a file to hold its header. Empty if it is unreadable or no regular file."""
    with suppress(OSError):
        if os.path.isfile(path):  # noqa: PTH113 (a Path for each of thousands is slow)
            with open(path, "rb", buffering=0) as file:  # noqa: PTH123
                return file.read(_HEAD_BYTES)
    return b""


def read_header(path: Path) -> Header | None:
    return header_in(head(path))


def header_in(data: bytes) -> Header | None:
    """The header of a journal's bytes, or None if it is not valid."""
    with suppress(StorageError):
        return _header(_first_line(data)[0], Path(), b"")
    return None


def rewritten(data: bytes, header: Header, change: SeatChange) -> bytes:
    """A journal with another header, and each person changed. All else stays, damage included."""
    upgraded = header.with_people(change).model_copy(update={"version": VERSION})
    lines = [upgraded.encoded()]
    for line in _first_line(data)[1].splitlines(keepends=True):
        with suppress(ValidationError):
            if b'"name"' in line:
                line = Entry.model_validate_json(line).with_person(change).encoded()
        lines.append(line)
    return b"".join(lines)


def text_field(name: str, data: bytes) -> str:
    """Extract a text field of the header, even from a journal that is damaged or newer."""
    found = re.search(rb'"%s"\s*:\s*("(?:[^"\\]|\\.)*")' % name.encode(), data[:_HEAD_BYTES])
    return (_parsed(found[1]) or "") if found else ""


def has_entries(data: bytes) -> bool:
    return bool(_first_line(data)[1].strip())


def is_ours(data: bytes) -> bool:
    """Whether these bytes look like a journal, even a damaged one."""
    data = data.replace(b"\0", b"")
    return FORMAT.encode() in data or b'{"entry":' in data


def _first_line(data: bytes) -> tuple[bytes, bytes]:
    """Split a journal into its first line and the rest."""
    first, *rest = re.split(rb"\r\n?|\n", data.removeprefix(codecs.BOM_UTF8).lstrip(), maxsplit=1)
    return first, b"".join(rest)


def _parsed(line: bytes) -> Any:
    try:
        return json.loads(line.decode())
    except (ValueError, RecursionError):
        return None


def _header(line: bytes, path: Path, data: bytes) -> Header:
    """Parse a header line, deriving an identity for a game that was saved without one."""
    try:
        header = validated(Header, _parsed(line), path)
    except StorageError as error:
        if error.reason == "newer":
            raise
        ours = FORMAT.encode() in line + data[:200].replace(b"\0", b"")
        raise StorageError("bad-header" if ours else "not-journal", path) from error
    if "id" in header.model_fields_set:
        return header
    # Version 1 knew a game by its header, less the group, which could be renamed.
    seats = [[seat.name, seat.computer] for seat in header.players]
    facts = [header.game, seats, header.options, header.seed, header.started.isoformat()]
    identity = derived_identity(json.dumps([*facts, header.table], sort_keys=True))
    return header.model_copy(update={"id": identity})
