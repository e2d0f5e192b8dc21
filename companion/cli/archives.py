"""`mahe export` and `mahe import`."""

from pathlib import Path

import click

from companion.cli import options
from companion.cli.launch import ask_in_lines, on_terminal
from companion.cli.usage import Subcommand
from companion.dialogue.listener import Listener
from companion.dialogue.prompts import Dialogue
from companion.groups import exporting
from companion.groups.group import existing_group
from companion.groups.menus.importing import import_file
from companion.ui.lines import say_and_write


@click.command(cls=Subcommand)
@click.option("--group", metavar="NAME")
@click.option("--out", type=options.FILE, metavar="FILE", required=True)
@options.speaking
def export(listener: Listener, group: str | None, out: Path) -> None:
    chosen = None if group is None else existing_group(group)
    say_and_write(listener, *exporting.export(listener.words, chosen, out))


@click.command("import", cls=Subcommand)
@click.argument("file", type=options.FILE)
@click.option("--into", metavar="G")
@options.speaking
def import_(listener: Listener, file: Path, into: str | None) -> int:
    def dialogue() -> Dialogue[None]:
        group = None if into is None else existing_group(into)
        yield from import_file(listener, file, asks=on_terminal(), into=group)

    return ask_in_lines(listener, dialogue())
