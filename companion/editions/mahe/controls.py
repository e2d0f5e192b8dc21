"""Mahé's lines and keys. A digit is a die, a card or a turtle, by what is awaited."""

from collections.abc import Sequence

from companion.dialogue.narrator import Controls, Correction, Said
from companion.dialogue.prompts import Option
from companion.editions.mahe.corrections import Corrections
from companion.games import mahe
from companion.games.mahe import Action, Awaiting, State, chance
from companion.games.mahe.state import CARDS_IN_BOX, FACES
from companion.input.lines import Line, read_sticker
from companion.input.shapes import add_shape
from companion.text.words import RefusalError, Words


class MaheControls(Controls[State]):
    def read(self, line: Line, state: State, seed: int) -> Action | None:
        if line.is_only("stop") or (line.number == 0 and state.awaiting is not Awaiting.CARD):
            return mahe.Stop()
        if line.is_only("roll"):
            return chance.virtual_die(state, seed)
        if line.is_only("later"):
            return mahe.LeaveCard()
        if state.awaiting is Awaiting.CARD and not line.command:
            return mahe.ReadCard(read_sticker(line.text) if line.number is None else line.number)
        if line.number is None:
            return None
        if state.awaiting is Awaiting.TURTLE:
            return mahe.ChooseTurtle(line.number)
        if state.options.dice == "virtual" and not state.over:
            raise RefusalError("mahe-refused-virtual")
        return mahe.Die(line.number)

    def press(self, key: str, state: State, words: Words) -> str | Said | None:
        if state.awaiting is not Awaiting.CARD:
            return key if key.isdigit() else None
        if key == "ok":
            return self.entry or "later"
        if not key.isdigit():
            return None
        total, echo = add_shape(int(self.entry or 0), int(key), max(CARDS_IN_BOX), words)
        self.entry = str(total)
        return [echo]

    def plays(self, state: State, words: Words) -> Sequence[Option[str]]:
        plays: list[Option[str]] = []
        if state.awaiting in (Awaiting.DIE, Awaiting.CHOICE):
            if state.options.dice != "virtual":
                plays += (Option(words("mahe-play-die", face=n), str(n)) for n in FACES)
            plays.append(Option(words("mahe-play-roll"), "roll"))
        if state.awaiting is Awaiting.CHOICE:
            plays.append(Option(words("mahe-play-stop"), "stop"))
        if state.awaiting is Awaiting.TURTLE:
            plays += (Option(words("mahe-turtle-chosen", number=n), str(n)) for n in state.to_move)
        if state.awaiting is Awaiting.CARD:
            plays += (Option(words("mahe-play-card", eggs=n), str(n)) for n in CARDS_IN_BOX)
        if state.drawing is not None:
            plays.append(Option(words("mahe-play-later"), "later"))
        return plays

    def corrections(self, state: State, words: Words) -> Sequence[Option[Correction]]:
        return Corrections(words, state).offered()
