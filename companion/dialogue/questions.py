"""Answers to one session's questions. They change nothing in the game."""

from dataclasses import replace
from typing import TYPE_CHECKING, Generic

from companion.games.protocol import A, E, S
from companion.input.lines import whole_number
from companion.storage.names import same_name
from companion.table.commands import Ask
from companion.text.spelling import spell
from companion.text.words import RefusalError, Said, excerpt

if TYPE_CHECKING:
    from companion.dialogue.game_session import GameSession


class Questions(Generic[S, A, E]):
    """Reads and answers questions about the game, and keeps the cursor on the board."""

    def __init__(self, game: "GameSession[S, A, E]") -> None:
        self._game = game
        self.cursor: int | None = None
        """The square that the walk round the board has got to."""
        self._walked_in: S | None = None
        self._sought: tuple[S, int] | None = None
        """The state in which the where key was last pressed, and the seat that it told."""

    def marked(self, shown: S) -> int | None:
        """The square to highlight: the cursor's, until the game moves on."""
        return self.cursor if shown == self._walked_in else None

    def read(self, question: str, about: str) -> Ask:
        """Parse a question into a command.

        `about` is a square, a player's name or a seat's number.
        """
        if question == "square":
            return Ask(question, whole_number(about))
        return Ask(
            question, self.seat_named(about) if about or question in ("player", "spell") else None
        )

    def answer(self, ask: Ask) -> Said:
        narrator = self._game.narrator()
        match ask:
            case Ask("square", square):
                squares = narrator.squares()
                if square is None or square not in squares:
                    raise RefusalError("table-which-square", least=squares[0], most=squares[-1])
                self.cursor, self._walked_in = square, narrator.state
                return [replace(narrator.square(square), in_history=False)]
            case Ask("player", int(seat)):
                return narrator.player(seat)
            case Ask("where", seat):
                return narrator.where(
                    self._next_sought() if seat is None else seat, self._last_move_event()
                )
            case Ask("spell", int(seat)):
                return [spell(narrator.name(seat), narrator.words)]
            case Ask("turn") if self._game.piece:  # the next player has not begun
                return self._game.prompt_in_full()
            case Ask("hint" | "odds") if self._game.piece and self._is_a_computers_turn():
                return self._game.prompt_in_full()
            case Ask("last"):
                return self._last_move()
        if answer := {**narrator.questions(), **narrator.typed_questions()}.get(ask.question):
            return answer()
        raise RefusalError("table-refused-action")

    def _is_a_computers_turn(self) -> bool:
        told = self._game.told
        return told.to_act is not None and bool(told.players[told.to_act].computer)

    def seat_named(self, text: str) -> int:
        names = [player.name for player in self._game.table.state.players]
        if name := same_name(text, names):
            return names.index(name)
        number = whole_number(text)
        if number is None or not 1 <= number <= len(names):
            listed = self._game.listener.words.join(names, "or")
            raise RefusalError("table-which-player", text=excerpt(text), names=listed)
        return number - 1

    def _next_sought(self) -> int:
        """The next seat for the where key to describe.

        It goes backwards from whoever is to play: the one before may still have a piece to move.
        """
        state, seat = self._game.told, self._game.narrator().addressee() or 0
        if self._sought and self._sought[0] is state:
            order = self._game.narrator().order()
            seat = order[order.index(self._sought[1]) - 1] if self._sought[1] in order else order[0]
        self._sought = state, seat
        return seat

    def _last_move_event(self) -> E | None:
        """The event of the last move that has been told, if any."""
        narrator, applied = self._game.narrator(), self._game.told_backwards()
        return next((e for each in applied for e in each.events[::-1] if narrator.is_move(e)), None)

    def _last_move(self) -> Said:
        narrator = self._game.narrator()
        words = replace(narrator.words, story=None)
        said: Said = []
        for applied in self._game.told_backwards():
            then = type(narrator)(words, applied.after)
            for event in reversed(applied.events):
                said[:0] = then.recap(event)
                if then.is_move(event):
                    return said
        return [words("table-no-move-yet")]
