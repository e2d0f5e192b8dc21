"""The dialogues by which players overrule the companion."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from companion.dialogue.prompts import Dialogue, Option, TextPrompt, ask_number, choose
from companion.editions.edition import Correction
from companion.editions.mahe.phrases import Phrases
from companion.editions.seats import choose_seat, hand_over
from companion.games import mahe
from companion.games.mahe import Action, State, board
from companion.games.mahe.state import CARDS_IN_BOX, FACES, TURTLES
from companion.input.lines import whole_number
from companion.text.words import RefusalError, Words

_EGGS = range(min(CARDS_IN_BOX), max(CARDS_IN_BOX) + 1)


class Corrections(Phrases):
    def offered(self) -> list[Option[Correction[Action]]]:
        """Always the same, so that each keeps its number. The rules refuse what is untimely."""
        entries: dict[str, Correction[Action]] = {
            "mahe-fix-turtle": self._place_turtle,
            "mahe-fix-card": self._correct_card,
            "mahe-fix-turn": self._give_turn,
            "mahe-fix-skip": mahe.SkipTurn,
            "mahe-fix-last-race": mahe.StartLastRace,
            "mahe-fix-die": self._change_die,
            "mahe-fix-leave": self._leave,
            "mahe-fix-computer": partial(hand_over, self.words, self.state, self._playing),
        }
        return [Option(self.words(topic), correction) for topic, correction in entries.items()]

    @property
    def _playing(self) -> list[int]:
        return [seat for seat in range(len(self.state.players)) if seat not in self.state.gone]

    def _seat(self, question: str) -> Dialogue[int]:
        return choose_seat(self.words, question, self.state, self._playing)

    def _place_turtle(self) -> Dialogue[Action]:
        words, stacks = self.words, self.state.stacks
        turtles = sorted(turtle for stack in stacks for turtle in stack)
        options = [Option(self.whereabouts(turtle), turtle) for turtle in turtles]
        turtle = yield from choose(words("mahe-fix-which-turtle"), options)
        square = yield from ask_number(words("mahe-fix-which-square"), range(board.BEACH + 1))
        others = [other for other in stacks[square] if other != turtle]
        if square == board.RAFT or not others:
            return mahe.PlaceTurtle(turtle, square)
        heights = [
            Option(words("mahe-fix-on", who=self.turtle(other)), height)
            for height, other in reversed(list(enumerate(others, 1)))
        ]
        heights.append(Option(words("mahe-fix-bottom"), 0))
        height = yield from choose(words("mahe-fix-which-height"), heights)
        return mahe.PlaceTurtle(turtle, square, height)

    def _correct_card(self) -> Dialogue[Action]:
        words, state = self.words, self.state
        options: list[Option[int | None]] = [
            Option(words("mahe-fix-won", name=self.name(card.seat), eggs=card.eggs or 0), index)
            for index, card in reversed(list(enumerate(state.cards)))
        ]
        if state.face_up is not None:
            options.insert(0, Option(words("mahe-face-up", eggs=state.face_up), None))
        if not options:
            raise RefusalError("mahe-refused-no-such-card")
        index = yield from choose(words("mahe-fix-which-card"), options)
        if index is None:
            return mahe.CorrectCard(None, (yield from ask_number(words("mahe-fix-eggs"), _EGGS)))
        parts = [Option(words("mahe-fix-value"), True), Option(words("mahe-fix-owner"), False)]
        if (yield from choose(words("mahe-fix-what"), parts)):
            return mahe.CorrectCard(index, (yield from ask_number(words("mahe-fix-eggs"), _EGGS)))
        return mahe.CorrectCard(index, seat=(yield from self._seat("mahe-fix-whose-card")))

    def _give_turn(self) -> Dialogue[Action]:
        return mahe.GiveTurn((yield from self._seat("mahe-fix-whose-turn")))

    def _change_die(self) -> Dialogue[Action]:
        words, dice = self.words, self.state.dice
        if not dice or self.state.options.dice == "virtual":
            raise RefusalError("mahe-fix-no-dice")
        options = [
            Option(words("mahe-fix-nth-die", die=die, face=face), die)
            for die, face in enumerate(dice, 1)
        ]
        die = (yield from choose(words("mahe-fix-which-die"), options)) if dice[1:] else 1
        return mahe.ChangeDie(die, (yield from ask_number(words("mahe-fix-face"), FACES)))

    def _leave(self) -> Dialogue[Action]:
        return mahe.Leave((yield from self._seat("mahe-fix-who-leaves")))


def deal_turtles(words: Words, state: State) -> Dialogue[Mapping[str, Any]]:
    """At set-up: who has which turtle."""
    taken: list[int] = []

    def read(text: str) -> int:
        number = whole_number(text)
        if number is None or number not in TURTLES or number in taken:
            free = words.join((turtle for turtle in TURTLES if turtle not in taken), "or")
            raise RefusalError("mahe-deal-free", numbers=free)
        return number

    dealt = []
    for player, own in zip(state.players, state.options.turtles, strict=True):
        for nth in range(len(own)):
            question = words("mahe-deal-which", name=player.name, nth=nth + 1)
            taken.append((yield TextPrompt(question, read, digits=1)))
        dealt.append(sorted(taken[-len(own) :]))
    return {"turtles": dealt}
