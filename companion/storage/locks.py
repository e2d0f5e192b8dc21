"""The data folder's lock, under which each change rereads its file: two programs may be open."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from companion.storage.files import PRIVATE_FILE, StorageError, data_folder, make_folder

_TIMEOUT_SECONDS = 10


@contextmanager
def data_lock() -> Iterator[None]:
    """Hold the data folder's re-entrant lock."""
    with ExitStack() as held:
        if sys.platform != "emscripten":  # the page lets only one tab write
            from filelock import FileLock, Timeout  # late, to speak sooner

            path = data_folder() / ".lock"
            with suppress(OSError, NotImplementedError):  # the change itself says what is wrong
                make_folder(path.parent)
                try:
                    held.enter_context(
                        FileLock(path, _TIMEOUT_SECONDS, PRIVATE_FILE, is_singleton=True)
                    )
                except Timeout as error:
                    raise StorageError("in-use", path.parent) from error
        yield
