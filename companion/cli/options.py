"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar, get_args

import click

from companion.cli.bootstrap import listening
from companion.cli.usage import CallError
from companion.speech import VoiceKind
from companion.storage.files import StorageError, check_regular, file_errors
from companion.storage.settings import Language
from companion.text.words import LANGUAGES, VERBOSITIES

F = TypeVar("F", bound=Callable[..., Any])


class _File(click.ParamType[Path]):
    """A path parameter that refuses pipes and link loops. Other faults show when it is opened."""

    name = "path"

    def convert(self, value: Any, param: object, ctx: object) -> Path:
        path = Path(value)
        try:
            with file_errors(path):
                check_regular(path)
        except StorageError as error:
            if error.reason in ("loop", "pipe"):
                raise CallError(f"file-{error.reason}", **error.facts) from error
        except ValueError:  # a name that no system allows
            pass
        return path


FILE = _File()


class GameChoice(click.Choice[str]):
    """A choice among the games that have a given part, such as a book or a lesson.

    They load only if one is named, to start the voice sooner.
    """

    case_sensitive = True

    def __init__(self, part: str = "game") -> None:
        self._part = part

    @property
    def choices(self) -> list[str]:  # type: ignore[override]
        from companion.editions import games_with

        return games_with(self._part)


def _together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    """Combine several click options into one decorator."""

    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


_language_and_voice = _together(
    click.option("--lang", type=click.Choice(LANGUAGES)),
    click.option("--voice", type=click.Choice(get_args(VoiceKind))),
)
conversing = _together(
    _language_and_voice,
    click.option("--verbosity", type=click.Choice(VERBOSITIES)),
    click.option("--plain", is_flag=True),
    click.option("--json", is_flag=True),
)
port = click.option("--port", default="auto", metavar="PORT")
calibration = click.option("--calibration", type=FILE, metavar="FILE")
sensing = _together(port, calibration)
game = click.option("--game", type=GameChoice())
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
    click.option("--roster", type=FILE, metavar="FILE"),
    click.option("--group", metavar="NAME"),
    click.option("--preset", metavar="NAME"),
)


def speaking(command: Callable[..., int | None]) -> Callable[..., int | None]:
    """Decorate a command that only prints: add the voice's options, and pass a Listener first."""

    @_language_and_voice
    @click.option("--plain", is_flag=True, expose_value=False)  # it is added by habit
    @wraps(command)
    def listened_to(lang: Language | None, voice: VoiceKind | None, **own: Any) -> int | None:
        with listening(lang, voice) as listener:
            return command(listener, **own)

    return listened_to
