"""`mahe flash`: put the shipped firmware on the Uno, once the volunteer has agreed."""

from contextlib import closing

from companion.dialogue.prompts import Dialogue, Menu, choose
from companion.dialogue.session import Session
from companion.speech import Earcon
from companion.text.words import RefusalError, Said
from companion.workshop.kit_connection import KitConnection
from companion.workshop.ports import find_kit, has_other_ports, link_trouble, pick_port, port_name
from devices import flashing
from devices.link import why_unopened
from devices.ports import KitPort


def install_firmware(session: Session) -> Dialogue[bool]:
    """Flash the kit after asking. False if something failed; declining is no failure."""
    if "://" in session.platform.port:
        raise RefusalError("flash-not-local")
    if not (found := (yield from find_kit(session))):
        return False
    if not (port := (yield from _agreed(session, found))):
        session.listener.say("flash-declined")
        return True
    if trouble := (yield from _write(session, port)):
        session.listener.say("flash-failed", earcon=Earcon.REFUSED)
        session.listener.say(*trouble)
        return False
    session.listener.say("flash-verified")
    return (yield from _answers(session, port))


def _agreed(session: Session, port: KitPort) -> Dialogue[KitPort | None]:
    """Ask before overwriting a board. Returns the port to flash, or None if declined."""
    while not _is_an_r4(session, port):
        answers = ["yes", "no", *(["other"] if has_other_ports(session, port) else [])]
        options = {f"flash-answer-{answer}": answer for answer in answers}
        question = session.words("flash-overwrite", port=port_name(port.url))
        if (answer := (yield from choose(question, options))) != "other":
            return port if answer == "yes" else None
        port = yield from pick_port(session)
    return port


def _is_an_r4(session: Session, port: KitPort) -> bool:
    chooser = session.platform.port_chooser
    return (chooser.usb_id if chooser else port.usb_id) in flashing.UNO_R4


def _write(session: Session, kit: KitPort) -> Dialogue[Said]:
    """Flash the board. Returns what went wrong, with its remedy; nothing on success."""
    done = 0.0
    failure: Exception | None = None

    def go_on() -> bool | None:
        nonlocal done, failure
        try:
            done = next(steps, 1.0)
        except (flashing.FlashError, OSError) as error:
            failure = error
        return failure is not None or done == 1 or None

    if _is_an_r4(session, kit):
        return [session.words("flash-uno-r4")]
    try:
        with closing(session.platform.open_port(kit.url)) as port:
            steps = flashing.flash(port, session.platform.clock)
            yield Menu("flash-writing", poll=go_on, busy=True, bars=lambda: [("", done)])
    except (OSError, ValueError) as error:
        failure = error
    if isinstance(failure, flashing.FlashError):
        return [session.words(f"flash-{failure.reason.value}")]
    return link_trouble(session.words, why_unopened(failure), kit.url) if failure else []


def _answers(session: Session, port: KitPort) -> Dialogue[bool]:
    """Check that the flashed kit reports the new firmware, and say the outcome."""
    with closing(KitConnection(session, port)) as connection:
        trouble = yield from connection.connect()
        identity = connection.link.identity
    if trouble or not identity or identity.firmware != flashing.FIRMWARE_VERSION:
        session.listener.say("flash-mute", earcon=Earcon.REFUSED)
        return False
    session.listener.say("flash-done", earcon=Earcon.EGGS, version=identity.firmware)
    return True
