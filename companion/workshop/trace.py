"""Saving the latest sensed game's trace as one file, to be sent and replayed."""

import math
import re
from contextlib import suppress
from datetime import datetime
from itertools import takewhile
from pathlib import Path

from companion.dialogue.session import Session
from companion.kit.trace.lines import TraceHeader
from companion.kit.trace.reading import MOST_MEGABYTES
from companion.kit.trace.store import latest_parts
from companion.storage.files import StorageError, data_folder, file_errors, read_bytes, unused
from companion.storage.formats import parse_model
from companion.text.errors import storing
from companion.text.words import Announcement, RefusalError
from companion.workshop.recording import check_free
from devices.protocol import FRAME_RATE

# Parsing a whole game's frames would keep the voice waiting for seconds.
_WHOLE_LINE = re.compile(rb'\{"time":[ -~]+\}\n')


def save_trace(session: Session, path: Path | None = None) -> Announcement:
    """Save the latest trace to a new file, say so, and return that announcement."""
    if path:
        check_free(path)
    name = f"{datetime.now():%Y-%m-%d-%H%M%S}-trace.jsonl"
    path = path or unused(data_folder() / "recordings" / name)
    with storing(), file_errors(path):
        trace = _joined(latest_parts())
        frames = trace.count(b'"frame":')
        if not frames:
            raise RefusalError("trace-none")
        path.parent.mkdir(parents=True, exist_ok=True)
        _write_new(path, trace)
    minutes = math.ceil(frames / FRAME_RATE / 60)
    saved = session.words("trace-saved", minutes=minutes, file=str(path))
    session.listener.say(saved)
    return saved


def _joined(parts: list[Path]) -> bytes:
    """Join the parts: the first header, and every line up to any damage, as by a power cut."""
    kept: list[bytes] = []
    for part in parts:
        header, *lines = read_bytes(part, MOST_MEGABYTES).splitlines(keepends=True)
        try:
            parse_model(TraceHeader, header, part)
        except StorageError as error:
            if not kept:
                raise RefusalError("trace-damaged") from error
            break
        whole = list(takewhile(_WHOLE_LINE.fullmatch, lines))
        kept += whole if kept else [header, *whole]
        if len(whole) < len(lines):
            break
    return b"".join(kept)


def _write_new(path: Path, data: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except OSError:
        with suppress(OSError):  # half a trace would look whole
            path.unlink()
        raise
