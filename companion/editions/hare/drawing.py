"""Hare and Tortoise on screen: the track in rows of 13, and what each player holds.

A pawn is its player's letter, since digits already name the squares and the ranks.
"""

from collections.abc import Sequence

from rich.text import Text

from companion.editions.drawing import Drawing, fitted
from companion.games.hare import Awaiting, Square, State
from companion.games.hare.board import FINISH, START

_ROW = 13
_CELL = 6
_COLUMNS = 3
_MARKED = (Square.HARE, Square.CARROT, Square.LETTUCE, Square.TORTOISE, Square.FLAG)


class HareDrawing(Drawing[State]):
    def board(self) -> Text:
        lines = []
        for first in range(START, FINISH, _ROW):
            row = range(first, first + _ROW)
            lines += [Text().join(map(self._label, row)), Text().join(map(self._pawns, row))]
        lines.append(Text(self.words.text("hare-screen-legend").center(_ROW * _CELL)))
        return Text("\n").join(Text.assemble(" ", line) for line in [*lines, *self._stocks()])

    def figures(self) -> Sequence[tuple[str, int | None]]:
        state, words = self.state, self.words
        square = None if state.awaiting in (Awaiting.PAWN, None) else state.square
        return [
            (words.text("hare-screen-square"), square),
            (words.text("hare-screen-carrots"), None if state.over else state.runner.carrots),
        ]

    def _label(self, square: int) -> Text:
        kind = self.state.kind(square)
        marks = dict(zip(_MARKED, self.words.text("hare-screen-marks").split(), strict=True))
        label = Text.assemble(f"{square:>2}:", (marks.get(kind, kind.value), "bold"))
        if square in (START, FINISH):
            label = Text(self.words.text(f"hare-screen-{kind.name.lower()}"), "bold")
        if square == self.visited:
            label.stylize("reverse")
        label.align("center", _CELL)
        return label

    def _pawns(self, square: int) -> Text:
        state, there = self.state, self.state.pawns_on(square)
        names = ""
        for seat, number in there:  # a crowded square names each player once: a12b12
            names += _letter(seat) * (_letter(seat) not in names) + str(number) * state.two_pawns
        if len(there) == 1:
            names = f"{'▶' if self._is_playing(*there[0]) else ' '}{names} "
        cell = Text.assemble((names, "bold reverse")) if there else Text("·")
        cell.align("center", _CELL)
        return cell

    def _is_playing(self, seat: int, number: int) -> bool:
        state = self.state
        return seat == state.to_act and (state.awaiting is Awaiting.PAWN or number == state.pawn)

    def _stocks(self) -> list[Text]:
        """A table with a column a player."""
        state, words = self.state, self.words
        width = (_ROW * _CELL - 9) // max(_COLUMNS, len(state.players))
        rows = [
            Text(fitted(label, 9))
            for label in ("", *(words.text(f"hare-screen-{n}") for n in ("carrots", "lettuces")))
        ]
        for seat, runner in enumerate(state.runners):
            mark = "★" if state.finishers[:1] == (seat,) else "▶" if seat == state.to_act else " "
            name = fitted(f" {state.players[seat].name}", width - 2)
            rows[0].append(mark).append(_letter(seat), "bold reverse").append(name, "bold")
            for row, count in zip(rows[1:], (runner.carrots, runner.lettuces), strict=True):
                row.append(fitted(f"   {count if runner.pawns else '-'}", width))
        return [Text(), *rows]


def _letter(seat: int) -> str:
    return chr(ord("a") + seat)
