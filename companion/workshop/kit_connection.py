"""A kit on the workbench: its raw frames and steady readings, while a dialogue talks."""

from collections.abc import Callable, Sequence
from typing import Self, TypeVar

from companion.dialogue.host import Host
from companion.dialogue.prompts import Dialogue, Menu, Option, wait_for
from companion.speech import Earcon
from companion.text.words import Announcement
from companion.workshop.ports import (
    find_kit,
    has_other_ports,
    link_trouble,
    pick_port,
    port_name,
)
from devices.calibration import Reading, SteadyDetector
from devices.link import Link, LinkChange
from devices.ports import KitPort
from devices.protocol import Frame

T = TypeVar("T")

_CONNECT_SECONDS = 15.0
_MEASURE_SECONDS = 10.0
_CLOSE_SECONDS = 2.0


class KitConnection:
    """Every prompt must `listen` as it waits, or the link takes the pause for a lost cable."""

    def __init__(self, host: Host, port: KitPort) -> None:
        self.host = host
        self.port = port
        self.link = Link(port.url)
        self.frame: Frame | None = None
        self.steady: Reading | None = None
        """The latest steady reading."""
        self.on_frame: Callable[[Frame], None] | None = None
        self._detector = SteadyDetector()
        self._lost = False

    @property
    def connected(self) -> bool:
        return self.link.status is LinkChange.CONNECTED

    def connect(self) -> Dialogue[list[Announcement]]:
        """What is wrong and its remedy; nothing once the kit has named itself."""
        deadline = self.host.clock() + _CONNECT_SECONDS

        def outcome() -> LinkChange | None:
            self.link.poll(self.host.clock())
            status = self.link.status
            if status in (None, LinkChange.LOST) or (self.connected and not self.link.identity):
                return LinkChange.SILENT if self.host.clock() > deadline else None
            return status

        words, url = self.host.words, self.port.url
        status = yield from wait_for(words("kit-connecting", port=port_name(url)), outcome)
        return [] if self.connected and self.link.identity else link_trouble(words, status, url)

    def listen(self, awaited: Announcement | None = None) -> Reading | None:
        """A steady reading, if one has just ended. `awaited` is said again after a lost cable."""
        reading = None
        for event in self.link.poll(self.host.clock()):
            if isinstance(event, LinkChange):
                self._link_changed(event, awaited)
                continue
            self.frame = event
            if self.on_frame:
                self.on_frame(event)
            reading = self._detector.feed(event) or reading
        self.steady = reading or self.steady
        return reading

    def catch_up(self) -> None:
        """After a prompt that could not listen: its pause is no lost cable."""
        self.link.poll(self.host.clock())
        self._lost = False
        self._detector.restart()

    def allow_noise_of(self, baseline: Reading) -> None:
        self._detector = SteadyDetector(baseline)

    def measure(self) -> Dialogue[Reading | None]:
        """A fresh steady reading, or None, which has been told."""
        self._detector.restart()
        deadline = self.host.clock() + _MEASURE_SECONDS

        def outcome() -> Reading | bool | None:
            return self.listen() or (False if self.host.clock() > deadline else None)

        reading = yield from wait_for(self.host.words("kit-measuring").in_passing(), outcome)
        if isinstance(reading, Reading):
            return reading
        self.host.say("kit-restless" if self.connected else "kit-lost")
        return None

    def choose(
        self, title: Announcement, options: Sequence[Option[T]], enter: bool = False
    ) -> Dialogue[T]:
        """With `enter`, the title says it all, and Enter takes the first entry."""

        def idle() -> None:
            self.listen(title)

        answer: T = yield Menu(title, options, 0 if enter else None, terse=enter, poll=idle)
        return answer

    def close(self) -> None:
        # Waiting for the port's lock to be released, since flashing may come next.
        self.link.close(_CLOSE_SECONDS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _link_changed(self, change: LinkChange, awaited: Announcement | None) -> None:
        host = self.host
        self._detector.restart()
        if change is LinkChange.LOST:
            self._lost = True
            host.speaker.voice.drop_stale()
            host.tell(host.words("kit-lost").sounding(Earcon.BOARD_LOST))
        elif change is LinkChange.INCOMPATIBLE:
            host.tell(*link_trouble(host.words, change, self.port.url))
        elif change is LinkChange.CONNECTED and self._lost:
            self._lost = False
            host.speaker.voice.drop_stale()
            host.tell(host.words("kit-back"), *([awaited.in_passing()] if awaited else []))


def with_kit(host: Host, work: Callable[[KitConnection], Dialogue[bool]]) -> Dialogue[bool]:
    """Find the kit, work on it and release its port. False if it cannot be reached."""
    port = yield from find_kit(host)
    while port:
        with KitConnection(host, port) as connection:
            trouble = yield from connection.connect()
            if not trouble:
                return (yield from work(connection))
        host.tell(*trouble)
        port = (yield from pick_port(host)) if has_other_ports(host, port) else None
    return False
