"""`mahe`, `mahe play`, `mahe resume` and `mahe demo`."""

from pathlib import Path
from typing import Any

import click

from companion.cli import options, play_options
from companion.cli.launch import launch
from companion.cli.usage import CallError, MainCommand, Subcommand
from companion.dialogue.prompts import Dialogue
from companion.dialogue.session import Session
from companion.menus import game, home, new_game


@click.group(cls=MainCommand, invoke_without_command=True)
@options.conversing
@options.sensing
@click.pass_context
def mahe(context: click.Context, /, **call: Any) -> int | None:
    if context.invoked_subcommand is None:
        return launch(home.home, **call)
    if context.obj[0] != context.invoked_subcommand:
        raise CallError("cli-options-follow", name=context.invoked_subcommand)
    return None


@click.command(cls=Subcommand)
@options.new_game
@play_options.from_files
@options.conversing
@options.sensing
def play(**call: Any) -> int:
    asked = play_options.take_options(call)

    def dialogue(session: Session) -> Dialogue[None]:
        yield from new_game.start(
            session, (yield from play_options.full_plan(session.listener, asked))
        )

    return launch(dialogue, **call)


@click.command(cls=Subcommand)
@click.argument("file", type=options.FILE, required=False)
@click.option("--dice", type=click.Choice(["keys", "board"]), default="board")
@options.conversing
@options.sensing
def resume(file: Path | None, dice: str, **call: Any) -> int:
    return launch(lambda session: home.resume(session, file, tray=dice == "board"), **call)


@click.command(cls=Subcommand)
@click.option("--fast", is_flag=True)
@options.new_game
@play_options.from_files
@options.conversing
@options.sensing
def demo(fast: bool, **call: Any) -> int:
    asked = play_options.take_options(call)

    def dialogue(session: Session) -> Dialogue[None]:
        from companion.workshop.demo import demonstrate

        if not (asked["players"] or asked["roster"] or asked["group"]):
            asked["players"] = session.listener.words.text("workshop-demo-players")
        plan = yield from play_options.full_plan(session.listener, asked, attended=False)
        table, hands = demonstrate(session, plan, fast)
        yield from game.play(session, table, poll=hands)

    return launch(dialogue, **call)
