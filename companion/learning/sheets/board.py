"""A raised-line board, as pages to cut out and join."""

import re
from collections.abc import Iterator, Sequence

from companion.editions.edition import BOARD_PAGE, BoardPlace
from companion.learning.sheets.ink import FLAT_LINE, flat_text, raised_box, raised_path, swell_page
from companion.text.words import Words
from sticker_codes import Paper, to_shapes
from sticker_codes.marks import LINE, marks, marks_size

_NUMBER, _WORD = 11, 8
"""The type sizes: 31 and 23 points."""
_TRIM = 1
"""Scissors leave the outer lines whole, and those of two pages are felt as one."""
_SIGN = 12 + LINE
"""The height of a sign above a sticker."""


def board_pages(places: Sequence[BoardPlace], paper: Paper, title: str, words: Words) -> list[str]:
    """Draw a board as SVG pages for swell paper, in reading order."""
    width, height = BOARD_PAGE
    tiles: dict[tuple[int, int], list[str]] = {}
    for place in places:
        tile = int(place.y // height), int(place.x // width)
        tiles.setdefault(tile, []).extend(["<g>", *_drawn(place), "</g>"])
    rows, columns = (max(each) + 1 for each in zip(*tiles, strict=True))
    pages = []
    for (row, column), elements in sorted(tiles.items()):
        x, y = column * width, row * height
        frame = f"M{x - _TRIM} {y - _TRIM}h{width + 2 * _TRIM}v{height + 2 * _TRIM}H{x - _TRIM}z"
        where = {"row": row + 1, "rows": rows, "column": column + 1, "columns": columns}
        heading = words.text("sheets-title-tile", title=title, **where)
        pages.append(
            swell_page([f'<path d="{frame}" {FLAT_LINE}/>', *elements], paper, heading, x, y)
        )
    return pages


def _drawn(place: BoardPlace) -> Iterator[str]:
    radius = place.height / 2 if place.rounded else 0
    number, words = re.findall(r"(\d*)[, ]*(.*)", place.label)[0]
    yield flat_text(
        number or words, place.x + 2 + radius, place.y + 10.5, _NUMBER if number else _WORD
    )
    if number and words:
        yield flat_text(words, place.x + place.width - 2, place.y + 5.5, 3.5, anchor="end")
    yield raised_box(place.x, place.y, place.width, place.height, radius)
    x = place.x + place.width / 2
    sign_y = sticker_y = place.y + place.height / 2
    if place.sticker and place.sign:  # with equal room above, between and below
        tall = marks_size(to_shapes(place.sticker))[1]
        gap = (place.height - LINE - _SIGN - tall) / 3
        sign_y, sticker_y = sign_y - (gap + tall) / 2, sticker_y + (gap + _SIGN) / 2
    if place.sign:
        yield raised_path(place.sign, x, sign_y, place.solid)
    if place.sticker:
        yield from marks(to_shapes(place.sticker), x, sticker_y)
