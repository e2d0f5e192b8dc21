"""`mahe report`."""

from pathlib import Path

import click

from companion.cli import options
from companion.cli.usage import Subcommand
from companion.dialogue.listener import Listener
from companion.learning.reports.facts import gather
from companion.learning.reports.files import save
from companion.learning.reports.spoken import say_report
from companion.text.words import RefusalError
from companion.ui.lines import say_and_write


@click.command(cls=Subcommand)
@click.argument("files", type=options.FILE, nargs=-1, metavar="[FILE]...")
@click.option("--group", metavar="NAME")
@click.option("--html", type=options.FILE, metavar="FILE")
@click.option("--csv", type=options.FILE, metavar="FILE")
@options.speaking
def report(
    listener: Listener, files: tuple[Path, ...], group: str | None, **formats: Path | None
) -> None:
    if not files and group is None:
        raise RefusalError("report-nothing-asked")
    paths = {kind: path for kind, path in formats.items() if path is not None}
    if len(set(paths.values())) < len(paths):
        raise RefusalError("report-same-file")
    gathered = gather(listener.words, files, group)
    said = [*say_report(gathered, listener.words), *save(gathered, listener.words, paths)]
    say_and_write(listener, *said)
