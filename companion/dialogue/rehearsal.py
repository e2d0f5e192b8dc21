"""Rendering speech ahead of time, so that replies start sooner."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from companion.text.words import Said

if TYPE_CHECKING:
    from companion.dialogue.game_session import AnyGameSession


class Rehearsal:
    """Has the voice render the likely replies before they are needed."""

    def __init__(self, game: "AnyGameSession") -> None:
        self._game = game
        self._ready_for: object = None

    def prepare_replies(self) -> None:
        """Prepare the likely replies afresh if the game or the keyed entry has changed."""
        game, listener = self._game, self._game.listener
        renders = listener.settings.voice != "off" and not listener.front_end.page
        if renders and self._ready_for != (now := (game.told, game.piece, game.awaited.entry)):
            self._ready_for = now
            # Every first sentence before any second: only the first is waited for.
            pairs = (pair for said in self._likeliest_first() for pair in enumerate(said))
            listener.prepare(each for _, each in sorted(pairs, key=lambda pair: pair[0]))

    def _likeliest_first(self) -> list[Said]:
        game, state = self._game, self._game.table.state
        echoes = game.controls.likely_echoes(state, game.listener.words)
        if game.piece:
            return [
                [*(game.untold[0].said if game.untold else ()), game.narrator().prompt()],
                *echoes,
            ]
        keyed = game.controls.keyed(state)
        first = self._replies([] if keyed is None else [keyed])
        return [*first, *echoes, *self._replies(game.narrator().likely_actions())]

    def _replies(self, actions: Iterable[Any]) -> list[Said]:
        table, news = self._game.table, self._game.news
        return [
            [
                *news.passages(step, table.tracker is not None)[0].said,
                news.news_narrator(step.after).follow_up(),
            ]
            for step in map(table.history.preview, actions)
        ]
