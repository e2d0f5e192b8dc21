"""Starts a match between computer players, and words its progress and its result."""

import random
from collections.abc import Callable
from dataclasses import replace

from companion.games.match import Match
from companion.setup.plan import Plan
from companion.text.words import Announcement, Said, Words

GAMES = range(1, 100_001)
USUAL_GAMES = 1000
_QUIET_SECONDS = 10


def new_match(words: Words, plan: Plan) -> Match:
    """The plan's match, with all chance left to the companion."""
    virtual = {
        name: "virtual" for name, values in plan.edition.choices.items() if "virtual" in values
    }
    options = {**plan.options, **virtual}
    players = replace(plan, options=options).opening(words).players
    seed = random.getrandbits(20) if plan.seed is None else plan.seed
    return Match(plan.edition.game, players, options, seed)


class Commentary:
    """Words a match's opening, progress and result.

    Progress is told at most once a quarter, and never twice in ten seconds.
    """

    def __init__(self, words: Words, clock: Callable[[], float], match: Match, games: int) -> None:
        self._words, self._clock = words, clock
        self._match = match
        self._games = games
        self._quarter = 0
        self._spoke = self._clock()

    def opening(self) -> Announcement:
        words = self._words
        names = words.join(player.name for player in self._match.players)
        return words("match-opening", names=names, games=self._games)

    def progress(self) -> Said:
        quarter, now = 4 * self._match.played // self._games, self._clock()
        if quarter in (self._quarter, 4) or now - self._spoke < _QUIET_SECONDS:
            return []
        self._quarter, self._spoke = quarter, now
        percent = 100 * self._match.played // self._games
        return [self._words("match-progress", in_history=False, percent=percent)]

    def result(self) -> Said:
        words, match = self._words, self._match
        said = [words("match-result", games=match.played, whole=match.played == self._games)]
        shares = zip(match.players, match.wins, strict=True)
        for player, share in sorted(shares, key=lambda each: -each[1]) if match.played else ():
            said.append(words("match-share", name=player.name, percent=round(100 * share)))
        return said
