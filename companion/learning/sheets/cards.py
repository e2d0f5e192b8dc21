"""The sheets of practice cards, and the key card."""

from collections.abc import Iterator

from companion.editions.edition import BOARD_PAGE
from companion.learning.practice.cards import COLUMNS, SHEETS, sheet_level
from companion.learning.sheets import ink
from companion.text.words import Words
from sticker_codes import CIRCLE, DOT, SQUARE, Paper, to_shapes
from sticker_codes.marks import marks, marks_size

_WIDTH = BOARD_PAGE[0]
_CARD = _WIDTH / len(COLUMNS)
_BELOW_BARS = 32
_BAR, _BAR_PITCH = 18, 9
_CORNER = 22
_KEY = ((1, [DOT]), (5, [DOT] * 5), (10, [CIRCLE] * 2), (20, [SQUARE] * 2))
_KEY_ROW = 45
_CLEAR = 7.5
"""A quarter of an inch is left between a mark and the rounded end of a line."""


def practice_pages(paper: Paper, words: Words) -> list[str]:
    """Draw the sheets of practice cards. No answer is printed: many children have some sight."""
    pages = []
    for bars, numbers in SHEETS.items():
        elements = [ink.raised_path(f"M0 0v{_BAR}", _BAR_PITCH * bar) for bar in range(bars)]
        for place, number in enumerate(numbers):
            row, column = divmod(place, len(COLUMNS))
            x, y = column * _CARD, _BELOW_BARS + row * _CARD
            sticker = marks(to_shapes(number), x + _CARD / 2, y + _CARD / 2)
            elements += ["<g>", ink.raised_box(x, y, _CARD, _CARD), *sticker, "</g>"]
        level = words.text(f"practice-level-{sheet_level(bars)}")
        title = words.text("sheets-title-sheet", bars=bars, level=level)
        pages.append(ink.swell_page([*elements, *_top_right(paper)], paper, title))
    return pages


def key_pages(paper: Paper, words: Words) -> list[str]:
    """Draw the key card, which needs no braille: each shape leads to its worth in other shapes."""
    elements = list(_top_right(paper))
    shape_x, worth_x = 25, 110
    for row, (number, worth) in enumerate(_KEY):
        top, shape = _BELOW_BARS + row * _KEY_ROW, to_shapes(number)
        y = top + _KEY_ROW / 2
        start = shape_x + marks_size(shape)[0] / 2 + _CLEAR
        end = worth_x - marks_size(worth)[0] / 2 - _CLEAR
        elements += [
            ink.raised_box(0, top, _WIDTH, _KEY_ROW),
            *marks(shape, shape_x, y),
            ink.raised_path(f"M{start:g} {y:g}H{end:g}"),
            *marks(worth, worth_x, y),
            ink.flat_text(str(number), 150, y + 8, 22),
        ]
    return [ink.swell_page(elements, paper, words.text("sheets-title-key"))]


def _top_right(paper: Paper) -> Iterator[str]:
    """A triangle that points into the corner, and a line along which to cut that corner off."""
    yield ink.raised_path("M0 0v14l-14-14z", _WIDTH, solid=True)
    edge = _WIDTH + ink.left_margin(paper)
    yield f'<path d="M{edge - _CORNER:g} {-ink.TOP}l{_CORNER} {_CORNER}" {ink.FLAT_LINE}/>'
