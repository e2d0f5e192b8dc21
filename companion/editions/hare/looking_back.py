"""What a player's choices were worth, and what she achieved."""

from collections.abc import Iterator, Sequence
from statistics import median

from companion.dialogue.narrator import Choice, Feat
from companion.editions.hare.answers import Answers
from companion.editions.hare.story import SETBACKS
from companion.games import hare
from companion.games.hare import Action, Awaiting, advice, bank, events
from companion.games.hare.board import FINISH
from companion.games.hare.state import DECK

_AS_GOOD, _POOR, _MOST = 0.5, 1.0, 5
"""Turns lost against the expert's move: still good, poor, and the most that is reported."""


class LookingBack(Answers):
    """Judges moves for the review after a race, and finds feats for the records."""

    def judge(self, action: Action, happened: Sequence[events.Event]) -> Choice | None:
        state, words = self.state, self.words
        legal = hare.legal_actions(state) if state.awaiting is Awaiting.MOVE else []
        if not isinstance(action, hare.Go | hare.Back | hare.Take | hare.Give) or not legal[1:]:
            return None
        costs = {each: advice.cost(state, each) for each in legal}
        best = min(costs, key=costs.__getitem__)
        lost = costs[action] - costs[best]
        finishes = isinstance(action, hare.Go) and state.square + action.distance == FINISH
        if finishes or _AS_GOOD <= lost < _POOR:
            return None
        facts = {"origin": state.square, "carrots": self.carrots(state.runner.carrots)}
        said = [words.of("review-hare-choice", move=self._move(action), **facts)]
        if drawn := [event.card for event in happened if isinstance(event, events.CardDrawn)]:
            safe = sum(card not in SETBACKS for card in DECK)
            lucky = drawn[0] not in SETBACKS
            said.append(words("review-hare-odds", safe=safe, cards=len(DECK), lucky=lucky))
        if lost < _AS_GOOD:
            saved = min(median(costs.values()) - costs[action], _MOST)
            return Choice(True, saved, [*said, words("review-hare-good", count=len(legal))])
        better = words("review-hare-poor", move=self._move(best), turns=round(min(lost, _MOST)))
        return Choice(False, lost, [*said, better])

    def _move(self, action: Action) -> str:
        if isinstance(action, hare.Go | hare.Back):
            place = self.place(bank.offer(self.state, action).square)
            return self.words.text("review-hare-go", place=place, back=action == hare.Back())
        return self.words.text("review-hare-stay", takes=action == hare.Take())

    def is_the_end(self, event: events.Event) -> bool:
        return isinstance(event, events.GameOver)

    def feats(self, event: events.Event) -> Iterator[Feat]:
        if isinstance(event, events.Moved):
            yield Feat(event.seat, "leap", event.square - event.origin)
            if event.square == FINISH:
                yield Feat(event.seat, "home")
        elif isinstance(event, events.Ate) and not event.lettuces:
            yield Feat(event.seat, "lettuces")
        elif isinstance(event, events.Paid) and event.earned:
            yield Feat(event.seat, "payout")
