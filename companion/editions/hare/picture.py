"""Hare and Tortoise on the page: the track winds down from the start, nine cells to a row."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from companion.editions.hare.standings import is_playing, letter, standings
from companion.editions.picture import Picture, Point, SvgShape, Tile, at, box, label, shape
from companion.editions.standings import Standings
from companion.games import hare
from companion.games.hare import Square, State, bank, board
from companion.games.hare.board import FINISH, START
from companion.games.hare.rules import skip_identical_pawn_choice
from companion.games.hare.state import BUNCH
from companion.text.words import Words

_COLUMNS, _ROWS = 9, 8
_WIDE, _HIGH, _MARGIN = 74, 74, 7
_CELLS = {START: 4, FINISH: 5}
"""The width in cells of the start and the finish, which must hold every pawn."""
_SIGNS = {
    Square.CARROT: "M-19 15L3-11Q14-11 14 1ZM8-8L10-19M10-6L21-15M12-4L22-4",
    Square.LETTUCE: "M0 15C-22 15-21-2-14-5C-17-15-5-18 0-12C5-18 17-15 14-5C21-2 22 15 0 15V-4"
    "M0 9L-9 1M0 9L9 1",
    Square.HARE: "M-6-2C-18-24-2-24-2-4H2C2-24 18-24 6-2C18 8 8 17 0 17S-18 8-6-2ZM-4 5V7M4 5V7",
    Square.TORTOISE: "M-19 7C-19-18 13-18 13 7ZM13 4C12-9 27-5 22 3ZM-13 7V14H-7V7M1 7V14H7V7",
    Square.FLAG: "M-11 17V-16L17-7L-11 3",
}
_POINTERS = "M-36-13L-19 0L-36 13ZM36-13L19 0L36 13Z"


class HarePicture(Picture[State]):
    """Draws the track, the pawns and the squares within reach on the page."""

    size = (_COLUMNS * _WIDE + 2 * _MARGIN, _ROWS * _HIGH + 2 * _MARGIN)
    buttons = ("hint", "scores", "positions")
    score_icons = ("carrot", "lettuce")

    def ground(self) -> Sequence[SvgShape]:
        return _ground(self.state.options.rules, self.words)

    def pieces(self) -> Sequence[SvgShape]:
        shapes = [*self._within_reach(), *self._pawns()]
        if self.visited is not None:
            width = _WIDE * _CELLS.get(self.visited, 1)
            shapes.append(at(*_centre(self.visited), box("visited", width, _HIGH)))
        return shapes

    def standings(self) -> Standings:
        return standings(self.state, self.words)

    def squares(self) -> dict[str, int]:
        squares = {square for runner in self.state.runners for square in runner.squares}
        return {self._name(*pawn): n for n in squares for pawn in self.state.pawns_on(n)}

    def route(self, origin: int, target: int) -> Sequence[Point]:
        stride = 1 if target > origin else -1
        return [_centre(square) for square in range(origin + stride, target, stride)]

    def centre(self) -> Point | None:
        moving = self.state.awaiting is hare.Awaiting.MOVE
        square = self.state.square if self.visited is None and moving else self.visited
        return None if square is None else _centre(square)

    def tile(self, action: Any, withholding: bool) -> Tile | None:
        state = skip_identical_pawn_choice(self.state)
        if isinstance(action, hare.Go | hare.Back):
            offer = bank.offer(state, action)
            steps, kind = offer.square - state.square, state.kind(offer.square)
            price = "?" if withholding and steps > 0 else _signed(offer.change)
            distance = f"{'←' * (steps < 0)}{abs(steps)}"
            return Tile(_sign(kind), distance, price, offer.square, bool(offer.surplus))
        if isinstance(action, hare.Take | hare.Give):
            change = _signed(BUNCH if isinstance(action, hare.Take) else -BUNCH)
            return Tile(_sign(Square.CARROT), "", change, None)
        return None

    def _within_reach(self) -> Iterator[SvgShape]:
        state = skip_identical_pawn_choice(self.state)
        moves = (n for n in hare.legal_actions(state) if isinstance(n, hare.Go | hare.Back))
        for square in (bank.offer(state, move).square for move in moves):
            width = _WIDE * _CELLS.get(square, 1)
            yield at(*_centre(square), box("reachable", width - 8, _HIGH - 7))

    def _name(self, seat: int, pawn: int) -> str:
        return letter(seat) + str(pawn) * self.state.two_pawns

    def _pawns(self) -> Iterator[SvgShape]:
        state = self.state
        for square in sorted({square for runner in state.runners for square in runner.squares}):
            (x, y), there = _centre(square), state.pawns_on(square)
            for index, (seat, number) in enumerate(there):
                name = self._name(seat, number)
                yield at(
                    x + 47 * (index - (len(there) - 1) / 2),
                    y + 13,
                    *[shape("path", "pointer", d=_POINTERS)] * is_playing(state, seat, number),
                    shape("circle", f"piece seat{seat}", r=21),
                    label(name, 32 if len(name) == 1 else 26, "on-piece"),
                    piece=name,
                    square=square,
                )


def _signed(change: int) -> str:
    return f"{change:+}".replace("-", "−")


def _sign(kind: Square) -> list[SvgShape]:
    """The icon of a kind of square."""
    if kind.ranks and kind not in _SIGNS:
        count = kind.ranks[0]  # as sticks, like the raised board, so as not to pass for its number
        sticks = "".join(f"M{7 * n - 3.5 * (count - 1):g} -9v18" for n in range(count))
        return [shape("circle", "sign rank", r=17), shape("path", "sign sticks", d=sticks)]
    path = _SIGNS.get(Square.FLAG if kind is Square.FINISH else kind)
    return [shape("path", f"sign {kind.name.lower()}", d=path)] if path else []


def _centre(square: int) -> tuple[float, float]:
    first = square + (_CELLS[START] - 1) * (square != START)
    row, column = divmod(first + (_CELLS.get(square, 1) - 1) / 2, _COLUMNS)
    column = _COLUMNS - 1 - column if row % 2 else column
    return _MARGIN + _WIDE * (column + 0.5), _MARGIN + _HIGH * (row + 0.5)


@cache
def _ground(rules: str, words: Words) -> list[SvgShape]:
    way = " ".join("{:.0f},{:.0f}".format(*_centre(square)) for square in range(FINISH + 1))
    shapes = [shape("polyline", "track", points=way)]
    for square, kind in enumerate(board.track(rules)):
        name, width = kind.name.lower(), _WIDE * _CELLS.get(square, 1)
        end = square in _CELLS and words.at("brief").text(f"hare-kind-{name}").capitalize()
        parts = [box(f"square {name}", width - 8, _HIGH - 7), label(end or square, 26, y=-20)]
        sign = () if square in _CELLS else _sign(kind)
        shapes.append(at(*_centre(square), *parts, at(0, 13, *sign, scale=0.92), square=square))
    return shapes
