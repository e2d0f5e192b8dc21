"""The user's own hands on the simulated kit: a key or a word for each gesture, slips included."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from companion.dialogue.listener import Listener
from companion.games.mahe import Action, Awaiting, State, board, rules
from companion.games.mahe.events import Event
from companion.games.mahe.state import FACES
from companion.input.lines import Gesture
from companion.table.table import Table
from companion.text.words import LANGUAGES, RefusalError, Said, Words, fold
from devices.simulated.cable import SimulatedCable
from devices.simulated.kit import SimulatedKit
from devices.wiring import WELLS

_GESTURE, _SHAKING, _NOTICED = 0.15, 0.5, 0.7
"""The seconds that a gesture takes, that the cup is shaken, and that the sensors need."""
_KEYS = {
    "+": "cup",
    "e": "out",
    "m": "move",
    "x": "askew",
    "z": "knock",
    "n": "miscount",
    "j": "cable",
}
_ASKEW = 0


class KeyedHands:
    """Does each gesture to the simulated kit, and says so. Only the sensors tell the game."""

    def __init__(
        self,
        table: Table[State, Action, Event],
        pieces: SimulatedKit,
        cable: SimulatedCable,
        listener: Listener,
    ) -> None:
        self._table, self._pieces, self._cable, self._listener = table, pieces, cable, listener
        self._chance = Random(table.history.header.seed)
        self._wells: dict[int, int] = {}
        self._stacks: list[list[int]] = [[] for _ in range(board.BEACH + 1)]
        self._done_at = 0.0
        self._names = _KEYS | {
            fold(Words(language).text(f"hands-word-{name}")): name
            for language in LANGUAGES
            for name in _KEYS.values()
        }

    @property
    def busy(self) -> bool:
        return self._pieces.seconds < self._done_at

    def knows(self, gesture: Gesture) -> bool:
        return self._meaning(gesture) is not None

    def do(self, gesture: Gesture) -> None:
        self._pieces.take_turns(_GESTURE)
        if act := self._meaning(gesture):
            act()
        self._done_at = self._pieces.take_turns() + _NOTICED

    def help(self) -> Said:
        return [self._listener.words("hands-help"), self._listener.words("hands-slips")]

    def status(self) -> str:
        faces = (self._wells.get(well) for well in WELLS)
        shown = " ".join(f"[{' ' if face is None else face or '/'}]" for face in faces)
        return self._listener.words.text("hands-status", wells=shown)

    def buttons(self) -> Sequence[tuple[str, Gesture]]:
        text = self._listener.words.text
        return [(text(f"hands-button-{n}"), Gesture(key)) for key, n in _KEYS.items() if key != "+"]

    def _meaning(self, gesture: Gesture) -> Callable[[], None] | None:
        """The simulated gesture that a key or a line asks for, if any.

        At a halt, a card or a choice of turtle, a number is left for the game to read.
        """
        acts = {
            "cup": self._shake,
            "out": self._take_out,
            "move": lambda: self._move(0),
            "askew": lambda: self._seat(_ASKEW),
            "knock": self._knock,
            "miscount": lambda: self._move(1),
            "cable": self._pull_cable,
        }
        name = "cup" if gesture.is_only("roll") else self._names.get(fold(gesture.text), "")
        rolling = self._table.state.awaiting in (Awaiting.DIE, Awaiting.CHOICE)
        if name or self._table.halt or not rolling or not self._table.reads_dice:
            return acts.get(name)
        if (face := gesture.number) is not None and face in FACES:
            return lambda: self._seat(face)
        return self._press if face == 0 or gesture.is_only("stop") else None

    def _say(self, name: str, **facts: Any) -> None:
        self._listener.say(self._listener.words(f"hands-did-{name}", in_history=False, **facts))

    def _shake(self) -> None:
        self._pieces.lift_cup(_GESTURE)
        self._pieces.take_turns(_SHAKING)
        self._pieces.set_cup(_GESTURE)
        self._say("cup")

    def _seat(self, face: int) -> None:
        """Put a die in the first well that is empty, or in place of a die that is askew."""
        free = [well for well in WELLS if not self._wells.get(well)]
        if not free:
            raise RefusalError("hands-tray-full")
        self._wells[free[0]] = face
        if face:
            self._pieces.seat(free[0], face, seconds=_GESTURE)
        else:
            self._pieces.seat_askew(free[0], _GESTURE)
        self._say("seat", well=free[0], face=face)

    def _knock(self) -> None:
        """Knock the last die in the tray over to another face."""
        if not self._wells:
            raise RefusalError("hands-no-die")
        well = max(self._wells)
        self._wells[well] = self._chance.choice([n for n in FACES if n != self._wells[well]])
        self._pieces.clear(well, _GESTURE)
        self._pieces.take_turns(_GESTURE)
        self._pieces.seat(well, self._wells[well], seconds=_GESTURE)
        self._say("knock", well=well, face=self._wells[well])

    def _take_out(self) -> None:
        for well in WELLS:
            self._pieces.clear(well, _GESTURE)
        self._wells.clear()
        self._say("out")

    def _press(self) -> None:
        self._pieces.press()
        self._say("press")

    def _pull_cable(self) -> None:
        self._cable.plugged = not self._cable.plugged
        self._say("cable", plugged=self._cable.plugged)

    def _move(self, too_far: int) -> None:
        """Move the turtles to where the game has them, or to where stopping now would take them.

        `too_far` is how many squares to overshoot by, as a miscount.
        """
        state = self._table.state
        wanted = state.stacks
        if state.awaiting is Awaiting.CHOICE:
            move = rules.move_with(state, state.dice)
            wanted = board.placed(wanted, move.group, move.square)
        comers = [n for n in board.SQUARES if set(wanted[n]) - set(self._stacks[n])]
        if all(tuple(self._stacks[n]) == wanted[n] for n in board.SQUARES):
            raise RefusalError("hands-in-place")
        goal = comers[0] if comers else board.RAFT
        if too_far and comers:
            group = tuple(n for n in wanted[goal] if n not in self._stacks[goal])
            goal = board.destination(goal, too_far)
            wanted = board.placed(wanted, group, goal)
        for square in board.SQUARES:
            while tuple(stack := self._stacks[square]) != wanted[square][: len(stack)]:
                stack.pop()
                self._pieces.take(square, _GESTURE)
        self._pieces.take_turns(_GESTURE)
        for square in board.SQUARES:
            for turtle in wanted[square][len(self._stacks[square]) :]:
                self._stacks[square].append(turtle)
                self._pieces.put(square, turtle, _GESTURE)
        self._say("move", square=goal)
