"""Reading a saved trace, and the position at which it begins."""

import re
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from companion.editions import EDITIONS
from companion.games import GameError
from companion.kit.trace.lines import TRACE_FORMAT, TraceHeader, TraceLine
from companion.storage.files import StorageError, read_bytes
from companion.storage.formats import parse_model
from companion.storage.journal import Header, Seat
from companion.table.history import History
from companion.text.errors import storing
from companion.text.words import RefusalError, excerpt

MOST_MEGABYTES = 100
_FORMAT_FIELD = re.compile(rf'"format"\s*:\s*"{TRACE_FORMAT}"'.encode())


def is_trace(path: Path) -> bool:
    """Whether a file is a trace. A damaged one counts too, so that its refusal can say where."""
    try:
        return bool(_FORMAT_FIELD.search(read_bytes(path, MOST_MEGABYTES)))
    except StorageError:
        return False


def read_trace(path: Path) -> tuple[TraceHeader, list[TraceLine]]:
    """Read a trace's header and lines.

    A last line cut short, as by an interrupted copy, is left out.
    """
    with storing():
        header, numbered = _read(path)
        lines = []
        for number, line in numbered:
            try:
                lines.append(TraceLine.model_validate_json(line))
            except ValidationError as error:
                if line.endswith((b"\n", b"\r")):
                    raise StorageError("damaged", path, line=str(number)) from error
    return header, lines


def read_start(path: Path) -> tuple[TraceHeader, History[Any, Any, Any]]:
    """The header, and the game as it stood at the first line, between players P1, P2 and so on."""
    with storing():
        header, _ = _read(path)
    if header.game not in EDITIONS:
        raise RefusalError("file-unknown-game", file=path.name, game=excerpt(header.game))
    seats = tuple(Seat(name=f"P{n}", computer=style) for n, style in enumerate(header.computers, 1))
    game = header.model_dump(include={"game", "options", "seed"})
    opening = Header(players=seats, started=datetime.now().astimezone(), **game)
    try:
        history = History(EDITIONS[header.game].game, opening)
    except GameError as error:
        raise RefusalError("file-bad-header", file=path.name) from error
    if number := history.replay(enumerate(header.entries, 1)):
        raise RefusalError("file-bad-field", file=path.name, field=f"entries {number}")
    return header, history


def _read(path: Path) -> tuple[TraceHeader, list[tuple[int, bytes]]]:
    lines = enumerate(read_bytes(path, MOST_MEGABYTES).splitlines(keepends=True), 1)
    (_, first), *rest = [each for each in lines if each[1].strip()] or [(1, b"")]
    return parse_model(TraceHeader, first.strip(), path), rest
