"""True-to-size SVG pages of stickers. Lengths are in millimetres.

>>> pages = sheet_pages(range(1, 21), Medium.SWELL, Paper.A4)
>>> len(pages), 'width="210mm"' in pages[0]
(1, True)
"""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from html import escape

from sticker_codes.marks import RAISED, SMALLEST_OUTLINE, marks, marks_size
from sticker_codes.shapes import to_shapes


class Medium(StrEnum):
    SWELL = "swell"
    """Filled black shapes, which rise. All else is blue, which stays flat."""
    CUTTER = "cutter"
    """Closed contours and no text: red round the shapes, blue round each sticker."""


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def size(self) -> tuple[float, float]:
        return (210, 297) if self is Paper.A4 else (215.9, 279.4)


RULER = 50
FLAT = "#0070c8"
"""A blue of cyan and magenta alone, since it is black ink that rises."""

_PADDING = 3.0
_MARGIN = 12.0
_HEADER = 16.0
_LABEL = 8.5
_SPACING = 4.0


def sticker_size(number: int) -> tuple[float, float]:
    """The width and height of a number's sticker, once cut out."""
    width, height = marks_size(to_shapes(number))
    return max(width, SMALLEST_OUTLINE) + 2 * _PADDING, max(height, SMALLEST_OUTLINE) + 2 * _PADDING


def sheet_pages(
    numbers: Iterable[int],
    medium: Medium | str = Medium.SWELL,
    paper: Paper | str = Paper.A4,
    title: str = "",
) -> list[str]:
    """The SVG text of as many pages as the stickers need, in the order given."""
    medium, paper = Medium(medium), Paper(paper)
    pages = _lay_out(numbers, paper)
    return [
        _page(placed, medium, paper, f"{title} {number}/{len(pages)}" if pages[1:] else title)
        for number, placed in enumerate(pages, 1)
    ]


_Placed = list[tuple[int, float, float]]


def _lay_out(numbers: Iterable[int], paper: Paper) -> list[_Placed]:
    """Place stickers in rows: for each page, each number with its top left corner."""
    right, bottom = (length - _MARGIN for length in paper.size)
    pages: list[_Placed] = []
    x, y, next_row = right, bottom, bottom
    for number in numbers:
        width, height = sticker_size(number)
        if x + width > right:
            x, y = _MARGIN, next_row
        if y + height + _LABEL > bottom:
            pages.append([])
            x, y, next_row = _MARGIN, _MARGIN + _HEADER, 0
        pages[-1].append((number, x, y))
        x, next_row = x + width + _SPACING, max(next_row, y + height + _LABEL + _SPACING)
    return pages


def _page(placed: _Placed, medium: Medium, paper: Paper, title: str) -> str:
    lines = []
    for number, x, y in placed:
        lines += ["<g>", f"<title>{number}</title>", *_sticker(number, x, y, medium), "</g>"]
    return svg_page(lines, medium, paper, title)


def svg_page(elements: Iterable[str], medium: Medium, paper: Paper, title: str) -> str:
    """A page at true size, headed by its title and a bar to measure."""
    width, height = paper.size
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}" font-family="Arial, sans-serif">',
        f"<title>{escape(title)}</title>",
        _guide(_MARGIN, _MARGIN + 7, RULER, 3, medium),
    ]
    if medium is Medium.SWELL:
        # Or a browser adds margins, and spills on to a second page.
        lines.append(f"<style>@page {{ size: {width}mm {height}mm; margin: 0 }}</style>")
        lines.append(_text(_MARGIN, _MARGIN + 4, title))
        lines.append(_text(_MARGIN + RULER + 2, _MARGIN + 10, f"{RULER} mm"))
    return "\n".join([*lines, *elements, "</svg>\n"])


def _sticker(number: int, x: float, y: float, medium: Medium) -> Iterator[str]:
    width, height = sticker_size(number)
    yield _guide(x, y, width, height, medium)
    swell = medium is Medium.SWELL
    if swell:
        yield _text(x, y + height + _LABEL - 1, str(number), _LABEL)
    paint = RAISED if swell else _hairline("#f00")
    yield from marks(to_shapes(number), x + width / 2, y + height / 2, paint)


def _guide(x: float, y: float, width: float, height: float, medium: Medium) -> str:
    paint = _hairline(FLAT if medium is Medium.SWELL else "#00f")
    return f'<rect x="{x:.2f}" y="{y:.2f}" width="{width:g}" height="{height:g}" {paint}/>'


def _hairline(colour: str) -> str:
    return f'fill="none" stroke="{colour}" stroke-width="0.2"'


def _text(x: float, y: float, text: str, size: float = 4.5) -> str:
    return f'<text x="{x:.2f}" y="{y:.2f}" font-size="{size}" fill="{FLAT}">{escape(text)}</text>'
