"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, get_args

import click

from companion.editions import EDITIONS
from companion.speech import VoiceKind
from companion.text.words import LANGUAGES, VERBOSITIES

F = TypeVar("F", bound=Callable[..., Any])

# Files are checked where they are opened, which can say why in the user's language.
FILE = click.Path(path_type=Path, readable=False)


def _together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


_language_and_voice = _together(
    click.option("--lang", type=click.Choice(LANGUAGES)),
    click.option("--voice", type=click.Choice(get_args(VoiceKind))),
)
# These commands only ever print plain lines, but screen-reader users add the flag by habit.
speaking = _together(_language_and_voice, click.option("--plain", is_flag=True, expose_value=False))
conversing = _together(
    _language_and_voice,
    click.option("--verbosity", type=click.Choice(VERBOSITIES)),
    click.option("--plain", is_flag=True),
    click.option("--json", is_flag=True),
)
port = click.option("--port", default="auto", metavar="PORT")
calibration = click.option("--calibration", type=FILE, metavar="FILE")
sensing = _together(port, calibration)
game = click.option("--game", type=click.Choice(list(EDITIONS)), default="mahe")
seed = click.option("--seed", type=int, metavar="N")
new_game = _together(
    game,
    click.option("--players", metavar="NAMES"),
    click.option("--rules", metavar="RULES"),
    click.option("--dice", metavar="[keys|board|virtual]"),
    click.option("--cards", metavar="[keys|virtual]"),
    click.option("--deck", type=int, metavar="N"),
    click.option("--save", type=FILE, metavar="FILE"),
    seed,
)
