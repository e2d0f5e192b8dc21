"""Opening and closing a serial port on a thread, since either can take seconds."""

import contextlib
import threading
from concurrent.futures import Future
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import serial

from devices.ports import Locator
from devices.protocol import BAUD_RATE

if TYPE_CHECKING:
    from devices.link import SerialPort

_NETWORK_SCHEMES = ("socket", "rfc2217")


def check_url(url: str) -> None:
    """Raise ValueError unless `url` could name a port. The port need not exist."""
    if not url.strip() or "\0" in url:
        raise ValueError(f"not a port: {url!r}")
    if "://" not in url:
        return
    parts = urlsplit(url)
    if parts.scheme in _NETWORK_SCHEMES and not (parts.hostname and parts.port):
        raise ValueError(f"expected {parts.scheme}://HOST:PORT, not {url!r}")
    try:
        serial.serial_for_url(url, do_not_open=True)
    except (OSError, TypeError) as error:
        raise ValueError(f"not a port: {url!r}") from error


def open_later(locator: Locator) -> Future[serial.SerialBase]:
    opening: Future[serial.SerialBase] = Future()

    def work() -> None:
        try:
            opening.set_result(_open(locator))
        except Exception as error:  # drivers raise more than OSError; the poller reports it
            opening.set_exception(error)

    # Not an executor: its threads are joined at exit, and a hung driver would hang the program.
    threading.Thread(target=work, name="kit-open", daemon=True).start()
    return opening


def close_later(port: "SerialPort") -> threading.Thread:
    def work() -> None:
        with contextlib.suppress(OSError):
            port.close()

    thread = threading.Thread(target=work, name="kit-close", daemon=True)
    thread.start()
    return thread


def abandon(opening: Future[serial.SerialBase]) -> None:
    """Close the port that `opening` yields, whenever that is."""

    def close(done: Future[serial.SerialBase]) -> None:
        if done.exception() is None:
            close_later(done.result())

    opening.add_done_callback(close)


def _open(locator: Locator) -> serial.SerialBase:
    url = locator.locate()
    if url is None:
        raise FileNotFoundError("the kit is unplugged")
    return open_port(url)


def open_port(url: str) -> serial.SerialBase:
    """Open a port with an exclusive lock, so that a game and a flashing never share a kit."""
    return serial.serial_for_url(url, baudrate=BAUD_RATE, timeout=0, exclusive=True)
