"""What a player's choices were worth, and what she achieved."""

from collections.abc import Iterator, Sequence

from companion.dialogue.narrator import Choice, Feat
from companion.editions.mahe.answers import Answers
from companion.games.mahe import Action, Awaiting, Die, Stop, board, chance, events, rules
from companion.games.mahe.expert import Expert
from companion.games.mahe.state import FACES, MOST_DICE

_MATTERS = 0.02
"""The least difference in worth, in cards, that makes one choice better than the other."""
_TOWER = 3


class LookingBack(Answers):
    """Judges choices for the review after a game, and finds feats for the records."""

    def judge(self, action: Action, happened: Sequence[events.Event]) -> Choice | None:
        state, words = self.state, self.words
        if state.awaiting is not Awaiting.CHOICE or not isinstance(action, Die | Stop):
            return None
        expert, rolled = Expert(state), isinstance(action, Die)
        gain = sum(expert.rolling(state.dice)) - sum(expert.stopping(state.dice))
        gain *= 1 if rolled else -1
        if abs(gain) < _MATTERS:
            return None
        safe = len(FACES) - chance.busting_faces(state.dice)
        bust = any(isinstance(event, events.Bust) for event in happened)
        outcome = "bust" if bust else "safe" if rolled else "stopped"
        square = rules.move_with(state, state.dice).square
        said = [
            words("review-mahe-choice", faces=words.join(state.dice), square=square, rolled=rolled),
            words("review-mahe-odds", safe=safe),
            words(f"review-mahe-{'good' if gain > 0 else 'poor'}-{outcome}", safe=safe),
        ]
        if gain < 0:
            return Choice(False, -gain, [*said, words("review-expert"), *self.hint()])
        # Stopping on a 6 or rolling on a 1 teaches nobody anything.
        doubt = min(safe, len(FACES) - safe) if (safe > len(FACES) / 2) == rolled else len(FACES)
        return Choice(True, doubt + gain, said)

    def is_the_end(self, event: events.Event) -> bool:
        return isinstance(event, events.GameOver)

    def feats(self, event: events.Event) -> Iterator[Feat]:
        if isinstance(event, events.Moved):
            seat = self.state.owner(event.group[0])
            yield Feat(seat, "move", rules.steps(event.dice))
            if len(event.dice) == MOST_DICE:
                yield Feat(seat, "three-dice")
            if event.square != board.RAFT and len(event.onto + event.group) >= _TOWER:
                yield Feat(self.state.owner(event.group[-1]), "tower")
        elif isinstance(event, events.CardWon) and event.riding:
            yield Feat(event.seat, "ride")
        elif isinstance(event, events.GameOver):
            yield from (Feat(seat, "eggs", eggs) for seat, eggs in enumerate(event.eggs) if eggs)
