"""`mahe learn`."""

from typing import Any

import click

from companion.cli import options
from companion.cli.launch import launch
from companion.cli.usage import Subcommand
from companion.dialogue.prompts import Dialogue
from companion.dialogue.session import Session
from companion.editions import EDITIONS
from companion.learning.menu import learn_menu


@click.command(cls=Subcommand)
@click.option("--game", type=click.Choice([name for name, each in EDITIONS.items() if each.lesson]))
@options.conversing
def learn(game: str | None, **call: Any) -> int:
    def dialogue(session: Session) -> Dialogue[None]:
        yield from learn_menu(session, game)
        session.listener.say("home-goodbye")

    return launch(dialogue, **call)
