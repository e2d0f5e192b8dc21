"""The two line modes: plain for screen readers and braille, JSON for programs."""

import json
import queue
import sys
import textwrap
import threading
import time
from collections.abc import Iterator
from typing import Any, Protocol

from companion.dialogue.listener import Listener
from companion.dialogue.session import Session
from companion.input.lines import LONGEST_LINE
from companion.text.words import Announcement

BRAILLE_CELLS = 40
_LONGEST_BYTES = 4 * LONGEST_LINE + 4


class LineSource(Protocol):
    ended: bool

    def get(self, seconds: float) -> str | None:
        """The next line, if it comes in time."""


class Plain:
    """The plain line mode: reads lines, and prints each announcement on its own line."""

    def __init__(self, session: Session, lines: LineSource | None = None) -> None:
        self.session = session
        self.lines = lines or _Lines()

    def read(self, seconds: float) -> str | None:
        return self.lines.get(seconds)

    def report(self, ok: bool | None = None) -> None:
        """Print what has been said. `ok` is whether a line was accepted, or None if none came."""
        for said in self._said():
            brief = self.session.listener.settings.verbosity == "brief"
            write(textwrap.fill(said, BRAILLE_CELLS, break_long_words=False) if brief else said)

    def farewell(self) -> None:
        """Print the last words, once the input has ended."""
        self.report()

    def _said(self) -> list[str]:
        return [said.shown for said in self.session.listener.take() if said.shown]


class Json(Plain):
    """The JSON line mode: prints one object for each line, and for each change in between."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._seen: tuple[tuple[str, bool], object] = (("none", False), None)

    def report(self, ok: bool | None = None) -> None:
        said, table = self._said(), self.session.last_table
        board, state = (table.board, table.state) if table else ("none", None)
        kit = board, bool(table and table.halt)
        if said or ok is not None or kit != self._seen[0] or state is not self._seen[1]:
            self._seen, summary = (kit, state), table.summary() if table else None
            answer = {"ok": ok is not False, "said": said, "board": board, "halted": kit[1]}
            answer["state"] = summary
            write(json.dumps(answer, ensure_ascii=False))

    def farewell(self) -> None:
        """Print nothing, since the end of input is not a line to answer."""


def write(text: str) -> None:
    print(text, flush=True)


def say_and_write(listener: Listener, *said: Announcement) -> None:
    listener.say(*said)
    for each in said:
        write(each.shown)


def converse(session: Session, output: Plain) -> None:
    """Run a session in a line mode until it finishes."""
    lines, tick_seconds = output.lines, session.platform.tick_seconds
    # Dice already in the wells do not count, so do not invite a roll before they have been seen.
    while session.busy and session.game:
        session.tick()
        time.sleep(tick_seconds)
    output.report(True)
    while not session.finished:
        if session.busy or (lines.ended and session.unattended):
            time.sleep(tick_seconds)
        elif lines.ended:
            session.quit()
            output.farewell()
            return
        elif (line := output.read(tick_seconds)) is not None:
            output.report(session.handle(line))
        if not session.finished:
            session.tick()
            output.report()


class _Lines:
    """Standard input, read on a thread so that the board and the voice are followed meanwhile."""

    def __init__(self) -> None:
        self.ended = False
        self._wanted = threading.Semaphore(0)
        self._asked = False
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        threading.Thread(target=self._read, args=(sys.stdin,), daemon=True).start()

    def get(self, seconds: float) -> str | None:
        # One line at a time: what follows may be meant for the Textual screen.
        if not self._asked:
            self._asked = True
            self._wanted.release()
        try:
            line = self._lines.get(timeout=seconds)
        except queue.Empty:
            return None
        self._asked, self.ended = False, line is None
        return line

    def _read(self, stdin: Any) -> None:
        lines = read_lines(stdin)
        while self._wanted.acquire():
            line = next(lines, None)
            self._lines.put(line)
            if line is None:
                return


def read_lines(stdin: Any) -> Iterator[str]:
    # Unbuffered, since a thread left waiting on a buffer's lock aborts Python at exit.
    source = stdin and getattr(stdin.buffer, "raw", stdin.buffer)
    pending = b""
    try:
        while source and (data := source.read(4096)):
            *whole, pending = (pending + data).split(b"\n")
            pending = pending[:_LONGEST_BYTES]
            yield from (line.decode(errors="replace") for line in whole)
    except (OSError, ValueError):  # the terminal has closed
        return
    if pending:
        yield pending.decode(errors="replace")
