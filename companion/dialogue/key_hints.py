"""A newcomer who hesitates at the keys is told which to press.

At the end of a game everyone is told how to go on.
"""

from collections.abc import Callable

from companion.dialogue.game_session import AnyGameSession
from companion.text.words import as_prompt

_HESITATION = 6.0


class KeyHints:
    """Says the help once for each kind of prompt at which the players hesitate."""

    def __init__(self, game: AnyGameSession, clock: Callable[[], float]) -> None:
        self._game = game
        self._clock = clock
        self._known: set[str] = set()
        """The kinds of moment that the players have got through, or been told about."""
        self._has_spoken = False
        self._moment = ""
        self._state: object = None
        self._quiet_since = clock()

    def watch(self) -> None:
        """Say the help if it is due. Call it after each input and at every tick."""
        game, now = self._game, self._clock()
        table, listener = game.table, game.listener
        if table.state is not self._state:
            self._known.add(self._moment)
            self._moment = game.news.narrator(table.state).help(listener.front_end.keys)[0].topic
            self._state, self._quiet_since = table.state, now
            if table.state.over:  # however often an undo leads back here
                self._known.discard(self._moment)
        if self._moment in self._known:
            return
        doubt = table.board in ("differs", "lost")
        if listener.voice.busy or game.awaited.entry or not game.awaits_move or doubt:
            self._quiet_since = now
        waited = now - self._quiet_since > _HESITATION and listener.settings.verbosity != "brief"
        # An unasked line would break into one being typed, or read in braille.
        if (waited and listener.front_end.keys) or (table.state.over and not game.untold):
            said = game.narrator().help(listener.front_end.keys)
            if not (table.state.over or self._has_spoken):
                said.append(listener.words("ask-keys-always"))
            listener.say(*as_prompt(said))
            self._known.add(self._moment)
            self._has_spoken = True
