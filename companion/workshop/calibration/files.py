"""A calibration as a file, which moves between a computer and the page."""

import os

from companion.dialogue.files import ask_file
from companion.dialogue.prompts import Dialogue, confirm
from companion.dialogue.session import Session
from companion.kit.finding import calibration_path, load_calibration
from companion.storage.files import unused
from companion.storage.formats import write_model
from companion.text.errors import storing
from companion.text.words import RefusalError
from companion.workshop.ports import find_kit


def save_calibration(session: Session) -> Dialogue[None]:
    """Export the kit's calibration to the documents folder."""
    if not (kit := (yield from find_kit(session))):
        return
    if not os.path.lexists(path := session.platform.calibration or calibration_path(kit.kit_id)):
        raise RefusalError("doctor-uncalibrated")
    copy = unused(session.listener.front_end.documents / "mahe-calibration.json")
    with storing():
        write_model(load_calibration(path), copy)
    session.listener.say("export-saved", file=copy.name, folder=copy.absolute().parent.name)


def open_calibration(session: Session) -> Dialogue[None]:
    """Import a calibration file as that of the kit that is plugged in."""
    if not (kit := (yield from find_kit(session))):
        return
    calibration = load_calibration((yield from ask_file(session.listener, (".json",))))
    path = calibration_path(kit.kit_id)
    if not os.path.lexists(path) or (yield from confirm("kit-replace-calibration")):
        with storing():
            write_model(calibration, path)
        squares, wells = len(calibration.squares), len(calibration.wells)
        session.listener.say_stored("calibrate-saved", squares=squares, wells=wells)
