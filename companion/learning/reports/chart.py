"""The course of a game as SVG. Dashes, a marker and a name tell each line, not colour alone."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

from companion.learning.reports.facts import GameReport
from companion.text.words import printable

_WIDTH, _HEIGHT = 760, 380
_LEFT, _RIGHT, _TOP, _BOTTOM = 64, 510, 20, 320
_ROW = 24
_LONGEST_LABEL = 13
_APART = 1.5
"""Equal scores are drawn this far apart, so that no line hides another."""
_MARKERS = 6
# Colour (at least 4.5 to 1 on white), dashes, marker
_STYLES = (
    ("#0b57a4", "none", "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0"),
    ("#b34700", "10 5", "M-5-5h10v10h-10z"),
    ("#00704a", "2 4", "M0-7l7 12h-14z"),
    ("#8e2a7d", "12 4 2 4", "M0-7l7 7-7 7-7-7z"),
    ("#1a1a1a", "5 5", "M0 7l7-12h-14z"),
    ("#7a6000", "20 6", "M-2-7h4v5h5v4h-5v5h-4v-5h-5v-4h5z"),
    ("#b0182d", "8 3 2 3 2 3", "M-7-6l14 12v-12l-14 12z"),
)


@dataclass(frozen=True)
class _Axis:
    start: float
    end: float
    most: int

    @property
    def ticks(self) -> range:
        sizes = (size * 10**power for power in range(9) for size in (1, 2, 5))
        return range(0, self.most + 1, next(size for size in sizes if self.most <= 10 * size))

    def at(self, value: int) -> float:
        return round(self.start + (self.end - self.start) * value / max(1, self.most), 1)


def chart(game: GameReport, described: str, across: str, up: str) -> str:
    x = _Axis(_LEFT, _RIGHT, game.moves)
    y = _Axis(_BOTTOM, _TOP, max(map(max, game.course)))
    rows = _label_rows([y.at(score) for score in game.course[-1]])
    parts = [
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{escape(described)}">',
        *_frame(x, y, across, up),
        *(part for seat, row in enumerate(rows) for part in _line(game, seat, x, y, row)),
        "</svg>",
    ]
    return "\n".join(parts)


def _frame(x: _Axis, y: _Axis, across: str, up: str) -> Iterator[str]:
    for tick in y.ticks:
        yield f'<path d="M{_LEFT} {y.at(tick)}H{_RIGHT}" stroke="#ccc"/>'
        yield _text(_LEFT - 10, y.at(tick) + 5, str(tick), "end")
    for tick in x.ticks:
        yield _text(x.at(tick), _BOTTOM + 28, str(tick), "middle")
    yield _text((_LEFT + _RIGHT) / 2, _HEIGHT - 10, across, "middle")
    yield f'<g transform="rotate(-90)">{_text(-(_TOP + _BOTTOM) / 2, 20, up, "middle")}</g>'


def _line(game: GameReport, seat: int, x: _Axis, y: _Axis, row: float) -> Iterator[str]:
    colour, dashes, marker = _STYLES[seat % len(_STYLES)]
    seats = len(game.results)
    shift = (seat - (seats - 1) / 2) * _APART
    points = [(x.at(n), round(y.at(each[seat]) + shift, 1)) for n, each in enumerate(game.course)]
    steps = "".join(f"H{px}V{py}" for px, py in points[1:])
    stroke = f'fill="none" stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}"'
    yield f'<path d="M{points[0][0]} {points[0][1]}{steps}" {stroke}/>'
    key = _RIGHT + 24
    yield f'<path d="M{_RIGHT} {points[-1][1]}L{key - 4} {row}" stroke="#999"/>'
    yield f'<path d="M{key} {row}h56" {stroke}/>'
    every = max(1, game.moves // _MARKERS)
    for px, py in [*points[every * seat // seats + 1 :: every], (key + 28, row)]:
        yield f'<path transform="translate({px} {py})" d="{marker}" fill="{colour}"/>'
    name = printable(game.results[seat].name)
    label = name if len(name) <= _LONGEST_LABEL else name[: _LONGEST_LABEL - 1] + "…"
    yield _text(key + 62, row + 5, label, "start")


def _label_rows(ends: Sequence[float]) -> list[float]:
    """Each name level with the end of its line, as far as the others leave room."""
    order = sorted(range(len(ends)), key=lambda seat: ends[seat])
    rows, floor = list(ends), -math.inf
    for rank, seat in enumerate(order):
        ceiling = _BOTTOM - _ROW * (len(order) - 1 - rank)
        rows[seat] = floor = min(max(ends[seat], floor + _ROW), ceiling)
    return rows


def _text(x: float, y: float, text: str, anchor: str) -> str:
    return f'<text x="{x:g}" y="{y:g}" text-anchor="{anchor}">{escape(text)}</text>'
