"""The trace on disk: a few parts that each begin with a header, of which the oldest is dropped."""

import secrets
import shutil
from collections import deque
from concurrent.futures import Executor, Future
from pathlib import Path

from companion.storage.files import data_folder

PARTS = 8
PART_BYTES = 3_000_000
"""The size at which a new part begins: about five minutes of frames."""
_LEFT_FREE = 50_000_000
"""Bytes of disk that a trace leaves free, since the journal needs them more."""
_MOST_WAITING = 120


def _folder() -> Path:
    return data_folder() / "trace"


def latest_parts() -> list[Path]:
    """The parts of the latest game, in order. Raises OSError."""
    parts = [path for path in _folder().glob("*-*.jsonl") if path.stat().st_size]
    latest = max(parts, key=lambda path: path.stat().st_mtime, default=None)
    return sorted(path for path in parts if latest and _game(path) == _game(latest))


def _game(part: Path) -> str:
    return part.name.partition("-")[0]


class TraceStore:
    """Writes one game's trace to disk, in parts.

    Only the worker touches the disk. At any trouble the trace ends, rather than have a hole.
    """

    def __init__(self, worker: Executor) -> None:
        self.size = 0
        """The bytes in the current part; 0 before the first."""
        self._worker = worker
        self._game = secrets.token_hex(4)
        self._parts = 0
        self._unsent: list[bytes] = []
        self._waiting: deque[Future[None]] = deque()
        self._ended = self._failed = False

    def begin_part(self, header: bytes) -> None:
        self.flush()
        self._parts += 1
        self.size = len(header)
        self._send(header, begins=True)

    def add(self, line: bytes) -> None:
        if self.size:
            self.size += len(line)
            self._unsent.append(line)

    def flush(self) -> None:
        if self._unsent:
            self._send(b"".join(self._unsent), begins=False)
            self._unsent.clear()

    def close(self) -> None:
        self.flush()
        self._ended = True
        self._worker.shutdown(wait=False)

    def _send(self, data: bytes, begins: bool) -> None:
        while self._waiting and self._waiting[0].done():
            self._waiting.popleft()
        self._ended |= self._failed or len(self._waiting) >= _MOST_WAITING
        if not self._ended:
            self._waiting.append(self._worker.submit(self._write, self._parts, data, begins))

    def _write(self, part: int, data: bytes, begins: bool) -> None:
        try:
            if begins and not self._failed:
                self._failed = not self._make_room(part)
            if not self._failed:
                # Never recreate a part that a later game has removed: it would have no header.
                with self._path(part).open("xb" if begins else "r+b") as file:
                    file.seek(0, 2)
                    file.write(data)
        except OSError:
            self._failed = True

    def _make_room(self, part: int) -> bool:
        """Delete all but this game's latest parts. False if the disk is still too full."""
        kept = [self._path(part - back) for back in range(1, PARTS)]
        _folder().mkdir(parents=True, exist_ok=True)
        for path in sorted(_folder().glob("*-*.jsonl")):
            if path not in kept:
                path.unlink(missing_ok=True)
        return shutil.disk_usage(_folder()).free > _LEFT_FREE

    def _path(self, part: int) -> Path:
        return _folder() / f"{self._game}-{part:06}.jsonl"
