"""A player reads a sticker shape by shape, and the companion adds them up."""

from functools import partial
from typing import TYPE_CHECKING

from companion.dialogue.awaited.base import Awaited, Buttons
from companion.input.lines import SHAPE_KEYS, Gesture, read_sticker
from companion.speech import Earcon
from companion.table.commands import Play
from companion.text.words import Announcement, RefusalError, Said
from sticker_codes import HIGHEST, LOWEST, describe

if TYPE_CHECKING:
    from companion.dialogue.game_session import AnyGameSession


class AwaitedShapes(Awaited):
    """Adds up a sticker's shapes as they are keyed. Enter returns to what was awaited before."""

    ending_verbs = ("menu", "back", "stop")
    keypad = ("ok",)
    wanted_keys = ("1", "5", "ok")
    adds_digits = True

    def __init__(self, game: "AnyGameSession") -> None:
        super().__init__(game)
        self._behind = game.awaited
        self.piece = self._behind.piece
        self._worths: list[int] = []

    @property
    def entry(self) -> str:
        return str(sum(self._worths) or "")

    def prompt(self) -> Announcement:
        return self.listener.words("sticker-next", total=sum(self._worths))

    def help(self) -> Said:
        return []

    def buttons(self, lists_plays: bool) -> Buttons:
        words = self.listener.words
        return [
            (words.text("sticker-button", worth=worth), Gesture(str(key), number=key))
            for key, worth in SHAPE_KEYS.items()
        ]

    def take_key(self, key: Gesture) -> bool:
        if key.number is not None:
            self._add(_worth(key.number))
        elif key.verb in ("erase", "undo") and self._worths:
            self._worths.pop()
            self.listener.say("ask-erased", self.game.prompt(), in_history=False)
        elif key.verb in ("erase", "undo", "ok", *self.ending_verbs):
            self._finish(sum(self._worths) if key.verb == "ok" else 0)
        else:
            return False
        return True

    def take_line(self, line: Gesture) -> bool:
        if not line.text or line.is_only("ok"):
            self._finish(sum(self._worths))
        elif line.number is not None or line.verb in ("undo", *self.ending_verbs):
            self.take_key(line)
        elif line.verb in (None, "shapes") or line.is_only("square"):
            self._add(read_sticker(line.rest if line.verb == "shapes" else line.text))
        else:
            return False
        return True

    def play(self, gesture: Gesture) -> None:
        raise RefusalError("sticker-no-such-key")

    def _add(self, worth: int) -> None:
        so_far, words = sum(self._worths), self.listener.words
        if (total := so_far + worth) > HIGHEST:
            raise RefusalError("sticker-too-much", sum=total, most=HIGHEST, total=so_far)
        self._worths.append(worth)
        shapes = describe(worth, words.language).capitalize()
        added = words("sticker-added", Earcon.CARD, shapes=shapes, total=total)
        self.listener.say(added, in_history=False)

    def _finish(self, total: int) -> None:
        """End the reading, and play the card if one is awaited or else say the total. 0 cancels."""
        game = self.game
        game.wait_for(self._behind)
        action_for = partial(game.controls.for_a_sticker, state=game.table.state)
        if not total:
            game.say_aside("sticker-none")
        elif self.piece or not action_for(LOWEST):
            game.read_sticker(str(total))
        elif action := action_for(total):
            game.submit(Play(action))
        else:
            raise RefusalError("sticker-no-card", number=total)


def _worth(key: int) -> int:
    """The value of the shape that a key stands for. The value itself is also accepted."""
    if key not in SHAPE_KEYS and key not in SHAPE_KEYS.values():
        raise RefusalError("sticker-no-such-key")
    return SHAPE_KEYS.get(key, key)
