"""Lines typed on a terminal, edited by readline or by the Windows console."""

import os
import queue
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec


def available() -> bool:
    """Whether lines can be edited on this terminal.

    Emacs's shell, for one, is a terminal that edits lines itself and moves no cursor.
    """
    return sys.platform == "win32" or bool(os.getenv("TERM") != "dumb" and find_spec("readline"))


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def _prepared() -> Iterator[None]:
        import colorama

        colorama.just_fix_windows_console()
        yield

    def _key_waits(seconds: float) -> bool:
        if not msvcrt.kbhit():
            time.sleep(seconds)
        return msvcrt.kbhit()

    def _echo(on: bool) -> None:
        """The console echoes only while a line is being read."""

    def _typed() -> str:
        return ""

else:
    import select
    import termios

    _LOCAL_MODES, _CHARACTERS = 3, 6

    @contextmanager
    def _prepared() -> Iterator[None]:
        """Set the terminal up for line editing, and restore it afterwards."""
        import readline  # noqa: F401  (importing it is what gives `input` its editing)

        before = termios.tcgetattr(0)
        try:
            _echo(False)
            yield
        finally:
            with suppress(termios.error):  # the terminal has closed
                termios.tcsetattr(0, termios.TCSANOW, before)

    def _key_waits(seconds: float) -> bool:
        """Whether a key is ready to be read within this time."""
        return bool(select.select([0], [], [], seconds)[0])

    def _echo(on: bool) -> None:
        """Turn echo and canonical mode on or off.

        Off, a key cannot overwrite the reply.

        readline echoes only if it finds it on, and libedit knows Ctrl+D only in a canonical mode.
        """
        with suppress(termios.error):
            modes = termios.tcgetattr(0)
            modes[_LOCAL_MODES] &= ~(termios.ICANON | termios.ECHO)
            modes[_LOCAL_MODES] |= termios.ICANON | termios.ECHO if on else 0
            modes[_CHARACTERS][termios.VMIN], modes[_CHARACTERS][termios.VTIME] = 1, 0
            termios.tcsetattr(0, termios.TCSANOW, modes)

    def _typed() -> str:
        import readline

        return readline.get_line_buffer()


class LineEditor:
    """Reads edited lines on a thread, so that the board and the voice are followed meanwhile."""

    def __init__(self) -> None:
        self.ended = False
        self.editing = False
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()

    key_waits = staticmethod(_key_waits)
    typed = staticmethod(_typed)

    def start(self) -> None:
        self.editing = True
        threading.Thread(target=self._read, daemon=True).start()

    def get(self, seconds: float) -> str | None:
        """The line being edited, if it is finished in time."""
        try:
            line = self._lines.get(timeout=seconds)
        except queue.Empty:
            return None
        self.editing, self.ended = False, line is None
        return line

    def _read(self) -> None:
        line = None
        _echo(True)
        try:
            with suppress(EOFError, OSError):
                line = input()
        finally:
            _echo(False)
            self._lines.put(line)


@contextmanager
def line_editor() -> Iterator[LineEditor]:
    if hasattr(sys.stdin, "reconfigure") and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")
    with _prepared():
        yield LineEditor()
