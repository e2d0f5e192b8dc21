"""`mahe flash`: put the shipped firmware on the Uno, once the volunteer has agreed."""

import sys
from contextlib import closing

from companion.dialogue.prompts import Dialogue, choose, wait_for
from companion.dialogue.session import Session
from companion.speech import Earcon
from companion.storage.files import write_log
from companion.text.words import RefusalError
from companion.workshop.kit_connection import KitConnection
from companion.workshop.ports import find_kit, has_other_ports, link_trouble, pick_port, port_name
from devices import flashing
from devices.ports import KitPort


def install_firmware(session: Session) -> Dialogue[bool]:
    """False if something failed. Declining is no failure."""
    if "://" in session.platform.port:
        raise RefusalError("flash-not-local")
    if not (avrdude := flashing.find_avrdude()):
        session.listener.say("flash-no-avrdude")
        session.listener.say("flash-install", system=sys.platform)
        return False
    if not (found := (yield from find_kit(session))):
        return False
    if not (port := (yield from _agreed(session, found))):
        session.listener.say("flash-declined")
        return True
    # Leaving the block waits for avrdude, so that quitting cannot leave half a program.
    with session.platform.new_worker() as pool:
        job = pool.submit(flashing.flash, avrdude, port.url)
        yield from wait_for("flash-writing", lambda: job.done() or None)
    try:
        job.result()
    except flashing.FlashError as error:
        _explain(session, error, port)
        return False
    session.listener.say("flash-verified")
    return (yield from _answers(session, port))


def _agreed(session: Session, port: KitPort) -> Dialogue[KitPort | None]:
    while True:
        answers = ["yes", "no", *(["other"] if has_other_ports(session, port) else [])]
        options = {f"flash-answer-{answer}": answer for answer in answers}
        answer = yield from choose(
            session.words("flash-overwrite", port=port_name(port.url)), options
        )
        if answer != "other":
            return port if answer == "yes" else None
        port = yield from pick_port(session)


def _answers(session: Session, port: KitPort) -> Dialogue[bool]:
    with closing(KitConnection(session, port)) as connection:
        trouble = yield from connection.connect()
        identity = connection.link.identity
    if trouble or not identity or identity.firmware != flashing.FIRMWARE_VERSION:
        session.listener.say("flash-mute", earcon=Earcon.REFUSED)
        return False
    session.listener.say("flash-done", earcon=Earcon.EGGS, version=identity.firmware)
    return True


def _explain(session: Session, error: flashing.FlashError, port: KitPort) -> None:
    words = session.words
    session.listener.say("flash-failed", earcon=Earcon.REFUSED)
    if change := flashing.PORT_TROUBLES.get(error.reason):
        session.listener.say(*link_trouble(words, change, port.url))
        return
    session.listener.say(f"flash-{error.reason.value}")
    if error.reason is flashing.FlashFailure.AVRDUDE_BROKEN:
        session.listener.say("flash-install", system=sys.platform)
    if path := write_log(error.output, "-avrdude"):
        session.listener.say("flash-log", file=str(path))
