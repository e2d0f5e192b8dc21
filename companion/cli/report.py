"""`mahe report`."""

from pathlib import Path

import click

from companion.cli import options
from companion.cli.usage import Subcommand
from companion.dialogue.listener import Listener
from companion.groups.group import existing_group
from companion.learning.reports.dates import read_day
from companion.learning.reports.facts import gather
from companion.learning.reports.files import save
from companion.learning.reports.pupil import gather_pupil
from companion.learning.reports.pupil_spoken import say_pupil, say_weeks
from companion.learning.reports.spoken import say_report
from companion.text.words import RefusalError
from companion.ui.lines import say_and_write


@click.command(cls=Subcommand)
@click.argument("files", type=options.FILE, nargs=-1, metavar="[FILE]...")
@click.option("--group", metavar="NAME")
@click.option("--player", metavar="NAME")
@click.option("--since", metavar="DATE")
@click.option("--html", type=options.FILE, metavar="FILE")
@click.option("--csv", type=options.FILE, metavar="FILE")
@options.speaking
def report(
    listener: Listener,
    files: tuple[Path, ...],
    group: str | None,
    player: str | None,
    since: str | None,
    **formats: Path | None,
) -> None:
    words = listener.words
    paths = {kind: path for kind, path in formats.items() if path is not None}
    if len(set(paths.values())) < len(paths):
        raise RefusalError("report-same-file")
    if player is not None and (files or group is None):
        raise RefusalError("report-pupil-needs-group")
    saved = None if group is None else existing_group(group)
    listener.pupil_sounds = saved.sounds if saved else {}
    if saved and player is not None:
        start = None if since is None else read_day(since)
        pupil = gather_pupil(words, saved, saved.pupil_named(player), start)
        said = [*say_pupil(pupil, words), *say_weeks(pupil, words), *save(pupil, words, paths)]
    elif since is not None:
        raise RefusalError("report-since-needs-pupil")
    elif not files and group is None:
        raise RefusalError("report-nothing-asked")
    else:
        gathered = gather(words, files, saved)
        said = [*say_report(gathered, words), *save(gathered, words, paths)]
    say_and_write(listener, *said)
