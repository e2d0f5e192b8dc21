"""The dialogues by which players overrule the companion."""

from functools import partial

from companion.dialogue.prompts import Dialogue, Option, ask_number, choose
from companion.editions.edition import Correction
from companion.editions.hare.phrases import Phrases
from companion.editions.seats import choose_seat, hand_over
from companion.games import hare
from companion.games.hare import Action, corrections


class Corrections(Phrases):
    def offered(self) -> list[Option[Correction[Action]]]:
        """Always the same, so that each keeps its number. The rules refuse what is untimely."""
        entries: dict[str, Correction[Action]] = {
            "hare-fix-pawn": self._place_pawn,
            "hare-fix-carrots": self._set_carrots,
            "hare-fix-turn": self._give_turn,
            "hare-fix-skip": hare.SkipTurn,
            "hare-fix-lettuces": self._set_lettuces,
            "hare-fix-leave": self._leave,
            "hare-fix-computer": partial(hand_over, self.words, self.state, self._playing),
        }
        return [Option(self.words(topic), correction) for topic, correction in entries.items()]

    @property
    def _playing(self) -> list[int]:
        return [seat for seat, runner in enumerate(self.state.runners) if runner.pawns]

    def _seat(self, question: str) -> Dialogue[int]:
        return choose_seat(self.words, question, self.state, self._playing)

    def _place_pawn(self) -> Dialogue[Action]:
        options = [Option(self.whereabouts(*pawn), pawn) for pawn in self.every_pawn()]
        seat, number = yield from choose(self.words("hare-fix-which-pawn"), options)
        square = yield from ask_number(self.words("hare-fix-which-square"), corrections.SQUARES)
        return hare.PlacePawn(seat, number, square)

    def _set_carrots(self) -> Dialogue[Action]:
        seat = yield from self._seat("hare-fix-whose")
        question = self.words("hare-fix-how-many-carrots", now=self.state.runners[seat].carrots)
        return hare.SetCarrots(seat, (yield from ask_number(question, corrections.CARROTS)))

    def _set_lettuces(self) -> Dialogue[Action]:
        seat = yield from self._seat("hare-fix-whose")
        allowed = corrections.lettuces_allowed(self.state)
        question = self.words("hare-fix-how-many-lettuces", most=allowed[-1])
        return hare.SetLettuces(seat, (yield from ask_number(question, allowed)))

    def _give_turn(self) -> Dialogue[Action]:
        return hare.GiveTurn((yield from self._seat("hare-fix-whose-turn")))

    def _leave(self) -> Dialogue[Action]:
        return hare.Leave((yield from self._seat("hare-fix-who-leaves")))
