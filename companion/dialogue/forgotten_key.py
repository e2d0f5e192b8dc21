"""Speaks up when a long silence suggests a forgotten key. It changes nothing, and no key."""

from collections import deque
from collections.abc import Callable
from statistics import median

from companion.dialogue.game_session import AnyGameSession
from companion.dialogue.verb_keys import verb_key
from companion.text.words import as_prompt

_LEAST_SILENCE = 12.0
"""The shortest silence that counts, in seconds: an assumed time to move, pass the dice and roll."""
_SLOWER = 2.0
"""How many times longer than this table's median wait a silence must last."""


class ForgottenKey:
    """Nudges the players after a long silence, and offers to mend an input that came late."""

    def __init__(self, game: AnyGameSession, clock: Callable[[], float]) -> None:
        self._game = game
        self._clock = clock
        self._state = game.table.state
        self._since = clock()
        self._nudged = False
        self._usual: deque[float] = deque(maxlen=9)

    def watch(self) -> None:
        """Check for a long silence or a late input. Call it after each input and at every tick."""
        game, listener, now = self._game, self._game.listener, self._clock()
        if game.table.reads_dice or game.table.halt or listener.front_end.json_mode:
            self._state, self._since = game.table.state, now  # the referee sees a forgotten stop
            return
        late = now - self._since > max(_LEAST_SILENCE, _SLOWER * median(self._usual or [0.0]))
        if game.table.state is not self._state:
            self._after_input(late, now)
        elif late and game.awaits_move and not (self._nudged or listener.voice.busy):
            self._nudged = True
            if listener.front_end.keys:  # it would break into a typed line
                listener.say(*as_prompt(game.narrator().nudge()))

    def _after_input(self, late: bool, now: float) -> None:
        game, steps, mend = self._game, self._game.table.history.steps, self._game.mendable()
        if mend and mend.rewrite.undos == 1 and steps[-1].before is self._state:
            self._usual.append(now - self._since)
            if late and game.awaits_move and game.table.state.to_act is not None:
                key = verb_key("mend", game.listener)
                game.listener.say(mend.offer, key=key, name=mend.name, in_history=False)
        self._state, self._since, self._nudged = game.table.state, now, False
