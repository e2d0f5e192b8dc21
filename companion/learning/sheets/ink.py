"""SVG for swell paper, in millimetres: black lines rise, and blue ones stay flat."""

from collections.abc import Iterable
from html import escape

from companion.editions.edition import BOARD_PAGE
from sticker_codes import Medium, Paper
from sticker_codes.marks import LINE
from sticker_codes.sheets import FLAT, svg_page

RAISED_LINE = f'stroke="#000" stroke-width="{LINE}" stroke-linecap="round" stroke-linejoin="round"'
FLAT_LINE = f'fill="none" stroke="{FLAT}" stroke-width="0.3"'
TOP = 27
"""Where the drawing starts, below the page's heading."""


def swell_page(
    elements: Iterable[str], paper: Paper, title: str, x: float = 0, y: float = 0
) -> str:
    """An SVG page of the BOARD_PAGE area whose top left is at x and y, centred across the paper."""
    moved = f'<g transform="translate({left_margin(paper) - x:g} {TOP - y:g})">'
    return svg_page([moved, *elements, "</g>"], Medium.SWELL, paper, title)


def left_margin(paper: Paper) -> float:
    return (paper.size[0] - BOARD_PAGE[0]) / 2


def raised_path(path: str, x: float = 0, y: float = 0, solid: bool = False) -> str:
    fill = "#000" if solid else "none"
    return f'<path transform="translate({x:g} {y:g})" d="{path}" fill="{fill}" {RAISED_LINE}/>'


def raised_box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    box = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}"'
    return f'<rect {box} fill="none" {RAISED_LINE}/>'


def flat_text(text: str, x: float, y: float, size: float, anchor: str = "start") -> str:
    font = f'font-size="{size:g}" font-weight="bold" text-anchor="{anchor}" fill="{FLAT}"'
    return f'<text x="{x:g}" y="{y:g}" {font}>{escape(text)}</text>'
