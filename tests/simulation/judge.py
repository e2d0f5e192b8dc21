"""Compares the record and the voice with the table. See docs/sensing.md."""

import math
from collections import Counter
from dataclasses import dataclass, field

from companion.games.mahe import board
from tests.simulation.pieces import Pieces, Truth
from tests.simulation.room import Line, Plays, Room

FELT = "felt a die"
STRAYS = ("miscounted", "wrong turtle")
SETTLING = ("board-push-flat", "board-move-die")
TRAY_PROMPTS = (
    *SETTLING,
    "board-take-out",
    "board-take-out-first",
    "board-take-from",
    "board-stop-by-key",
    "board-remind",
    "mahe-nudge",
)
_RING_WORDS = ("board-step", "board-go", "board-with", "board-spilled", "board-remind", "board-in")


def is_halt(topic: str) -> bool:
    return topic.startswith("board-halt-") and topic != "board-halt-over"


@dataclass
class Result:
    seed: int
    table: str
    tidy: bool
    counts: Counter[str] = field(default_factory=Counter)
    causes: list[tuple[str, str]] = field(default_factory=list)
    """For each count that has a cause: its name, and the cause."""
    latencies: list[float] = field(default_factory=list)
    corrections: list[tuple[str, float]] = field(default_factory=list)
    """Each mistake on the board, and the seconds until it was corrected aloud."""
    plays: Plays = ()
    timeline: list[str] = field(default_factory=list)


@dataclass
class _Wrong:
    cause: str
    move: int
    warnings: list[Line] = field(default_factory=list)


class Judge:
    """Players tell it what they do. They never ask it anything."""

    def __init__(self, room: Room, truth: Truth, pieces: Pieces, result: Result) -> None:
        self._room, self._truth, self._pieces, self.result = room, truth, pieces, result
        self.counting = self.feeling = False
        self._slips: list[str] = []
        """Departures from the convention, since the tray and the record were last in order."""
        self._astray: str | None = None
        self._left: list[tuple[str, float]] = []
        self._corrected = False
        self._checked: Plays = ()
        self._wrong: _Wrong | None = None
        self._wrongs: list[_Wrong] = []
        self._halted = self._halt_unsaid = False
        self._faces: list[tuple[float, Line]] = []
        self._steps: list[tuple[str, float, Line | None]] = []
        room.on_line.append(self._hear)
        room.on_tick = self._look

    def count(self, name: str, cause: str | None = None, times: int = 1) -> None:
        self.result.counts[name] += times
        if cause:
            self.result.causes.append((name, cause))
            self._room.note(f"JUDGE  {name}: {cause}")

    def slip(self, slip: str) -> None:
        self._room.note(f"slip   {slip}")
        self._slips.append(slip)

    def tray_in_order(self) -> None:
        """After a proper press or a release. It ends the excuses if the record has caught up."""
        beyond = any(well > len(self._truth.state.dice) for well in self._pieces.wells)
        if self._room.plays == self._truth.plays and not (self._halted or beyond or self.feeling):
            self._slips.clear()

    def board_slip(self, slip: str) -> None:
        self._room.note(f"slip   {slip}")
        self._astray, self._corrected = slip, False

    def board_left(self, due: board.Stacks, slip: str | None = None) -> None:
        """The hands have left the board."""
        if self._pieces.stacks == due:
            self._steps += [(*left, None) for left in self._left]
            self._astray, self._left = None, []
        elif slip:
            self._left.append((slip, self._room.now))
        else:
            self._astray = self._astray or "disorder"

    def went_along(self) -> None:
        """The table has taken the record for its own game."""
        if self._wrong:
            self.count("never mended", self._wrong.cause)
        self._wrong = None

    def finish(self) -> None:
        self.went_along()
        result = self.result
        for wrong in self._wrongs:
            if not any(line.sound.finished(math.inf) for line in wrong.warnings):
                self.count("untold", wrong.cause)
        result.latencies = [_start(line) - floor for floor, line in self._faces]
        steps = [*self._steps, *((*left, None) for left in self._left)]
        result.corrections = [(slip, _start(line) - at) for slip, at, line in steps]
        result.plays = self._room.plays
        result.counts.update(moves=self._truth.state.moves, seconds=round(self._room.now))
        if self._pieces.stacks != self._room.table.state.stacks and not result.counts["stuck"]:
            self.count("board differs", self._difference())

    def _difference(self) -> str:
        pairs = list(zip(self._pieces.stacks, self._room.table.state.stacks, strict=True))[1:]
        if any(bool(real) != bool(due) for real, due in pairs):
            what = "other squares are occupied"
        elif any(len(real) != len(due) for real, due in pairs):
            what = "only the heights of stacks differ"
        else:
            what = "turtles have changed places"
        return f"{what}, {'after a' if self._corrected else 'with no'} correction ({self._astray})"

    def _cause(self, most: int) -> str:
        latest = list(dict.fromkeys(reversed(self._slips)))[:most]
        return " + ".join(reversed(latest)) or "no slip"

    def _look(self) -> None:
        room = self._room
        halted = room.table.halt is not None
        if halted != self._halted:
            self._halted = self._halt_unsaid = halted
        if room.plays is self._checked:
            return
        self._checked = room.plays
        if self._truth.holds(room.plays):
            self._wrong = None
        elif not self._wrong:
            first = room.table.history.steps[self._truth.shared(room.plays)]
            self._wrong = _Wrong(self._cause(3), first.before.moves)
            self._wrongs.append(self._wrong)
            self.count("wrong", self._wrong.cause)

    def _hear(self, line: Line) -> None:
        topic = line.topic
        if topic == "board-die":
            self._faces.append((self._pieces.last_seated[line.said.facts["die"]].floor_at, line))
        elif is_halt(topic) or topic == "mahe-mend-offer":
            self._warned(line)
        elif topic in TRAY_PROMPTS:
            self._prompted(topic)
        elif topic.startswith("board-step"):
            self._corrected = True
            self._steps += [(*left, line) for left in self._left]
            self._left = []
            if not self._astray and line.plays == self._truth.plays:
                self.count("needless prompts", topic)
            elif not self._astray:
                self._prompted(topic)
        if self.counting and topic.startswith(_RING_WORDS):
            self.count("words while counting", topic, len(line.said.spoken.split()))

    def _warned(self, line: Line) -> None:
        if self._halt_unsaid:
            self._halt_unsaid = False
            self.count("halts", f"{line.topic} after {self._cause(1)}")
            self._prompted(line.topic)
        if self._wrong and self._room.table.history.steps[-1].before.moves <= self._wrong.move:
            self._wrong.warnings.append(line)

    def _prompted(self, topic: str) -> None:
        if self._wrong:
            return
        if not self._slips:
            self.count("needless prompts", topic)
        elif set(self._slips) == {FELT}:
            self.count("prompts for feeling", topic)


def _start(line: Line | None) -> float:
    return line.sound.start if line and line.sound.began(math.inf) else math.inf
