"""The sensed kit at the table. The rules hold the truth, and the sensors confirm it."""

import math
from collections.abc import Callable, Mapping
from itertools import islice
from typing import Any

from companion.editions.mahe.tracking.checker import Checker
from companion.editions.mahe.tracking.dice import Dice
from companion.editions.mahe.tracking.roll_classifier import Moment
from companion.editions.mahe.tracking.squares import SquareChange, Squares
from companion.editions.mahe.tracking.stop_evidence import StopEvidence
from companion.editions.mahe.tracking.tray import DiceTray, DiePlaced
from companion.editions.mahe.tracking.turtle_estimate import TurtleEstimate
from companion.games import mahe
from companion.games.mahe import Awaiting, State
from companion.games.mahe.events import Bust, Moved
from companion.games.mahe.state import MOST_DICE
from companion.speech import Earcon
from companion.table.history import Step
from companion.table.table import BoardStatus, Table
from companion.text.words import Announcement
from devices.kit import Kit
from devices.link import LinkChange
from devices.sensing import Observation

_SHORT_GAP = 2.0
"""Too short for a whole move to have gone unseen."""
_SETTLED_WHILE_RESTORING = 1.5
_LEFT_THERE = 3.6
_HELD_TO_FEEL = 6.0


class MaheTracker:
    def __init__(self, table: Table, kit: Kit, clock: Callable[[], float], tray: bool) -> None:
        self._table = table
        self._kit = kit
        self._clock = clock
        self._uses_tray = tray
        self._tray = DiceTray()
        self._squares = Squares()
        self._estimate = TurtleEstimate(table.state.stacks)
        self._dice = Dice(table, self._tray, self._evidence_for, self._interrupt)
        self._checker = Checker(table, self._squares, self._estimate, self._dice, clock)
        self._evidence: StopEvidence | None = None
        self._hands_moved_at = self._stirred_at = self._stepped_at = clock()
        self._settled_at = -math.inf
        """What was lifted and set down before this belonged to an earlier move."""
        self._gap_since: float | None = clock()
        self._played_in_gap = False
        self._interrupted = False
        self._idly_lifted: int | None = None
        self._lost = False
        self._unsensed: set[tuple[str, int]] = set()
        self.ready = False
        self._begin_choice(clock())

    @property
    def status(self) -> BoardStatus:
        if self._lost or not self.ready:
            return "lost"
        return "agrees" if self._checker.agrees else "differs"

    @property
    def question(self) -> tuple[Announcement, Any] | None:
        return self._dice.question

    @property
    def commands(self) -> Mapping[str, Callable[[], None]]:
        return {"check": self._check, "trust": self._trust}

    def tick(self) -> None:
        now = self._clock()
        self._interrupted = False
        for event in self._kit.poll(now):
            if isinstance(event, LinkChange):
                self._link_changed(event, now)
            else:
                self._see(event, now)
        if self._gap_since is not None:
            return
        self._advance(now)
        if self._table.speaker.voice.busy:
            self._stirred_at = now
        else:
            self._checker.voice_finished()
        still_for = now - max(self._stirred_at, self._hands_moved_at)
        if not self._table.riddling and self._checker.complain(still_for):
            self._stirred_at = now

    def stirred(self) -> None:
        self._stirred_at = self._clock()

    def stepped(self, step: Step) -> None:
        self._stirred_at = self._stepped_at = self._clock()
        self._played_in_gap, self._idly_lifted = True, None
        placed = self._dice.counting
        self._dice.stepped(step)
        self._checker.voice_cut()
        self._estimate.play_went_on()
        if step.after.stacks != step.before.stacks:
            self._checker.game_moved()
        self._begin_choice(placed.at if placed else self._clock())
        self._checker.look(self._evidence)

    def rewound(self) -> None:
        self._played_in_gap = True
        self._dice.forget()
        self._checker.game_moved()
        self._checker.restoring = True
        self._begin_choice(self._clock())
        self._checker.look(self._evidence)

    def close(self) -> None:
        self._kit.close()

    def _begin_choice(self, since: float) -> None:
        state: State = self._table.state
        choosing = state.awaiting is Awaiting.CHOICE
        self._evidence = self._evidence_for(state, since) if choosing else None

    def _evidence_for(self, state: State, since: float) -> StopEvidence:
        since = max(since, self._settled_at)
        return StopEvidence(state, since, self._squares, self._estimate, self._squares.levels)

    def _see(self, observation: Observation, now: float) -> None:
        gap = 0.0 if self._gap_since is None else now - self._gap_since
        changes = self._squares.see(observation.levels, now, after_gap=gap > _SHORT_GAP)
        wanted = self._evidence.stacks if self._evidence else self._table.state.stacks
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
        self._advance(now)
        corrected = self._checker.correcting
        if self._checker.look(self._evidence):
            self._chime(corrected)
            self._settled_at = now
            self._begin_choice(now)
            self._dice.board_settled()
        elif any(map(self._checker.mends_a_spill, changes)):
            self._table.speaker.chime(Earcon.LANDED)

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
        applied = islice(self._table.history.applied_backwards(), 2 * MOST_DICE)
        moves = (e for each in applied for e in each.events if isinstance(e, Moved | Bust))
        own = {self._evidence.move.origin} if self._evidence else set()
        return own | {move.origin for move in islice(moves, 1)}

    def _advance(self, now: float) -> None:
        still_for = now - self._hands_moved_at
        while self._dice.advance(self._evidence, now, still_for) or self._stops(still_for):
            pass

    def _stops(self, still_for: float) -> bool:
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
        if not stopped:
            return False
        self._interrupt()
        self._settled_at = self._clock()
        self._table.speaker.chime(Earcon.LANDED)
        self._table.play(mahe.Stop(), "board")
        return True

    def _chime(self, corrected: bool) -> None:
        speaker, state = self._table.speaker, self._table.state
        # Once the next player has rolled, what the voice is saying is not stale.
        cut = speaker.voice.busy and not state.dice and not self._interrupted
        if cut:
            self._interrupt()
        speaker.chime(Earcon.LANDED)
        if not (state.dice and speaker.voice.busy):
            speaker.say(speaker.words("board-in-place").in_passing())
        if cut or corrected:  # by now they may have lost the thread
            speaker.say(self._table.prompt())

    def _interrupt(self) -> None:
        """Replace a stale prompt, but not what this same tick has just said."""
        if not self._interrupted:
            self._interrupted = True
            self._table.speaker.voice.drop_stale()

    def _link_changed(self, change: LinkChange, now: float) -> None:
        if self._gap_since is None:
            self._gap_since, self._played_in_gap = now, False
        words = self._table.speaker.words
        if change is LinkChange.RESET:
            self._table.speaker.say(words("board-reset"))
        elif change is not LinkChange.CONNECTED:
            if not self._lost or change is LinkChange.INCOMPATIBLE:
                lost = words(f"board-{change.value}").sounding(Earcon.BOARD_LOST, keep=True)
                self._table.speaker.say(lost)
            self._lost = self.ready = True
            self._gap_since -= _SHORT_GAP / 2  # it was silent for a while before that was noticed

    def _back_from_gap(self) -> None:
        if self.status == "lost":
            topic = "board-back" if self._lost else "board-connected"
            self._table.speaker.say(self._table.speaker.words(topic).kept())
        self._gap_since, self._lost, self.ready = None, False, True

    def _mention_failed_sensors(self, observation: Observation) -> None:
        calibration = self._kit.calibration
        failed = {("square", n) for n in calibration.squares.keys() - observation.levels.keys()}
        if self._uses_tray:
            failed |= {("well", n) for n in calibration.wells.keys() - observation.wells.keys()}
        for kind in ("square", "well"):
            if numbers := sorted(n for each, n in failed - self._unsensed if each == kind):
                words = self._table.speaker.words
                told = words(
                    f"board-failed-{kind}", numbers=words.join(numbers), count=len(numbers)
                )
                self._table.speaker.say(told.kept())
        self._unsensed |= failed

    def _check(self) -> None:
        if self.status == "lost":
            self._table.speaker.say(self._table.speaker.words("board-lost"))
        else:
            self._checker.report()

    def _trust(self) -> None:
        self._checker.checking = False
        self._table.speaker.say(self._table.speaker.words("board-trusted"), self._table.prompt())
