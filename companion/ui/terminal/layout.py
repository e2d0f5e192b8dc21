"""Sharing the screen's rows among its parts. The prompt is served first, and the board last."""

from typing import Any

from rich.cells import cell_len
from rich.text import Text

from companion.dialogue.view import View
from companion.editions import EDITIONS
from companion.editions.drawing import Drawing
from companion.editions.drawing.blocks import Block, blank, centred, fitted
from companion.text.words import Words
from companion.ui.terminal import prompt
from companion.ui.terminal.large_view import large_view
from companion.ui.terminal.sensors import sensors_block
from companion.ui.terminal.summary import summary
from companion.ui.terminal.themes import FRAME, PROMPT
from companion.ui.terminal.transcript import Transcript
from companion.ui.terminal.wrapping import head, tail

_SEPARATOR = " · "
_TYPED_ROWS = 3
_LEAST_WORDS = 3
"""Rows under a board, for the prompt and the latest words."""
_SMALL_BOARD = 13
"""The height up to which a board may take all but `_LEAST_WORDS` rows."""
_FRAMED_LARGE_VIEW = 18
"""The screen height below which the large view takes the rows of the footer and a bare title."""


class _Rows:
    """The screen's rows that are still free, handed out until none is left."""

    def __init__(self, count: int) -> None:
        self.left = count

    def take(self, wanted: int) -> int:
        taken = max(0, min(wanted, self.left))
        self.left -= taken
        return taken


def screen_lines(
    view: View, said: Transcript, words: Words, large: bool, width: int, height: int
) -> Block:
    """Lay out the whole screen, as one line for each row."""
    inner, rows = max(width - 2, 2), _Rows(height)
    drawing = _drawing(view, words)
    question, typing = prompt.question_and_typing(view, inner)
    entries, current = prompt.menu_entries(view, inner), view.current or 0

    typed_rows = rows.take(bool(typing))
    menu_rows = rows.take(bool(entries) and rows.left > 1)
    asked = head(question, inner, rows.take(len(question)))
    menu_rows += rows.take(len(entries[current]) - 1 if entries else 0)
    title_rows = rows.take(bool(view.status))
    typed_rows += rows.take(min(len(typing), _TYPED_ROWS) - 1)
    gauge_rows = rows.take(bool(view.bars or view.sensors))
    progress = prompt.progress_bar(view, inner)[: rows.take(bool(view.progress))]
    said_rows = rows.take(bool(said.latest))

    framed = not (drawing and large and height < _FRAMED_LARGE_VIEW)
    reading = said.latest_height(inner) - said_rows if said.wants_reading else 0
    menu_rows += rows.take(len(entries) > 1)  # to count the others
    summary_rows = rows.take(bool(drawing))
    said_rows += rows.take(reading)
    footer_rows = rows.take(framed)
    title_rows = title_rows or rows.take(framed)

    game: Block = []
    if drawing:
        rows.left += summary_rows
        game = _game(drawing, large, width, rows.left, height - title_rows - footer_rows)
        rows.take(len(game))
    menu_rows += rows.take(sum(map(len, entries)) - menu_rows)
    typed_rows += rows.take(len(typing) - typed_rows)
    gauges = prompt.gauges(view, inner, gauge_rows + rows.left)
    if view.sensors:  # some rows stay for what is said
        gauges = sensors_block(view.sensors, inner, gauge_rows + max(0, rows.left - _LEAST_WORDS))
    rows.take(len(gauges) - gauge_rows)
    menu = prompt.menu_window(entries, current, inner, menu_rows)
    choices = [*menu, *progress, *gauges]
    rows.left += menu_rows - len(menu)
    if choices and rows.take(1):
        choices.append(Text("─" * inner))
        choices[:0] = blank(rows.take(rows.left > _LEAST_WORDS))
    said_rows += rows.left
    heard = said.lines(inner, said_rows)

    return [
        *_band([Text(_title(view, words, inner))][:title_rows], width, FRAME),
        *game,
        *_band([*asked, *tail(typing, typed_rows)], width, PROMPT),
        *_band([*choices, *heard, *blank(said_rows - len(heard))], width),
        *_band([Text(_footer(view, words, inner))][:footer_rows], width, FRAME),
    ]


def _drawing(view: View, words: Words) -> Drawing[Any] | None:
    board = view.board
    kind = board and EDITIONS[board.game].drawing
    return kind()(board.state, words, board.cursor, board.doubted) if board and kind else None


def _game(drawing: Drawing[Any], large: bool, width: int, free: int, body: int) -> Block:
    """Draw the board or the large view, or a summary if there is no room.

    The board's share depends only on the screen, so that it keeps still as the words change.
    """
    for_words = body // 5 if large else 3 + body // 6
    room = min(free, body - _LEAST_WORDS, max(body - for_words, _SMALL_BOARD))
    block = large_view(drawing, width, room) if large else drawing.board(width, room)
    if block:
        return centred(block, width)
    return _band(summary(drawing, width - 2, min(free, max(body - _LEAST_WORDS - 1, 1))), width)


def _title(view: View, words: Words, width: int) -> str:
    """The title bar: the program's name and the status, or only the status if both do not fit."""
    title = _SEPARATOR.join([words.text("home-name"), *view.status])
    if view.status and cell_len(title) > width:
        title = _SEPARATOR.join(view.status)
    return fitted(title, width)


def _footer(view: View, words: Words, width: int) -> str:
    """The footer's key hints. The longest are dropped to fit, which leaves menu and help."""
    hints = words.text(f"{view.board.game if view.board else 'home'}-footer").split(_SEPARATOR)
    while cell_len(_SEPARATOR.join(hints)) > width:
        hints.remove(max(hints, key=len))
    return _SEPARATOR.join(hints)


def _band(block: Block, width: int, style: str = "") -> Block:
    """Lines with a margin, filled to the screen's width."""
    return [
        Text.assemble(" ", line, " " * (width - 1 - line.cell_len), style=style) for line in block
    ]
