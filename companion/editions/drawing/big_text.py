"""Big letters, drawn with half blocks from pyfiglet's bitmap fonts.

At scale 1 a dot is one cell wide and half a cell high, which makes it square.
"""

import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from rich.text import Text

from companion.editions.drawing.blocks import Block, width_of

if TYPE_CHECKING:
    from pyfiglet import FigletFont

Dots = frozenset[tuple[int, int]]
"""A bitmap: the column and the row of each inked dot."""

DIGIT_HEIGHT = 3
"""The height of a big digit in rows, at scale 1."""

_SMALL = "5x7"
_WIDE = "mono9"
"""The fallback font, which has Greek, Cyrillic and all of Latin, but needs more room."""
_HALVES = " ▀▄█"
_ACCENTS = {
    "\N{COMBINING GRAVE ACCENT}": ("`", {1: -2, 2: -1}),
    "\N{COMBINING ACUTE ACCENT}": ("'", {1: -2, 2: -1}),
    "\N{COMBINING CIRCUMFLEX ACCENT}": ("^", {0: -2, 1: -1}),
    "\N{COMBINING TILDE}": ("~", {0: -2, 1: -1}),
    "\N{COMBINING DIAERESIS}": ('"', {0: -2}),
    "\N{COMBINING CEDILLA}": (",", {5: 6, 6: 7}),
}
"""The sign that stands for each accent, and where its rows go on a capital."""


def width_for(digits: int, scale: int) -> int:
    """The width in cells of a big number with so many digits."""
    return (5 * digits - 1) * scale


def big(text: str, scale: int, height: int) -> Block:
    """The text in big letters at this scale, or empty if no font has all its characters.

    If `height` leaves a spare row, it is shared above and below.
    """
    block = enlarged(_dots(text), scale)
    return enlarged(_dots(text), scale, margin=1) if len(block) < height else block


def biggest(text: str, width: int, height: int) -> Block:
    """The text in big letters at the largest scale that fits. Empty if none does."""
    for scale in range(height // DIGIT_HEIGHT, 0, -1):
        block = big(text, scale, height)
        if width_of(block) <= width and len(block) <= height:
            return block
    return []


def enlarged(dots: Dots, scale: int, margin: int = 0) -> Block:
    """Draw dots as half blocks at this scale. `margin` is the half rows to leave above."""
    return [Text(line) for line in _lines(dots, scale, margin)]


@lru_cache(maxsize=512)
def _lines(dots: Dots, scale: int, margin: int) -> tuple[str, ...]:
    if not dots:
        return ()
    columns, rows = zip(*dots, strict=True)

    def inked(x: int, y: int) -> bool:
        return (x // scale, y // scale) in dots

    across = range(min(columns) * scale, (max(columns) + 1) * scale)
    down = range(min(rows) * scale - margin, (max(rows) + 1) * scale, 2)
    return tuple("".join(_HALVES[inked(x, y) + 2 * inked(x, y + 1)] for x in across) for y in down)


@lru_cache(maxsize=512)
def _dots(text: str) -> Dots:
    text = unicodedata.normalize("NFC", text).replace("’", "'")
    for glyph in (_small_glyph, _wide_glyph):
        glyphs = [glyph(character) for character in text]
        if all(each or c == " " for each, c in zip(glyphs, text, strict=True)):
            return _in_a_row(glyphs)
    return frozenset()


def _in_a_row(glyphs: Iterable[Dots]) -> Dots:
    row: set[tuple[int, int]] = set()
    start = 0
    for glyph in glyphs:
        columns = [x for x, _ in glyph] or [0]
        row |= {(start + x - min(columns), y) for x, y in glyph}
        start += max(columns) - min(columns) + 2
    return frozenset(row)


def _small_glyph(character: str) -> Dots:
    """A character's dots in the small font, whose own signs stand in for the accents it lacks."""
    letter, *accents = list(unicodedata.normalize("NFD", character))
    letter = letter.replace("0", "O")  # its zero is narrow
    dots = _glyph(_SMALL, letter) if letter.isascii() else frozenset()
    if not dots or not accents:
        return dots
    if accents[1:] or accents[0] not in _ACCENTS:
        return frozenset()
    sign, moves = _ACCENTS[accents[0]]
    accent = {(x, moves[y]) for x, y in _glyph(_SMALL, sign) if y in moves}
    shift = (_twice_the_middle(dots) - _twice_the_middle(accent) + 1) // 2
    return dots | {(x + shift, y) for x, y in accent}


def _twice_the_middle(dots: Iterable[tuple[int, int]]) -> int:
    columns = [x for x, _ in dots]
    return min(columns) + max(columns)


def _wide_glyph(character: str) -> Dots:
    # The font also claims scripts that it draws as smudges.
    alphabet = unicodedata.name(character, "").partition(" ")[0]
    known = character.isascii() or alphabet in ("LATIN", "GREEK", "CYRILLIC")
    return _glyph(_WIDE, character) if known else frozenset()


def _glyph(name: str, character: str) -> Dots:
    rows = enumerate(_font(name).chars.get(ord(character), ()))
    cells = [(x, y, cell) for y, row in rows for x, cell in enumerate(row)]
    if name == _SMALL:
        return frozenset((x, y) for x, y, cell in cells if cell == "#")
    upper = {(x, 2 * y) for x, y, cell in cells if cell in "▀█"}
    return frozenset(upper | {(x, 2 * y + 1) for x, y, cell in cells if cell in "▄█"})


@cache
def _font(name: str) -> "FigletFont":
    from pyfiglet import FigletFont  # late, since most screens have no big letters

    return FigletFont(name)
