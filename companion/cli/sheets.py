"""`mahe sheets`."""

from pathlib import Path

import click

from companion.cli import options
from companion.cli.bootstrap import hosted
from companion.cli.usage import Subcommand
from companion.learning.rulebook import GAMES, book_of
from companion.learning.sheets import PARTS, Order, read_numbers, save_sheets
from companion.speech import VoiceKind
from companion.storage.settings import Language
from companion.text.words import RefusalError
from companion.ui.lines import write
from sticker_codes import Medium, Paper

_EVERY_PART = list(dict.fromkeys(part for parts in PARTS.values() for part in parts))


@click.command(cls=Subcommand)
@click.argument("numbers", nargs=-1)
@click.option("--game", type=click.Choice(GAMES), default=GAMES[0])
@click.option("--rules", metavar="RULES")
@click.option("--only", type=click.Choice(_EVERY_PART), multiple=True)
@click.option("--medium", type=click.Choice([each.value for each in Medium]), default="swell")
@click.option("--paper", type=click.Choice([each.value for each in Paper], False), default="a4")
@click.option("--out", type=options.FILE, metavar="FOLDER")
@options.speaking
def sheets(
    numbers: tuple[str, ...],
    game: str,
    rules: str | None,
    only: tuple[str, ...],
    medium: str,
    paper: str,
    out: Path | None,
    lang: Language | None,
    voice: VoiceKind | None,
) -> None:
    with hosted(lang, voice) as host:
        book = book_of(host.words, game, rules)
        if foreign := [part for part in only if part not in PARTS[game]]:
            raise RefusalError("cli-not-for-game", name=f"--only {foreign[0]}", game=game)
        wanted = read_numbers(" ".join(numbers)) if numbers else []
        parts = only if only or wanted else list(PARTS[game])
        order = Order(book, parts, wanted, Medium(medium), Paper(paper))
        said = save_sheets(order, host.words, out)
        host.tell(*said)
        for announcement in said:
            write(announcement.shown)
