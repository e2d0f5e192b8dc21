"""Compares what the companion says and records with what really happened."""

import math
from dataclasses import dataclass

from companion.games import mahe
from companion.games.mahe import board, events
from companion.speech import Earcon
from tests.benchmarks.hands.room import QUESTIONS, STEPS, Line, Room
from tests.benchmarks.hands.tally import Tally

TOLD_WITHIN = 5.0
DEADLINES = {"occupancy": TOLD_WITHIN, "raft or hand": 15 + TOLD_WITHIN}
"""Seconds of stillness. A turtle that is off the ring may fairly be thought in hand for 15."""
_BOARD_PROMPTS = (*STEPS, "board-spilled")


class Truth:
    """What the players rolled and chose."""

    def __init__(self, opening: mahe.State, seed: int) -> None:
        self.state, self._seed = opening, seed
        self.plays: list[mahe.Action] = []

    def play(self, action: mahe.Action) -> tuple[events.Event, ...]:
        self.plays.append(action)
        self.state, happened = mahe.apply(self.state, action)
        while card := mahe.Mahe().automatic(self.state, self._seed):
            self.state, _ = mahe.apply(self.state, card)
        return happened


def difference(real: board.Stacks, due: board.Stacks) -> str | None:
    """How a board is wrong. Only "occupancy" is something that the sensors are sure to see."""
    if real == due:
        return None
    heights = [(len(real[n]), len(due[n])) for n in board.SQUARES if len(real[n]) != len(due[n])]
    if not heights:
        return "which turtle"
    lowest = min(map(min, heights))
    if lowest == 0:
        return "occupancy" if any(there > wanted for there, wanted in heights) else "raft or hand"
    return "one turtle or more" if lowest == 1 else "tall stack"


@dataclass
class _Probe:
    """A gesture that deserves an answer."""

    at: float
    face: int | None = None
    answer: Line | None = None


class Judge:
    def __init__(self, room: Room, truth: Truth, tally: Tally) -> None:
        self.room, self.truth, self.tally = room, truth, tally
        self.due = truth.state.stacks
        """The board as it should be, after the last move that a hand has finished."""
        self.wrong: str | None = None
        self.moving = False
        self.walked = False
        self.die_knocked = False
        self.felt_long = False
        self.excused = False
        """A mistake is under way, or the players have just used undo."""
        self._untold_since: float | None = None
        self._probes: dict[str, list[_Probe]] = {"die": [], "turtle": []}
        self._open: dict[str, _Probe] = {}
        room.on_line = self._said

    @property
    def deadline(self) -> float:
        return DEADLINES.get(self.wrong or "", TOLD_WITHIN)

    def count(self, name: str) -> None:
        self.tally.counts[name] += 1
        self.room.note(f"count  {name}")

    def fail(self, kind: str, detail: str) -> None:
        self.tally.failures[f"{kind}: {detail}"] += 1
        self.room.note(f"FAILED {kind}: {detail}")

    def recorded(self) -> list[mahe.Action]:
        return [step.action for step in self.room.table.history.steps]

    def record_strays(self) -> bool:
        """The record may lag, or hold a stop that can still be withdrawn, but nothing else."""
        recorded, plays = self.recorded(), self.truth.plays
        if self.truth.state.awaiting is mahe.Awaiting.CHOICE:
            plays = [*plays, mahe.Stop()]
        return recorded != plays[: len(recorded)]

    def expect(self, what: str, face: int | None = None) -> None:
        self._close(what)
        self._open[what] = _Probe(self.room.now, face)
        self._probes[what].append(self._open[what])

    def settle(self, afresh: bool = False) -> None:
        """Hands have finished with the board. `afresh` after a mistake or a correction."""
        before, self.wrong = self.wrong, difference(self.room.pieces.stacks, self.due)
        state = self.room.table.state
        if self.wrong and state.awaiting is mahe.Awaiting.CHOICE and self._unmoved(state):
            self.wrong = "stop not shown"
        if self.wrong != before:
            self.room.note(f"truth  board wrong: {self.wrong}" if self.wrong else "truth  board ok")
        if self.wrong not in DEADLINES:
            if self._untold_since is not None:
                self.count("wrong boards gone before being told or late")
            self._untold_since = None
        elif self.wrong != before or (afresh and self._untold_since is None):
            self._untold_since = self.room.now

    def _unmoved(self, state: mahe.State) -> bool:
        """She chose to stop, but the squares feel as they would if she were still choosing."""
        real, before = self.room.pieces.stacks, state.stacks
        return all(min(len(real[n]), 2) == min(len(before[n]), 2) for n in board.SQUARES)

    def told(self) -> None:
        if self._untold_since is not None:
            self._untold_since = None
            seen = self.wrong == "occupancy"
            self.count("wrong boards told in time" if seen else "unseen: lost turtles told in time")

    def tick(self) -> None:
        if self._untold_since is None or self.moving or self.room.pieces.in_hand:
            return
        if min(self.room.still_for, self.room.now - self._untold_since) > self.deadline:
            self._untold_since = None
            if self.wrong == "occupancy":
                self.fail("late", "wrong board not told in 5 s")
            else:
                self.fail("unseen", "lost turtle not told in 20 s")

    def finish(self) -> None:
        for what, probes in self._probes.items():
            self._close(what)
            issued, heard = [], []
            for probe in probes:
                line = probe.answer
                issued.append(line.issued - probe.at if line else math.inf)
                audible = line and line.sound.began(math.inf)
                heard.append(line.sound.start - probe.at if line and audible else math.inf)
            self.tally.latencies |= {f"{what} issued": issued, f"{what} heard": heard}

    def _close(self, what: str) -> None:
        if probe := self._open.pop(what, None):
            self.room.note(f"       no answer to the {what} at {probe.at:.2f}")
            self.fail("unanswered", what)

    def _said(self, line: Line) -> None:
        said = line.said
        if said.topic == "mahe-die":
            if "die" in self._open and self._open["die"].face == said.facts["face"]:
                self._open.pop("die").answer = line
        elif said.earcon is Earcon.LANDED or said.topic == "mahe-moved":
            probe = self._open.get("turtle")
            if probe and line.issued - probe.at < TOLD_WITHIN:
                self._open.pop("turtle").answer = line
        if said.topic in QUESTIONS:
            self.fail("question", said.topic)
        elif (deserved := self._deserved(line)) is False:
            self.fail("false prompt", said.topic)
        elif deserved and said.topic in STEPS and self.wrong and self.wrong not in DEADLINES:
            self.count("unseen: corrections given all the same")

    def _deserved(self, line: Line) -> bool | None:
        """None for what is no prompt."""
        topic = line.said.topic
        if topic in _BOARD_PROMPTS:
            return bool(self.wrong) or self.excused
        if topic == "board-seat-again":
            return line.said.facts["well"] in self.room.pieces.askew
        if topic == "board-wrong-well":
            return self.die_knocked
        if topic == "board-stop-withdrawn":
            return self.walked or bool(self.wrong) or self.excused
        return None
