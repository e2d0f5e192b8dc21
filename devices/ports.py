"""Which serial ports may be a kit. Nothing here opens one: braille displays are ports too."""

import hashlib
import os
import re
import sys
from collections.abc import Collection
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from serial.tools.list_ports_common import ListPortInfo

ARDUINO_VENDORS = ("2341", "2a03")
_SOCKET = "socket"


@dataclass(frozen=True)
class KitPort:
    """A serial port, and the id under which its kit's files are saved."""

    url: str
    kit_id: str
    """A lasting name, fit for a file: the USB serial number, or else the chip and its socket."""
    usb_id: str | None = field(default=None, compare=False)
    lacks_serial: bool = field(default=False, compare=False)
    """It is a USB device with no serial number."""

    def same_chip(self, kit_id: str) -> bool:
        """Whether `kit_id` could be this very device, in another socket or under another name."""
        return self.lacks_serial and kit_id.startswith(f"{self.usb_id}-".replace(":", "-"))


@dataclass(frozen=True, kw_only=True)
class PortInfo(KitPort):
    description: str
    group: str | None
    """The group that owns the device, where the system has groups."""


def find_kits(remembered: Collection[str] = ()) -> list[KitPort]:
    """Ports that are safe to open unasked: remembered kits first, then Arduino's own boards."""
    ports = sorted(map(_kit_port, _comports()), key=lambda port: port.url)
    known = [port for port in ports if _known(port, ports, remembered)]
    genuine = [p for p in ports if (p.usb_id or "").startswith(ARDUINO_VENDORS)]
    return known + [port for port in genuine if port not in known]


def _known(port: KitPort, ports: list[KitPort], remembered: Collection[str]) -> bool:
    """Whether a port is a remembered kit, and cannot be a twin of it."""
    # Where the system tells no socket, the id is the port's name, which a twin may have taken.
    by_name = port.lacks_serial and f"-{_SOCKET}-" not in port.kit_id
    has_twin = [other.usb_id for other in ports].count(port.usb_id) > 1
    return port.kit_id in remembered and not (by_name and has_twin)


def kit_at(url: str) -> KitPort:
    """The `KitPort` for a device name or URL, whether or not the system lists it."""
    port = _listed(url)
    return replace(_kit_port(port), url=url) if port else KitPort(url, _file_name(url))


def kit_id(url: str) -> str:
    return kit_at(url).kit_id


def all_ports() -> list[PortInfo]:
    return [
        PortInfo(**asdict(_kit_port(port)), description=port.description, group=_group(port.device))
        for port in sorted(_comports())
    ]


class Locator:
    """Follows one USB device, which the system may rename each time it is plugged in."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._mark: tuple[str, str] | None = None

    def follow(self, kit: KitPort) -> None:
        if kit.usb_id:
            self._mark = kit.usb_id, kit.kit_id

    def locate(self) -> str | None:
        """Where the device is now; None if it is gone, even if another has taken its name."""
        if self._mark is None:
            self.follow(kit_at(self._url))
            return self._url
        ports = map(_kit_port, _comports())
        names = [port.url for port in ports if (port.usb_id, port.kit_id) == self._mark]
        return self._url if self._url in names else min(names, default=None)


def _comports() -> list[ListPortInfo]:
    """The system's serial ports. A browser lists none: there the user chooses the port."""
    if sys.platform == "emscripten":
        return []
    from serial.tools import list_ports

    return list(list_ports.comports())


def _listed(url: str) -> ListPortInfo | None:
    if "://" in url:
        return None
    names = {url, os.path.realpath(url)}  # pyserial does not list /dev/serial/by-path's links
    return next((port for port in _comports() if port.device in names), None)


def _kit_port(port: ListPortInfo) -> KitPort:
    usb_id = _usb_id(port)
    if port.serial_number or not usb_id:
        return KitPort(port.device, _file_name(port.serial_number or port.device), usb_id)
    # Copies have no serial number, so the socket they are plugged into stands in for it.
    by_name = _file_name(f"{usb_id} {port.device}")
    by_socket = _file_name(f"{usb_id} {_SOCKET} {port.location} {port.product or ''}")
    return KitPort(port.device, by_socket if port.location else by_name, usb_id, True)


def _usb_id(port: ListPortInfo) -> str | None:
    return None if port.vid is None else f"{port.vid:04x}:{port.pid or 0:04x}"


def _file_name(text: str) -> str:
    """Make text safe as a file name, adding a hash if it had to change."""
    plain = re.sub(r"[^0-9A-Za-z]+", "-", text).strip("-")[:60]
    if plain == text:
        return plain
    return f"{plain}-{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:8]}".lstrip("-")


def _group(device: str) -> str | None:
    try:
        return Path(device).group()
    except (OSError, KeyError, NotImplementedError):
        return None
