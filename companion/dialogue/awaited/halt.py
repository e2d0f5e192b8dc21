"""Waiting for the players to end a halt in a sensed game."""

from typing import TYPE_CHECKING

from companion.dialogue.awaited.base import Awaited, Buttons
from companion.input.lines import Gesture, unpunctuated
from companion.storage.names import same_name
from companion.table.commands import Release, UseTray
from companion.table.events import Halted
from companion.text.words import Announcement, RefusalError, Said

if TYPE_CHECKING:
    from companion.dialogue.game_session import AnyGameSession

TRAY_KEY = 9
"""The number that switches between the dice tray and the keys.

No seat, die, card or turtle has this number.
"""


class AwaitedRelease(Awaited):
    """Waits to be told whose turn it is, by number or by name. No number counts as a die."""

    refusal = "board-halted-refused"

    def __init__(self, game: "AnyGameSession", halt: Halted) -> None:
        super().__init__(game)
        self._halt = halt

    def prompt(self) -> Announcement:
        return self.game.narrator().halted(self._halt)

    def in_full(self) -> Said:
        return [self.prompt(), self.listener.words("board-halted-keys")]

    def help(self) -> Said:
        return [self.listener.words("board-halted-help")]

    def buttons(self, lists_plays: bool) -> Buttons:
        seats = enumerate(self.game.table.state.players, 1)
        named = [(player.name, n) for n, player in seats if not player.computer]
        named += [(self.listener.words.text("board-entry-keys"), TRAY_KEY)]
        return [(label, Gesture(str(number), number=number)) for label, number in named]

    def take_key(self, key: Gesture) -> bool:
        return (key.number is not None or key.verb == "ok") and self.take_line(key)

    def take_line(self, line: Gesture) -> bool:
        game, number = self.game, line.number
        names = [player.name for player in game.table.state.players]
        if number is None and (name := same_name(unpunctuated(line.text), names)):
            game.submit(Release(names.index(name)))
        elif line.is_only("ok"):
            self.listener.say(*game.prompt_in_full())
        elif number is None:
            return False
        elif number == TRAY_KEY or 1 <= number <= len(names):
            game.submit(UseTray(in_use=False) if number == TRAY_KEY else Release(number - 1))
            game.awaited.reflex = line
        else:
            raise RefusalError(self.refusal)
        return True
