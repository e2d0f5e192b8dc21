"""The charts. Dashes, a marker and a name tell each line, not colour alone."""

from dataclasses import dataclass
from datetime import timedelta

from babel.dates import format_date

from companion.learning.reports.facts import GameReport
from companion.learning.reports.pupil import PupilReport, percent
from companion.text.words import Words

_LEFT, _RIGHT, _TOP, _BOTTOM = 74, 520, 20, 320
_APART = 1.5
"""Equal scores are drawn this far apart, so that no line hides another."""
_MARKERS = 6
_MOST_DATES = 4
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
    """Maps the values from 0 to `most` onto the chart's coordinates from `start` to `end`."""

    start: float
    end: float
    most: int

    @property
    def ticks(self) -> range:
        sizes = (size * 10**power for power in range(9) for size in (1, 2, 5))
        return range(0, self.most + 1, next(size for size in sizes if self.most <= 10 * size))

    def at(self, value: int) -> float:
        return round(self.start + (self.end - self.start) * value / max(1, self.most), 1)


@dataclass(frozen=True)
class _Curve:
    style: tuple[str, str, str]
    points: list[tuple[float, float]]
    marked: list[tuple[float, float]]
    label: str


def chart(game: GameReport) -> dict[str, object]:
    """The data from which `chart.svg` draws a game's scores, move by move."""
    x = _Axis(_LEFT, _RIGHT, game.moves)
    y = _Axis(_BOTTOM, _TOP, max(map(max, game.course)))
    lines = [_curve(game, seat, x, y) for seat in range(len(game.results))]
    return {"x": x, "y": y, "lines": lines, "ticks": {n: n for n in x.ticks}, "steps": True}


def pupil_chart(report: PupilReport, words: Words) -> dict[str, object]:
    """The share of right answers in each week, a line for each skill."""
    weeks = [week for week in report.weeks if week.tallies]
    first = weeks[0].monday
    x, y = _Axis(_LEFT, _RIGHT, (weeks[-1].monday - first).days // 7), _Axis(_BOTTOM, _TOP, 100)
    curves = [
        [
            (x.at((week.monday - first).days // 7), y.at(percent(week.tallies[skill])))
            for week in weeks
            if skill in week.tallies
        ]
        for skill in report.skills
    ]
    lines = [
        _Curve(style, points, points, words.text(f"report-line-{skill}"))
        for style, skill, points in zip(_STYLES, report.skills, curves, strict=False)
    ]
    ticks = {
        n: format_date(first + timedelta(weeks=n), "d MMM", words.text("word-locale"))
        for n in range(0, x.most + 1, x.most // _MOST_DATES + 1)
    }
    return {"x": x, "y": y, "lines": lines, "ticks": ticks, "steps": False}


def _curve(game: GameReport, seat: int, x: _Axis, y: _Axis) -> _Curve:
    seats, name = len(game.results), game.results[seat].name
    shift = (seat - (seats - 1) / 2) * _APART
    points = [(x.at(n), round(y.at(each[seat]) + shift, 1)) for n, each in enumerate(game.course)]
    every = max(1, game.moves // _MARKERS)
    marked = points[every * seat // seats + 1 :: every]
    return _Curve(_STYLES[seat % len(_STYLES)], points, marked, name)
