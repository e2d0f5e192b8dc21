"""A sticker's shapes, drawn large."""

from collections.abc import Sequence
from math import ceil, sqrt

from companion.editions.picture import SvgShape, at, box, shape
from companion.ui.web.messages import Drawing
from sticker_codes import CIRCLE, SQUARE

_HIGH, _GAP, _DOT = 100, 12, 11


def sticker(worths: Sequence[int]) -> Drawing | None:
    """Draw the shapes of these values. All the tens are dots in one square, as on a real one."""
    tens, circles = sum(w for w in worths if w >= SQUARE.worth) // 10, worths.count(CIRCLE.worth)
    drawn = [(88, [box("outline", 82, 82, 4), *_dots(tens)])] * bool(tens)
    drawn += [(76, [shape("circle", "outline", r=35), *_dots(1)])] * circles
    drawn += [(2 * _DOT + 4, _dots(1))] * worths.count(1)
    shapes, left = [], float(_GAP)
    for width, parts in drawn:
        shapes.append(at(left + width / 2, _HIGH / 2, *parts))
        left += width + _GAP
    return {"size": (left, _HIGH), "shapes": shapes} if shapes else None


def _dots(count: int) -> list[SvgShape]:
    across = ceil(sqrt(count)) or 1
    down, radius = ceil(count / across), _DOT if across < 3 else 9
    places = (divmod(n, across) for n in range(count))
    step = 2 * radius + 5
    return [
        shape(
            "circle",
            "dot",
            cx=step * (x - (across - 1) / 2),
            cy=step * (y - (down - 1) / 2),
            r=radius,
        )
        for y, x in places
    ]
