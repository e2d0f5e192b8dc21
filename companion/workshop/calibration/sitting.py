"""What the steps of a calibration share: the draft, the empty kit, and waiting on the volunteer.

A reading that looks right moves on by itself. One that looks wrong may be a hand in the air, so it
is judged only once the volunteer has said that the piece is in place.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum
from typing import Any, NamedTuple

from companion.dialogue.prompts import Dialogue, Menu, Option
from companion.dialogue.view import SensorsView
from companion.speech import Earcon
from companion.storage.files import StorageError
from companion.storage.formats import write_model
from companion.text.errors import file_refusal
from companion.text.words import Announcement, Priority, RefusalError, Wording
from companion.workshop.calibration.draft import Draft, draft_path
from companion.workshop.kit_connection import KitConnection
from devices import wiring
from devices.calibration.steady import Reading
from devices.calibration.steps import has_moved
from devices.diagnosis import Part, Place
from devices.trays import TrayDesign

_DOUBT_SECONDS = 2.5
_PATIENCE = {Part.SQUARE: 8.0, Part.TURTLE: 15.0, Part.WELL: 20.0, Part.DIE: 20.0, Part.CUP: 15.0}


class Act(Enum):
    """What the volunteer can choose from a step's menu."""

    INSIST = "insist"
    BACK = "back"
    SKIP = "skip"
    SKIP_REST = "skip-rest"
    RETRY = "retry"
    AGAIN = "again"


class DetourError(Exception):
    """The volunteer leaves this step for another."""

    def __init__(self, act: Act) -> None:
        super().__init__(act)
        self.act = act


class Seen(NamedTuple):
    """The reading that ended a wait, and whether the volunteer had to insist on it."""

    reading: Reading
    insisted: bool


def kit_kind(connection: KitConnection) -> str:
    """`tray` for a kit with no ring, which needs no turtle and little time; else `board`."""
    frame = connection.frame
    no_ring = frame and not any(wiring.in_range(frame.readings[n]) for n in wiring.BOARD_CHANNELS)
    return "tray" if no_ring else "board"


def read_empty(connection: KitConnection) -> Dialogue[Reading]:
    """Have the kit cleared, and measure it.

    No sensor can tell a turtle from a strong holding magnet yet, so this takes a key.
    """
    listener = connection.listener
    while True:
        topic = "calibrate-empty" if listener.front_end.keys else "calibrate-empty-lines"
        question = listener.words(topic, kit=kit_kind(connection))
        yield from connection.choose(question, [Option("calibrate-is-empty", 1)], enter=True)
        if reading := (yield from connection.measure()):
            return reading


def take_baseline(connection: KitConnection, tray: TrayDesign, empty: Reading) -> Dialogue[Reading]:
    """Accept a reading of the empty kit, or ask for another if it shows a die."""
    if full := [well for well in wiring.WELLS if tray.seems_full(empty, well)]:
        connection.listener.say("calibrate-die-left", well=full[0])
        empty = yield from read_empty(connection)  # only once: swapped wires can look the same
    connection.set_baseline(empty)
    return empty


class CalibrationSession:
    """One run of the wizard: asks for each action, waits for it, and keeps the draft."""

    def __init__(
        self, connection: KitConnection, tray: TrayDesign, draft: Draft, baseline: Reading
    ) -> None:
        self.connection = connection
        self.tray = tray
        self.listener = connection.listener
        self.words = connection.listener.words
        self.draft = draft
        self.baseline = baseline
        self.saved = True

    @property
    def step(self) -> Place:
        return self.draft.steps[self.draft.at]

    def save(self) -> None:
        try:
            write_model(self.draft, draft_path(self.connection.port.kit_id))
        except StorageError as error:
            if self.saved:
                self.news(file_refusal(error), "calibrate-draft-unsaved")
            self.saved = False
        else:
            self.saved = True

    def measure_empty(self) -> Dialogue[None]:
        empty = yield from read_empty(self.connection)
        self.baseline = yield from take_baseline(self.connection, self.tray, empty)

    def news(self, *said: Wording | RefusalError, **facts: Any) -> None:
        self.listener.say(*said, priority=Priority.NEWS, **facts)

    def chime(self, earcon: Earcon) -> None:
        self.listener.chime(earcon, Priority.NEWS)

    def wait(
        self,
        title: Announcement,
        ready: Callable[[Reading], bool],
        doubt: Callable[[Reading], Announcement | None] = lambda _: None,
    ) -> Dialogue[Seen]:
        """Prompt, and wait until a piece has moved and `ready` agrees, or the volunteer insists."""
        draft = self.draft
        options = self._options(Act.INSIST)
        while True:
            watch = _Watch(self.connection, title, ready, doubt, _PATIENCE[self.step.part])
            progress = (draft.at, len(draft.steps))
            answer = yield Menu(
                title,
                options,
                terse=True,
                poll=watch.poll,
                progress=progress,
                sensors=self._sensors,
            )
            if isinstance(answer, Reading):
                self.listener.say(priority=Priority.NOW)  # the request has been met
                return Seen(answer, insisted=False)
            if answer is not Act.INSIST:
                raise DetourError(answer)
            if not self.connection.connected:
                self.listener.say("kit-lost")
            elif reading := (yield from self.connection.measure()):
                return Seen(reading, insisted=True)

    def trouble(self, said: Sequence[Announcement]) -> Dialogue[None]:
        """Tell a fault. Returns when the volunteer wants to try again, on a fresh baseline."""
        self.news(replace(said[0], earcon=Earcon.REFUSED))
        self.listener.say(*said[1:])
        options = self._options(Act.RETRY, Act.AGAIN)
        while (act := (yield from self.connection.choose("calibrate-now", options))) is Act.AGAIN:
            self.listener.say(*said, in_history=False)
        if act is not Act.RETRY:
            raise DetourError(act)
        yield from self.measure_empty()

    def _options(self, first: Act, *last: Act) -> list[Option[Act]]:
        """A step's menu, where going back and skipping always have the same numbers."""
        part = self.step.part
        acts = [first, Act.BACK, Act.SKIP, *[Act.SKIP_REST] * (part is not Part.CUP), *last]
        return [Option(self.words(f"calibrate-act-{a.value}", part=part.value), a) for a in acts]

    def _sensors(self) -> SensorsView:
        self.connection.watcher.calibration = self.draft.calibration
        return self.connection.sensors(self.step)


class _Watch:
    """Polls one prompt, and offers help when it has gone unanswered."""

    def __init__(
        self,
        connection: KitConnection,
        title: Announcement,
        ready: Callable[[Reading], bool],
        doubt: Callable[[Reading], Announcement | None],
        patience: float,
    ) -> None:
        self._connection, self._title, self._ready, self._doubt = connection, title, ready, doubt
        self._patience = patience
        self._last = connection.steady
        # Whatever lay on the kit before the prompt is no answer to it.
        self._moved = False
        self._hint: Announcement | None = None
        self._hinted = False
        self._since = connection.clock()

    def poll(self) -> Reading | None:
        listener = self._connection.listener
        if reading := self._connection.listen(self._title):
            if self._last is None or has_moved(self._last, reading):
                self._last, self._moved, self._hinted = reading, True, False
                self._since = self._connection.clock()
            if self._ready(reading) and self._moved:
                return reading
            self._hint = self._doubt(reading) if self._moved else None
        if listener.voice.busy or not self._connection.connected:
            self._since = self._connection.clock()
        patience = _DOUBT_SECONDS if self._hint else self._patience
        if not self._hinted and self._connection.clock() - self._since > patience:
            self._hinted = True
            hint, title = self._hint or "calibrate-nothing", replace(self._title, in_history=False)
            listener.say(hint, title, "calibrate-insist")
        return None
