"""`mahe report`."""

from pathlib import Path

import click

from companion.cli import options
from companion.cli.bootstrap import listening
from companion.cli.usage import CallError, Subcommand
from companion.learning.reports.facts import gather
from companion.learning.reports.files import save
from companion.learning.reports.spoken import say_report
from companion.speech import VoiceKind
from companion.storage.settings import Language
from companion.ui.lines import write


@click.command(cls=Subcommand)
@click.argument("files", type=options.FILE, nargs=-1, metavar="[FILE]...")
@click.option("--group", metavar="NAME")
@click.option("--html", type=options.FILE, metavar="FILE")
@click.option("--csv", type=options.FILE, metavar="FILE")
@options.speaking
def report(
    files: tuple[Path, ...],
    group: str | None,
    lang: Language | None,
    voice: VoiceKind | None,
    **formats: Path | None,
) -> None:
    if not files and group is None:
        raise CallError("report-nothing-asked")
    paths = {kind: path for kind, path in formats.items() if path is not None}
    if len(set(paths.values())) < len(paths):
        raise CallError("report-same-file")
    with listening(lang, voice) as listener:
        gathered = gather(listener.words, files, group)
        said = [*say_report(gathered, listener.words), *save(gathered, listener.words, paths)]
        listener.say(*said)
        for each in said:
            write(each.shown)
