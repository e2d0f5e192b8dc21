"""Hare and Tortoise's story: leads, leaps, the last carrot, and the standings near the end."""

from companion.editions.hare.answers import Answers
from companion.editions.story import exclamation, last_words
from companion.games.hare import Card, State, events
from companion.games.hare.board import FINISH
from companion.text.words import Said

_CONTESTED = 20
"""The square from which a new leader is news. Before it the lead changes at almost every move."""
_HOME_STRAIGHT = 50
_LEAP = 12
SETBACKS = (Card.DROP, Card.PREVIOUS_CARROT, Card.MISS)


class Story(Answers):
    """Adds commentary to the events of a race."""

    def story(self, event: events.Event, before: State) -> Said:
        words, state = self.words, self.state
        match event:
            case events.Moved() if event.square < FINISH:
                return self._moved_on(event, before)
            case events.CardDrawn():
                return exclamation(words, state, event.seat, "bad") * (event.card in SETBACKS)
            case events.Restarted():
                return exclamation(words, state, event.seat, "bad")
            case events.Ate():
                return exclamation(words, state, event.seat, "good")
            case events.GameOver():
                return last_words(words, state, event.finishers[:1])
        return []

    def _moved_on(self, moved: events.Moved, before: State) -> Said:
        """At most one remark on a move: the home straight, a lead, the last carrot or a leap."""
        words, name = self.words, self.name(moved.seat)
        fronts = [max(runner.squares, default=0) for runner in before.runners]
        if max(fronts) < _HOME_STRAIGHT <= moved.square:
            return [words("hare-story-straight"), *self.positions()]
        if fronts[moved.seat] < max(fronts) < moved.square >= _CONTESTED:
            return [words("story-lead", name=name)]
        if not moved.carrots:
            return [words("hare-story-last-carrot")]
        return [words("hare-story-leap")] * (moved.square - moved.origin >= _LEAP)
