"""Noticing that a call into a native library has not come back."""

import time
from collections.abc import Iterator
from contextlib import contextmanager


class Deadline:
    """Lets another thread see that a block of code has overrun its time."""

    def __init__(self) -> None:
        self._due: float | None = None

    @property
    def missed(self) -> bool:
        due = self._due
        return due is not None and time.monotonic() > due

    @contextmanager
    def within(self, seconds: float) -> Iterator[None]:
        self._due = time.monotonic() + seconds
        try:
            yield
        finally:
            self._due = None
