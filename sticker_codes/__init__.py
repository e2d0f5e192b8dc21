"""The tactile number code: numbers, shapes and the words for them.

It needs only the standard library. A refusal is a `StickerError`, which names its `problem`.

>>> describe(17, "en")
'a pointed square, a pointed circle and two dots'
>>> read("carré à deux points"), read("carré pointé et deux points")
(20, 12)
>>> describe(26, "fr")
'un carré pointé à deux points, un rond pointé et un point'
>>> [shape.worth for shape in to_shapes(37)]
[30, 5, 1, 1]
>>> from_shapes([DOT, CIRCLE])
6
>>> len(sheet_pages(range(1, 64), "swell", "a4"))  # the SVG text of each page
3
>>> sticker_size(15)  # in millimetres
(37.0, 19.0)
"""

from sticker_codes.reading import read
from sticker_codes.shapes import (
    CIRCLE,
    DOT,
    HIGHEST,
    LOWEST,
    SQUARE,
    Outline,
    Problem,
    Shape,
    StickerError,
    from_shapes,
    to_shapes,
)
from sticker_codes.sheets import Medium, Paper, sheet_pages, sticker_size
from sticker_codes.words import LANGUAGES, describe

__all__ = [
    "CIRCLE",
    "DOT",
    "HIGHEST",
    "LANGUAGES",
    "LOWEST",
    "SQUARE",
    "Medium",
    "Outline",
    "Paper",
    "Problem",
    "Shape",
    "StickerError",
    "describe",
    "from_shapes",
    "read",
    "sheet_pages",
    "sticker_size",
    "to_shapes",
]
