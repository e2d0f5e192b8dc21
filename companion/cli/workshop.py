"""`mahe calibrate`, `mahe flash` and `mahe doctor`."""

from pathlib import Path
from typing import Any

import click

from companion.cli import options
from companion.cli.bootstrap import EXIT_FAULT
from companion.cli.launch import launch
from companion.cli.usage import Subcommand
from companion.dialogue.prompts import Dialogue, QuitError
from companion.dialogue.session import Session
from companion.text.words import Announcement
from companion.ui.lines import write
from companion.workshop import recording
from companion.workshop.calibration import wizard
from companion.workshop.doctor import Doctor
from companion.workshop.firmware import install_firmware
from companion.workshop.trace import save_trace
from companion.workshop.watching import watch_sensors

_LONGEST_RECORDING = 3600


@click.command(cls=Subcommand)
@options.conversing
@options.sensing
def calibrate(**call: Any) -> int:
    return launch(lambda session: _exit_code(wizard.calibrate(session)), **call)


@click.command(cls=Subcommand)
@options.conversing
@options.port
def flash(**call: Any) -> int:
    return launch(lambda session: _exit_code(install_firmware(session)), **call)


@click.command(cls=Subcommand)
@click.option("--record", type=options.FILE, metavar="FILE")
@click.option(
    "--seconds", type=click.IntRange(1, _LONGEST_RECORDING), default=recording.SECONDS, metavar="N"
)
@click.option("--watch", is_flag=True)
@click.option("--trace", type=options.FILE, metavar="FILE")
@options.conversing
@options.sensing
def doctor(record: Path | None, seconds: int, trace: Path | None, watch: bool, **call: Any) -> int:
    on_screen: list[Announcement] = []

    def dialogue(session: Session) -> Dialogue[bool]:
        if trace:
            saved = save_trace(session, trace)
            on_screen.extend([saved] if session.listener.front_end.keys else ())
            if not record:  # the kit may be far away by now, which is no fault
                return True
        if watch:
            return (yield from watch_sensors(session))
        visit = Doctor(session, record, seconds)
        try:
            yield from visit.consult(stay=session.listener.front_end.keys)
        except QuitError:
            session.listener.say("home-goodbye")
        on_screen.extend(visit.findings if session.listener.front_end.keys else ())
        return visit.healthy

    code = launch(lambda session: _exit_code(dialogue(session)), **call)
    # The screen is gone, and the findings hold commands to copy.
    for finding in on_screen:
        write(finding.shown)
    return code


def _exit_code(dialogue: Dialogue[bool]) -> Dialogue[int]:
    return 0 if (yield from dialogue) else EXIT_FAULT
