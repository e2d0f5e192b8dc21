"""How keys and lines reach a game."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from companion.dialogue.game_session import AnyGameSession
from companion.dialogue.hands import Hands
from companion.dialogue.prompts import Prompt
from companion.dialogue.responders import Answer, Responder
from companion.dialogue.verb_keys import verb_key
from companion.dialogue.view import BoardView, View
from companion.input import plain_speech
from companion.input.lines import Gesture
from companion.text.words import Announcement, Said

LEAVE, PLAY_AGAIN = "leave the game", "play again"
"""Verbs that only the page's buttons give."""


@dataclass(frozen=True)
class GamePrompt(Prompt):
    """Input goes to a game, until one of `verbs` is given: its Gesture is then the answer."""

    game: AnyGameSession
    verbs: frozenset[str] = frozenset()
    poll: Callable[[], Any] | None = None
    """Called after each input and at every tick. Anything but None is the answer."""
    unattended: bool = False
    """The game plays itself, so the end of input does not end it."""
    hands: Hands | None = None
    """The controls of a simulated kit, which get each key or line before the game does."""
    question = ""  # the game words its own


class GameResponder(Responder[GamePrompt]):
    """Passes keys and lines to the game in progress, and gives its help and its view."""

    def opening(self) -> Said:
        return []  # it has just been said

    def awaited(self) -> Announcement:
        return self.prompt.game.prompt()

    def in_full(self) -> Said:
        return self.prompt.game.prompt_in_full()

    def after_refusal(self) -> Said:
        return self.prompt.game.prompt_after_aside()

    def help(self) -> Said:
        listener, words, game = self.listener, self.listener.words, self.prompt.game
        said = game.awaited.help()
        if self.prompt.hands and not game.table.halt:
            return [*self.prompt.hands.help(), *self.after_refusal()]
        if game.table.halt:
            return [*said, *self.in_full()]
        said += [words("board-convention", button=True)] if game.table.reads_dice else []
        said += [
            words(f"table-how-{verb}", key=verb_key(verb, listener))
            for verb in ("mend", "sticker")
            if game.awaits_move and game.uses(verb) and not game.told.over
        ]
        asked = ("turn", "scores", "positions", "where", "last", "hint")
        keys: dict[str, Any] = {verb: verb_key(verb, listener) for verb in asked}
        said.append(
            words("ask-keys-game", **keys) if listener.front_end.keys else self._how("game")
        )
        return said if game.told.over else [*said, *self.after_refusal()]

    def view(self) -> View:
        game, awaited = self.prompt.game, self.prompt.game.awaited
        board = BoardView(
            game.table.game.name,
            awaited.shown,
            game.questions.marked(awaited.shown),
            game.table.doubted,
        )
        status = [self.prompt.hands.status()] if self.prompt.hands else []
        return View(self.awaited().shown, awaited.entry, board=board, status=status)

    def understand(self, line: Gesture) -> Gesture:
        game, narrator = self.prompt.game, self.prompt.game.narrator()
        if self._is_for_the_hands(line):
            return line
        names = [player.name for player in narrator.state.players]
        speaker = names[narrator.addressee() or 0]
        return plain_speech.for_a_game(line, narrator.words, game.controls.sayings, names, speaker)

    def line(self, line: Gesture) -> Answer | None:
        return self._take(line)

    def press(self, key: Gesture) -> Answer | None:
        if key.verb is None and key.number is None and not self._is_for_the_hands(key):
            raise self._wrong_key(key)
        return self._take(replace(key, keyed=True))

    def _is_for_the_hands(self, gesture: Gesture) -> bool:
        game, hands = self.prompt.game, self.prompt.hands
        reflex = game.awaited.reflex  # a halt's answer, tapped twice
        is_a_die = game.awaits_move and not (reflex and reflex.number == gesture.number)
        return bool(hands and (is_a_die or gesture.number is None) and hands.knows(gesture))

    def _take(self, gesture: Gesture) -> Answer | None:
        """Give input to the simulated kit or the game, or answer the prompt if it opens a menu."""
        if self.prompt.hands and self._is_for_the_hands(gesture):
            self.prompt.game.awaited.reflex = None
            self.prompt.hands.do(gesture)
            return None
        opens = gesture.verb in self.prompt.verbs and (gesture.verb == "review" or not gesture.rest)
        if opens and gesture.verb not in self.prompt.game.awaited.ending_verbs:
            self.prompt.game.controls.clear()
            return Answer(gesture)
        self.prompt.game.handle(gesture)
        return self.poll()
