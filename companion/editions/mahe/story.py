"""Mahé's story: leads, escapes, tall stacks and the standings before the last race."""

from companion.editions.mahe.answers import Answers
from companion.editions.story import exclamation, last_words
from companion.games.mahe import State, events
from companion.games.mahe.state import LAST_PRIZE, LIMIT
from companion.text.words import Said

_RISKY = 5
"""The total from which rolling on is risky: four faces in six are a bust."""
_TALL = 3


class Story(Answers):
    """Adds commentary to the events of Mahé."""

    def story(self, event: events.Event, before: State) -> Said:
        words, state = self.words, self.state
        match event:
            case events.Rolled(dice=dice) if sum(dice[:-1]) >= _RISKY and sum(dice) <= LIMIT:
                return [words("mahe-story-escape")]
            case events.Moved() if event.onto and len(event.onto + event.group) >= _TALL:
                return [words("mahe-story-stack", count=len(event.onto + event.group))]
            case events.Bust():
                return exclamation(words, state, state.owner(event.group[0]), "bad")
            case events.EggsCounted() if state.seven is None:
                return self._lead(event.seat, before) or exclamation(
                    words, state, event.seat, "good"
                )
            case events.LastRace():
                return self._standings()
            case events.GameOver():
                return last_words(words, state, event.winners)
        return []

    def _lead(self, seat: int, before: State) -> Said:
        """Say that a seat has taken or shares the lead, unless a card is still unread."""
        led, leads = _leaders(before), _leaders(self.state)
        if self.state.unread or not before.cards or seat not in leads or led == [seat]:
            return []
        others = self.words.join(self.name(each) for each in leads if each != seat)
        topic = "mahe-story-level" if others else "story-lead"
        return [self.words(topic, name=self.name(seat), others=others)]

    def _standings(self) -> Said:
        state = self.state
        eggs = [state.eggs(seat) for seat in range(len(state.players)) if seat not in state.gone]
        anyone = max(eggs) - min(eggs) < LAST_PRIZE and not state.unread
        return [*self.scores(), *[self.words("mahe-story-open")] * anyone]


def _leaders(state: State) -> list[int]:
    eggs = [state.eggs(seat) for seat in range(len(state.players))]
    return [seat for seat, own in enumerate(eggs) if own == max(eggs)]
