"""Hare and Tortoise's narrator: what is awaited, and the way to its news and answers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from companion.dialogue.narrator import Narrator, Quiz
from companion.editions.hare.clauses import Clauses
from companion.editions.hare.looking_back import LookingBack
from companion.editions.hare.story import Story
from companion.editions.seats import undone_change
from companion.games import hare
from companion.games.hare import Action, Awaiting, Square, State, bank, board, events
from companion.games.hare.board import FINISH, START
from companion.speech import Earcon
from companion.text.words import Announcement, Said

_SOUGHT = (Square.LETTUCE, Square.CARROT, Square.TORTOISE)


class HareNarrator(Clauses, Story, LookingBack, Narrator[State, Action, events.Event]):
    """Puts a race into words: its prompts, news, answers and story."""

    def opening(self) -> Said:
        state, words, runner = self.state, self.words, self.state.runner
        return [
            words("hare-opening", rules=state.options.rules),
            words("hare-each", carrots=runner.carrots, lettuces=runner.lettuces),
            words("hare-aim-two" if state.two_pawns else "hare-aim"),
            *[words("hare-move-for-them")]
            * (words.board and any(p.computer for p in state.players)),
        ]

    def prompt(self) -> Announcement:
        state, words, name = self.state, self.words, self.name(self.state.seat)
        if state.over:
            return words("hare-over", name=self.name(state.finishers[0]))
        carrots = self.carrots(state.runner.carrots)
        if state.awaiting is Awaiting.PAWN:
            first, second = state.runner.squares
            return words("hare-which-pawn", name=name, first=first, second=second)
        if state.awaiting is Awaiting.CARROTS:
            return words("hare-which-carrots", Earcon.CHOICE, name=name, give=bank.can_give(state))
        offers = bank.offers(state)
        forward = [offer.square for offer in offers if isinstance(offer.move, hare.Go)]
        return words(
            "hare-to-move",
            who=self.who(state.seat, state.pawn),
            square=state.square,
            carrots=carrots,
            longest=max(forward, default=state.square) - state.square,
            note=words.text(f"hare-note-{self._note(offers)}", steps=FINISH - state.square),
        )

    def _note(self, offers: Sequence[bank.Offer]) -> str:
        """The one thing most worth knowing before this move."""
        state = self.state
        notes = {
            "finish": any(offer.square == FINISH for offer in offers),
            "strand": any(offer.surplus for offer in offers),
            "back": all(isinstance(offer.move, hare.Back) for offer in offers),
            "fed": state.in_play.fed,
            "carrot": state.kind(state.square) is Square.CARROT,
        }
        return next((note for note, applies in notes.items() if applies), "none")

    def help(self, keys: bool) -> Said:
        return [self.words(f"hare-{'keys' if keys else 'lines'}-{self.state.awaiting or 'over'}")]

    def undone(self, action: Action, after: State) -> Said:
        state = self.state
        facts = hare.Hare().encode(action)
        topic = f"hare-undone-{facts.pop('action')}"
        if not self.words.has(topic):
            topic = "hare-undone-correction"
        said = undone_change(action, self.words, state, self.order())
        said = said or [self.words(topic, **{**facts, "name": self.name(state.seat)})]
        for seat, number in self.every_pawn() if self.words.board else ():
            square = state.runners[seat].squares[number - 1]
            if (seat, number) not in after.pawns_on(square):
                who, place = self.who(seat, number), self.place(square)
                said.append(self.words("hare-put-back", who=who, place=place, square=square))
        for seat, (now, then) in enumerate(zip(state.runners, after.runners, strict=False)):
            if (now.carrots, now.lettuces) != (then.carrots, then.lettuces):
                said.append(self.stock(seat))
        return said

    def questions(self) -> Mapping[str, Callable[[], Said]]:
        return {
            "turn": self.turn,
            "scores": self.scores,
            "positions": self.positions,
            "odds": self.moves,
            "stack": partial(self.next_free, *_SOUGHT),
            "distance": self.finishing,
            "cards": self.cards,
            "hint": self.hint,
        }

    def typed_questions(self) -> Mapping[str, Callable[[], Said]]:
        return {kind.name.lower(): partial(self.next_free, kind) for kind in _SOUGHT}

    def order(self) -> Sequence[int]:
        return self.state.playing

    def squares(self) -> range:
        return range(START, FINISH + 1)

    def is_move(self, event: events.Event) -> bool:
        if isinstance(event, events.Traded):
            return not event.for_card
        return isinstance(event, events.Moved | events.WentBack | events.Restarted)

    def begins_move(self, event: events.Event) -> bool:
        opens = events.PawnChosen | events.Paid | events.Ate | events.TurnMissed
        return isinstance(event, opens) or self.is_move(event)

    def likely_actions(self) -> Iterable[Action]:
        """The actions to render ahead of time. Moves need none: each is heard as an offer first."""
        return () if self.state.awaiting is Awaiting.MOVE else hare.legal_actions(self.state)

    def recap(self, event: events.Event) -> Said:
        if isinstance(event, events.PawnChosen):  # this begins the next move
            return []
        if not isinstance(event, events.Moved | events.WentBack | events.Restarted):
            return self.in_full(event)
        return [self.words("hare-last-move", origin=event.origin), *self.in_full(event)]

    def quiz(self, happened: Sequence[events.Event], /) -> Quiz | None:
        moved = happened[0]
        if not isinstance(moved, events.Moved) or (steps := moved.square - moved.origin) < 2:
            return None
        question = self.words("hare-quiz", name=self.name(moved.seat), steps=steps)
        clue = self.words(
            "hare-quiz-clue", steps=steps, fewer=steps - 1, price=board.price(steps - 1)
        )
        return Quiz(question, moved.price, clue)

    def addressee(self) -> int | None:
        return None if self.state.over else self.state.seat
