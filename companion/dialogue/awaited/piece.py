"""Waiting while someone moves a computer's piece on the board."""

from typing import TYPE_CHECKING, Any

from companion.dialogue.awaited.base import Buttons
from companion.dialogue.awaited.move import AwaitedMove, is_stop
from companion.dialogue.passages import Passage
from companion.input.lines import Gesture
from companion.table.commands import Press
from companion.text.words import Announcement, Said

if TYPE_CHECKING:
    from companion.dialogue.game_session import AnyGameSession


class AwaitedPiece(AwaitedMove):
    """Holds back the news until a key says that the computer's piece has been moved.

    The game itself has gone on. A line may still play the next move, since it cannot be meant as
    “any key”.
    """

    wanted_keys = ("ok",)

    def __init__(self, game: "AnyGameSession", passage: Passage[Any]) -> None:
        super().__init__(game)
        self.piece = passage

    def prompt(self) -> Announcement:
        return self.listener.words("table-pause" if self.follows_news else "table-paused")

    def in_full(self) -> Said:
        return [*(self.piece.said if self.piece else ()), self.prompt()]

    def help(self) -> Said:
        return []

    def buttons(self, lists_plays: bool) -> Buttons:
        return [(self.listener.words.text("table-go-on"), Gesture("ok", "ok"))]

    def take_key(self, key: Gesture) -> bool:
        if is_stop(key) and self.game.table.reads_dice:
            self.game.table.submit(Press(stops=False))
        elif key.number is not None and self._handle_tray_input(key):
            return True
        if goes_on := key.number is not None or key.verb in ("ok", "roll", "stop"):
            self.game.go_on()
        return goes_on

    def take_line(self, line: Gesture) -> bool:
        if line.text and not (line.is_only("ok") or line.is_only("yes")):
            return super().take_line(line)
        self.game.go_on()
        return True
