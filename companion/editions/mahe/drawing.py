"""Mahé on screen: the ring anticlockwise, the raft beside square 1, the dice and the scores."""

from collections.abc import Sequence

from rich.text import Text

from companion.editions.drawing import Drawing, Figure
from companion.editions.drawing.big_text import biggest, enlarged
from companion.editions.drawing.blocks import (
    Block,
    beside,
    blank,
    boxed,
    centred,
    centred_line,
    stacked,
    width_of,
)
from companion.editions.drawing.scores import Scores
from companion.editions.mahe.standings import card_lines, faces, place, standings
from companion.editions.standings import Standings
from companion.games.mahe import State, board, rules
from companion.games.mahe.state import MOST_DICE

_RING = ((17, 16, 15, 14, 13, 12, 11, 10), (18, 9), (19, 8), (20, 7), (21, 1, 2, 3, 4, 5, 6))
_COLUMNS, _ROWS = 8, 5
_SCORES = 22
"""The least width of the scores."""
_NARROWEST = 5
_BOX_WIDTH, _BOX_HEIGHT = 9, 4
"""The least size at which a square is a box. Below it, a square is its number over its stack."""
_PIPS = {
    1: ("   ", " ● ", "   "),
    2: ("●  ", "   ", "  ●"),
    3: ("●  ", " ● ", "  ●"),
    4: ("● ●", "   ", "● ●"),
    5: ("● ●", " ● ", "● ●"),
    6: ("● ●", "● ●", "● ●"),
    None: ("   ", " ? ", "   "),
}
_DIE_DOTS = 7
"""The side of a big die: three pips, and the spaces round them."""


class MaheDrawing(Drawing[State]):
    """Draws the ring, the raft, the dice and the scores in the terminal."""

    def board(self, width: int, height: int) -> Block | None:
        wide = (width - max(_SCORES, width // 5) - 2) // _COLUMNS
        high = (height - 1) // _ROWS
        if wide < _NARROWEST or high < 2:
            return None
        boxes = wide >= _BOX_WIDTH and high >= _BOX_HEIGHT
        if boxes:
            # Once a box holds big digits, the raft gets one too.
            high = min(high, max(height // (_ROWS + 1), _BOX_HEIGHT + 1), 2 * wide // 3)
            wide = min(wide, 3 * high)
            ring = self._ring(wide, [high] * _ROWS, height - high * _ROWS)
        else:
            wide, gap = min(wide, _BOX_WIDTH), min((height - 3) // (_ROWS - 1), 4)
            ring = self._ring(wide, [gap] * (_ROWS - 1) + [2], 1)
        side = min(width - _COLUMNS * wide - 2 - (wide > _NARROWEST), 4 * wide + 2)
        return beside([ring, self._side(side, len(ring), boxes)], 1)

    def standings(self) -> Standings:
        return standings(self.state, self.words)

    def figures(self) -> Sequence[Figure]:
        state, words = self.state, self.words
        square = None if state.turtle is None else state.square_of(state.turtle)
        if state.dice:
            square = rules.move_with(state, state.dice).square
        die = str(state.dice[-1]) if state.dice else ""
        return [
            Figure(words.text("mahe-screen-die"), die, 1),
            Figure(words.text("mahe-screen-square"), str(square or ""), 2),
        ]

    def dice(self) -> str:
        return " ".join(f"[{face or '?'}]" for face in faces(self.state))

    def _side(self, width: int, height: int, big: bool) -> Block:
        """The scores beside the ring, in big digits if wanted and if they fit."""
        scores = self.scores()
        if big and (tiles := scores.tiles(width, height - 2)):
            return [centred_line(Text(scores.headings[0], "bold"), width), Text(), *tiles]
        return Scores(scores.headings[:1], scores.players).table(width, height)

    def _ring(self, wide: int, heights: Sequence[int], below: int) -> Block:
        top, *middle, bottom = (
            [self._square(square, wide, high, heights[-1] > 2) for square in row]
            for row, high in zip(_RING, heights, strict=True)
        )
        left, right = (stacked(side) for side in zip(*middle, strict=True))
        island = self._island((_COLUMNS - 2) * wide, len(left))
        lines = [*beside(top), *beside([left, island, right]), *beside(bottom)]
        return lines + self._raft(wide, min(below, heights[-1]), heights[-1] > 2)

    def _square(self, square: int, width: int, height: int, box: bool) -> Block:
        name = f"{square}{'◆' if square in board.STICKERS else ''}"
        name = f"{square}?" if square in self.doubted else name
        if square == board.BEACH:
            width, name = 2 * width, f"{name} {self.words.text('mahe-screen-beach')}"
        if box:
            return self._box(square, name, width, height)
        label = Text(f"[{name:^{width - 3}}]", self._label_style(square))
        stack = self._stack(square, width - 1)
        if stack.cell_len >= width:
            stack = Text.assemble(stack[: width - 2], "…")
        lines = [centred_line(line, width - 1) for line in (label, stack)]
        return centred([*lines, *blank(height - 2)], width)

    def _box(self, square: int, name: str, width: int, height: int) -> Block:
        turtles, stack = self.state.stacks[square], self._stack(square, width - 2)
        label = Text(f" {name} ", self._label_style(square) or "bold")
        digits = biggest("".join(map(str, turtles)), width - 2, height - 2)
        inside, under = digits or [stack], stack if digits and turtles[1:] else Text()
        return boxed(inside, width, height, label, under, marked=self._mover() in turtles)

    def _raft(self, wide: int, height: int, boxes: bool) -> Block:
        name, indent = place(board.RAFT, self.words), [Text(" " * 2 * wide)]
        if height >= _BOX_HEIGHT:
            return beside([indent, self._box(board.RAFT, f"↑ {name}", 3 * wide, height)])
        label = Text(name, self._label_style(board.RAFT))
        line = Text.assemble("↑ ", label, " ", self._stack(board.RAFT, 4 * wide))
        # A stack too tall for its square is given here. Seven turtles can make only one.
        for square in () if boxes else range(1, board.BEACH):
            if len(self.state.stacks[square]) >= wide:
                line.append(f"  {square}: ").append(self._stack(square, 2 * wide))
        return beside([indent, [line]])

    def _label_style(self, square: int) -> str:
        return "bold reverse" if square == self.visited or square in self.doubted else ""

    def _mover(self) -> int | None:
        return self.state.turtle if self.state.seven is None else None

    def _stack(self, square: int, width: int) -> Text:
        turtles = self.state.stacks[square]
        separator = " " if square == board.RAFT else "<"
        return Text(separator * (2 * len(turtles) - 1 <= width)).join(
            Text(str(turtle), "bold reverse" + " underline" * (turtle == self._mover()))
            for turtle in turtles
        )

    def _island(self, width: int, height: int) -> Block:
        """The middle of the ring: the cards left, the dice and the legend."""
        words = self.words
        cards = card_lines(self.state, words)
        dice = self._dice(width - 1, height - len(cards))
        parts = [[centred_line(line, width) for line in cards], centred(dice, width)]
        legend = words.text("mahe-screen-legend")
        if len(legend) < width and len(cards) + len(dice) < height:
            parts.append([centred_line(legend, width)])
        roomy = len(stacked(parts, 1)) + 2 <= height
        return centred(stacked(parts, int(roomy)), width, height)

    def _dice(self, width: int, height: int) -> Block:
        """The row of dice, as high with none as with three so that nothing else moves."""
        scale = min((width // MOST_DICE - 2) // _DIE_DOTS, 2 * (height - 3) // _DIE_DOTS)
        dice = [_die(face, scale, height) for face in faces(self.state)]
        return beside(dice, 2 if scale > 1 else 1) or blank(len(_die(1, scale, height)))


def _die(face: int | None, scale: int, height: int) -> Block:
    if height < 5:
        return boxed([Text(str(face or "?"), "bold")], 7, 3)
    if scale < 2:
        return boxed([Text(" ".join(row)) for row in _PIPS[face]], 9, 5)
    rows = enumerate(_PIPS[face])
    pips = {(2 * x + 1, 2 * y + 1) for y, row in rows for x, pip in enumerate(row) if pip == "●"}
    side = range(_DIE_DOTS)
    die = enlarged(frozenset((x, y) for x in side for y in side) - pips, scale)
    wide, high = width_of(die), len(die)
    return die if face else boxed(biggest("?", wide - 2, high - 2), wide, high)
