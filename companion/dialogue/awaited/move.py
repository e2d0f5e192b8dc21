"""Waiting for a move: a die, a choice, a card or a piece to play."""

from companion.dialogue.awaited.base import Awaited, Buttons
from companion.dialogue.awaited.halt import TRAY_KEY
from companion.dialogue.narrator import refusing
from companion.input.lines import Gesture
from companion.storage.names import same_name
from companion.table.commands import Play, Press, UseTray
from companion.text.words import Announcement, RefusalError, Said, excerpt
from sticker_codes import LOWEST


class AwaitedMove(Awaited):
    """Waits for the next move, which the game's controls read from keys or lines."""

    @property
    def entry(self) -> str:
        return self.game.controls.entry

    def prompt(self) -> Announcement:
        return self.game.move_prompt(self.follows_news)

    def help(self) -> Said:
        return self.game.narrator().help(self.listener.front_end.keys)

    def buttons(self, lists_plays: bool) -> Buttons:
        game, words = self.game, self.listener.words
        plays = game.controls.plays(game.table.state, words) if lists_plays else ()
        aids = () if game.table.state.over else filter(game.uses, ("sticker", "mend"))
        verbs = [(words.text(f"table-button-{verb}"), Gesture(verb, verb)) for verb in aids]
        return [*((label.shown, Play(action)) for label, action in plays), *verbs]

    def take_key(self, key: Gesture) -> bool:
        game, listener = self.game, self.listener
        if self._handle_tray_input(key):
            return True
        if key.verb in ("erase", "undo") and self.entry:
            game.controls.clear()
            listener.say(listener.words("ask-erased", in_history=False), game.prompt())
            return True
        if key.verb == "roll" and game.controls.for_a_sticker(LOWEST, game.table.state):
            game.read_sticker("")  # a keypad's plus adds shapes up
            return True
        with refusing(game.table.game.name, listener.words):
            meant = game.controls.press(key, game.table.state, listener.words)
        if isinstance(meant, Play):
            game.submit(meant)
            if game.controls.is_followed_by_enter(meant.action):
                game.awaited.reflex = Gesture("enter", "ok")
        elif meant is not None:
            listener.say(*meant, in_history=False)
        return meant is not None or key.verb == "ok"

    def take_line(self, line: Gesture) -> bool:
        return self._handle_tray_input(line)

    def play(self, gesture: Gesture) -> None:
        game = self.game
        if gesture.verb in ("yes", "no"):
            raise RefusalError("table-yes-to-what")
        self._check_speaker(gesture)
        with refusing(game.table.game.name, self.listener.words):
            meant = game.controls.read(gesture, game.table.state)
        if meant is None:
            raise RefusalError("table-unknown-line", text=excerpt(gesture.text))
        return self.listener.say(meant) if isinstance(meant, str) else game.submit(Play(meant))

    def _handle_tray_input(self, gesture: Gesture) -> bool:
        """Carry out a return to the tray or a stand-in for its button. False for other input."""
        table = self.game.table
        if table.tracker and table.tracker.left_for_keys and gesture.number == TRAY_KEY:
            self.game.submit(UseTray(in_use=True))
        elif table.reads_dice and is_stop(gesture):
            self._check_speaker(gesture)
            self.game.submit(Press())
        else:
            return False
        return True

    def _check_speaker(self, gesture: Gesture) -> None:
        """Refuse a move that names someone other than the player who is to act."""
        narrator = self.game.news.narrator(self.game.table.state)
        seat = narrator.addressee()
        if gesture.name and (seat is None or not same_name(gesture.name, [narrator.name(seat)])):
            raise RefusalError("table-not-their-turn", name=gesture.name)


def is_stop(gesture: Gesture) -> bool:
    return gesture.number == 0 or gesture.is_only("stop")
