"""Mahé on screen: the ring anticlockwise, the raft beside square 1, the dice and the scores."""

from collections.abc import Sequence

from rich.text import Text

from companion.editions.drawing import Drawing, fitted
from companion.games.mahe import Awaiting, State, board, rules

_CELL = 7
_RING = ((17, 16, 15, 14, 13, 12, 11, 10), (18, 9), (19, 8), (20, 7), (21, 1, 2, 3, 4, 5, 6))
_ISLAND = 6 * _CELL
_WIDTH = 8 * _CELL
_PIPS = (
    ("     ", "  ●  ", "     "),
    ("●    ", "     ", "    ●"),
    ("●    ", "  ●  ", "    ●"),
    ("●   ●", "     ", "●   ●"),
    ("●   ●", "  ●  ", "●   ●"),
    ("●   ●", "●   ●", "●   ●"),
)


class MaheDrawing(Drawing[State]):
    def board(self) -> Text:
        ring, scores = self._ring(), self._scores()
        scores += [Text()] * (len(ring) - len(scores))
        return Text("\n").join(
            Text.assemble(" ", a, " ", b) for a, b in zip(ring, scores, strict=False)
        )

    def figures(self) -> Sequence[tuple[str, int | None]]:
        state, words = self.state, self.words
        square = None if state.turtle is None else state.square_of(state.turtle)
        if state.dice:
            square = rules.move_with(state, state.dice).square
        die = state.dice[-1] if state.dice else None
        return [(words.text("mahe-screen-die"), die), (words.text("mahe-screen-square"), square)]

    def _ring(self) -> list[Text]:
        island, lines = iter(self._island()), []
        for row in _RING:
            cells = [self._cell(square) for square in row]
            for parts in zip(*cells, strict=True):
                between = Text(next(island)) if len(row) == 2 else Text()
                lines.append(between.join(parts))
            if row is not _RING[-1]:
                lines.append(Text.assemble(" " * _CELL, next(island), " " * _CELL))
        turtles = self._turtles(self.state.stacks[board.RAFT], " ")
        label = Text(self.words.text("mahe-screen-raft"), self._label_style(board.RAFT))
        raft = Text.assemble(" " * _CELL * 2, "↑ ", label, " ", turtles)
        raft.pad_right(_WIDTH - raft.cell_len)
        return [*lines, raft]

    def _cell(self, square: int) -> tuple[Text, Text]:
        width, name = _CELL, f"{square}{'◆' if square in board.STICKERS else ''}"
        if square == board.BEACH:
            width, name = 2 * _CELL, f"{square} {self.words.text('mahe-screen-beach')}"
        label = Text.assemble((f"[{name:^{width - 3}}]", self._label_style(square)), " ")
        turtles = self.state.stacks[square]
        stack = self._turtles(turtles, "<" if 2 * len(turtles) <= width else "")
        stack.align("center", max(width - 1, stack.cell_len))
        stack.pad_right(width - stack.cell_len)
        return label, stack

    def _label_style(self, square: int) -> str:
        return "bold reverse" if square == self.visited else ""

    def _turtles(self, turtles: tuple[int, ...], separator: str) -> Text:
        mover = self.state.turtle if self.state.seven is None else None
        return Text(separator).join(
            Text(str(turtle), "bold reverse" + " underline" * (turtle == mover))
            for turtle in turtles
        )

    def _island(self) -> list[str]:
        state, words = self.state, self.words
        cards = words.text("mahe-cards-left", count=state.cards_left)
        if not state.cards_left:
            cards = words.text("mahe-screen-last-race" if state.seven is None else "mahe-race-over")
        face_up = words.text("mahe-face-up", eggs=state.face_up) if state.face_up else ""
        lines = ["", cards, face_up, *self._dice(), words.text("mahe-screen-legend"), ""]
        return [fitted(line.center(_ISLAND), _ISLAND) for line in lines]

    def _dice(self) -> list[str]:
        faces = [_PIPS[face - 1] for face in self.state.dice]
        if self.state.awaiting in (Awaiting.DIE, Awaiting.CHOICE):
            faces.append(("     ", "  ?  ", "     "))
        rows = [" ".join(f"│ {face[row]} │" for face in faces) for row in range(3)]
        return [" ".join(["┌───────┐"] * len(faces)), *rows, " ".join(["└───────┘"] * len(faces))]

    def _scores(self) -> list[Text]:
        state = self.state
        lines = [Text(self.words.text("mahe-screen-eggs").rjust(21), "bold")]
        for seat, player in enumerate(state.players):
            playing = seat == state.seat and state.seven is None
            mark = "★" if seat in state.winners else "▶" if playing else " "
            turtles = "".join(map(str, state.turtles_of(seat))) or "-"
            eggs = f"{state.eggs(seat)}{'+?' if state.unread_of(seat) else ''}"
            line = f"{mark}{turtles:>2} {fitted(player.name, 12)}{eggs:>5}"
            lines += [Text(line, "bold" if mark != " " else ""), Text()]
        return lines
