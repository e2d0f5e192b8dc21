"""`mahe sticker`."""

import json as json_format

import click

from companion.cli import options
from companion.cli.usage import Subcommand
from companion.dialogue.listener import Listener
from companion.input.lines import read_line, read_sticker
from companion.text.words import RefusalError, excerpt
from companion.ui.lines import write
from sticker_codes import describe


@click.command(cls=Subcommand, context_settings={"ignore_unknown_options": True})
@click.argument("value", nargs=-1, required=True)
@click.option("--json", is_flag=True)
@options.speaking
def sticker(listener: Listener, value: tuple[str, ...], json: bool) -> None:
    # Unknown options are let through above so that -3 is refused as a number.
    if unknown := [word for word in value if word.startswith("--")]:
        raise RefusalError("cli-no-such-option", name=excerpt(unknown[0]))
    number = read_sticker(read_line(" ".join(value)).text)
    description = describe(number, listener.words.language)
    said = listener.words("sticker-is", number=number, shapes=description)
    listener.say(said)
    answer = {"number": number, "description": description}
    write(json_format.dumps(answer, ensure_ascii=False) if json else said.shown)
