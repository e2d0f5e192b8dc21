"""The large view: who plays, the game's figures and the scores, in big letters.

The name is at the top left and the scores at the bottom right. The figures go beside one or
the other, whichever lets all three be larger.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rich.text import Text

from companion.editions.drawing import Drawing, Figure
from companion.editions.drawing.big_text import DIGIT_HEIGHT, big, biggest, width_for
from companion.editions.drawing.blocks import (
    MARKED,
    Block,
    beside,
    centred,
    centred_line,
    divided,
    fitted,
    styled,
)
from companion.editions.drawing.scores import Scores
from companion.editions.standings import Score
from companion.ui.terminal.summary import whose_turn

_NAME_HEIGHT = 4
"""In rows at scale 1, with its accents."""
_FEWEST_LETTERS, _ENOUGH_LETTERS = 3, 6
_GAP = 2
_ROOM_FOR_MARGINS = 60

Size = tuple[int, int]


@dataclass(frozen=True)
class _Plan:
    """One way to share the screen among the name, the figures and the scores."""

    figures: Sequence[Figure]
    scale: int
    """The scale of the figures' big digits."""
    figures_on_top: bool
    name: Size
    scores: Size


def large_view(drawing: Drawing[Any], width: int, height: int) -> Block | None:
    """Draw the large view, or return None if not even the name and the figures can be big."""
    scores, width = drawing.scores(), width - 2 * (width >= _ROOM_FOR_MARGINS)
    plan = _best_plan(drawing.figures(), scores, width, height)
    if plan is None:
        return None
    name = _name(scores.in_front(), whose_turn(scores, drawing.words), *plan.name)
    points = centred(_scores(scores, *plan.scores), *plan.scores)
    figures = _figures(plan.figures, plan.scale, len(name if plan.figures_on_top else points))
    if plan.figures_on_top:
        return beside([name, figures], _GAP) + points
    return name + beside([figures, points], _GAP)


def _best_plan(figures: Sequence[Figure], scores: Scores, width: int, height: int) -> _Plan | None:
    """The layout whose smallest part is largest, or None if none fits."""
    longest = max(len(player.name) for player in scores.players)
    letters = min(longest, _ENOUGH_LETTERS)

    def merit(plan: _Plan) -> tuple[float, ...]:
        across, down = plan.name
        name = min((down - 1) / _NAME_HEIGHT, across / width_for(letters, 1))
        name = int(name) or name  # below 1, it is cut short or has no caption
        points = scores.tile_scale(*plan.scores)
        headed = points == scores.tile_scale(plan.scores[0], plan.scores[1] - 1)
        sizes = (name, plan.scale, points or 1)
        even = math.prod(min(size, min(sizes) + 1) for size in sizes)
        return min(sizes), even, math.prod(sizes), plan.scale, headed, -down

    plans = list(_plans(figures, width, height))
    if all_big := [plan for plan in plans if scores.tile_scale(*plan.scores)]:
        return max(all_big, key=merit)
    # The scores are then a table, and only that of who plays may be big.
    own = [
        Figure(scores.headings[0], player.values[0], scores.digits)
        for player in scores.in_front()[:1]
    ]
    for choice in (_plans([*figures, *own], width, height), plans):
        if tabled := [plan for plan in choice if scores.table(*plan.scores)]:
            return max(tabled, key=merit)
    return None


def _plans(figures: Sequence[Figure], width: int, height: int) -> Iterator[_Plan]:
    """Every layout in which the figures fit."""
    for scale in range(1, height // DIGIT_HEIGHT):
        high = 1 + DIGIT_HEIGHT * scale
        between = (2 * _spacing(scale) + 1) * (len(figures) - 1)
        left = width - _GAP - between - sum(_width(figure, scale) for figure in figures)
        for top in range(_NAME_HEIGHT, height):
            if top >= high and left >= width_for(_FEWEST_LETTERS, 1):
                yield _Plan(figures, scale, True, (left, top), (width, height - top))
            if height - top >= high and left > 0:
                yield _Plan(figures, scale, False, (width, top), (left, height - top))


def _scores(scores: Scores, width: int, height: int) -> Block:
    scale = scores.tile_scale(width, height)
    if not scale:
        return scores.table(width, height)
    if scores.tile_scale(width, height - 1) < scale:
        return scores.tiles(width, height)
    heading = Text(f" {scores.headings[0]} ", "bold")
    return [centred_line(heading, width, "─"), *scores.tiles(width, height - 1)]


def _width(figure: Figure, scale: int) -> int:
    return max(width_for(figure.digits, scale), len(figure.label))


def _spacing(scale: int) -> int:
    """The gap on each side of the line between figures, so that 2 and 18 are not read as 218."""
    return 2 * scale - 1


def _figures(figures: Sequence[Figure], scale: int, height: int) -> Block:
    parts, room = [], min(height - 1, DIGIT_HEIGHT * scale + 1)
    for figure in figures:
        width = _width(figure, scale)
        label = centred_line(Text(figure.label, "bold"), width)
        number = centred(big(figure.value or "-", scale, room), width, room)
        parts.append([label, *number])
    return centred(divided(parts, _spacing(scale)), 0, height)


def _name(players: Sequence[Score], caption: str, width: int, height: int) -> Block:
    """The name in big letters, under a caption that gives all of it if there is room."""
    room = max(height - 1, _NAME_HEIGHT)
    tries = (biggest(form, width, high) for form in _forms(players) for high in (room, height))
    letters = next(filter(None, tries), [])
    above = [Text(fitted(caption, width).rstrip())] if len(letters) < height else []
    block = centred(above, width) + centred(letters, width)
    return styled(centred(block, width, height), MARKED)


def _forms(players: Sequence[Score]) -> Iterator[str]:
    """Ways to write a name, each shorter than the last. The pieces will do for any script."""
    # With so few dots, capitals are clearer than small letters.
    name = ", ".join(player.name for player in players).upper()
    yield name
    if len(players) == 1:
        yield (first := re.split(r"[ -]", name)[0])
        yield from (f"{first[:end]}." for end in range(len(first) - 1, 1, -1))
    yield " ".join(player.piece for player in players)
