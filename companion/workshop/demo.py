"""Simulated hands play on the simulated kit. The table learns of it only from raw frames."""

import secrets
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from random import Random

import serial

from companion.dialogue.host import Host
from companion.games.mahe import Awaiting, State, advice, board, chance, rules
from companion.setup.opening import new_table
from companion.setup.review import Plan
from companion.storage import saved_games
from companion.table.table import Table
from companion.text.words import RefusalError
from devices.kit import Kit
from devices.link import Link, LinkChange
from devices.sensing import Observation
from devices.simulated import FRAME_RATE, SimulatedKit, calibrate
from devices.wiring import WELLS

_GESTURE = 0.4
_ROLLING = 2.5
_PATIENCE = 3.0
_FRAMES_TO_SETTLE = 6


class _CabledKit(Kit):
    """The far end of the cable too: it writes the frames that are due before reading any."""

    def __init__(self, pieces: SimulatedKit) -> None:
        self._pieces = pieces
        self._cable = serial.serial_for_url("loop://")
        self._sent_until: float | None = None
        super().__init__(Link(self._cable), calibrate(pieces))

    def poll(self, now: float) -> list[Observation | LinkChange]:
        since = now if self._sent_until is None else self._sent_until
        due = int((now - since) * FRAME_RATE)
        self._sent_until = since + due / FRAME_RATE
        self._pieces.advance(due / FRAME_RATE)
        # After a leap of simulated time the rest are lost, which costs nothing.
        for _ in range(min(due, _FRAMES_TO_SETTLE)):
            self._cable.write(self._pieces.transmit())
        return super().poll(now)


class _Hands:
    """They look at the game before each gesture, so a listener may undo or ask questions."""

    def __init__(self, table: Table, pieces: SimulatedKit, seed: int) -> None:
        self._table = table
        self._pieces = pieces
        self._seed = seed
        self._random = Random(seed)
        self._stacks: list[list[int]] = [[] for _ in range(board.BEACH + 1)]

    def gestures(self) -> Iterator[float]:
        """Each is followed by a pause of so many seconds, and by the voice falling silent."""
        while True:
            yield _GESTURE
            state: State = self._table.state
            yield from self._arrange(state.stacks)
            if state.over:
                return
            if state is self._table.state:
                yield from self._act(state)

    def _act(self, state: State) -> Iterator[float]:
        if state.awaiting is Awaiting.CARD:
            self._table.play(chance.virtual_card(state, self._seed))
        elif state.awaiting is Awaiting.TURTLE:
            self._table.obey(str(self._random.choice(state.to_move)))
        elif state.dice and not advice.rolls_on(state, "steady"):
            yield from self._stop(state)
        elif state.options.dice == "board":
            yield from self._roll(state)
        else:
            keyed = state.options.dice == "keys"
            self._table.obey(str(self._random.randint(1, 6)) if keyed else "roll")

    def _roll(self, state: State) -> Iterator[float]:
        well = len(state.dice) + 1
        for each in WELLS[well - 1 :]:
            self._pieces.clear(each)
        yield _ROLLING
        self._pieces.seat(well, self._random.randint(1, 6))
        yield from self._until_noticed(state)

    def _stop(self, state: State) -> Iterator[float]:
        move = rules.move_with(state, state.dice)
        yield from self._arrange(board.placed(state.stacks, move.group, move.square))
        yield from self._until_noticed(state)
        if state is self._table.state:  # a landing on a tall stack cannot be felt
            self._table.obey("stop")

    def _until_noticed(self, state: State) -> Iterator[float]:
        for _ in range(int(_PATIENCE / _GESTURE)):
            if state is self._table.state:
                yield _GESTURE

    def _arrange(self, wanted: board.Stacks) -> Iterator[float]:
        wrong = [n for n in board.SQUARES if tuple(self._stacks[n]) != wanted[n]]
        for square in wrong:
            stack = self._stacks[square]
            while tuple(stack) != wanted[square][: len(stack)]:
                stack.pop()
                self._pieces.take(square)
        if wrong:
            yield _GESTURE
        for square in wrong:
            for turtle in wanted[square][len(self._stacks[square]) :]:
                self._stacks[square].append(turtle)
                self._pieces.put(square, turtle)
        if wrong:
            yield _GESTURE


class _Pace:
    """Spaces the gestures out, in real time or on a simulated clock."""

    def __init__(self, host: Host, fast: bool) -> None:
        self._host = host
        self._fast = fast
        self._now = self._due = 0.0
        self.gestures: Iterator[float] = iter(())
        if fast:
            host.clock, host.tick_seconds = lambda: self._now, 0.0

    def leap(self) -> None:
        if self._fast:
            self._now += _GESTURE

    def poll(self) -> bool | None:
        """True when the game is over."""
        self.leap()
        voice, now = self._host.speaker.voice, self._host.clock()
        if now < self._due or (voice.busy and not self._fast):
            return None
        pause = next(self.gestures, None)
        if pause is None:
            return True
        if self._fast and self._host.table and not self._host.table.state.over:
            voice.hush()  # it cannot keep up
        self._due = now + pause - 1e-6
        return None


def demonstrate(host: Host, plan: Plan, fast: bool) -> tuple[Table, Callable[[], bool | None]]:
    """A table on a simulated kit, and what to call at each tick to have it played."""
    if not plan.edition.sensed:
        raise RefusalError("workshop-demo-unsensed")
    seed = secrets.randbits(32) if plan.seed is None else plan.seed
    save = plan.save or saved_games.new_path(plan.edition.game.name, datetime.now(), "demos")
    plan = replace(plan, seed=seed, save=save, options={"cards": "virtual", **plan.options})
    pieces, pace = SimulatedKit(seed), _Pace(host, fast)
    host.say("workshop-demo")
    table = new_table(host, plan, _CabledKit(pieces))
    while fast and table.tracker and not table.tracker.ready:
        pace.leap()
        table.tick()
    pace.gestures = _Hands(table, pieces, seed).gestures()
    return table, pace.poll
