"""Mahé's narrator: what is awaited, and the way to its news and answers."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from companion.dialogue.narrator import Mend, Narrator, Quiz
from companion.editions.mahe.directions import word_halt, word_remark
from companion.editions.mahe.forgotten_stop import mend_stop
from companion.editions.mahe.looking_back import LookingBack
from companion.editions.mahe.news import News
from companion.editions.mahe.story import Story
from companion.editions.seats import undone_change
from companion.games import mahe
from companion.games.mahe import Action, Awaiting, State, board, events, rules
from companion.games.mahe.state import LIMIT
from companion.speech import Earcon
from companion.table.events import Halted, Remark
from companion.table.history import History
from companion.text.words import Announcement, Priority, Said

_MOVES_IN_FULL = 4


class MaheNarrator(News, Story, LookingBack, Narrator[State, Action, events.Event]):
    """Puts a game of Mahé into words: its prompts, news, answers and story."""

    def opening(self) -> Said:
        options = self.state.options
        said = [self.words("mahe-opening", deck=options.deck, rules=options.rules)]
        for seat, turtles in enumerate(options.turtles):
            if not (self.words.board or turtles[1:]):
                break
            name, numbers = self.name(seat), self.words.join(turtles)
            said.append(self.words("mahe-has", name=name, count=len(turtles), numbers=numbers))
        return [*said, self.words("mahe-on-the-raft")]

    def prompt(self) -> Announcement:
        state, words = self.state, self.words
        if state.over:
            return words("mahe-over", names=words.join(map(self.name, state.winners)))
        if state.awaiting is Awaiting.CARD:
            return self._card_prompt()
        if state.turtle is None:
            first, second = state.to_move
            return words(
                "mahe-which-turtle", name=self.name(state.seat), first=first, second=second
            )
        if state.awaiting is Awaiting.DIE:
            who = self.turtle(state.turtle)
            return words("mahe-to-roll", who=who, dice=state.options.dice)
        name, faces, choice = self.turtle(state.turtle), words.join(state.dice), self._choice()
        return words(
            "mahe-choice-again", Earcon.CHOICE, name=name, faces=faces, choice=choice.shown
        )

    def is_familiar(self) -> bool:
        return self.state.moves > max(_MOVES_IN_FULL, len(self.state.players))

    def follow_up(self) -> Announcement:
        return self._choice() if self.state.awaiting is Awaiting.CHOICE else self.prompt()

    def _choice(self) -> Announcement:
        """The prompt to stop or roll on. It names who would get the eggs, if not the decider."""
        state, words = self.state, self.words
        move, decider = rules.move_with(state, state.dice), state.to_act or 0
        top = state.owner(move.group[-1])
        kind = ("lay" if top == decider else "give") if move.lays else "plain"
        offer = words.text(
            f"mahe-stop-{kind}",
            place=self.place(move.square, move.onto),
            square=move.square,
            name=self.name(top),
            last=state.cards_left == 0,
        )
        name, other, safe = self.name(decider), decider != state.seat, LIMIT - sum(state.dice)
        return words("mahe-choice", Earcon.CHOICE, offer=offer, other=other, name=name, safe=safe)

    def decided(self, action: Action, before: State) -> Said:
        if isinstance(action, mahe.ChangeDie):
            return [self.words("mahe-die-corrected")]
        rider = before.to_act
        if before.awaiting is not Awaiting.CHOICE or rider is None:
            return []
        if before.players[before.seat].computer or not before.players[rider].computer:
            return []
        name, stops = self.name(rider), isinstance(action, mahe.Stop)
        return [self.words("mahe-rider-decides", priority=Priority.NEWS, name=name, stops=stops)]

    def nudge(self) -> Said:
        if self.state.awaiting is not Awaiting.CHOICE:
            return []
        return [self.words("mahe-nudge", name=self.name(self.state.to_act or 0))]

    def mend(self, history: History[State, Action, events.Event]) -> Mend[Action] | None:
        return mend_stop(history, self.words)

    def _card_prompt(self) -> Announcement:
        state = self.state
        if state.turning_up:
            return self.words("mahe-read-face-up")
        seat = state.cards[state.unread[0]].seat if state.drawing is None else state.drawing
        topic = "mahe-read-unread" if state.drawing is None else "mahe-read-card"
        if state.players[seat].computer:
            topic = "mahe-read-for-computer"
        return self.words(topic, name=self.name(seat), count=state.unread_of(seat))

    def help(self, keys: bool) -> Said:
        state = self.state
        topic = f"mahe-{'keys' if keys else 'lines'}-{state.awaiting or 'over'}"
        return [self.words(topic, dice=state.options.dice, later=state.drawing is not None)]

    def undone(self, action: Action, after: State) -> Said:
        kind = mahe.Mahe().encode(action)
        topic = f"mahe-undone-{kind.pop('action')}"
        if not self.words.has(topic):
            topic = "mahe-undone-correction"
        said = undone_change(action, self.words, self.state, self.order())
        said = said or [self.words(topic, **{**kind, "name": self.name(self.state.seat)})]
        said += self._put_back(after.stacks) if self.words.board else ()
        taken = _holders(after)[len(_holders(self.state)) :]
        for seat, count in Counter(taken if after.options.cards == "keys" else ()).items():
            said.append(self.words("mahe-put-card-back", name=self.name(seat), count=count))
        return said

    def _put_back(self, after: board.Stacks) -> Said:
        """Say which turtles to put back after an undo, and where."""
        said = []
        for square, stack in enumerate(self.state.stacks):
            for turtle in stack:
                onto = board.under(self.state.stacks, turtle)
                if turtle not in after[square] or not set(board.under(after, turtle)) >= set(onto):
                    who = self.turtle(turtle)
                    place = self.place(square, onto, landmark=not onto)
                    said.append(self.words("mahe-put-back", who=who, place=place))
        return said

    def questions(self) -> Mapping[str, Callable[[], Said]]:
        return {
            "turn": self.turn,
            "scores": self.scores,
            "positions": self.positions,
            "odds": self.odds,
            "stack": self.stack,
            "distance": self.distance,
            "cards": self.cards,
            "hint": self.hint,
        }

    def reminder(self) -> Said:
        return [*super().reminder(), *([] if self.state.over else self.cards())]

    def order(self) -> Sequence[int]:
        return self.state.playing

    def squares(self) -> range:
        return range(board.RAFT, board.BEACH + 1)

    def is_move(self, event: events.Event) -> bool:
        return isinstance(event, events.Moved | events.Bust)

    def begins_move(self, event: events.Event) -> bool:
        return isinstance(event, events.Rolled | events.TurtleChosen)

    def recap(self, event: events.Event) -> Said:
        if self.begins_move(event):
            return []
        if not isinstance(event, events.Moved | events.Bust):
            return self.tell(event)
        who, faces = self.turtle(event.group[0]), self.words.join(event.dice)
        rolled = self.words("mahe-last-move", who=who, faces=faces, origin=event.origin)
        return [rolled, *self.tell(event)]

    def quiz(self, happened: Sequence[events.Event], /) -> Quiz | None:
        if not isinstance(happened[0], events.Rolled):
            return None
        dice = happened[0].dice
        move = happened[1] if happened[1:] else rules.move_with(self.state, self.state.dice)
        if not isinstance(move, events.Moved | events.Bust):
            return None
        if move.origin == board.RAFT and not dice[1:]:  # the die itself is the answer
            return None
        who, faces = self.turtle(move.group[0]), self.words.join(dice)
        question = self.words("mahe-quiz", Earcon.DIE, who=who, origin=move.origin, faces=faces)
        clue = self.words("mahe-quiz-clue", dice=len(dice), total=sum(dice))
        square = move.square if isinstance(move, events.Moved) else board.RAFT
        return Quiz(question, square, clue)

    def sensed(self, first: Announcement) -> Announcement:
        if first.topic != "mahe-die":
            return first
        return self.words("board-die", Earcon.DIE, Priority.AHEAD, **first.facts)

    def remark(self, remark: Remark) -> Said:
        return word_remark(remark, self)

    def halted(self, halt: Halted) -> Announcement:
        return word_halt(halt, self)

    def addressee(self) -> int | None:
        state = self.state
        return state.drawing if state.to_act is None else state.to_act

    def likely_actions(self) -> Iterable[Action]:
        return mahe.legal_actions(self.state)


def _holders(state: State) -> list[int]:
    """The seat of each card that has left the pile, in order."""
    return [
        *(card.seat for card in state.cards),
        *([] if state.drawing is None else [state.drawing]),
    ]
