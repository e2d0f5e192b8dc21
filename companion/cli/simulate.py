"""`mahe simulate`."""

import sys
from pathlib import Path

import click

from companion.cli import options
from companion.cli.bootstrap import listening
from companion.cli.usage import Subcommand
from companion.speech import VoiceKind
from companion.storage.settings import Language
from companion.text.words import Priority, RefusalError
from companion.ui.lines import read_lines, write
from companion.workshop.simulation import Simulation


@click.command(cls=Subcommand)
@options.seed
@options.calibration
@click.option("--replay", type=options.FILE, metavar="FILE")
@options.speaking
def simulate(
    seed: int | None,
    calibration: Path | None,
    replay: Path | None,
    lang: Language | None,
    voice: VoiceKind | None,
) -> None:
    with (
        listening(lang, voice) as listener,
        Simulation(seed or 0, calibration, replay) as simulation,
    ):
        write(simulation.url)
        if sys.stdin and sys.stdin.isatty():
            print(listener.words.text("workshop-lines"), file=sys.stderr, flush=True)
        for text in read_lines(sys.stdin):
            try:
                if not simulation.handle(text):
                    return
            except RefusalError as error:
                listener.say(listener.words.refusal(error), priority=Priority.URGENT)
                print(listener.take()[-1].shown, file=sys.stderr, flush=True)
