"""The sensed kit at the table. The rules hold the truth, and the sensors confirm it."""

import math
from itertools import islice

from companion.editions.mahe.tracking.checker import Checker
from companion.editions.mahe.tracking.dice import Dice
from companion.editions.mahe.tracking.roll_classifier import Moment
from companion.editions.mahe.tracking.squares import SquareChange, Squares
from companion.editions.mahe.tracking.stop_evidence import StopEvidence
from companion.editions.mahe.tracking.tray import DiceTray, DiePlaced
from companion.editions.mahe.tracking.turtle_estimate import TurtleEstimate
from companion.games import mahe
from companion.games.mahe import Action, Awaiting, State
from companion.games.mahe.events import Bust, Event, Moved
from companion.games.mahe.state import MOST_DICE
from companion.table import events
from companion.table.commands import Play
from companion.table.history import History, Step
from companion.table.tracker import Activity, BoardStatus, Doubt, Proposal
from devices.calibration.model import Calibration
from devices.link import LinkChange
from devices.sensing import Observation

_SHORT_GAP = 2.0
"""Too short for a whole move to have gone unseen."""
_SETTLED_WHILE_RESTORING = 1.5
_LEFT_THERE = 3.6
_HELD_TO_FEEL = 6.0


class MaheTracker:
    def __init__(
        self, history: History[State, Action, Event], calibration: Calibration, tray: bool
    ) -> None:
        self._history = history
        self._calibration = calibration
        self._uses_tray = tray
        self._proposals: list[Proposal[Action]] = []
        self._tray = DiceTray()
        self._squares = Squares()
        self._estimate = TurtleEstimate(history.state.stacks)
        self._dice = Dice(history, self._tray, self._evidence_for, self._proposals.append)
        self._checker = Checker(history, self._squares, self._estimate, self._dice)
        self._evidence: StopEvidence | None = None
        self._unjudged: list[SquareChange] | None = None
        """The last observation's changes, until the actions that it brought have been applied."""
        self._hands_moved_at = self._complained_at = self._stepped_at = -math.inf
        self._settled_at = -math.inf
        """What was lifted and set down before this belonged to an earlier move."""
        self._gap_since: float | None = -math.inf
        self._played_in_gap = False
        self._idly_lifted: int | None = None
        self._lost = False
        self._unsensed: set[tuple[str, int]] = set()
        self.ready = False
        self._begin_choice(0)

    @property
    def status(self) -> BoardStatus:
        if self._lost or not self.ready:
            return "lost"
        return "agrees" if self._checker.agrees else "differs"

    @property
    def doubt(self) -> Doubt[Action] | None:
        return self._dice.doubt

    def observe(self, seen: Observation | LinkChange, at: float) -> None:
        if isinstance(seen, LinkChange):
            self._link_changed(seen, at)
        else:
            self._see(seen, at)

    def applied(
        self,
        event: events.Played[State, Action, Event] | events.Undone[State, Action, Event],
        at: float,
    ) -> None:
        if isinstance(event, events.Played):
            self._stepped(event.step, at)
        elif event.by != "board":
            self._rewound(at)

    def poll(self, now: float, quiet_since: float, activity: Activity) -> list[Proposal[Action]]:
        if self._gap_since is None and not self._advance(now, activity):
            if self._unjudged is not None:
                self._judge_board(self._unjudged, now)
                self._advance(now, activity)
            if not self._proposals:
                self._complain(now, quiet_since, activity)
        proposals = self._proposals.copy()
        self._proposals.clear()
        return proposals

    def check(self, now: float) -> events.Remark:
        return events.BoardChecked("lost") if self.status == "lost" else self._checker.report(now)

    def trust(self) -> events.Remark:
        self._checker.checking = False
        return events.BoardChecked("trusted")

    def _stepped(self, step: Step[State, Action, Event], now: float) -> None:
        self._stepped_at, self._played_in_gap, self._idly_lifted = now, True, None
        placed = self._dice.counting
        self._dice.stepped(step)
        self._checker.voice_cut()
        self._estimate.play_went_on()
        if step.after.stacks != step.before.stacks:
            self._checker.game_moved(now)
        self._begin_choice(placed.at if placed else now)
        self._checker.look(self._evidence, now)

    def _rewound(self, now: float) -> None:
        self._played_in_gap = True
        self._dice.forget()
        self._checker.game_moved(now)
        self._checker.restoring = True
        self._begin_choice(now)
        self._checker.look(self._evidence, now)

    def _begin_choice(self, since: float) -> None:
        state = self._history.state
        choosing = state.awaiting is Awaiting.CHOICE
        self._evidence = self._evidence_for(state, since) if choosing else None

    def _evidence_for(self, state: State, since: float) -> StopEvidence:
        since = max(since, self._settled_at)
        return StopEvidence(state, since, self._squares, self._estimate, self._squares.levels)

    def _see(self, observation: Observation, now: float) -> None:
        gap = 0.0 if self._gap_since is None else now - self._gap_since
        changes = self._squares.see(observation.levels, now, after_gap=gap > _SHORT_GAP)
        wanted = self._evidence.stacks if self._evidence else self._history.state.stacks
        for change in changes:
            self._checker.follow(change, wanted, now)
            self._note_if_felt(change, now)
        if self._uses_tray:
            unseen = gap > 0 and (self._played_in_gap or (gap > _SHORT_GAP and bool(changes)))
            for placed in self._tray.see(observation.wells, now):
                self._dice.add(placed, unseen, self._moment(placed))
        self._hands_moved_at = now
        if self._gap_since is not None:
            self._back_from_gap()
        self._mention_failed_sensors(observation)
        self._unjudged = changes

    def _judge_board(self, changes: list[SquareChange], now: float) -> None:
        self._unjudged, corrected = None, self._checker.correcting
        if self._checker.look(self._evidence, now):
            self._proposals.append(events.BoardMatched(corrected, bool(self._history.state.dice)))
            self._settled_at = now
            self._begin_choice(now)
            self._dice.board_settled()
        elif any(map(self._checker.mends_a_spill, changes)):
            self._proposals.append(events.PieceLanded(ends_move=False))

    def _complain(self, now: float, quiet_since: float, activity: Activity) -> None:
        if Activity.SPEAKING not in activity:
            self._checker.voice_finished()
        still_for = now - max(quiet_since, self._complained_at, self._hands_moved_at)
        if Activity.WORKING_OUT not in activity and (
            wrong := self._checker.complain(now, still_for)
        ):
            self._proposals.append(wrong)
            self._complained_at = now

    def _moment(self, placed: DiePlaced) -> Moment:
        changed_at = self._squares.changed_at
        carried = bool(self._evidence and self._evidence.under_way(placed.at))
        return Moment(
            move_unmade=self._checker.move_unmade,
            untouched=changed_at < self._stepped_at,
            early=placed.well == 1 and (carried or changed_at > placed.at - placed.away),
        )

    def _note_if_felt(self, change: SquareChange, now: float) -> None:
        """A turtle that is not in play, lifted from a right board and soon put back."""
        soon = now - self._hands_moved_at < _HELD_TO_FEEL
        if change.landed and change.square == self._idly_lifted and soon:
            self._dice.classifier.turtle_felt()
        idle = self._checker.agrees and not change.landed and change.square not in self._origins()
        self._idly_lifted = change.square if idle else None

    def _origins(self) -> set[int]:
        """Where the turtles of this move and the last are lifted from."""
        applied = islice(self._history.applied_backwards(), 2 * MOST_DICE)
        moves = (e for each in applied for e in each.events if isinstance(e, Moved | Bust))
        own = {self._evidence.move.origin} if self._evidence else set()
        return own | {move.origin for move in islice(moves, 1)}

    def _advance(self, now: float, activity: Activity) -> bool:
        """Deal with the dice that wait, and with a stop. True as soon as an action is proposed."""
        still_for, keying = now - self._hands_moved_at, Activity.KEYING in activity
        while self._dice.advance(self._evidence, now, still_for, keying) or self._stops(now):
            if self._proposals and isinstance(self._proposals[-1], Play):
                return True
        return False

    def _stops(self, now: float) -> bool:
        still_for = now - self._hands_moved_at
        evidence = self._evidence
        if evidence is None:
            return False
        if self._checker.restoring:
            # A turtle being counted back after an undo may pass over that very square.
            stopped = still_for > _SETTLED_WHILE_RESTORING and evidence.landed()
        else:
            stopped = evidence.landed() or (
                still_for > _LEFT_THERE and evidence.some_turtle_landed()
            )
        if stopped:
            self._settled_at = now
            self._proposals += [events.PieceLanded(ends_move=True), Play(mahe.Stop())]
        return stopped

    def _link_changed(self, change: LinkChange, now: float) -> None:
        if self._gap_since is None:
            self._gap_since, self._played_in_gap = now, False
        if change is LinkChange.RESET:
            self._proposals.append(events.LinkChanged("reset"))
        elif change is not LinkChange.CONNECTED:
            if not self._lost or change is LinkChange.INCOMPATIBLE:
                self._proposals.append(events.LinkChanged(change.value))
            self._lost = self.ready = True
            self._gap_since -= _SHORT_GAP / 2  # it was silent for a while before that was noticed

    def _back_from_gap(self) -> None:
        if self.status == "lost":
            self._proposals.append(events.LinkChanged("back" if self._lost else "connected"))
        self._gap_since, self._lost, self.ready = None, False, True

    def _mention_failed_sensors(self, observation: Observation) -> None:
        calibration = self._calibration
        failed = {("square", n) for n in calibration.squares.keys() - observation.levels.keys()}
        if self._uses_tray:
            failed |= {("well", n) for n in calibration.wells.keys() - observation.wells.keys()}
        for part in ("square", "well"):
            if numbers := sorted(n for each, n in failed - self._unsensed if each == part):
                self._proposals.append(events.SensorsFailed(part, numbers))
        self._unsensed |= failed
