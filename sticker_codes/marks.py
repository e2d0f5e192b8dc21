"""The raised marks of a sticker, as SVG. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil, sqrt

from sticker_codes.shapes import DOT, Outline, Shape

GAP = 3.2
"""The eighth of an inch that a finger needs between any two raised marks."""
SMALLEST_OUTLINE = 13.0
"""The least width of an outline: shapes under half an inch across are hard to recognise."""
DOT_DIAMETER = 2.5
LINE = 1.5
RAISED = 'fill="#000" fill-rule="evenodd"'

_BETWEEN_SHAPES = 5.0  # wider than within a shape, so that each is felt as one thing


@dataclass(frozen=True)
class _Block:
    """An outline with its dots, or a group of bare dots."""

    outline: Outline
    dots: int

    @property
    def columns(self) -> int:
        return ceil(self.dots / 2) if self.outline is Outline.NONE else ceil(sqrt(self.dots))

    @property
    def rows(self) -> int:
        return ceil(self.dots / self.columns)

    @property
    def size(self) -> tuple[float, float]:
        if self.outline is Outline.NONE:
            return _span(self.columns), _span(self.rows)
        side = max(SMALLEST_OUTLINE, _span(self.columns) + 2 * (GAP + LINE))
        return side, side

    def centres(self, x: float, y: float) -> Iterator[tuple[float, float]]:
        pitch = DOT_DIAMETER + GAP
        for index in range(self.dots):
            row, column = divmod(index, self.columns)
            in_row = min(self.columns, self.dots - row * self.columns)
            yield x + (column - (in_row - 1) / 2) * pitch, y + (row - (self.rows - 1) / 2) * pitch


def _span(dots: int) -> float:
    return dots * DOT_DIAMETER + (dots - 1) * GAP


def _blocks(shapes: Sequence[Shape]) -> list[_Block]:
    blocks = [_Block(shape.outline, shape.dots) for shape in shapes if shape != DOT]
    return [*blocks, _Block(Outline.NONE, shapes.count(DOT))] if DOT in shapes else blocks


def marks_size(shapes: Sequence[Shape]) -> tuple[float, float]:
    widths, heights = zip(*(block.size for block in _blocks(shapes)), strict=True)
    return sum(widths) + _BETWEEN_SHAPES * (len(widths) - 1), max(heights)


def marks(shapes: Sequence[Shape], x: float, middle: float, paint: str = RAISED) -> Iterator[str]:
    """The elements of these shapes, in a row centred on a point."""
    left = x - marks_size(shapes)[0] / 2
    for block in _blocks(shapes):
        radius = block.size[0] / 2
        centre = left + radius
        if block.outline is not Outline.NONE:
            contour = _circle if block.outline is Outline.CIRCLE else _square
            edges = contour(centre, middle, radius) + contour(centre, middle, radius - LINE)
            yield f'<path class="{block.outline}" d="{edges}" {paint}/>'
        for dot_x, dot_y in block.centres(centre, middle):
            yield f'<circle cx="{dot_x:.2f}" cy="{dot_y:.2f}" r="{DOT_DIAMETER / 2}" {paint}/>'
        left += 2 * radius + _BETWEEN_SHAPES


def _circle(x: float, y: float, radius: float) -> str:
    half = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:.2f} {y:.2f}{half} {2 * radius:g} 0{half} {-2 * radius:g} 0z"


def _square(x: float, y: float, radius: float) -> str:
    side = 2 * radius
    return f"M{x - radius:.2f} {y - radius:.2f}h{side:g}v{side:g}h{-side:g}z"
