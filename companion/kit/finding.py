"""Finding the sensing kit and its calibration. pyserial and numpy load only if needed."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from companion.dialogue.session import Session
from companion.storage.files import data_folder
from companion.storage.formats import read_model
from companion.text.errors import storing
from companion.text.words import RefusalError, excerpt

if TYPE_CHECKING:
    from devices.calibration.model import Calibration
    from devices.kit import Kit
    from devices.link import Link
    from devices.ports import KitPort


def calibration_path(kit_id: str) -> Path:
    return data_folder() / "calibrations" / f"{kit_id}.json"


def remembered_kits() -> set[str]:
    """The ids of the kits that have a saved calibration."""
    return {path.stem for path in (data_folder() / "calibrations").glob("*.json")}


def find_port(port: str) -> "KitPort | None":
    """The kit that `--port` means, if any."""
    if port == "none":
        return None
    from devices import connection, ports

    if port == "auto":
        return next(iter(ports.find_kits(remembered_kits())), None)
    try:
        connection.check_url(port)
    except ValueError as error:
        raise RefusalError("board-bad-port", port=excerpt(port)) from error
    return ports.kit_at(port)


def load_calibration(path: Path) -> "Calibration":
    from devices.calibration.model import Calibration

    with storing(damaged="board-calibration-damaged", newer="board-calibration-newer-version"):
        return read_model(Calibration, path)


def open_link(session: Session, port: "KitPort") -> "Link":
    link = session.platform.open_link(port.url)
    link.follow(port)
    return link


def open_kit(session: Session, calibration: "Calibration | None" = None) -> "Kit | None":
    """Open the calibrated kit for a game; None if there is none to use.

    A file or port that the user named must be good. Anything else is told, and keys play on.
    """
    named = session.platform.calibration
    calibration = load_calibration(named) if named else calibration
    port = find_port(session.platform.port)
    if port is None:
        if session.platform.port == "auto" and _may_be_plugged():
            session.listener.say("kit-unsure")
        elif session.platform.port == "auto" and calibration:
            session.listener.say("board-not-found")
        return None
    if not (calibration := calibration or _remembered_calibration(session, port)):
        return None
    from devices.kit import Kit

    return Kit(open_link(session, port), calibration)


def has_a_tray(session: Session) -> bool:
    """Whether a game would find a calibrated tray. No port is opened, and nothing is said."""
    platform = session.platform
    with suppress(RefusalError):
        if (platform.calibration or remembered_kits()) and (port := find_port(platform.port)):
            from companion.kit.files import moved_kit_id

            kit_id = moved_kit_id(port) or port.kit_id
            return load_calibration(platform.calibration or calibration_path(kit_id)).has_tray
    return False


def _may_be_plugged() -> bool:
    """Whether some port has the same chip as a remembered kit."""
    from devices.ports import all_ports

    kits = remembered_kits()
    return bool(kits) and any(port.same_chip(kit) for port in all_ports() for kit in kits)


def _remembered_calibration(session: Session, port: "KitPort") -> "Calibration | None":
    from companion.kit.files import moved_kit_id

    borrowed = moved_kit_id(port)
    kit_id = borrowed or port.kit_id
    if kit_id not in remembered_kits():
        absent = Path(port.url).is_absolute() and not os.path.lexists(port.url)
        session.listener.say("board-not-found" if absent else "board-not-calibrated")
        return None
    if borrowed:
        session.listener.say("kit-borrowed")
    try:
        return load_calibration(calibration_path(kit_id))
    except RefusalError as error:
        session.listener.say(error, "board-not-calibrated")
        return None
