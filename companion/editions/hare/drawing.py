"""Hare and Tortoise on screen: the track in rows of 13, and what each player holds."""

from collections.abc import Sequence

from rich.text import Text

from companion.editions.drawing import Drawing, Figure
from companion.editions.drawing.big_text import biggest
from companion.editions.drawing.blocks import (
    MARKED,
    Block,
    beside,
    blank,
    boxed,
    centred,
    centred_line,
    stacked,
    styled,
    width_of,
)
from companion.editions.drawing.scores import label_of, style_of
from companion.editions.hare.standings import is_playing, letter, standings
from companion.editions.standings import PLAYING, Standings
from companion.games.hare import Awaiting, Square, State
from companion.games.hare.board import FINISH, START

_COLUMNS, _ROWS = 13, 5
_NARROWEST = 5
_BOX_WIDTH, _BOX_HEIGHT = 8, 3
"""The least size at which a square is a box. Below it, a square is its label over its pawns."""
_STOCKS = 3
"""The least height of what the players hold."""
_LETTERED = (Square.HARE, Square.CARROT, Square.LETTUCE, Square.TORTOISE, Square.FLAG)


class HareDrawing(Drawing[State]):
    """Draws the track and the players' carrots and lettuces in the terminal."""

    def board(self, width: int, height: int) -> Block | None:
        wide, high = width // _COLUMNS, (height - _STOCKS - 1) // _ROWS
        if boxes := wide >= _BOX_WIDTH and high >= _BOX_HEIGHT:
            high = min(high, (height - height // 7) // _ROWS, wide // 2 + 1)
            wide = min(wide, 3 * high)
            track = stacked(beside([self._box(n, wide, high) for n in row]) for row in _rows())
        elif width + 1 >= _COLUMNS * _NARROWEST and height >= 2 * _ROWS + _STOCKS:
            wide = min((width + 1) // _COLUMNS, _BOX_WIDTH)
            gap = int(height >= 3 * _ROWS + _STOCKS + 1)
            track = stacked((self._row(row, wide) for row in _rows()), gap)
        else:
            return None
        width, legend = width_of(track), self.words.text("hare-screen-legend")
        if len(track) + _STOCKS < height and len(legend) <= width:
            track.append(centred_line(legend, width))
        stocks = self._stocks(width, height - len(track) if boxes else _STOCKS)
        return stacked([track, stocks], gap=int(len(track) + len(stocks) < height))

    def standings(self) -> Standings:
        return standings(self.state, self.words)

    def figures(self) -> Sequence[Figure]:
        state, words = self.state, self.words
        square = "" if state.awaiting in (Awaiting.PAWN, None) else str(state.square)
        return [Figure(words.text("hare-screen-square"), square, 2)]

    def _row(self, squares: range, wide: int) -> Block:
        labels = (self._label(square, wide) for square in squares)
        pawns = (self._pawns(square, wide) or Text("·") for square in squares)
        lines = [Text().join(centred_line(cell, wide) for cell in row) for row in (labels, pawns)]
        for line in lines:
            line.rstrip()  # the narrowest track has no room for a last space
        return lines

    def _box(self, square: int, width: int, height: int) -> Block:
        """A square as a box, filled in if a pawn is on it."""
        there, names = self.state.pawns_on(square), self._names(square)
        letters = biggest(names, width - 4, height - 2) or [Text(names)]
        inside = styled(centred(letters, width - 2, height - 2), "bold reverse") if there else []
        playing = any(is_playing(self.state, *pawn) for pawn in there)
        return boxed(inside, width, height, self._label(square, width - 2), marked=playing)

    def _label(self, square: int, width: int) -> Text:
        kind = self.state.kind(square)
        marks = dict(zip(_LETTERED, self.words.text("hare-screen-marks").split(), strict=True))
        label = Text.assemble(f"{square}:", (marks.get(kind, kind.value), "bold"))
        if square in (START, FINISH):
            name = self.words.text(f"hare-screen-{kind.name.lower()}")
            label = Text(name if len(name) <= width else str(square), "bold")
        if square == self.visited:
            label.stylize("reverse")
        return label

    def _names(self, square: int) -> str:
        """The letters and numbers of the pawns on a square, with each player named once: a12b12."""
        names = ""
        for seat, number in self.state.pawns_on(square):
            names += letter(seat) * (letter(seat) not in names)
            names += str(number) * self.state.two_pawns
        return names

    def _pawns(self, square: int, width: int) -> Text:
        there, names = self.state.pawns_on(square), self._names(square)
        if len(there) == 1 and is_playing(self.state, *there[0]):
            return Text.assemble((f"{PLAYING}{names} ", "bold reverse"), style=MARKED)
        if len(there) == 1:
            names = f" {names} "
        elif len(names) > width - (width == _NARROWEST):
            names = f"×{len(there)}"
        return Text.assemble((names, "bold reverse"))

    def _stocks(self, width: int, height: int) -> Block:
        """What the players hold, a column each, with the carrots in big digits if there is room."""
        scores = self.scores()
        carrots, lettuces, _ = scores.headings
        margin = max(len(carrots), len(lettuces))
        each = (width - margin) // max(3, len(scores.players))
        columns = []
        # Sized for three digits, so that all the players' are alike.
        high = len(biggest("888", each - 3, height - 2)) or 1
        for player in scores.players:
            held, left, _ = player.values
            number = (high > 1 and biggest(held, each - 1, high)) or [Text(held)]
            lines = [[label_of(player, each - 1)], centred(number, 0, high), [Text(left)]]
            columns.append(styled(stacked(centred(part, each) for part in lines), style_of(player)))
        headings = [*blank(1), *centred([Text(carrots)], 0, high), Text(lettuces)]
        return beside([headings, *columns])


def _rows() -> list[range]:
    return [range(first, first + _COLUMNS) for first in range(START, FINISH, _COLUMNS)]
