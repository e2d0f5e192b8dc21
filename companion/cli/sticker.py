"""`mahe sticker`."""

import json as json_format

import click

from companion.cli import options
from companion.cli.bootstrap import listening
from companion.cli.usage import Subcommand
from companion.input.lines import read_line, read_sticker
from companion.speech import VoiceKind
from companion.storage.settings import Language
from companion.ui.lines import write
from sticker_codes import describe


@click.command(cls=Subcommand, context_settings={"ignore_unknown_options": True})
@click.argument("value", nargs=-1, required=True)
@click.option("--json", is_flag=True)
@options.speaking
def sticker(
    value: tuple[str, ...], json: bool, lang: Language | None, voice: VoiceKind | None
) -> None:
    # Unknown options are let through above so that -3 is refused as a number.
    if unknown := [word for word in value if word.startswith("--")]:
        raise click.NoSuchOption(unknown[0])
    with listening(lang, voice) as listener:
        number = read_sticker(read_line(" ".join(value)).text)
        description = describe(number, listener.words.language)
        said = listener.words("sticker-is", number=number, shapes=description)
        listener.say(said)
        answer = {"number": number, "description": description}
        write(json_format.dumps(answer, ensure_ascii=False) if json else said.shown)
