"""Standard output and error, made to behave alike on every system."""

import errno
import io
import sys
from typing import Any, TextIO


class _WindowsPipe(io.FileIO):
    """A pipe that raises BrokenPipeError once closed, where Windows reports an invalid argument."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno == errno.EINVAL:
                raise BrokenPipeError(errno.EPIPE, error.strerror) from error
            raise


def prepare_streams() -> None:
    """Make standard output and error write UTF-8, and report a closed pipe in the same way."""
    sys.stdout = _prepared(sys.stdout, sys.__stdout__)
    sys.stderr = _prepared(sys.stderr, sys.__stderr__)


def _prepared(stream: TextIO, original: TextIO | None) -> TextIO:
    if sys.platform == "win32" and stream and stream is original and not stream.isatty():
        pipe = _WindowsPipe(stream.fileno(), "w", closefd=False)
        stream = io.TextIOWrapper(io.BufferedWriter(pipe), line_buffering=True)
    if hasattr(stream, "reconfigure"):
        stream.reconfigure(encoding="utf-8", errors="replace")
    return stream
