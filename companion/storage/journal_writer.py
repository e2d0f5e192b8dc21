"""Appending to a journal: written at once, synced in the background, never by two programs."""

import contextlib
import os
import sys
from concurrent.futures import Executor
from pathlib import Path

from companion.storage import journal, saved_games
from companion.storage.files import PRIVATE_FILE, StorageError, check_name, file_errors
from companion.storage.journal import Contents, Entry, Header

_APPEND = os.O_RDWR | os.O_APPEND | getattr(os, "O_BINARY", 0)


class JournalWriter:
    """Appends to one locked journal, noting any failure in `trouble` instead of raising.

    What cannot be written waits in memory, and is tried again with the next entry.
    """

    def __init__(self, path: Path, syncer: Executor) -> None:
        self.path = path
        self.trouble: StorageError | None = None
        self._file: int | None = None
        self._held = contextlib.ExitStack()
        self._size = 0
        self._unwritten = b""
        self._syncer = syncer

    @classmethod
    def create(cls, path: Path, header: Header, syncer: Executor) -> "JournalWriter":
        """Start a new journal. An existing file is never overwritten: that too is `trouble`."""
        writer = cls(path, syncer)
        writer.append(header)
        return writer

    @classmethod
    def reopen(cls, path: Path, syncer: Executor) -> tuple["JournalWriter", Contents]:
        """Lock a journal and then read it. Nothing is changed until an entry is appended."""
        writer = cls(path, syncer)
        writer._size = journal.read(path).size
        try:
            writer._open()
        except OSError as error:
            writer.trouble = StorageError.of(error, path)
        contents = journal.read(path)
        writer._size = contents.size
        return writer, contents

    def append(self, *lines: Header | Entry) -> None:
        self._unwritten += b"".join(line.encoded() for line in lines)
        self._write()

    def check(self) -> None:
        """Set `trouble` if another window has deleted the file, which must then stay deleted."""
        if self._file is not None and not os.fstat(self._file).st_nlink and not self.path.exists():
            self.trouble = StorageError("deleted", self.path)

    def close(self) -> None:
        if self._unwritten:
            self._write()
        self._syncer.shutdown()
        self.check()
        self._held.close()
        self._file = None

    def _open(self) -> int:
        if self._file is None:
            check_name(self.path)
            saved_games.make_journal_folder(self.path)
            new = 0 if self._size else os.O_CREAT | os.O_EXCL
            file = os.open(self.path, _APPEND | new, PRIVATE_FILE)
            with contextlib.ExitStack() as held:
                held.callback(os.close, file)
                _lock(file, self.path, held)
                self._file, self._held = file, held.pop_all()
        return self._file

    def _write(self) -> None:
        try:
            file = self._open()
            if os.fstat(file).st_size > self._size:  # a torn line, or half a failed write
                os.ftruncate(file, self._size)
            data = self._unwritten if self._ends_a_line(file) else b"\n" + self._unwritten
            written = 0
            while written < len(data):
                written += os.write(file, data[written:])
        except OSError as error:
            self.trouble = StorageError.of(error, self.path)
        except StorageError as error:
            self.trouble = error
        else:
            self._size += written
            self._unwritten, self.trouble = b"", None
            self._syncer.submit(_sync, file)
            self.check()

    def _ends_a_line(self, file: int) -> bool:
        if not self._size:
            return True
        os.lseek(file, self._size - 1, os.SEEK_SET)
        return os.read(file, 1) == b"\n"


def check_closed(path: Path) -> None:
    """Raise StorageError if another window is playing this game."""
    with file_errors(path), contextlib.ExitStack() as held:
        _lock(held.enter_context(path.open("rb")).fileno(), path, held)


def _sync(file: int) -> None:
    with contextlib.suppress(OSError):  # some network and USB file systems cannot
        os.fsync(file)


def _lock(file: int, journal: Path, held: contextlib.ExitStack) -> None:
    """Lock a journal for as long as `held` is open, or raise if another program has it."""
    if sys.platform == "emscripten":  # the page lets only one tab write
        return
    from filelock import lock_descriptor  # late, to speak sooner

    with contextlib.suppress(OSError):  # a file system without locks must still play
        if sys.platform == "win32":  # where a lock on the journal itself would bar its readers
            beside = journal.with_name(f".{journal.name}.lock")
            held.callback(_remove_lock, beside)
            file = held.enter_context(beside.open("ab")).fileno()
        if not lock_descriptor(file, blocking=False):
            raise StorageError("in-use", journal)


def _remove_lock(path: Path) -> None:
    with contextlib.suppress(OSError):  # another copy may have it open
        path.unlink()
