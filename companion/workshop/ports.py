"""Which port is the kit's, and why it cannot be used. Nothing here opens a port."""

import shlex
import sys
from pathlib import PurePath

from companion.dialogue.prompts import Dialogue, Menu, Option, choose
from companion.dialogue.session import Session
from companion.kit.finding import find_port, remembered_kits
from companion.text.words import Announcement, Priority, RefusalError, Words
from devices import ports
from devices.flashing import UDEV_RULES
from devices.link import LinkChange
from devices.ports import KitPort, PortInfo

_LOOK_EVERY = 1.0
_SERIAL_GROUPS = ("dialout", "uucp")


def usb_ports() -> list[PortInfo]:
    return [port for port in ports.all_ports() if port.usb_id]


def port_name(url: str) -> str:
    return url if "://" in url else PurePath(url).name


def find_kit(session: Session) -> Dialogue[KitPort | None]:
    """The kit named or recognised, else the one that the volunteer picks. Says so if none."""
    if session.platform.port == "none":
        raise RefusalError("kit-port-none")
    if session.platform.port != "auto":
        return find_port(session.platform.port)
    kits = ports.find_kits(remembered_kits())
    if len(kits) == 1:
        return kits[0]
    if kits:
        options = [Option(session.words.quote(port_name(kit.url)), kit) for kit in kits]
        return (yield from choose("kit-which-kit", options))
    if not usb_ports():
        session.listener.say("kit-none")
        return None
    session.listener.say("kit-unrecognised")
    return (yield from pick_port(session))


def has_other_ports(session: Session, tried: KitPort | None) -> bool:
    others = (port for port in usb_ports() if not tried or port.url != tried.url)
    return session.platform.port == "auto" and any(others)


def pick_port(session: Session) -> Dialogue[KitPort]:
    """Ask which USB port is the kit's.

    The list follows the cables, so that plugging the kit in tells which entry it is.
    """
    words, listed, looked_at = session.words, usb_ports(), session.platform.clock()

    def replugged() -> list[PortInfo] | None:
        nonlocal looked_at
        if session.platform.clock() - looked_at < _LOOK_EVERY:
            return None
        looked_at, now = session.platform.clock(), usb_ports()
        return None if now == listed else now

    while True:
        options = [Option(_label(words, port), port) for port in listed]
        answer = yield Menu("kit-which-port", options, poll=replugged)
        if isinstance(answer, PortInfo):
            return answer
        session.listener.say(priority=Priority.NOW)  # the old list is stale
        for number, port in enumerate(answer, 1):
            if port not in listed:
                session.listener.say("kit-just-plugged", priority=Priority.NEWS, number=number)
        listed = answer


def _label(words: Words, port: PortInfo) -> Announcement:
    return words("kit-port", name=port_name(port.url), description=port.description)


def link_trouble(words: Words, change: LinkChange, url: str) -> list[Announcement]:
    """What to say about a port that cannot be used, with the remedy."""
    if change is LinkChange.DENIED:
        return permission_advice(words, url)
    return [words(f"kit-link-{change.value}", port=port_name(url))]


def permission_advice(words: Words, url: str) -> list[Announcement]:
    said = [words("kit-link-denied", port=port_name(url))]
    if sys.platform == "linux":
        owner = next((port.group for port in ports.all_ports() if port.url == url), None)
        # Never invite anyone into a group such as root, whoever owns the device.
        group = owner if owner in _SERIAL_GROUPS else _SERIAL_GROUPS[0]
        said += [
            words("kit-group", group=group),
            words("kit-group-command", group=group),
            words("kit-rule"),
            words("kit-rule-command", rule=shlex.quote(str(UDEV_RULES))),
        ]
    return said
