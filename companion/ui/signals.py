"""Handling the signals that end the program: SIGTERM, and SIGHUP when the terminal closes."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

_NAMES = ("SIGTERM", "SIGHUP")


@contextmanager
def on_termination(end: Callable[[int], None]) -> Iterator[None]:
    """Call `end` with the usual exit code instead of dying. An ignored signal stays ignored."""

    def handle(number: int, _frame: object) -> None:
        _discard_output_if_closed()
        end(128 + number)

    numbers = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    heeded = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, handle) for number in heeded}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _discard_output_if_closed() -> None:
    """Send output to the null device if it no longer goes to a terminal.

    Python's last flush would fail on a closed terminal, and change the exit code to 120.
    """
    if not os.isatty(1):  # Textual has replaced sys.stdout
        with Path(os.devnull).open("wb") as nowhere:
            for descriptor in (1, 2):
                os.dup2(nowhere.fileno(), descriptor)
