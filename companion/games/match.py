"""Many games between computer players, whatever the game."""

from collections.abc import Mapping, Sequence
from typing import Any

from companion.games.protocol import Game, Player


class Match:
    """Plays games between computer players and counts their wins.

    Seats rotate: the first listed player starts the first game, the second the next.
    """

    def __init__(
        self, game: Game[Any], players: Sequence[Player], options: Mapping[str, Any], seed: int
    ) -> None:
        self.game = game
        self.players = tuple(players)
        self.seed = seed
        self.played = 0
        self._wins = [0.0] * len(players)
        self._openings = [
            game.start(self.players[first:] + self.players[:first], options)
            for first in range(len(players))
        ]
        self._state = self._openings[0]

    @property
    def wins(self) -> list[float]:
        """Each listed player's share of the games so far. A shared win is split."""
        return [won / max(self.played, 1) for won in self._wins]

    def play(self, games: int) -> None:
        """Go on until so many games have been played in all."""
        while self.played < games:
            self.step()

    def step(self) -> None:
        """Play one action or score a finished game, so that a caller can stay responsive."""
        # Not seed + played: matches with neighbouring seeds would share nearly all their games.
        action = self.game.automatic(self._state, (self.seed << 32) + self.played)
        if action is not None:
            self._state, _ = self.game.apply(self._state, action)
        elif self._state.over:
            self._score()
        else:
            raise ValueError("A match needs computer players and virtual chance")

    def _score(self) -> None:
        seats = len(self.players)
        winners = [seat for seat, place in enumerate(self.game.places(self._state)) if place == 1]
        for seat in winners:
            self._wins[(self.played + seat) % seats] += 1 / len(winners)
        self.played += 1
        self._state = self._openings[self.played % seats]
