"""A connection to a kit: its raw frames and steady readings, while a dialogue talks."""

from collections.abc import Callable
from contextlib import closing, suppress
from typing import TypeVar

from companion.dialogue.prompts import Dialogue, Menu, Options, listed, wait_for
from companion.dialogue.session import Session
from companion.dialogue.view import SensorsView
from companion.kit.files import adopt, moved_kit_id
from companion.kit.finding import calibration_path, load_calibration, open_link
from companion.speech import Earcon
from companion.text.words import Announcement, Priority, RefusalError, Wording
from companion.workshop.ports import find_kit, has_other_ports, link_trouble, pick_port, port_name
from companion.workshop.sensors import sensors_view
from devices.calibration.steady import Reading, SteadyDetector
from devices.diagnosis import Place
from devices.link import LinkChange
from devices.link_news import LinkNews
from devices.ports import KitPort
from devices.protocol import Frame
from devices.watching import Watcher

T = TypeVar("T")

_CONNECT_SECONDS = 15.0
_MEASURE_SECONDS = 10.0
_CLOSE_SECONDS = 2.0


class KitConnection:
    """An open link to a kit, with the prompts that keep reading it while they wait.

    Every prompt must `listen` as it waits, or the link takes the pause for a lost cable.
    """

    def __init__(self, session: Session, port: KitPort) -> None:
        self.session, self.listener, self.clock = session, session.listener, session.platform.clock
        self.port = port
        self.link = open_link(session, port)
        self.frame: Frame | None = None
        self.steady: Reading | None = None
        """The latest steady reading."""
        self.on_frame: Callable[[Frame], None] | None = None
        self.watcher = Watcher()
        self._detector = SteadyDetector()
        self._news = self._no_news()

    @property
    def connected(self) -> bool:
        return self.link.status is LinkChange.CONNECTED

    def connect(self) -> Dialogue[list[Announcement]]:
        """Wait for the kit to name itself. Returns what is wrong and its remedy, if anything."""
        deadline = self.clock() + _CONNECT_SECONDS

        def outcome() -> LinkChange | None:
            for event in self.link.poll(self.clock()):
                self.frame = event if isinstance(event, Frame) else self.frame
            status = self.link.status
            if status in (None, LinkChange.LOST) or (self.connected and not self.link.identity):
                return LinkChange.SILENT if self.clock() > deadline else None
            return status

        words, url = self.listener.words, self.port.url
        status = yield from wait_for(words("kit-connecting", port=port_name(url)), outcome)
        if not (self.connected and self.link.identity):
            return link_trouble(words, status, url)
        # Only a person can tell a kit that has changed sockets from a second one.
        if not self.session.platform.calibration and (moved := moved_kit_id(self.port)):
            answers = {"kit-moved-yes": moved, "kit-moved-no": None}
            adopt(self.port, (yield from self.choose("kit-moved", answers)))
        return []

    def listen(self, awaited: Announcement | None = None) -> Reading | None:
        """Poll the link, and return a steady reading if one has just ended.

        `awaited` is said again after a lost cable.
        """
        reading, now = None, self.clock()
        for event in self.link.poll(now):
            if isinstance(event, LinkChange):
                self._detector.restart()
                self.watcher.restart()
                self._news.changed(event, now)
                continue
            self.frame = event
            self.watcher.feed(event, now)
            if self.on_frame:
                self.on_frame(event)
            reading = self._detector.feed(event) or reading
        while news := self._news.due(now):
            self._announce(news, awaited)
        self.steady = reading or self.steady
        return reading

    def sensors(self, chosen: Place | None = None) -> SensorsView:
        return sensors_view(self.watcher, self.link, self.listener.words, chosen)

    def use_saved_calibration(self) -> None:
        """Give the live view the saved calibration, if one can be loaded."""
        with suppress(RefusalError):
            path = self.session.platform.calibration or calibration_path(self.port.kit_id)
            self.watcher.calibration = load_calibration(path)

    def catch_up(self) -> None:
        """Skip what came during a prompt that could not listen: its pause is no lost cable."""
        self.link.poll(self.clock())
        self._news = self._no_news()
        self._detector.restart()

    def set_baseline(self, baseline: Reading) -> None:
        """Take a reading as the empty kit's, and its noise as normal."""
        self._detector = SteadyDetector(baseline)
        self.watcher.take_as_empty(baseline.mean)

    def measure(self) -> Dialogue[Reading | None]:
        """Wait for a fresh steady reading. If none comes, say why and return None."""
        self._detector.restart()
        deadline = self.clock() + _MEASURE_SECONDS

        def outcome() -> Reading | bool | None:
            return self.listen() or (False if self.clock() > deadline else None)

        doing = self.session.words("kit-measuring", in_history=False)
        reading = yield Menu(doing, poll=outcome, busy=True, sensors=self.sensors)
        if isinstance(reading, Reading):
            return reading
        self.listener.say("kit-restless" if self.connected else "kit-lost")
        return None

    def choose(self, title: Wording, options: Options[T], enter: bool = False) -> Dialogue[T]:
        """Show a menu while listening to the kit.

        With `enter`, the title says it all, and Enter takes the first entry.
        """

        def idle() -> None:
            self.listen(self.session.words.of(title))

        answer: T = yield Menu(
            title, listed(options), 0 if enter else None, enter, idle, sensors=self.sensors
        )
        return answer

    def close(self) -> None:
        # Waiting for the port's lock to be released, since flashing may come next.
        self.link.close(_CLOSE_SECONDS)

    def _no_news(self) -> LinkNews:
        """A `LinkNews` that starts as connected, which is what the volunteer assumes."""
        news = LinkNews()
        news.changed(LinkChange.CONNECTED, self.clock())
        return news

    def _announce(self, news: str, awaited: Announcement | None) -> None:
        listener = self.listener
        if news in ("lost", "unsteady"):
            listener.say(f"kit-{news}", earcon=Earcon.BOARD_LOST, priority=Priority.NOW)
        elif news == "incompatible":
            listener.say(*link_trouble(listener.words, LinkChange.INCOMPATIBLE, self.port.url))
        elif news == "back":
            listener.say("kit-back", priority=Priority.NOW)
        if news in ("back", "unsteady"):
            listener.say(*filter(None, [awaited]), in_history=False)


def with_kit(session: Session, work: Callable[[KitConnection], Dialogue[bool]]) -> Dialogue[bool]:
    """Find the kit, work on it and release its port. False if it cannot be reached."""
    port = yield from find_kit(session)
    while port:
        with closing(KitConnection(session, port)) as connection:
            trouble = yield from connection.connect()
            if not trouble:
                return (yield from work(connection))
        session.listener.say(*trouble)
        port = (yield from pick_port(session)) if has_other_ports(session, port) else None
    return False
