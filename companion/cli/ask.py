"""`mahe ask`."""

import click

from companion.cli import options
from companion.cli.bootstrap import listening
from companion.cli.usage import Subcommand
from companion.input.lines import read_line
from companion.learning.rulebook import answer_to, book_of, games_with_books
from companion.speech import VoiceKind
from companion.storage.settings import Language
from companion.ui.lines import write

EXIT_NO_ANSWER = 1


@click.command(cls=Subcommand)
@click.argument("question", nargs=-1, required=True)
@click.option("--game", type=click.Choice(games_with_books()), default="mahe")
@click.option("--rules", metavar="RULES")
@options.speaking
def ask(
    question: tuple[str, ...],
    game: str,
    rules: str | None,
    lang: Language | None,
    voice: VoiceKind | None,
) -> int:
    with listening(lang, voice) as listener:
        book = book_of(listener.words, game, rules)
        known, said = answer_to(read_line(" ".join(question)).text, book, listener.words)
        listener.say(said)
        write(said.shown)
    return 0 if known else EXIT_NO_ANSWER
