"""`mahe`, `mahe play`, `mahe resume`, `mahe demo` and `mahe learn`.

The games and the menus are imported while the voice process starts.
"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from companion.cli import options
from companion.cli.launch import launch
from companion.cli.usage import CallError, MainCommand, Subcommand
from companion.dialogue.prompts import Dialogue
from companion.setup.option_names import PLAN_OPTIONS

if TYPE_CHECKING:
    from companion.dialogue.session import Session


@click.group(cls=MainCommand, invoke_without_command=True)
@options.conversing
@options.sensing
@click.pass_context
def mahe(context: click.Context, /, **call: Any) -> int | None:
    def dialogue(session: "Session") -> Dialogue[None]:
        from companion.menus.home import home

        return home(session)

    if context.invoked_subcommand is None:
        return launch(dialogue, **call)
    if context.obj[0] != context.invoked_subcommand:
        raise CallError("cli-options-follow", name=context.invoked_subcommand)
    return None


@click.command(cls=Subcommand)
@options.new_game
@click.option("--no-board", is_flag=True)
@click.option("--again", is_flag=True)
@options.conversing
@options.sensing
def play(no_board: bool, again: bool, **call: Any) -> int:
    asked = {name: call.pop(name) for name in PLAN_OPTIONS} | {"no-board": no_board, "again": again}

    def dialogue(session: "Session") -> Dialogue[None]:
        from companion.menus.new_game import start
        from companion.menus.play_options import full_plan

        yield from start(session, (yield from full_plan(session.listener, asked)))

    return launch(dialogue, **call)


@click.command(cls=Subcommand)
@click.argument("file", type=options.FILE, required=False)
@click.option("--dice", type=click.Choice(["keys", "board"]), default="board")
@options.conversing
@options.sensing
def resume(file: Path | None, dice: str, **call: Any) -> int:
    def dialogue(session: "Session") -> Dialogue[None]:
        from companion.menus import home

        return home.resume(session, file, tray=dice == "board")

    return launch(dialogue, **call)


@click.command(cls=Subcommand)
@click.option("--fast", is_flag=True)
@click.option("--hands", is_flag=True)
@options.new_game
@options.conversing
@options.sensing
def demo(fast: bool, hands: bool, **call: Any) -> int:
    asked = {name: call.pop(name) for name in PLAN_OPTIONS}

    def dialogue(session: "Session") -> Dialogue[None]:
        from companion.menus import game, kit
        from companion.menus.play_options import full_plan
        from companion.workshop.demo import demonstrate

        if not (asked["players"] or asked["roster"] or asked["group"]):
            asked["players"] = session.words.text("workshop-demo-players")
        plan = yield from full_plan(session.listener, asked, attended=False)
        if hands:
            return (yield from kit.play_by_hand(session, plan))
        table, next_gesture = demonstrate(session, plan, fast)
        yield from game.play(session, table, poll=next_gesture)

    return launch(dialogue, **call)


@click.command(cls=Subcommand)
@click.option("--game", type=options.GameChoice("lesson"))
@options.conversing
def learn(game: str | None, **call: Any) -> int:
    def dialogue(session: "Session") -> Dialogue[None]:
        from companion.learning.menu import learn_menu

        yield from learn_menu(session, game)
        session.listener.say("home-goodbye")

    return launch(dialogue, **call)
