"""The volunteers' corner of the main menu. numpy loads only once a task is chosen."""

from companion.dialogue.prompts import Dialogue, Option, Task, browse
from companion.dialogue.session import Session


def workshop_menu(session: Session) -> Dialogue[None]:
    def calibrating() -> Dialogue[bool]:
        from companion.workshop.wizard import calibrate

        return calibrate(session)

    def examining() -> Dialogue[bool]:
        from companion.workshop.doctor import Doctor

        return Doctor(session).consult(stay=True)

    def flashing() -> Dialogue[bool]:
        from companion.workshop.firmware import install_firmware

        return install_firmware(session)

    def recording() -> Dialogue[bool]:
        from companion.workshop.recording import record_kit

        return record_kit(session)

    tasks: dict[str, Task] = {
        "calibrate": calibrating,
        "doctor": examining,
        "flash": flashing,
        "record": recording,
    }
    yield from browse(
        session.listener.words("kit-menu"),
        lambda: [
            Option(session.listener.words(f"kit-menu-{name}"), task) for name, task in tasks.items()
        ],
    )
