"""The dialogues by which players overrule the companion."""

from collections.abc import Callable
from functools import partial

from companion.dialogue.prompts import Dialogue, Option, ask_number, choose
from companion.editions.edition import Correction
from companion.editions.mahe.phrases import Phrases
from companion.editions.seats import PlayerChanges, T, choose_seat
from companion.games import mahe
from companion.games.mahe import Action, board
from companion.games.mahe.state import CARDS_IN_BOX, FACES
from companion.text.words import RefusalError

_EGGS = range(min(CARDS_IN_BOX), max(CARDS_IN_BOX) + 1)


class Corrections(Phrases):
    """The corrections menu of Mahé, and its dialogues."""

    def offered(self) -> dict[str, Correction[Action]]:
        """The corrections by label: always the same ones, so that each keeps its number.

        The rules refuse what is untimely.
        """
        return {
            "mahe-fix-turtle": self._place_turtle,
            "mahe-fix-card": self._correct_card,
            "mahe-fix-turn": partial(self._seat, "mahe-fix-whose-turn", mahe.GiveTurn),
            "mahe-fix-skip": mahe.SkipTurn,
            "mahe-fix-last-race": mahe.StartLastRace,
            "mahe-fix-die": self._change_die,
            "table-players": PlayerChanges(self.words, self.state, self.state.playing).menu,
        }

    def _seat(self, question: str, then: Callable[[int], T]) -> Dialogue[T]:
        return choose_seat(self.words, question, self.state, self.state.playing, then)

    def _place_turtle(self) -> Dialogue[Action]:
        words, stacks = self.words, self.state.stacks
        turtles = sorted(turtle for stack in stacks for turtle in stack)
        options = [Option(self.whereabouts(turtle), turtle) for turtle in turtles]
        turtle = yield from choose("mahe-fix-which-turtle", options)
        square = yield from ask_number("mahe-fix-which-square", range(board.BEACH + 1))
        others = [other for other in stacks[square] if other != turtle]
        if square == board.RAFT or not others:
            return mahe.PlaceTurtle(turtle, square)
        heights = [
            Option(words("mahe-fix-on", who=self.turtle(other)), height)
            for height, other in reversed(list(enumerate(others, 1)))
        ]
        heights.append(Option("mahe-fix-bottom", 0))
        height = yield from choose("mahe-fix-which-height", heights)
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
        index = yield from choose("mahe-fix-which-card", options)
        if index is None:
            return mahe.CorrectCard(None, (yield from ask_number("mahe-fix-eggs", _EGGS)))
        parts = [Option("mahe-fix-value", True), Option("mahe-fix-owner", False)]
        if (yield from choose("mahe-fix-what", parts)):
            return mahe.CorrectCard(index, (yield from ask_number("mahe-fix-eggs", _EGGS)))
        return mahe.CorrectCard(index, seat=(yield from self._seat("mahe-fix-whose-card", int)))

    def _change_die(self) -> Dialogue[Action]:
        words, dice = self.words, self.state.dice
        if not dice or self.state.options.dice == "virtual":
            raise RefusalError("mahe-fix-no-dice")
        options = [
            Option(words("mahe-fix-nth-die", die=die, face=face), die)
            for die, face in enumerate(dice, 1)
        ]
        die = (yield from choose("mahe-fix-which-die", options)) if dice[1:] else 1
        return mahe.ChangeDie(die, (yield from ask_number("mahe-fix-face", FACES)))
