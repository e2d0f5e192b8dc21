"""Two windows share one data folder, so each change reads its file again under one lock."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from companion.storage.files import PRIVATE_FILE, StorageError, data_folder, make_folder

_PATIENCE = 10


@contextmanager
def data_lock() -> Iterator[None]:
    """It can be nested."""
    with ExitStack() as held:
        if sys.platform != "emscripten":  # the page lets only one tab write
            from filelock import FileLock, Timeout  # late, to speak sooner

            path = data_folder() / ".lock"
            with suppress(OSError, NotImplementedError):  # the change itself says what is wrong
                make_folder(path.parent)
                try:
                    held.enter_context(FileLock(path, _PATIENCE, PRIVATE_FILE, is_singleton=True))
                except Timeout as error:
                    raise StorageError("in-use", path.parent) from error
        yield
