"""Where the user's files are, and how any of them is read and written."""

import errno
import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path

import platformdirs

from companion.storage.accents import looks_garbled
from companion.storage.windows_names import LONGEST_PATH, name_fault

PRIVATE_FILE, PRIVATE_FOLDER = 0o600, 0o700
_APP = "mahe-companion"
_SHARING_VIOLATION = 32


class StorageError(Exception):
    """A failure to use a file. `reason` is a short code, and `facts` the values that go with it."""

    def __init__(self, reason: str, path: Path, **facts: int | str) -> None:
        super().__init__(reason, path, facts)
        self.reason = reason
        self.facts = {"file": path.name or str(path), **facts}

    @classmethod
    def of(cls, error: OSError, path: Path) -> "StorageError":
        """Translate an OSError about this path into a reason that can be told to the user."""
        if error.errno == errno.EINVAL and (fault := name_fault(path)):  # a memory stick
            return cls(fault[0], path, **fault[1])
        if sys.platform == "win32" and (reason := _windows_reason(error, path)):
            return cls(reason, path)
        if error.errno in (errno.EACCES, errno.EROFS) and (folder := _read_only_folder(path)):
            return cls("read-only", path, folder=folder.name or str(folder))
        reasons = {
            errno.ENOENT: "missing",
            errno.ENOTDIR: "missing",
            errno.EEXIST: "exists",
            errno.EISDIR: "folder",
            errno.EACCES: "denied",
            errno.EPERM: "denied",
            errno.EROFS: "denied",
            errno.ENOSPC: "full",
            errno.EFBIG: "full",
            errno.ENAMETOOLONG: "long-name",
            errno.ELOOP: "loop",
        }
        return cls(reasons.get(error.errno or 0, "failed"), path)


def _read_only_folder(path: Path) -> Path | None:
    """The existing folder, if any, whose permissions prevent this path from being created."""
    nearest = next(filter(os.path.lexists, (path.absolute(), *path.absolute().parents)), path)
    shut = os.access(nearest, os.X_OK) and not os.access(nearest, os.W_OK)
    return nearest if shut and nearest != path.absolute() else None


def check_writable(path: Path) -> None:
    """Raise if a new file's folder is read-only, so that long work is not done in vain."""
    if folder := _read_only_folder(path):
        raise StorageError("read-only", path, folder=folder.name or str(folder))


def _windows_reason(error: OSError, path: Path) -> str | None:
    """The real reason behind what Windows reports as a refusal of access or a missing file."""
    if getattr(error, "winerror", None) == _SHARING_VIOLATION:
        return "in-use"
    if error.errno == errno.EACCES and os.path.isdir(path):  # noqa: PTH112 (never raises)
        return "folder"
    if error.errno in (errno.ENOENT, errno.EINVAL) and len(str(path.absolute())) > LONGEST_PATH:
        return "long-name"
    return None


def check_name(path: Path) -> None:
    """Raise if this is Windows and the name is not valid there.

    Call it before opening: Windows takes `NUL` or `a:b` without a word and keeps no such file.
    """
    if sys.platform == "win32" and (fault := name_fault(path)):
        raise StorageError(fault[0], path, **fault[1])


@contextmanager
def file_errors(path: Path) -> Iterator[None]:
    """Check the path's name, and turn any OSError in the block into a StorageError."""
    check_name(path)
    try:
        yield
    except OSError as error:
        raise StorageError.of(error, path) from error


def data_folder() -> Path:
    return Path(os.environ.get("MAHE_HOME") or platformdirs.user_data_path(_APP, appauthor=False))


def settings_folder() -> Path:
    home = os.environ.get("MAHE_HOME")
    return Path(home or platformdirs.user_config_path(_APP, appauthor=False))


def cache_folder() -> Path:
    home = os.environ.get("MAHE_HOME")
    return Path(home, "cache") if home else platformdirs.user_cache_path(_APP, appauthor=False)


def documents_folder() -> Path:
    named = os.environ.get("MAHE_DOCUMENTS") or os.environ.get("MAHE_HOME")
    return Path(named or platformdirs.user_documents_path())


def desktop_folder() -> Path:
    home = os.environ.get("MAHE_HOME")
    return Path(home, "Desktop") if home else platformdirs.user_desktop_path()


def read_bytes(path: Path, megabytes: int) -> bytes:
    """Read a regular file of at most this many megabytes, or raise StorageError."""
    with file_errors(path):
        if check_regular(path).st_size > megabytes * 2**20:
            raise StorageError("too-big", path, megabytes=megabytes)
        return path.read_bytes()


def read_text(path: Path, megabytes: int = 1) -> str:
    """Read one of our own files. It is in UTF-8, unless an editor has saved it again."""
    try:
        return _plain(read_bytes(path, megabytes).decode(), path)
    except UnicodeDecodeError:
        if looks_garbled(text := read_foreign_text(path, megabytes)):
            raise StorageError("accents", path) from None
        return text


def read_foreign_text(path: Path, megabytes: int = 1) -> str:
    """Read a file that an editor or a spreadsheet has saved, guessing its encoding."""
    from ftfy import guess_bytes  # late, since it would delay the first word

    try:
        text, _ = guess_bytes(read_bytes(path, megabytes))
    except UnicodeDecodeError as error:
        raise StorageError("not-text", path) from error
    return _plain(text, path)


def _plain(text: str, path: Path) -> str:
    """Normalise line ends, and drop byte-order and end-of-file marks. Raise if it is binary."""
    if "\0" in text:
        raise StorageError("not-text", path)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that a crash leaves the old one or the new."""
    draft = path.with_name(f".{os.getpid()}.draft")
    with file_errors(path):
        make_folder(path.parent)
        try:
            _write_private(draft, "wb", data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def create_file(path: Path, data: bytes) -> None:
    """Write a new file, whole or not at all. Raise if anything is already at the path."""
    check_new(path)
    try:
        with file_errors(path):
            _write_private(path, "xb", data)
    except StorageError as error:
        if error.reason == "missing":
            raise StorageError("no-folder", path) from error
        if error.reason != "exists":
            with suppress(OSError):
                path.unlink()
        raise


def remove(path: Path) -> None:
    """Delete a file or a whole folder, if it is there."""
    with file_errors(path):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def check_new(path: Path) -> None:
    """Raise if the path is taken, saying whether by a file, a folder or a pipe."""
    with file_errors(path):
        if os.path.lexists(path):
            with suppress(FileNotFoundError):
                check_regular(path)
            raise StorageError("exists", path)


def check_regular(path: Path) -> os.stat_result:
    """Stat a path, and raise unless it is a regular file: a pipe or a device could hang a read."""
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise StorageError("folder" if stat.S_ISDIR(status.st_mode) else "pipe", path)
    return status


def _write_private(path: Path, mode: str, data: bytes) -> None:
    with open(path, mode, opener=partial(os.open, mode=PRIVATE_FILE)) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def make_folder(folder: Path) -> None:
    """Create a folder and its missing parents, each private to the user."""
    if not folder.is_dir() and folder.parent != folder:
        make_folder(folder.parent)
    folder.mkdir(PRIVATE_FOLDER, exist_ok=True)


def write_log(text: str, kind: str = "") -> Path | None:
    """Keep the details of a failure, if the disk allows."""
    path = data_folder() / "errors" / f"{datetime.now():%Y-%m-%d-%H%M%S}{kind}.log"
    with suppress(StorageError):
        write_text(path, text)
        return path
    return None


def unused(path: Path) -> Path:
    """This path, or the first numbered one like it that is free."""
    candidate, number = path, 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate
