"""A game in progress: it takes commands, journals them and publishes events."""

import time
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Generic

from companion.games.protocol import A, E, IllegalActionError, S
from companion.storage.journal import Entry, Source
from companion.storage.journal_writer import JournalWriter
from companion.table.commands import (
    CheckBoard,
    Command,
    Play,
    Press,
    Redo,
    Release,
    Rewrite,
    TrustBoard,
    Undo,
    UseTray,
)
from companion.table.events import Event, Halted, Played, Remark, SavingChanged, Undone
from companion.table.history import History
from companion.table.tracker import Activity, BoardStatus, Tracker

if TYPE_CHECKING:
    from devices.kit import Kit


class Table(Generic[S, A, E]):
    """Runs one game: carries out commands, journals them and tells its subscribers."""

    def __init__(
        self,
        history: History[S, A, E],
        journal: JournalWriter | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.game = history.game
        self.history = history
        self.journal = journal
        self.tracker: Tracker[S, A, E] | None = None
        self._kit: Kit | None = None
        self._clock = clock
        self._subscribers: dict[Callable[[Event[S, A, E]], None], Callable[[], Activity]] = {}
        self._quiet_since = clock()
        self._unsaved = False

    @property
    def state(self) -> S:
        return self.history.state

    @property
    def board(self) -> BoardStatus:
        return self.tracker.status if self.tracker else "none"

    @property
    def doubted(self) -> Collection[int]:
        """The squares whose sensors disagree with the game."""
        return self.tracker.doubted if self.tracker else ()

    @property
    def ready(self) -> bool:
        """Whether play can begin: there is no kit, or it has been seen or has failed to answer."""
        return not self.tracker or self.tracker.ready

    @property
    def halt(self) -> Halted | None:
        return self.tracker.halt if self.tracker else None

    @property
    def reads_dice(self) -> bool:
        return self.tracker is not None and self.tracker.reads_dice

    def summary(self) -> dict[str, object]:
        return self.game.summary(self.state)

    @property
    def senses_squares(self) -> bool:
        """Whether the kit senses the squares, and not only the dice."""
        return self.tracker is not None and self.tracker.has_squares

    def track(self, kit: "Kit", tracker: Tracker[S, A, E]) -> None:
        """Attach a sensed kit, and the tracker that interprets what it sends."""
        self._kit, self.tracker = kit, tracker

    def subscribe(
        self,
        on_event: Callable[[Event[S, A, E]], None],
        activity: Callable[[], Activity] = lambda: Activity.NONE,
    ) -> None:
        """Send every event to `on_event`. `activity` tells what that subscriber is busy with."""
        self._subscribers[on_event] = activity

    def unsubscribe(self, on_event: Callable[[Event[S, A, E]], None]) -> None:
        """Remove a subscriber. The last to leave closes the kit and the journal."""
        del self._subscribers[on_event]
        for opened in () if self._subscribers else (self._kit, self.journal):
            if opened:
                opened.close()

    def start(self) -> bool:
        """Play any automatic actions that are due. False if a person is awaited first."""
        self._check_journal()
        action = self.game.automatic(self.state, self.history.header.seed)
        if action is not None:
            self.submit(Play(action), "companion")
        return action is not None

    def submit(self, command: Command[A], source: Source = "keys") -> None:
        """Carry out a command, or raise GameError and change nothing."""
        self.on_input()
        history = self.history
        match command:
            case Play(action):
                self._play(action, source)
            case Undo():
                if not history.can_undo:
                    raise IllegalActionError("nothing-to-undo")
                self._record(Entry(entry="undo", by=source), Undone(history.undo()))
            case Redo():
                if not history.undone:
                    raise IllegalActionError("nothing-to-redo")
                self._record(Entry(entry="redo"), Played(history.redo(), redone=True))
            case Rewrite():
                self._rewrite(command)
            case Press() | Release() | UseTray() if self.tracker:
                self.tracker.obey(command, self._clock())
                self._take_proposals(self.tracker, self._clock(), source)
            case CheckBoard() if self.tracker:
                self._publish(self.tracker.check(self._clock()))
            case TrustBoard() if self.tracker:
                self._publish(self.tracker.trust())

    def on_input(self) -> None:
        """Note that someone is at the keys, which puts off any complaint about the board."""
        self._quiet_since = self._clock()

    def tick(self) -> None:
        """Read what the kit has sent, without ever blocking."""
        if self._kit and self.tracker:
            now = self._clock()
            observations = self._kit.poll(now, self.tracker.expected)
            for seen in observations:
                self.tracker.observe(seen, now)
                self._take_proposals(self.tracker, now)
            if not observations:
                self._take_proposals(self.tracker, now)

    def _play(self, action: A, by: Source) -> None:
        self.on_input()
        step = self.history.preview(action, by)
        self.history.take(step)
        self._record(self.history.entry(step), Played(step))

    def _rewrite(self, rewrite: Rewrite[A]) -> None:
        for _ in range(rewrite.undos):
            self._record(Entry(entry="undo"), Undone(self.history.undo(), rewriting=True))
        for action in rewrite.actions:
            self.submit(Play(action))

    def _take_proposals(self, tracker: Tracker[S, A, E], now: float, by: Source = "board") -> None:
        """Poll the tracker, publish its remarks and play its actions."""
        activity = Activity.NONE
        for each in self._subscribers.values():
            activity |= each()
        if Activity.SPEAKING in activity:
            self._quiet_since = now
        proposals = tracker.poll(now, self._quiet_since, activity)
        for proposal in proposals:
            if isinstance(proposal, Remark):
                self._quiet_since = now
                self._publish(proposal)
            else:
                self._play(proposal.action, by)
        if proposals and isinstance(proposals[-1], Play):
            self._take_proposals(tracker, now)

    def _record(self, entry: Entry, event: Played[S, A, E] | Undone[S, A, E]) -> None:
        """Journal a change, then tell the tracker and the subscribers."""
        if self.journal:
            self.journal.append(entry)
        self._check_journal()
        if self.tracker:
            self.tracker.applied(event, self._clock())
        self._publish(event)

    def _check_journal(self) -> None:
        """Publish SavingChanged if writing the journal has begun or ceased to fail."""
        trouble = self.journal.trouble if self.journal else None
        if bool(trouble) != self._unsaved:
            self._unsaved = bool(trouble)
            self._publish(SavingChanged(trouble))

    def _publish(self, event: Event[S, A, E]) -> None:
        for on_event in self._subscribers:
            on_event(event)
