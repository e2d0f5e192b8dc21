"""A table that also writes its trace: all that reaches it, and what it makes of that."""

from collections.abc import Callable
from typing import Any

from companion.games.protocol import A, E, S
from companion.kit.trace.lines import CommandName, TraceHeader, TraceLine
from companion.kit.trace.store import PART_BYTES, TraceStore
from companion.storage.journal import Entry, Seat, Source
from companion.storage.journal_writer import JournalWriter
from companion.table import commands
from companion.table.events import Event, Played, Undone
from companion.table.history import History, Step
from companion.table.table import Table
from companion.table.tracker import Activity
from devices.kit import Kit
from devices.link import LinkChange
from devices.protocol import Frame

COMMANDS: dict[type, CommandName] = {
    commands.Play: "play",
    commands.Undo: "undo",
    commands.Redo: "redo",
    commands.CheckBoard: "check",
    commands.TrustBoard: "trust",
    commands.Press: "press",
    commands.Release: "release",
    commands.UseTray: "tray",
}
_FLUSH_EVERY = 0.5
_OVERRUN = 1.2


def journal_entry(event: Event[S, A, E], history: History[S, A, E]) -> Entry | None:
    """The journal entry for a move, an undo or a redo, without names; else None."""
    if isinstance(event, Played):
        return Entry(entry="redo") if event.redone else _nameless(event.step, history)
    return Entry(entry="undo") if isinstance(event, Undone) else None


def _nameless(step: Step[S, A, E], history: History[S, A, E]) -> Entry:
    """A step's journal entry with P1, P2… for a name, since a trace is sent to strangers."""
    entry = history.entry(step)
    first, *_ = entry.actions or ()
    if first.get("name") is None:
        return entry
    seat = first.get("seat", len(step.before.players))
    return entry.with_person(lambda _: Seat(name=f"P{seat + 1}"))


class TracedTable(Table[S, A, E]):
    """A table that records the kit's frames, the commands and their outcomes in a trace."""

    def __init__(
        self,
        history: History[S, A, E],
        journal: JournalWriter,
        clock: Callable[[], float],
        kit: Kit,
        tray: bool,
        store: TraceStore,
    ) -> None:
        super().__init__(history, journal, clock)
        self._traced_kit, self._tray, self._store = kit, tray, store
        self._activities: dict[object, Callable[[], Activity]] = {}
        self._traced_activity: Activity | None = None
        self._began_at = self._flushed_at = 0.0
        kit.on_poll = self._trace_poll
        super().subscribe(self._trace_event)

    def subscribe(
        self,
        on_event: Callable[[Event[S, A, E]], None],
        activity: Callable[[], Activity] = lambda: Activity.NONE,
    ) -> None:
        super().subscribe(on_event, activity)
        self._activities[on_event] = activity

    def unsubscribe(self, on_event: Callable[[Event[S, A, E]], None]) -> None:
        super().unsubscribe(on_event)
        del self._activities[on_event]
        if not self._activities:  # the trace alone must not keep the kit open
            self._store.close()
            super().unsubscribe(self._trace_event)

    def submit(self, command: commands.Command[A], source: Source = "keys") -> None:
        """Run a command and trace it.

        A refused command is left out: it changes nothing, and may hold whatever was typed.
        """
        now = self._clock()
        super().submit(command, source)
        if source != "board" and (name := COMMANDS.get(type(command))):
            action = vars(command) or None
            if isinstance(command, commands.Play):
                action = self.game.encode(command.action)
            self._trace(now, command=name, by=source, action=action)

    def _trace_poll(self, now: float, received: list[Frame | LinkChange]) -> None:
        store = self._store
        if not store.size:
            if LinkChange.CONNECTED not in received:
                return  # a game whose kit never answers leaves the last trace alone
            self._began_at = now
            self._begin_part()
        # A replay's tracker starts afresh, so a part had better begin with the pieces in place.
        elif store.size > PART_BYTES * (1 if self.board == "agrees" else _OVERRUN):
            self._begin_part()
        activity = Activity.NONE
        for each in self._activities.values():
            activity |= each()
        if activity != self._traced_activity:
            self._traced_activity = activity
            self._trace(now, activity=activity.value)
        for event in received:
            self._trace(now, **{"link" if isinstance(event, LinkChange) else "frame": event})
        if abs(now - self._flushed_at) >= _FLUSH_EVERY:
            self._flushed_at = now
            store.flush()

    def _trace_event(self, event: Event[S, A, E]) -> None:
        if entry := journal_entry(event, self.history):
            self._trace(self._clock(), entry=entry)

    def _trace(self, now: float, **fields: Any) -> None:
        time = round(max(0.0, now - self._began_at), 4)
        self._store.add(TraceLine(time=time, **fields).encoded())

    def _begin_part(self) -> None:
        history, kit = self.history, self._traced_kit
        # What was undone is played and undone again, since it can still be redone.
        entries = [_nameless(step, history) for step in (*history.steps, *reversed(history.undone))]
        header = TraceHeader(
            identity=kit.link.identity,
            calibration=kit.calibration,
            tray=self._tray,
            game=history.header.game,
            computers=[seat.computer for seat in history.header.players],
            options=history.header.options,
            seed=history.header.seed,
            entries=entries + [Entry(entry="undo")] * len(history.undone),
        )
        self._store.begin_part(header.encoded())
        self._traced_activity = None
