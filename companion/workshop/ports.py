"""Which port is the kit's, and why it cannot be used. Nothing here opens a port."""

import shlex
import sys
from pathlib import PurePath

from companion.dialogue.host import Host
from companion.dialogue.prompts import Dialogue, Menu, Option, choose
from companion.setup.kits import find_port, remembered_kits
from companion.text.words import Announcement, RefusalError, Words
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


def find_kit(host: Host) -> Dialogue[KitPort | None]:
    """The kit named or recognised, else the one that the volunteer picks. None has been told."""
    if host.port == "none":
        raise RefusalError("kit-port-none")
    if host.port != "auto":
        return find_port(host.port)
    kits = ports.find_kits(remembered_kits())
    if len(kits) == 1:
        return kits[0]
    if kits:
        options = [Option(host.words.quote(port_name(kit.url)), kit) for kit in kits]
        return (yield from choose(host.words("kit-which-kit"), options))
    if not usb_ports():
        host.say("kit-none")
        return None
    host.say("kit-unrecognised")
    return (yield from pick_port(host))


def has_other_ports(host: Host, tried: KitPort | None) -> bool:
    return host.port == "auto" and any(not tried or p.url != tried.url for p in usb_ports())


def pick_port(host: Host) -> Dialogue[KitPort]:
    """The list follows the cables, so that plugging the kit in tells which entry it is."""
    words, listed, looked_at = host.words, usb_ports(), host.clock()

    def replugged() -> list[PortInfo] | None:
        nonlocal looked_at
        if host.clock() - looked_at < _LOOK_EVERY:
            return None
        looked_at, now = host.clock(), usb_ports()
        return None if now == listed else now

    while True:
        options = [Option(_label(words, port), port) for port in listed]
        answer = yield Menu(words("kit-which-port"), options, poll=replugged)
        if isinstance(answer, PortInfo):
            return KitPort(answer.url, answer.kit_id)
        host.speaker.voice.drop_stale()
        for number, port in enumerate(answer, 1):
            if port not in listed:
                host.tell(words("kit-just-plugged", number=number).kept())
        listed = answer


def _label(words: Words, port: PortInfo) -> Announcement:
    return words("kit-port", name=port_name(port.url), description=port.description)


def link_trouble(words: Words, change: LinkChange, url: str) -> list[Announcement]:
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
