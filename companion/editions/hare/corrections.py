"""The dialogues by which players overrule the companion."""

from collections.abc import Callable
from functools import partial

from companion.dialogue.prompts import Dialogue, Option, ask_number, choose
from companion.editions.edition import Correction
from companion.editions.hare.phrases import Phrases
from companion.editions.seats import PlayerChanges, T, choose_seat
from companion.games import hare
from companion.games.hare import Action, corrections


class Corrections(Phrases):
    """The corrections menu of Hare and Tortoise, and its dialogues."""

    def offered(self) -> dict[str, Correction[Action]]:
        """The corrections by label: always the same ones, so that each keeps its number.

        The rules refuse what is untimely.
        """
        return {
            "hare-fix-pawn": self._place_pawn,
            "hare-fix-carrots": self._set_carrots,
            "hare-fix-turn": partial(self._seat, "hare-fix-whose-turn", hare.GiveTurn),
            "hare-fix-skip": hare.SkipTurn,
            "hare-fix-lettuces": self._set_lettuces,
            "table-players": PlayerChanges(self.words, self.state, self.state.playing).menu,
        }

    def _seat(self, question: str, then: Callable[[int], T]) -> Dialogue[T]:
        return choose_seat(self.words, question, self.state, self.state.playing, then)

    def _place_pawn(self) -> Dialogue[Action]:
        options = [Option(self.whereabouts(*pawn), pawn) for pawn in self.every_pawn()]
        seat, number = yield from choose("hare-fix-which-pawn", options)
        square = yield from ask_number("hare-fix-which-square", corrections.SQUARES)
        return hare.PlacePawn(seat, number, square)

    def _set_carrots(self) -> Dialogue[Action]:
        seat = yield from self._seat("hare-fix-whose", int)
        question = self.words("hare-fix-how-many-carrots", now=self.state.runners[seat].carrots)
        return hare.SetCarrots(seat, (yield from ask_number(question, corrections.CARROTS)))

    def _set_lettuces(self) -> Dialogue[Action]:
        seat = yield from self._seat("hare-fix-whose", int)
        allowed = corrections.lettuces_allowed(self.state)
        question = self.words("hare-fix-how-many-lettuces", most=allowed[-1])
        return hare.SetLettuces(seat, (yield from ask_number(question, allowed)))
