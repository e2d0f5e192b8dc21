"""The volunteers' corner of the main menu. numpy loads only once a task is chosen."""

from companion.dialogue.host import Host
from companion.dialogue.prompts import Dialogue, Option, Task, browse


def workshop_menu(host: Host) -> Dialogue[None]:
    def calibrating() -> Dialogue[bool]:
        from companion.workshop.wizard import calibrate

        return calibrate(host)

    def examining() -> Dialogue[bool]:
        from companion.workshop.doctor import Doctor

        return Doctor(host).consult(stay=True)

    def flashing() -> Dialogue[bool]:
        from companion.workshop.firmware import install_firmware

        return install_firmware(host)

    def recording() -> Dialogue[bool]:
        from companion.workshop.recording import record_kit

        return record_kit(host)

    tasks: dict[str, Task] = {
        "calibrate": calibrating,
        "doctor": examining,
        "flash": flashing,
        "record": recording,
    }
    yield from browse(
        host.words("kit-menu"),
        lambda: [Option(host.words(f"kit-menu-{name}"), task) for name, task in tasks.items()],
    )
