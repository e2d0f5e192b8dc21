"""Puts the dice tray's gestures to the referee, and turns its rulings into proposals."""

from collections import deque
from collections.abc import Callable, Mapping
from functools import partial

from companion.editions.mahe.tracking import remarks
from companion.editions.mahe.tracking.referee import WELLS, Halt, Record, Referee, Rulings
from companion.games import IllegalActionError, mahe
from companion.games.mahe import Action, Awaiting, State, events
from companion.table.commands import Play
from companion.table.events import Halted, HaltEnded, Played, Remark, TraySwitched, Undone
from companion.table.history import History
from companion.table.tracker import Proposal
from devices.sensing import Observation, Seated, WellState

GameHistory = History[State, Action, events.Event]
_Gesture = Callable[[Record], Rulings]


def record_of(history: GameHistory) -> Record:
    """What the referee needs to know of the game as it now stands."""
    state = history.state
    if state.awaiting is not Awaiting.CHOICE:
        return Record(takes_die=state.awaiting is Awaiting.DIE)
    real = False
    for event in (e for each in history.applied_backwards() for e in reversed(each.events)):
        if isinstance(event, events.Rolled):
            real |= not event.virtual
            if len(event.dice) == 1:
                break
    stopped = history.preview(mahe.Stop()).after
    follows = stopped.awaiting is Awaiting.DIE and stopped.moves == state.moves + 1
    return Record(len(state.dice), real, die_follows_stop=follows)


class DiceTray:
    """Turns observations of the tray into gestures, and the referee's rulings into proposals."""

    def __init__(self, history: GameHistory) -> None:
        self.in_use = True
        """Whether the tray is used. False while the players have left it for the keys."""
        self._history = history
        self._referee = Referee()
        self._gestures: deque[_Gesture] = deque()
        self._seen: Observation | None = None
        """The latest observation, or None while the tray cannot be seen."""
        self._was_lost = False
        self._before_gap: Mapping[int, int | None] | None = None
        """The dice in the tray when sight of it was lost, unless keys have been used since."""

    @property
    def is_read(self) -> bool:
        """Whether the tray's gestures count now: it is in use and seen, and the race is on."""
        return self.in_use and self._seen is not None and self._history.state.seven is None

    @property
    def is_empty(self) -> bool:
        return self._referee.empty == WELLS

    @property
    def halt(self) -> Halted | None:
        halt, state = self._referee.halt, self._history.state
        if not (halt and self.in_use) or state.seven is not None:
            return None
        uncounted = sorted(self._referee.uncounted(Record(len(state.dice))))
        return Halted(halt.reason, halt.well, uncounted)

    def see(self, seen: Observation) -> None:
        """Queue the gestures since the last observation, in the order that hands make them."""
        before, self._seen, referee = self._seen, seen, self._referee
        dice = _dice(seen)
        if before is None or before.cup is None:
            referee.cup_down = bool(seen.cup)
        if before is None:
            return self._see_first(dice)
        had = _dice(before)
        # A die that was askew and now lies flat has not left its well.
        for well in (n for n in had if n not in dice or had[n] not in (None, dice[n])):
            self._gestures.append(partial(self._taken_out, well))
        if seen.cup is None:
            referee.lose_cup()
        elif before.cup is not None and seen.cup != before.cup:
            self._gestures.append(lambda _: referee.cup_moved(lifted=not seen.cup))
        for well in sorted(n for n in dice if dice[n] != had.get(n, 0)):
            self._gestures.append(partial(referee.seated, well, dice[well]))
        if seen.button and not before.button:
            self._gestures.append(referee.pressed)
        return None

    def lose_sight(self) -> None:
        if self._seen:
            self._before_gap = _dice(self._seen)
        self._seen, self._was_lost = None, True
        self._gestures.clear()
        self._referee.lose_sight()

    def zero_keyed(self, stops: bool) -> None:
        if stops and not (self._history.state.dice or self.is_empty or self.halt):
            raise IllegalActionError("take-out")
        self._gestures.append(self._referee.zero_keyed if stops else self._pressed_only)

    def release(self, seat: int) -> list[Remark]:
        """End the halt if this seat is the one to play and no stray die is left, or say why not."""
        state, halt = self._history.state, self.halt
        if halt is None:
            raise IllegalActionError("no-halt")
        if halt.uncounted:
            return [remarks.NotYet()]
        if seat not in (state.seat, state.to_act):
            return [remarks.OtherPlayer()]
        record = record_of(self._history)
        self._referee.release(record)
        if record.dice and not self._referee.button_stops(record):
            return [HaltEnded(), remarks.StopNeedsKey()]
        return [HaltEnded()]

    def use(self, in_use: bool) -> Remark:
        """Switch the tray on or off, with a new referee."""
        self.in_use = in_use
        self._gestures.clear()
        self._referee = Referee(unsure=True, cup_down=self._referee.cup_down)
        if in_use and self._seen:
            self._gestures.append(partial(self._referee.begin, _dice(self._seen)))
        return TraySwitched(in_use)

    def keyed(
        self, event: Played[State, Action, events.Event] | Undone[State, Action, events.Event]
    ) -> None:
        """Tell the referee of a change to the game that no gesture made."""
        referee, step, record = self._referee, event.step, record_of(self._history)
        self._before_gap, well = None, len(step.before.dice) + 1
        if isinstance(step.action, mahe.Die) and isinstance(event, Played):
            referee.die_keyed(well)
        elif isinstance(step.action, mahe.Die):
            referee.die_undone(well, record)
            if well not in referee.empty and not self.halt:
                self._gestures.append(lambda _: [remarks.TakeOut([well], undone=True)])
        elif isinstance(event, Undone) or step.before.dice or step.before.seat != step.after.seat:
            referee.corrected(record)
        else:
            self._gestures.append(referee.went_on)
        referee.release(record)

    def rule(self) -> list[Proposal[Action]]:
        """Rule on queued gestures, up to the first play, which must be applied before the next."""
        proposals: list[Proposal[Action]] = []
        while self._gestures and not (proposals and isinstance(proposals[-1], Play)):
            halted, gesture = self.halt, self._gestures.popleft()
            rulings = gesture(record_of(self._history))
            for ruling in rulings if self.is_read else ():
                if not isinstance(ruling, Halt):
                    proposals.append(ruling if isinstance(ruling, Remark) else Play(ruling))
                elif halt := self.halt:
                    proposals.append(remarks.StillHalted() if halted else halt)
        return proposals

    def _pressed_only(self, record: Record) -> Rulings:
        """Rule on the 0 key as a press that stops nothing, keeping only any halt."""
        return [each for each in self._referee.zero_keyed(record) if isinstance(each, Halt)]

    def _taken_out(self, well: int, record: Record) -> Rulings:
        referee = self._referee
        last = referee.halt and referee.uncounted(record) == {well}
        return referee.taken_out(well) + [remarks.HaltGoesOn()] * bool(last)

    def _see_first(self, dice: Mapping[int, int | None]) -> None:
        """Take in the tray's dice when it is first seen, or seen again after a gap."""
        referee, had = self._referee, self._before_gap
        if not self._was_lost:
            return self._gestures.append(partial(referee.begin, dice))
        referee.see_again(dice)
        # Someone may be waiting to hear this die. Otherwise the halt comes with the next gesture.
        for well in [n for n in dice if had is not None and dice[n] != had.get(n, 0)][:1]:
            self._gestures.append(partial(referee.seated, well, dice[well]))
        return None


def _dice(seen: Observation) -> dict[int, int | None]:
    """The face in each well that is not empty: None if it cannot be read."""
    return {
        well: die.face if isinstance(die, Seated) else None
        for well, die in seen.wells.items()
        if die is not WellState.EMPTY
    }
