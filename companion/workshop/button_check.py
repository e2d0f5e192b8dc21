"""The doctor's check of the button: what its channel shows, and a press to try it."""

from collections.abc import Collection
from enum import Enum

from companion.dialogue.prompts import BackError, Dialogue, Menu, listed
from companion.workshop.kit_connection import KitConnection
from devices.wiring import BUTTON_CHANNEL, BUTTON_DOWN, is_button


class ButtonState(Enum):
    """Each value ends the name of the message that tells it."""

    OLD_FIRMWARE = "old-firmware"
    STUCK = "stuck"
    UP = "up"
    WORKS = "works"
    SKIPPED = "skipped"
    SILENT = "silent"

    @property
    def is_problem(self) -> bool:
        return self in (ButtonState.STUCK, ButtonState.SILENT)


def button_at_rest(readings: Collection[int]) -> ButtonState:
    """Judge what the button's channel read while hands were off. No button reads as one up."""
    if not is_button(readings):
        return ButtonState.OLD_FIRMWARE
    return ButtonState.STUCK if set(readings) == {BUTTON_DOWN} else ButtonState.UP


def try_button(connection: KitConnection) -> Dialogue[ButtonState]:
    """Ask for a press, and wait for the button to go down or for the person to give up."""
    title = connection.listener.words("doctor-button-press")
    answers = {
        "doctor-button-skip": ButtonState.SKIPPED,
        "doctor-button-nothing": ButtonState.SILENT,
    }
    readings: set[int] = set()

    def pressed() -> ButtonState | None:
        connection.listen(title)
        return ButtonState.WORKS if BUTTON_DOWN in readings else None

    # Every frame counts, since a tap may be over between two polls.
    connection.on_frame = lambda frame: readings.add(frame.readings[BUTTON_CHANNEL])
    try:
        state: ButtonState = yield Menu(
            title, listed(answers), default=0, poll=pressed, sensors=connection.sensors
        )
    except BackError:
        state = ButtonState.SKIPPED
    finally:
        connection.on_frame = None
    return state
