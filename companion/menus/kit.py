"""The menu for building and checking a kit. Sensing's code loads only once a task is chosen."""

from collections.abc import Callable
from functools import partial

from companion.dialogue.prompts import Dialogue, Task, browse, wait_for
from companion.dialogue.session import Session
from companion.editions import EDITIONS
from companion.menus import game
from companion.setup.plan import Plan
from companion.setup.seats import seats_of
from companion.text.words import RefusalError

_WITH_A_KIT = ("watch", "calibrate", "doctor", "flash", "save", "open")


def kit_menu(session: Session) -> Dialogue[None]:
    chooser = session.platform.port_chooser
    names = ["try", *_WITH_A_KIT, *(("port",) if chooser else ("record", "trace"))]
    if chooser and not chooser.is_supported:
        session.listener.say("kit-no-web-serial")
        names = ["try"]
    tasks: dict[str, Task] = {
        f"kit-menu-{name}": partial(kit_task, session, name) for name in names
    }
    return browse("kit-menu", tasks)


def kit_task(session: Session, name: str) -> Dialogue[None]:
    """Run one of the kit's tasks. In a browser, ask for the port first, while the tap counts."""
    if chooser := session.platform.port_chooser:
        if name != "try" and not chooser.is_supported:
            raise RefusalError("kit-no-web-serial")
        if name == "port" or (name != "try" and chooser.usb_id is None):
            chooser.choose()
            yield from wait_for("kit-choose-port", lambda: chooser.has_chosen or None)
            if chooser.usb_id is None:
                raise RefusalError("kit-no-port-chosen")
        yield from load_sensing(session)
    if name == "port":
        session.listener.say("kit-port-chosen")
    else:
        yield from _run(session, name)


def load_sensing(session: Session) -> Dialogue[None]:
    """In a browser, fetch the code that sensing needs and wait for it."""
    chooser = session.platform.port_chooser
    if chooser and chooser.sensing != "loaded":
        chooser.load_sensing()
        yield from wait_for("kit-loading", lambda: chooser.sensing != "loading" or None)
        if chooser.sensing == "absent":
            raise RefusalError("kit-not-loaded")


def _run(session: Session, name: str) -> Dialogue[object]:
    from companion.workshop import doctor, firmware, recording, trace
    from companion.workshop.calibration import files as calibration_files
    from companion.workshop.calibration import wizard
    from companion.workshop.kit_connection import with_kit
    from companion.workshop.watching import watch_sensors

    if name == "trace":
        return trace.save_trace(session)
    tasks: dict[str, Callable[[Session], Dialogue[object]]] = {
        "try": _try_a_game,
        "watch": watch_sensors,
        "calibrate": wizard.calibrate,
        "doctor": lambda session: doctor.Doctor(session).consult(stay=True),
        "flash": firmware.install_firmware,
        "save": calibration_files.save_calibration,
        "open": calibration_files.open_calibration,
        "record": lambda session: with_kit(session, recording.record),
    }
    return (yield from tasks[name](session))


def _try_a_game(session: Session) -> Dialogue[None]:
    edition = next(each for each in EDITIONS.values() if each.hands)
    names = session.words.text("workshop-demo-players").split(",")
    return play_by_hand(session, Plan(edition, seats_of(names, edition.game, session.words)))


def play_by_hand(session: Session, plan: Plan) -> Dialogue[None]:
    """A sensed game on the simulated kit, with a key for each gesture."""
    from companion.workshop.demo import with_hands

    table, hands = with_hands(session, plan)
    yield from game.play(session, table, hands=hands)
