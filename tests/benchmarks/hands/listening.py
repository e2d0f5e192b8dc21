"""What the players hear, and what they do about it."""

import math
from collections.abc import Callable

from companion.games import mahe
from companion.games.mahe import board
from companion.table.commands import Command, Confirm, Play, Undo
from companion.text.words import RefusalError
from tests.benchmarks.hands import habits
from tests.benchmarks.hands.gestures import Gestures
from tests.benchmarks.hands.room import QUESTIONS, STEPS, Line, Script

_GLANCE = 0.15
_LONGEST_WAIT = 180.0
_MOST_REPAIRS = 12
_REQUESTS = (*STEPS, *QUESTIONS, "board-seat-again")


class StuckError(Exception):
    """The game can go no further."""


class Listeners:
    def __init__(self, hands: Gestures) -> None:
        self.hands, self.judge = hands, hands.judge
        self.room, self.pieces = hands.judge.room, hands.pieces
        self.rolled: tuple[int, int] | None = None
        """The well and face of the last die, until it is acknowledged."""
        self.faces: dict[int, int] = {}
        self.called = False
        self.rolled_at = self.moved_at = 0.0
        self._read = 0
        self._coming: list[Line] = []
        self._requests: list[Line] = []

    def hear(self) -> None:
        """Called at every tick."""
        lines, now = self.room.lines, self.room.now
        if self._read < len(lines):
            wanted = (*_REQUESTS, "mahe-die", "mahe-to-roll")
            self._coming += [line for line in lines[self._read :] if line.said.topic in wanted]
            self._read = len(lines)
        for line in self._coming[:]:
            request = line.said.topic in _REQUESTS
            if line.last_sound.finished(now) if request else line.sound.began(now):
                self._coming.remove(line)
                self._heard(line)
            elif line.last_sound.cut_at is not None:
                self._coming.remove(line)

    def wait(self, done: Callable[[], bool], silence: float, most: float = math.inf) -> Script:
        """Do what is asked, until `done`, or so much stillness, or `most` seconds."""
        began = self.room.now
        while True:
            yield from self._attend()
            waited = self.room.now - began
            if done() or min(self.room.still_for, waited) >= silence or waited >= most:
                return
            if waited > _LONGEST_WAIT:
                raise StuckError("corrections without end")
            yield _GLANCE

    def pause(self, seconds: float) -> Script:
        yield from self.wait(lambda: False, math.inf, seconds)

    def let_finish(self) -> Script:
        yield from self.wait(lambda: not self.room.voice.busy, math.inf)

    def check_record(self) -> None:
        """A wrong record counts, and is then put right so that the rest can be measured."""
        if not self.judge.record_strays():
            return
        recorded, plays = self.judge.recorded(), self.judge.truth.plays
        self.room.note(f"truth  {len(plays)} plays, ending {plays[-4:]}")
        self.room.note(f"record {len(recorded)} plays, ending {recorded[-4:]}")
        self.judge.fail("differs", self._circumstance())
        if self.judge.tally.failed("differs") > _MOST_REPAIRS:
            raise StuckError("too many repairs")
        self.judge.excused = True
        while (recorded := self.judge.recorded()) != plays[: len(recorded)]:
            self._key("repair", Undo())
        self.key_in("repair")

    def key_in(self, why: str) -> None:
        """Key in whatever the companion has missed."""
        for action in self.judge.truth.plays[len(self.judge.recorded()) :]:
            self._key(why, Play(action))
        self.rolled = None

    def _circumstance(self) -> str:
        if self.judge.felt_long:
            return "after a die felt for over 2 s"
        if self.judge.die_knocked:
            return "after a knocked die"
        if self.judge.wrong:
            return f"board wrong ({self.judge.wrong})"
        return "after a walk" if self.judge.walked else "nobody at fault"

    def _key(self, why: str, command: Command[mahe.Action]) -> None:
        self.judge.fail("key", why)
        self.room.voice.hush()
        try:
            self.room.game.submit(command)
        except RefusalError as error:
            raise StuckError(f"key refused, {error.topic}") from error
        finally:
            self.room.collect()

    def _heard(self, line: Line) -> None:
        topic, facts = line.said.topic, line.said.facts
        if topic in _REQUESTS:
            self._requests.append(line)
            if topic in STEPS and line.issued >= self.moved_at:
                self.judge.told()
        elif line.issued >= self.rolled_at:
            self.called = topic == "mahe-to-roll"
            if topic == "mahe-die" and self.rolled == (facts["die"], facts["face"]):
                self.rolled = None

    def _attend(self) -> Script:
        while request := self._next_request():
            self._requests.remove(request)
            yield self.hands.time((0.4, 1.2))
            if request.said.topic not in STEPS:
                if request.issued >= self.rolled_at:
                    yield from self._about_a_die(request)
            # Nobody disturbs a board that is right, or obeys what a later move has overtaken.
            elif self.judge.wrong and request.issued >= self.moved_at:
                yield from self._correct(request)
                self.judge.settle(afresh=True)

    def _next_request(self) -> Line | None:
        free = not self.judge.moving
        return next((r for r in self._requests if free or r.said.topic not in STEPS), None)

    def _about_a_die(self, request: Line) -> Script:
        topic, facts, hands = request.said.topic, request.said.facts, self.hands
        well = facts["well"]
        if topic == "board-ask-roll":
            if self.rolled == (well, facts["face"]):
                self._key("yes", Confirm())
        elif topic == "board-ask-changed":
            if self.rolled == (well, facts["face"]):
                return  # a new roll is no change: its player seats it again
            if well in self.faces and hands.happens(0.5):
                yield from hands.reseat(well, hands.lying(self.faces[well]), (1, 3))
        elif well in self.pieces.wells:
            askew = well in self.pieces.askew
            yield from hands.reseat(well, self.pieces.wells[well], habits.FEEL)
            if askew:
                self.judge.expect("die", self.pieces.wells[well].top)

    def _correct(self, request: Line) -> Script:
        facts, stacks = request.said.facts, self.pieces.stacks
        source, square = facts.get("source"), facts["square"]
        turtles = tuple(facts.get("turtles") or ())
        there = stacks[source] if isinstance(source, int) and source != board.RAFT else ()
        if request.said.topic == "board-step-stray":
            turtles = there[-1:]
        elif all(turtle in stacks[square] for turtle in turtles):
            # The named turtle is in place already, so she feels who is on the square named.
            self.judge.count("unseen: corrections naming a turtle already in place")
            if strangers := [t for t in there if t not in self.judge.due[source or 0]]:
                turtles = (strangers[-1],)
                square = board.square_of(self.judge.due, strangers[-1])
        if turtles:
            self.judge.count("corrections followed")
            yield from self.hands.fetch(turtles, square)
