"""`mahe learn`."""

from typing import Any

import click

from companion.cli import options
from companion.cli.launch import launch
from companion.cli.usage import Subcommand
from companion.dialogue.host import Host
from companion.dialogue.prompts import Dialogue
from companion.learning.lessons import SCRIPTS
from companion.learning.menu import learn_menu


@click.command(cls=Subcommand)
@click.option("--game", type=click.Choice(list(SCRIPTS)))
@options.conversing
def learn(game: str | None, **call: Any) -> int:
    def dialogue(host: Host) -> Dialogue[None]:
        yield from learn_menu(host, game)
        host.say("home-goodbye")

    return launch(dialogue, **call)
