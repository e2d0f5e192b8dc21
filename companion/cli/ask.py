"""`mahe ask`."""

import click

from companion.cli import options
from companion.cli.usage import Subcommand
from companion.dialogue.listener import Listener
from companion.input.lines import read_line
from companion.learning.rulebook.book import book_of
from companion.learning.rulebook.menu import answer_to
from companion.ui.lines import say_and_write

EXIT_NO_ANSWER = 1


@click.command(cls=Subcommand)
@click.argument("question", nargs=-1, required=True)
@click.option("--game", type=options.GameChoice("book"), default="mahe")
@click.option("--rules", metavar="RULES")
@options.speaking
def ask(listener: Listener, question: tuple[str, ...], game: str, rules: str | None) -> int:
    book = book_of(listener.words, game, rules)
    known, said = answer_to(read_line(" ".join(question)).text, book, listener.words)
    say_and_write(listener, said)
    return 0 if known else EXIT_NO_ANSWER
