"""The sensed kit at the table. The tray plays, by the referee's rules, and the ring only checks."""

from collections.abc import Mapping

from companion.editions.mahe.tracking.checker import Checker
from companion.editions.mahe.tracking.health import Health
from companion.editions.mahe.tracking.remarks import HaltGoesOn
from companion.editions.mahe.tracking.squares import Squares
from companion.editions.mahe.tracking.tray import DiceTray, GameHistory
from companion.games.mahe import Action, State, board
from companion.games.mahe.events import Event, Moved
from companion.table import events
from companion.table.commands import Press, Release, UseTray
from companion.table.tracker import Activity, BoardStatus, Proposal
from devices.calibration.model import Calibration
from devices.link import LinkChange
from devices.sensing import Observation

_HALT_SILENCE = 15.0
"""Seconds after which a halt is said again, at most `_HALT_REMINDERS` times."""
_HALT_REMINDERS = 3


class MaheTracker:
    """Follows the Mahé kit: plays the tray's dice, and checks the ring against the game."""

    def __init__(self, history: GameHistory, calibration: Calibration, tray: bool) -> None:
        self._history = history
        self.has_squares, self.has_tray = bool(calibration.squares), tray and calibration.has_tray
        self._proposals: list[Proposal[Action]] = []
        self._health = Health(calibration, self.has_tray)
        self._tray = DiceTray(history)
        self._squares = Squares(calibration.turtles)
        self._checker = Checker(history, self._squares)
        self._seen: Observation | None = None
        """The latest observation, or None while the link is down."""
        self._reminders = 0
        self.expected = self._expected()

    @property
    def ready(self) -> bool:
        return self._health.ready

    @property
    def status(self) -> BoardStatus:
        if self._health.lost or not self.ready:
            return "lost"
        if not self.has_squares:
            return "none"
        return "agrees" if self._checker.agrees else "differs"

    @property
    def doubted(self) -> list[int]:
        return self._checker.doubted if self.status == "differs" else []

    @property
    def reads_dice(self) -> bool:
        return self._tray.is_read

    @property
    def left_for_keys(self) -> bool:
        return not self._tray.in_use

    @property
    def halt(self) -> events.Halted | None:
        return self._tray.halt

    def observe(self, seen: Observation | LinkChange, at: float) -> None:
        if isinstance(seen, LinkChange):
            self._health.link_changed(seen, at)
            if self.ready:
                self._tray.lose_sight()
            self._seen = None
            return
        before, self._seen = self._seen, seen
        self._health.see(seen)
        if self._health.wells_work:
            self._tray.see(seen)
        else:
            self._tray.lose_sight()
        if before is None or seen.displaced:
            self._squares.forget()
        if before is None or (seen.levels, seen.disturbed) != (before.levels, before.disturbed):
            self._squares.see(seen.levels, at)
            self._checker.touched(at)
            self._compare(at)
        if before and seen.button and not before.button:
            self._pressed(at)

    def applied(
        self,
        event: events.Played[State, Action, Event] | events.Undone[State, Action, Event],
        at: float,
    ) -> None:
        step, played = event.step, isinstance(event, events.Played)
        if not played or step.by != "board" or getattr(event, "redone", False):
            self._tray.keyed(event)
        self._checker.restoring |= not played
        self._checker.voice_cut()
        if not step.before.dice:
            self._checker.move_began(at)
            if self._squares.only_nudged(step.before.stacks):
                self._squares.take_on_trust(step.before.stacks, at)
        if step.after.stacks != step.before.stacks:
            happened = step.applied[0].events if played else ()
            self._checker.game_moved(at, next((e for e in happened if isinstance(e, Moved)), None))
            self.expected = self._expected()
        self._compare(at)

    def obey(self, command: Press | Release | UseTray, at: float) -> None:
        match command:
            case Press(stops):
                self._tray.zero_keyed(stops)
                self._pressed(at)
            case Release(seat):
                self._proposals += self._tray.release(seat)
            case UseTray(in_use):
                self._proposals.append(self._tray.use(in_use))

    def poll(self, now: float, quiet_since: float, activity: Activity) -> list[Proposal[Action]]:
        proposals = [*self._health.news(now), *self._proposals, *self._tray.rule()]
        self._proposals.clear()
        if Activity.SPEAKING not in activity:
            self._checker.voice_finished()
        if self._seen and self._seen.disturbed:
            self._checker.touched(now)
        if proposals:
            self._reminders = 0
            return proposals
        silence = 0 if Activity.KEYING in activity else now - quiet_since
        remark = self._remind(silence) or self._check(now, quiet_since, activity)
        return [remark] if remark else []

    def check(self, now: float) -> events.Remark:
        if self._seen and self._seen.displaced:
            return events.LinkChanged("displaced")
        if self.status == "lost":
            return events.BoardChecked("lost")
        return self._checker.report(now)

    def trust(self) -> events.Remark:
        self._checker.checking = False
        return events.BoardChecked("trusted")

    def _expected(self) -> Mapping[int, float]:
        stacks = self._history.state.stacks
        return {n: self._squares.weight(stacks[n]) for n in board.SQUARES if stacks[n]}

    def _pressed(self, at: float) -> None:
        if self._tray.is_empty:
            self._checker.move_ended(at)

    def _compare(self, now: float) -> None:
        if self.has_squares and (remark := self._checker.look(now)):
            self._proposals.append(remark)

    def _remind(self, silence: float) -> events.Remark | None:
        """Repeat a halt after a long silence, a few times at most."""
        if not self.halt or self._reminders >= _HALT_REMINDERS or silence < _HALT_SILENCE:
            return None
        self._reminders += 1
        return HaltGoesOn(after_silence=True)

    def _check(self, now: float, quiet_since: float, activity: Activity) -> events.Remark | None:
        """The remark about the ring that is due. None in a halt, whose end may move the turtles."""
        if not (self.has_squares and self._seen) or self._health.lost or self.halt:
            return None
        if matched := self._checker.chime(now):
            return matched
        if activity & (Activity.KEYING | Activity.WORKING_OUT):
            return None
        if self.reads_dice and (due := self._checker.remind(now, quiet_since, self._tray.is_empty)):
            return due
        return self._checker.complain(now, quiet_since)
