"""`mahe doctor --watch`: the sensors on the screen, and by ear one at a time."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from companion.dialogue.prompts import BackError, Dialogue, Menu, listed
from companion.dialogue.session import Session
from companion.speech import Earcon
from companion.speech.voice import TONES
from companion.text.words import Priority
from companion.workshop import sensors
from companion.workshop.diagnosis import name_places
from companion.workshop.kit_connection import KitConnection, with_kit
from devices.diagnosis import FaultKind, Place
from devices.watching import FELT, GOOD, Gauge

_LOOK_EVERY = 0.3
_HIGHEST_TONE = 1.4
"""The strength that gives the highest tone."""
_BROKEN = (FaultKind.DEAD, FaultKind.STUCK, FaultKind.SATURATED, FaultKind.NOISY)


def watch_sensors(session: Session) -> Dialogue[bool]:
    return with_kit(session, watch)


def watch(connection: KitConnection) -> Dialogue[bool]:
    """Show and say what the sensors read, until the volunteer goes back."""
    connection.use_saved_calibration()
    bench = _SensorMonitor(connection)
    tasks: dict[str, Callable[[], None]] = {
        "watch-next": partial(bench.step, 1),
        "watch-previous": partial(bench.step, -1),
        "watch-read": partial(bench.step, 0),
        "watch-faults": bench.tell_faults,
        "watch-zero": bench.take_as_empty,
    }
    title, terse = "watch-title", False
    with suppress(BackError):
        while True:
            view = partial(connection.sensors, bench.chosen)
            task = yield Menu(title, listed(tasks), terse=terse, poll=bench.look, sensors=view)
            title, terse = "watch-again", True
            task()
    return True


class _SensorMonitor:
    """Says what changes, and beeps with the field of the sensor that is chosen."""

    def __init__(self, connection: KitConnection) -> None:
        self._connection, self._listener = connection, connection.listener
        self._gauges: dict[Place, Gauge] = {}
        self._told: dict[Place, object] = {}
        self._last: dict[Place, object] = {}
        self._looked_at = connection.clock()
        self._was_pressed = False
        self.chosen: Place | None = None

    def step(self, stride: int) -> None:
        """Move the choice of sensor by `stride`, and say its reading."""
        if not (places := list(self._gauges)):
            self._listener.say("kit-no-sensor" if self._connection.connected else "kit-lost")
            return
        at = places.index(self.chosen) + stride if self.chosen in places else min(stride, 0)
        self.chosen = places[at % len(places)]
        self._listener.say(*sensors.reading(self._gauges[self.chosen], self._listener.words))

    def tell_faults(self) -> None:
        connection, words = self._connection, self._listener.words
        found = sensors.faults(list(self._gauges.values()), words)
        none = ["watch-no-fault" if self._gauges else "kit-no-sensor"] * connection.connected
        self._listener.say(
            *found or none, sensors.summary(connection.watcher, connection.link, words)
        )

    def take_as_empty(self) -> None:
        self._connection.watcher.take_as_empty()
        self._listener.say("watch-zeroed")

    def look(self) -> None:
        """Poll the kit, and now and then say what has changed and beep."""
        connection = self._connection
        connection.listen()
        if connection.clock() - self._looked_at < _LOOK_EVERY:
            return
        self._looked_at, pressed = connection.clock(), bool(connection.watcher.button)
        if pressed and not self._was_pressed:
            self._listener.say("watch-pressed", earcon=Earcon.BUTTON)
        self._was_pressed = pressed
        if not connection.connected:
            self._gauges = {}
        elif gauges := connection.watcher.gauges():
            self._gauges = {gauge.place: gauge for gauge in gauges}
            self._tell_changes()
            self._beep()

    def _tell_changes(self) -> None:
        """Say each new state, once two looks in a row have seen it."""
        now = {place: _state(gauge) for place, gauge in self._gauges.items()}
        settled = {p: state for p, state in now.items() if state == self._last.get(p)}
        first, self._last = not self._told, now
        changed = [self._gauges[p] for p, state in settled.items() if state != self._told.get(p)]
        before, self._told = self._told, self._told | settled
        words, say = self._listener.words, partial(self._listener.say, priority=Priority.NEWS)
        say(*sensors.faults(changed, words))
        sound = [gauge for gauge in changed if not gauge.fault]
        is_whole = all(state not in _BROKEN for state in now.values())
        silent = () if first and is_whole else (None, *_BROKEN)
        if found := [gauge.place for gauge in sound if before.get(gauge.place) in silent]:
            say("watch-answers", place=name_places(words, found))
        for gauge in (gauge for gauge in sound if gauge.place not in found):
            if _state(gauge) != "empty" or gauge.place == self.chosen:
                say(*sensors.reading(gauge, words))
                self._warn_if_swapped(gauge)

    def _warn_if_swapped(self, felt: Gauge) -> None:
        """Warn of swapped wires if another sensor of its kind answers, and not the chosen one."""
        chosen = self._gauges.get(self.chosen) if self.chosen else None
        if (
            chosen
            and chosen.place.part is felt.place.part
            and chosen.strength < FELT < felt.strength
        ):
            names = (name_places(self._listener.words, [each.place]) for each in (felt, chosen))
            self._listener.say(
                "watch-swapped", priority=Priority.NEWS, place=next(names), other=next(names)
            )

    def _beep(self) -> None:
        gauge = self._gauges.get(self.chosen) if self.chosen else None
        if gauge and abs(gauge.strength) > FELT / 3 and not self._listener.voice.busy:
            step = int(len(TONES) * abs(gauge.strength) / _HIGHEST_TONE)
            self._listener.chime(TONES[min(step, len(TONES) - 1)])


def _state(gauge: Gauge) -> object:
    """What is announced when it changes: a fault's kind, a face, "full" or "empty"."""
    if gauge.fault:
        return gauge.fault.kind
    return gauge.face or ("full" if gauge.strength >= GOOD[gauge.place.part][0] else "empty")
