"""Mahé for a group with no kit: the pieces' stickers, and a raised board on two pages."""

from collections.abc import Iterator, Sequence

from companion.editions.edition import BOARD_PAGE, BoardPlace, RaisedBoard
from companion.games.mahe.board import BEACH, STICKERS
from companion.games.mahe.state import LAST_PRIZE, TURTLES
from companion.text.words import Words

_WIDE, _HIGH = BOARD_PAGE[0] / 4, 38
_LINK = 12
"""The length of the thick line from the raft to square 1."""
# The column and row of squares 1 to 20, anticlockwise. The beach fills the two cells that are left.
_RING = (
    *((column, 4) for column in (6, 7)),
    *((7, row) for row in (3, 2, 1)),
    *((column, 0) for column in range(7, -1, -1)),
    *((0, row) for row in (1, 2, 3)),
    *((column, 4) for column in range(4)),
)
_WAVES = "".join(f"M-36 {y}q6-6 12 0t12 0t12 0t12 0t12 0t12 0" for y in (-5, 5))
_LOGS = "M-50-5h100M-50 5h100"


def _places(rules: str, words: Words) -> Iterator[BoardPlace]:
    for square, (column, row) in enumerate(_RING, 1):
        sticker = square if square in STICKERS else None
        yield BoardPlace(column * _WIDE, row * _HIGH, _WIDE, _HIGH, str(square), sticker)
    beach = words.text("sheets-label-beach", number=BEACH)
    yield BoardPlace(4 * _WIDE, 4 * _HIGH, 2 * _WIDE, _HIGH, beach, sign=_WAVES)
    yield BoardPlace(6.5 * _WIDE - 0.5, 5 * _HIGH, 1, _LINK, "")
    raft = words.text("sheets-label-raft")
    yield BoardPlace(5 * _WIDE, 5 * _HIGH + _LINK, 3 * _WIDE, _HIGH, raft, sign=_LOGS, rounded=True)
    pile = words.text("sheets-label-pile", eggs=LAST_PRIZE)
    yield BoardPlace(4.1 * _WIDE, 1.75 * _HIGH, 1.7 * _WIDE, 1.5 * _HIGH, pile, LAST_PRIZE)


KIT_SHEETS: dict[str, Sequence[int] | RaisedBoard] = {
    "turtles": (*TURTLES, *TURTLES),  # and their tokens
    "raised-board": RaisedBoard(_places),
}
