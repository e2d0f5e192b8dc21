"""The serial link: frames in, without ever blocking, and back by itself after a loss."""

import errno
import math
import sys
from concurrent.futures import Future
from enum import Enum
from typing import Protocol

import serial

from devices import connection
from devices.ports import KitPort, Locator
from devices.protocol import MAX_UPTIME, PROTOCOL_VERSION, Decoder, Frame, Identity

LOST_AFTER = 1.2
# Opening the port resets an Uno, whose bootloader then waits for an upload.
SILENT_AFTER = 4.0
RETRY_AFTER = 0.5
CLOCK_JUMP = 2.0

_READ_SIZE = 8192
_MAX_STALE_READS = 256


class LinkChange(Enum):
    """A change in the link's status: it works, it was lost, or why it cannot be used."""

    CONNECTED = "connected"
    LOST = "lost"
    RESET = "reset"
    INCOMPATIBLE = "incompatible"
    NOT_FOUND = "not-found"
    DENIED = "denied"
    BUSY = "busy"
    SILENT = "silent"
    DRIVER = "driver"


class SerialPort(Protocol):
    """What is used of pyserial's port, so that a browser's or a simulated one will do."""

    @property
    def timeout(self) -> float | None: ...
    @timeout.setter
    def timeout(self, seconds: float | None) -> None: ...
    @property
    def dtr(self) -> bool: ...
    @dtr.setter
    def dtr(self, level: bool) -> None: ...
    def read(self, size: int, /) -> bytes: ...
    def write(self, data: bytes, /) -> int | None: ...
    def close(self) -> None: ...


class Link:
    """Reads a kit at a device name or pyserial URL, or on a port that is already open.

    An open port is read synchronously and never reopened, which suits simulated time.
    """

    def __init__(self, port: str | SerialPort) -> None:
        self.status: LinkChange | None = None
        self.identity: Identity | None = None
        self._decoder = Decoder()
        self._port: SerialPort | None = None
        self._locator: Locator | None = None
        self._opening: Future[serial.SerialBase] | None = None
        self._events: list[Frame | LinkChange] = []
        self._uptime: int | None = None
        self._polled_at: float | None = None
        self._heard_at = 0.0
        self._retry_at = -math.inf
        self._closed = False
        if isinstance(port, str):
            connection.check_url(port)
            self._locator = Locator(port)
        else:
            port.timeout = 0
            self._port = port

    @property
    def rejected(self) -> int:
        """How many damaged lines were skipped."""
        return self._decoder.rejected

    def follow(self, kit: KitPort) -> None:
        """Open only this device, even if another has taken its name since it was listed."""
        if self._locator is not None:
            self._locator.follow(kit)

    def poll(self, now: float) -> list[Frame | LinkChange]:
        """What has happened since the last call, in order. `now` is in seconds."""
        if self._closed:
            return []
        if self._polled_at is None:
            self._heard_at = now
        elif not -LOST_AFTER < now - self._polled_at < CLOCK_JUMP:
            self._wake(now)
        self._polled_at = now
        if self._port is None:
            self._connect(now)
        if self._port is not None:
            self._receive(self._port, now)
        events, self._events = self._events, []
        return events

    def close(self, wait: float = 0.05) -> None:
        """Release the port, waiting at most `wait` seconds for the system to do so."""
        self._closed = True
        if self._opening is not None:
            connection.abandon(self._opening)
        if self._port is not None and self._locator is None:
            self._port.close()
        elif self._port is not None and not sys.is_finalizing():
            # While Python exits, starting a thread never returns.
            connection.close_later(self._port).join(wait)
        self._opening = self._port = None

    def _connect(self, now: float) -> None:
        if self._opening is None:
            if self._locator is not None and now >= self._retry_at:
                self._opening = connection.open_later(self._locator)
        elif self._opening.done():
            opening, self._opening = self._opening, None
            if error := opening.exception():
                self._fail(why_unopened(error))
                self._retry_at = now + RETRY_AFTER
            else:
                self._port = opening.result()
                self._heard_at = now

    def _receive(self, port: SerialPort, now: float) -> None:
        try:
            data = port.read(_READ_SIZE)
        except OSError as error:
            self._fail(LinkChange.NOT_FOUND if self._locator else why_unopened(error))
            self._hang_up(port, now)
            return
        for message in self._decoder.feed(data):
            if isinstance(message, Identity):
                self._identify(message)
            elif self.status is not LinkChange.INCOMPATIBLE:
                self._report(LinkChange.CONNECTED)
                self._events.append(message)
            # Only a frame shows the board. But another protocol's frames may be unreadable, and
            # reopening its port would only reset it over and over.
            if isinstance(message, Frame) or self.status is LinkChange.INCOMPATIBLE:
                self._heard_at = now
        silence = now - self._heard_at
        if silence > SILENT_AFTER:
            self._fail(LinkChange.SILENT)
            self._hang_up(port, now)
        elif silence > LOST_AFTER:
            self._lose()

    def _identify(self, identity: Identity) -> None:
        self.identity = identity
        last, self._uptime = self._uptime, identity.uptime
        if identity.protocol != PROTOCOL_VERSION:
            self._report(LinkChange.INCOMPATIBLE)
        elif self.status is LinkChange.INCOMPATIBLE:
            self.status = None
        elif self.status is LinkChange.CONNECTED and _restarted(last, identity.uptime):
            self._events.append(LinkChange.RESET)

    def _wake(self, now: float) -> None:
        """Drop what is buffered after the computer slept, since it describes the past."""
        self._lose()
        self._heard_at = self._retry_at = now
        self._decoder.discard()
        if self._port is None:
            return
        try:
            for _ in range(_MAX_STALE_READS):
                if not self._port.read(_READ_SIZE):
                    return
        except OSError:
            pass
        self._hang_up(self._port, now)

    def _hang_up(self, port: SerialPort, now: float) -> None:
        if self._locator is None:
            return
        connection.close_later(port)
        self._port = None
        self._decoder.discard()
        self._retry_at = now + RETRY_AFTER

    def _lose(self) -> None:
        if self.status is LinkChange.CONNECTED:
            self._report(LinkChange.LOST)
            self._uptime = None

    def _fail(self, reason: LinkChange) -> None:
        self._lose()
        # A loss is told once, not again with every attempt to come back.
        if self.status not in (LinkChange.LOST, LinkChange.INCOMPATIBLE):
            self._report(reason)

    def _report(self, change: LinkChange) -> None:
        if change is not self.status:
            self.status = change
            self._events.append(change)


def _restarted(last: int | None, uptime: int) -> bool:
    return uptime == 0 or (last is not None and uptime <= last and uptime < MAX_UPTIME)


def why_unopened(error: BaseException) -> LinkChange:
    """The link status that explains an error in opening a port."""
    code = getattr(error, "errno", None)
    if code in (errno.EACCES, errno.EPERM):
        return LinkChange.DENIED
    # pyserial keeps only the text of Windows' errors. 31 is a CH340's driver, and 5 a port in use.
    if str(error).rstrip(")").endswith(", 31"):
        return LinkChange.DRIVER
    if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return LinkChange.BUSY
    return LinkChange.NOT_FOUND
