"""Mahé's lines and keys. A digit is a die, a card or a turtle, by what is awaited."""

import re
from collections.abc import Sequence
from pathlib import Path

from companion.games import mahe
from companion.games.mahe import Action, Awaiting, State, chance, rules
from companion.games.mahe.state import CARDS_IN_BOX, FACES
from companion.input.controls import Controls
from companion.input.lines import Gesture, read_sticker, whole_number
from companion.table.commands import Play
from companion.text.words import Announcement, RefusalError, Said, Words, fold

_NAMED = ("die", "eggs", "turtle", "shapes", "correct")
_SHAPE = re.compile("rond|cercle|circle|point|dot|carre|square")
_CIRCLE = re.compile("rond|cercle|circle")


class MaheControls(Controls[State, Action]):
    """Turns keys and lines into dice, stops, cards and choices of turtle."""

    verbs = frozenset({"roll", "stop", "check", "mend"})
    sayings = Path(__file__).with_name("sayings.toml")

    def read(self, gesture: Gesture, state: State) -> Action | str | None:
        if gesture.verb in _NAMED:
            return self._named(gesture, state)
        if gesture.verb in ("again", "roll", "roll-for-me") and not gesture.rest:
            return (
                "mahe-roll-it"
                if self._may_roll_own_die(gesture, state)
                else self._virtual_die(state)
            )
        if gesture.verb == "stop":
            return _stop(gesture.rest, state)
        if gesture.is_only("later"):
            return mahe.LeaveCard()
        if state.awaiting is Awaiting.CARD and not gesture.verb:
            eggs = _described(gesture.text) if gesture.number is None else gesture.number
            return None if eggs is None else mahe.ReadCard(eggs)
        if gesture.number is None:
            return None
        if gesture.number == 0:
            return mahe.Stop()
        if state.awaiting is Awaiting.TURTLE:
            return mahe.ChooseTurtle(gesture.number)
        return _keyed_die(gesture.number, state)

    def _named(self, gesture: Gesture, state: State) -> Action | None:
        """Read a number that the line says is a die, eggs or a turtle, so that none is mistaken."""
        if gesture.verb == "shapes":
            number = read_sticker(gesture.rest)
            pips = state.awaiting is not Awaiting.CARD and not _CIRCLE.search(gesture.rest)
            return _keyed_die(number, state) if pips else mahe.ReadCard(number)
        if gesture.verb == "die":
            return _keyed_die(int(gesture.rest), state)
        if gesture.verb == "correct":
            if state.awaiting is not Awaiting.CHOICE or self._last_die_is_virtual():
                raise RefusalError("table-offer-undo")
            return mahe.ChangeDie(len(state.dice), int(gesture.rest))
        if gesture.verb == "eggs":  # at any other moment she is speaking of her score
            return mahe.ReadCard(int(gesture.rest)) if state.awaiting is Awaiting.CARD else None
        return mahe.ChooseTurtle(int(gesture.rest))

    def _may_roll_own_die(self, gesture: Gesture, state: State) -> bool:
        """Whether the player may only be answering the prompt, and about to roll a real die."""
        if state.awaiting not in (Awaiting.DIE, Awaiting.CHOICE) or not self._uses_real_dice(state):
            return False
        if gesture.verb == "roll":  # a sign, a key or a button is never an echo of our words
            typed = not gesture.keyed and gesture.text != "+"
            return typed and (bool(state.dice) or not self.scripted)
        return gesture.verb == "again"

    def _last_die_is_virtual(self) -> bool:
        """Whether the last die was virtual, as a computer's is even when a rider decides."""
        actions = (each.action for each in self.history.applied_backwards())
        return next((each.virtual for each in actions if isinstance(each, mahe.Die)), True)

    def _virtual_die(self, state: State) -> Action:
        return chance.virtual_die(state, self.history.header.seed)

    def _uses_real_dice(self, state: State) -> bool:
        """Whether real dice are in use, going by the options and the last die a person gave."""
        given = (step.action for step in reversed(self.history.steps) if step.by != "companion")
        last = next((action for action in given if isinstance(action, mahe.Die)), None)
        return state.options.dice != "virtual" and not (last and last.virtual)

    def press(self, key: Gesture, state: State, words: Words) -> Play[Action] | Said | None:
        if state.awaiting is Awaiting.CARD and key.verb == "ok":
            return Play(mahe.LeaveCard())
        return super().press(key, state, words)

    def for_a_sticker(self, number: int, state: State) -> Action | None:
        is_a_card = state.awaiting is Awaiting.CARD and number in CARDS_IN_BOX
        return mahe.ReadCard(number) if is_a_card else None

    def is_followed_by_enter(self, action: Action) -> bool:
        return isinstance(action, mahe.ReadCard)

    def plays(self, state: State, words: Words) -> Sequence[tuple[Announcement, Action]]:
        plays: list[tuple[Announcement, Action]] = []
        if state.awaiting in (Awaiting.DIE, Awaiting.CHOICE):
            if state.options.dice != "virtual":
                plays += ((words("mahe-play-die", face=n), mahe.Die(n)) for n in FACES)
            plays.append((words("mahe-play-roll"), self._virtual_die(state)))
        if state.awaiting is Awaiting.CHOICE:
            plays.append((words("mahe-play-stop"), mahe.Stop()))
        for n in state.to_move if state.awaiting is Awaiting.TURTLE else ():
            plays.append((words("mahe-turtle-chosen", number=n), mahe.ChooseTurtle(n)))
        if state.awaiting is Awaiting.CARD:
            plays += ((words("mahe-play-card", eggs=n), mahe.ReadCard(n)) for n in CARDS_IN_BOX)
        if state.drawing is not None:
            plays.append((words("mahe-play-later"), mahe.LeaveCard()))
        return plays


def _stop(where: str, state: State) -> Action | None:
    """Read a stop, which may name its square or the dice's total. Any other number is refused."""
    if where and state.awaiting is Awaiting.CHOICE:
        square, number = rules.move_with(state, state.dice).square, whole_number(where)
        if number is None:
            return None
        if number not in (square, sum(state.dice)):
            raise RefusalError("mahe-refused-stop-elsewhere", square=square, number=number)
    return mahe.Stop()


def _described(text: str) -> int | None:
    """The number of the sticker that a line describes, or None if it names no shape."""
    return read_sticker(text) if _SHAPE.search(fold(text)) else None


def _keyed_die(face: int, state: State) -> Action:
    if state.options.dice == "virtual" and not state.over:
        raise RefusalError("mahe-refused-virtual")
    return mahe.Die(face)
