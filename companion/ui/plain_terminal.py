"""Plain mode on a terminal, laid out for a screen reader and a braille display.

- A display shows the cursor's row, so between lines the cursor rests at the start of the reply.
- A reader speaks only what it finds on the screen, so a long reply comes a page at a time.
- Unless Enter was the last key, Orca speaks new text only if the cursor is at its very end, and
  the screen has not just scrolled. So blank rows come first, then the text, and then the rest.
"""

import shutil
import sys
import textwrap
import time
from collections import deque
from collections.abc import Iterable

from companion.dialogue.session import Session
from companion.ui import lines
from companion.ui.line_editor import LineEditor, line_editor
from companion.ui.lines import BRAILLE_CELLS, Plain
from companion.ui.signals import on_termination

PAGE_SECONDS = 1.0
"""The pause after a full page.

Far longer than a reader needs to see a page, and far shorter than it needs to say it.
"""
SCROLL_SECONDS = 0.15
REST_SECONDS = 0.5
_BLANK_ROWS = 2
"""Rows kept blank under the text. With fewer, a terminal counts a line ending as new text."""
_SHORTEST_ROW = 4
"""The fewest characters in a row. NVDA may take fewer for a typed character, and not speak them."""


def rows_of(said: Iterable[str], width: int) -> list[str]:
    """Wrap sentences into shared rows, to fill a braille display. A menu's entry has its own."""
    shortest = BRAILLE_CELLS if width > BRAILLE_CELLS else _SHORTEST_ROW
    rows: list[str] = []
    after_entry = True
    for text in filter(str.strip, said):
        entry = text.partition(". ")[0].isdecimal()
        if not (entry or after_entry):
            both = rows[-1] + (". " if rows[-1][-1].isalnum() else " ") + text
            if len(both) <= width or len(rows[-1]) < shortest:
                text = both
                rows.pop()
        rows += textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)
        after_entry = entry
    return rows


class PlainTerminal(Plain):
    """Plain mode that prints a reply a page at a time, and rests the cursor at its start."""

    def __init__(self, session: Session, editor: LineEditor) -> None:
        super().__init__(session, editor)
        self._editor = editor
        self._unprinted: deque[str] = deque()
        self._print_at = self._rest_at = 0.0
        self._scrolled = False
        self._reply_rows = self._awaited_rows = 0
        self._raised = 0
        """How far the cursor is above the row on which the next line is typed."""

    def report(self, ok: bool | None = None) -> None:
        if said := self._said():
            self._lay_out(said)
        now, after_enter = time.monotonic(), ok is not None
        if self._unprinted and now >= self._print_at:
            if after_enter or self._scrolled or self._editor.editing:
                self._print_page()
                self._rest_at = now if after_enter else now + REST_SECONDS
            else:
                self._make_room()
                self._scrolled, self._print_at = True, now + SCROLL_SECONDS
        whole = not (self._unprinted or self.session.busy)
        if self._reply_rows and whole and now >= self._rest_at:
            self._rest_on_reply()

    def read(self, seconds: float) -> str | None:
        if not self._editor.editing and self._editor.key_waits(seconds):
            while self._unprinted:  # whoever types has heard enough
                self._print_page()
            self.lower_cursor()
            self._reply_rows = 0
            self._editor.start()
        line = self._editor.get(seconds) if self._editor.editing else None
        if line is not None:
            self._print_at = 0.0
        return line

    def print_the_rest(self) -> None:
        while self._unprinted:
            time.sleep(self.session.platform.tick_seconds)
            self.report()

    def lower_cursor(self) -> None:
        """Move the cursor back down to the row on which the next line is typed."""
        _put("\n" * self._raised)
        self._raised = 0

    def _lay_out(self, said: list[str]) -> None:
        """Wrap a reply to the terminal's width, and queue its rows for printing."""
        width = max(1, shutil.get_terminal_size().columns - 1)
        if self.session.listener.settings.verbosity == "brief":
            width = min(width, BRAILLE_CELLS)
        rows, awaited = rows_of(said, width), rows_of(said[-1:], width)
        if self._reply_rows + len(self._unprinted) + len(rows) > _most_rows():
            rows = rows_of(said[:-1], width) + awaited
        self._unprinted += rows
        self._awaited_rows = max(1, len(awaited))

    def _make_room(self) -> None:
        """Scroll blank rows into view for the next page."""
        self.lower_cursor()
        rows = min(_page_rows(), len(self._unprinted)) + _BLANK_ROWS - 1
        _put("\n" * rows + _up(rows))

    def _print_page(self) -> None:
        if not self._editor.editing:
            self._make_room()
        page = [self._unprinted.popleft() for _ in range(min(_page_rows(), len(self._unprinted)))]
        text = "\n".join(page)
        _put(f"\n{text}\n{self._editor.typed()}" if self._editor.editing else text)
        self._raised, self._scrolled = 0 if self._editor.editing else 1, False
        self._reply_rows += len(page)
        self._print_at = time.monotonic() + PAGE_SECONDS * len(page) / _page_rows()

    def _rest_on_reply(self) -> None:
        """Raise the cursor to the reply's start, or to the prompt if that has scrolled away."""
        rows, self._reply_rows = self._reply_rows, 0
        if self._raised:
            if rows > _most_rows():  # its start has scrolled away
                rows = min(self._awaited_rows, _most_rows())
            _put("\r" + _up(rows - self._raised))
            self._raised = rows


def converse(session: Session) -> None:
    """Run a session in plain mode on a terminal, with line editing."""
    with line_editor() as editor, on_termination(sys.exit):
        terminal = PlainTerminal(session, editor)
        try:
            lines.converse(session, terminal)
            terminal.print_the_rest()
        finally:
            terminal.lower_cursor()


def _page_rows() -> int:
    return max(1, shutil.get_terminal_size().lines // 2)


def _most_rows() -> int:
    return max(1, shutil.get_terminal_size().lines - _BLANK_ROWS)


def _up(rows: int) -> str:
    return f"\x1b[{rows}A" if rows else ""


def _put(text: str) -> None:
    sys.stdout.write(text)
    sys.stdout.flush()
