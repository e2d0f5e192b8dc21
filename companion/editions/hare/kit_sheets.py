"""Hare and Tortoise for a group with no box: the pawns' stickers, and a board on six pages."""

from collections.abc import Iterator, Sequence

from companion.editions.edition import BOARD_PAGE, BoardPlace, RaisedBoard
from companion.games.hare import Hare
from companion.games.hare.board import SQUARES, Square, track
from companion.text.words import Words

_COLUMNS = 9
_WIDE, _ROW = BOARD_PAGE[0] / 3, BOARD_PAGE[1] / 4
_HIGH = _ROW - 8
"""A square's height. Rows touch only where the track turns, so that a finger cannot stray."""
_END_CELLS = 3
"""The width in cells of the start and the finish, which must hold every pawn."""
# None is a dot, a circle or a square, which would be read as part of the number.
_SIGNS = {
    Square.HARE: "M-7-6L0 6L7-6",
    Square.CARROT: "M-11-3.5L11 0L-11 3.5z",
    Square.LETTUCE: "M-15 0q3.75-10 7.5 0t7.5 0t7.5 0t7.5 0",
    Square.TORTOISE: "M-8 4a8 8 0 0 1 16 0z",
    Square.FLAG: "M-5 6V-6L6-3L-5 0z",
    Square.SECOND: "M-4-6v12m8 0v-12",
    Square.THIRD: "M-8-6v12m8 0v-12m8 0v12",
    Square.FOURTH: "M-12-6v12m8 0v-12m8 0v12m8 0v-12",
    Square.START: "M-50 0H50M38-10L50 0L38 10",
    Square.FINISH: "M-60 8" + "l10-16l10 16" * 6,
}
_CARROT_LEFTWARDS = "M11-3.5L-11 0L11 3.5z"  # it is felt as an arrow, so it points along the track
_SOLID = (Square.CARROT, Square.TORTOISE, Square.FLAG)


def _places(rules: str, words: Words) -> Iterator[BoardPlace]:
    cell = 0
    for square, kind in enumerate(track(rules)):
        cells = 1 if square in SQUARES else _END_CELLS
        row, along = divmod(cell, _COLUMNS)
        cell += cells
        column = _COLUMNS - along - cells if row % 2 else along
        name = words.text(f"hare-kind-{kind.name.lower()}")
        yield BoardPlace(
            column * _WIDE,
            row * _ROW,
            cells * _WIDE,
            _HIGH if cell % _COLUMNS else _ROW,
            f"{square} {name}" if square in SQUARES else name,
            square if square in SQUARES else None,
            _CARROT_LEFTWARDS if kind is Square.CARROT and row % 2 else _SIGNS[kind],
            kind in _SOLID,
        )


_SEATS = range(1, Hare.seats.stop)
KIT_SHEETS: dict[str, Sequence[int] | RaisedBoard] = {
    "pawns": (*_SEATS, *_SEATS),  # a second pawn, or a reminder to keep in front of the player
    "raised-board": RaisedBoard(_places),
}
