"""`mahe ask`."""

import click

from companion.cli import options
from companion.cli.bootstrap import hosted
from companion.cli.usage import Subcommand
from companion.input.lines import read_line
from companion.learning.rulebook import GAMES, answer_to, book_of
from companion.speech import VoiceKind
from companion.storage.settings import Language
from companion.ui.lines import write

EXIT_NO_ANSWER = 1


@click.command(cls=Subcommand)
@click.argument("question", nargs=-1, required=True)
@click.option("--game", type=click.Choice(GAMES), default=GAMES[0])
@click.option("--rules", metavar="RULES")
@options.speaking
def ask(
    question: tuple[str, ...],
    game: str,
    rules: str | None,
    lang: Language | None,
    voice: VoiceKind | None,
) -> int:
    with hosted(lang, voice) as host:
        book = book_of(host.words, game, rules)
        known, said = answer_to(read_line(" ".join(question)).text, book, host.words)
        host.tell(said)
        write(said.shown)
    return 0 if known else EXIT_NO_ANSWER
