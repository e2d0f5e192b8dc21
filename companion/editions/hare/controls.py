"""Hare and Tortoise's lines and keys. A move is heard as an offer before Enter makes it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from companion.editions.hare.banker import Banker
from companion.games import GameError, hare
from companion.games.hare import Action, Awaiting, State, bank, board
from companion.games.hare.actions import Ordinary
from companion.games.hare.rules import skip_identical_pawn_choice
from companion.games.hare.state import BUNCH
from companion.input.controls import Controls
from companion.input.lines import Gesture, unpunctuated, whole_number
from companion.table.commands import Play
from companion.text.words import Announcement, RefusalError, Said, Words, fold

_STRIDES = {"right": 1, "down": 1, "left": -1, "up": -1}
_FOR_THE_CARD: dict[int, Ordinary] = {
    1: hare.Take(),
    2: hare.Give(),
    3: hare.Keep(),
    0: hare.Keep(),
}
_LONGEST_LIKELY = 29


class HareControls(Controls[State, Action]):
    """Turns keys and lines into moves, and quotes each keyed move before Enter makes it."""

    sayings = Path(__file__).with_name("sayings.toml")
    _stepped_to: Ordinary | None = None

    def read(self, gesture: Gesture, state: State) -> Action | None:  # noqa: C901 (a case a verb)
        if not (self.scripted and gesture.number in (1, 2)):
            state = skip_identical_pawn_choice(state)
        if gesture.number is not None:
            return _numbered(gesture.number, state)
        number = whole_number(gesture.rest)
        match gesture.verb:
            case "reach" if number is not None:
                return _to_square(number, state)
            case "go" | "pawn" if number is None:
                raise RefusalError(f"hare-{gesture.verb}-what")
            case "go" if number is not None:
                return _distance(number, state)
            case "pawn" if number is not None:
                return hare.ChoosePawn(number)
            case "back" if fold(unpunctuated(gesture.text)) == "retour":  # said to leave a menu
                return None
            case "back" if not gesture.rest:
                return hare.Back()
            case "back":
                return _back_by(number, state)
            case "take" | "give" if gesture.rest and number != BUNCH:
                raise RefusalError("hare-only-ten")
            case "take" | "give":
                return hare.Take() if gesture.verb == "take" else hare.Give()
            case "keep" if not gesture.rest:
                return hare.Keep()
            case "eat":
                fed = state.awaiting is Awaiting.MOVE and state.in_play.fed
                raise RefusalError("hare-refused-must-leave" if fed else "hare-eat-how")
            case "roll" | "stop":
                raise RefusalError("hare-no-dice")
        return None

    def press(self, key: Gesture, state: State, words: Words) -> Play[Action] | Said | None:
        state = skip_identical_pawn_choice(state)
        if key.verb == "ok":
            stepped_to, entry = self._stepped_to, self.entry
            self.clear()
            return Play(stepped_to or _numbered(int(entry), state)) if entry else None
        if state.awaiting is not Awaiting.MOVE and key.number is not None:
            self.clear()
            return super().press(key, state, words)
        if state.over:
            return None
        if key.verb in _STRIDES:
            return self._step(_STRIDES[key.verb], state, words)
        # A keypad has no arrows, and no distance begins with 0.
        if key.number == 0 and not self._extends("0", state):
            return self._step(-1, state, words)
        return None if key.number is None else self._type(str(key.number), state, words)

    def keyed(self, state: State) -> Action | None:
        action = self._stepped_to or (hare.Go(int(self.entry)) if self.entry else None)
        return action if action in hare.legal_actions(skip_identical_pawn_choice(state)) else None

    def likely_echoes(self, state: State, words: Words) -> list[Said]:
        state = skip_identical_pawn_choice(state)
        if state.awaiting is not Awaiting.MOVE:
            return []
        longer = (int(f"{self.entry}{n}") for n in range(10) if self._extends(str(n), state))
        quotes = [self._quote(distance, state, words) for distance in (*longer, *range(1, 10))]
        return [
            Banker(words, state, self.withholding).quote(hare.legal_actions(state)[-1]),
            *quotes,
        ]

    def clear(self) -> None:
        super().clear()
        self._stepped_to = None

    def _step(self, stride: int, state: State, words: Words) -> Said:
        """Select the next or the previous legal action, and quote it."""
        legal = hare.legal_actions(state)
        here = hare.Go(int(self.entry)) if self.entry.isdigit() else self._stepped_to
        start = legal.index(here) if here in legal else -1 if stride > 0 else 0
        self._stepped_to = action = legal[(start + stride) % len(legal)]
        self.entry = _shown(action, words)
        return Banker(words, state, self.withholding).quote(action)

    def _extends(self, digit: str, state: State) -> bool:
        """Whether a digit continues the entry: 1 then 2 is 12, but 3 then 5 compares two prices."""
        longest = max(_LONGEST_LIKELY, board.reach(state.runner.carrots))
        return self.entry.isdigit() and int(self.entry + digit) <= longest

    def _type(self, digit: str, state: State, words: Words) -> Said:
        self.entry = self.entry + digit if self._extends(digit, state) else digit
        self._stepped_to = None
        return self._quote(int(self.entry), state, words)

    def _quote(self, distance: int, state: State, words: Words) -> Said:
        try:
            said = Banker(words, state, self.withholding).quote(hare.Go(distance))
        except GameError as error:  # the entry stays: a forbidden 1 may be the start of 12
            facts: dict[str, Any] = error.facts
            reason = words(f"hare-refused-{error.reason}", **facts)
            said = [words("hare-not-that-far", steps=distance), reason]
        return said

    def plays(self, state: State, words: Words) -> Sequence[tuple[Announcement, Action]]:
        banker = Banker(words, state, self.withholding)
        return [(banker.label(action), action) for action in hare.legal_actions(banker.state)]


def _shown(action: Ordinary, words: Words) -> str:
    """An action as the screen shows it, which is what a player would type for it."""
    command, *numbers = hare.Hare().encode(action).values()
    return " ".join([words.text(f"word-command-{command}").split(",")[0], *map(str, numbers)])


def _numbered(number: int, state: State) -> Ordinary:
    """The action that a bare number means now: a pawn, an answer to a card, or a distance."""
    if state.awaiting is Awaiting.PAWN:
        return hare.ChoosePawn(number)
    if state.awaiting is Awaiting.CARROTS and number in _FOR_THE_CARD:
        return _FOR_THE_CARD[number]
    return _distance(number, state)


def _distance(number: int, state: State) -> Ordinary:
    if number == 0 and state.awaiting is Awaiting.MOVE and state.in_play.fed:
        raise RefusalError("hare-refused-must-leave")
    return hare.Go(number)


def _to_square(square: int, state: State) -> Ordinary:
    distance = square - state.square
    return _back_by(-distance, state) if distance < 0 else _distance(distance, state)


def _back_by(distance: int | None, state: State) -> Ordinary:
    """The move back, refused unless the distance given is that of the nearest tortoise."""
    if state.awaiting is Awaiting.MOVE:
        square = bank.offer(state, hare.Back()).square
        if distance != state.square - square:
            raise RefusalError("hare-back-only", square=square)
    return hare.Back()
