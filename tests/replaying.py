"""Playing a saved trace through a table again, so that a real table's trouble becomes a test."""

from itertools import groupby

from companion.editions import EDITIONS
from companion.kit.trace.reading import read_start, read_trace
from companion.kit.trace.table import COMMANDS, journal_entry
from companion.table.commands import Play
from companion.table.events import Remark
from companion.table.table import Table
from companion.table.tracker import Activity
from devices.kit import Kit
from devices.link import LinkChange

TICK = 0.02
_LONGEST_WAIT = 120
"""Seconds ticked through without a line. The rest is skipped, as a laptop's sleep is."""
_COMMANDS = {name: kind for kind, name in COMMANDS.items()}


def cut(path, start, end, to):
    """Write the seconds from `start` to `end` as a trace of their own, small enough to commit."""
    header, lines = read_trace(path)
    header.entries += [line.entry for line in lines if line.entry and line.time < start]
    kept = [line for line in lines if start <= line.time <= end]
    with to.open("xb") as file:
        file.writelines(line.encoded() for line in (header, *kept))


class Replayed:
    """`traced` is what the real table journalled, and `entries` and `remarks` what this one did."""

    def __init__(self, path):
        (header, history), (_, lines) = read_start(path), read_trace(path)
        self.traced = [line.entry for line in lines if line.entry]
        self.entries, self.remarks = [], []
        self._now, self._activity = lines[0].time, Activity.NONE
        self._received, self._linked = [], False
        self.table = Table(history, clock=lambda: self._now)
        tracker = EDITIONS[header.game].tracker(history, header.calibration, header.tray)
        self.table.track(Kit(self, header.calibration), tracker)
        self.table.subscribe(self._note, lambda: self._activity)
        causes = (line for line in lines if not line.entry)
        for (time, keyed), together in groupby(causes, lambda x: (x.time, bool(x.command))):
            self._wait_until(time)
            (self._key if keyed else self._receive)(together)
        self._wait_until(lines[-1].time)
        self.table.tick()

    def poll(self, now):
        """As the kit's link."""
        received, self._received = self._received, []
        return received

    def _wait_until(self, time):
        self._now = max(self._now, time - _LONGEST_WAIT)
        while self._now + TICK < time:
            self._now += TICK
            self.table.tick()
        self._now = max(self._now, time)

    def _key(self, lines):
        for line in lines:
            if line.command == "play":
                self.table.submit(Play(self.table.game.decode(line.action)), line.by)
            elif line.command in _COMMANDS:
                self.table.submit(_COMMANDS[line.command](**line.action or {}), line.by)

    def _receive(self, lines):
        for line in lines:
            if line.activity is not None:
                self._activity = Activity(line.activity)
                continue
            if line.frame and not self._linked:  # the trace begins in the middle of a game
                self._received.append(LinkChange.CONNECTED)
            self._linked = True
            self._received.append(line.frame or line.link)
        self.table.tick()

    def _note(self, event):
        if entry := journal_entry(event, self.table.history):
            self.entries.append(entry)
        elif isinstance(event, Remark):
            self.remarks.append(event)
