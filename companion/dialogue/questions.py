"""Questions that any game answers: they change nothing."""

from collections.abc import Callable
from typing import Any, ClassVar

from companion.dialogue.narrator import Narrator, Said
from companion.input.lines import Line, whole_number
from companion.table.history import History
from companion.text.spelling import spell
from companion.text.words import Announcement, RefusalError, excerpt, fold


class Questions:
    STRIDES: ClassVar[dict[str, int]] = {"right": 1, "left": -1, "up": 1, "down": -1}

    def __init__(self, history: History, narrator: Callable[..., Narrator[Any]]) -> None:
        self._history = history
        self._narrator = narrator
        self.square: int | None = None
        """Where the walk round the board has got to."""

    def answer(self, line: Line) -> Said | None:
        narrator = self._narrator()
        own = {**narrator.questions(), **narrator.typed_questions(), "last": self.last_move}
        if line.command in own and not line.rest:
            return own[line.command]()
        if line.command == "square":
            return [self.visit(whole_number(line.rest))]
        if line.command == "player":
            return narrator.player(self._seat(line.rest))
        if line.command == "spell":
            return [spell(narrator.name(self._seat(line.rest)), narrator.words)]
        return None

    def last_move(self) -> Said:
        narrator = self._narrator()
        said: Said = []
        for applied in self._history.applied_backwards():
            then = type(narrator)(narrator.words, applied.after)
            for event in reversed(applied.events):
                said[:0] = then.recap(event)
                if then.is_move(event):
                    return said
        return [narrator.words("table-no-move-yet")]

    def walk(self, arrow: str) -> Announcement:
        squares = self._narrator().squares()
        stride = self.STRIDES[arrow]
        return self.visit(squares[((self.square or 0) - squares[0] + stride) % len(squares)])

    def visit(self, square: int | None) -> Announcement:
        narrator = self._narrator()
        squares = narrator.squares()
        if square is None or square not in squares:
            raise RefusalError("table-which-square", least=squares[0], most=squares[-1])
        self.square = square
        return narrator.square(square).in_passing()

    def _seat(self, text: str) -> int:
        names = [player.name for player in self._history.state.players]
        for same in (str, fold):
            if same(text) in map(same, names):
                return [same(name) for name in names].index(same(text))
        number = whole_number(text)
        if number is None or not 1 <= number <= len(names):
            listed = self._narrator().words.join(names, "or")
            raise RefusalError("table-which-player", text=excerpt(text), names=listed)
        return number - 1
