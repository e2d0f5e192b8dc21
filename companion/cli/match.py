"""`mahe match`."""

import json as json_format
import sys
import time
from collections import defaultdict
from typing import Any

import click

from companion.cli import EXIT_INTERRUPTED, options
from companion.cli.match_commentary import GAMES, USUAL_GAMES, Commentary, new_match
from companion.cli.usage import Subcommand
from companion.dialogue.listener import Listener
from companion.games.match import Match
from companion.menus.play_options import checked_plan
from companion.setup.plan import Plan
from companion.text.words import Announcement, RefusalError, excerpt
from companion.ui.lines import write


@click.command(cls=Subcommand)
@options.game
@click.option("--players", metavar="NAMES", required=True)
@click.option("--games", type=click.IntRange(GAMES[0], GAMES[-1]), default=USUAL_GAMES, metavar="N")
@click.option("--rules", metavar="RULES")
@click.option("--deck", type=int, metavar="N")
@options.seed
@click.option("--json", is_flag=True)
@options.speaking
def match(listener: Listener, games: int, json: bool, **asked: Any) -> int:
    def say(*announcements: Announcement) -> None:
        listener.say(*announcements)
        for said in listener.take():
            print(said.shown, file=sys.stderr if json else sys.stdout, flush=True)

    contest = new_match(listener.words, _computers_only(listener, asked))
    commentary = Commentary(listener.words, time.monotonic, contest, games)
    say(commentary.opening())
    try:
        while contest.played < games:
            contest.play(contest.played + 1)
            say(*commentary.progress())
    except KeyboardInterrupt:  # the games played so far are still worth telling
        listener.on_input()
    if json:
        write(json_format.dumps(_summary(contest), ensure_ascii=False))
        listener.say(*commentary.result())
    else:
        say(*commentary.result())
    return 0 if contest.played == games else EXIT_INTERRUPTED


def _computers_only(listener: Listener, asked: dict[str, Any]) -> Plan:
    """The plan for the options, refused if any player is a person."""
    plan = checked_plan(listener, defaultdict(lambda: None, asked))
    for seat in plan.seats:
        if seat.computer is None:
            styles = listener.words.join((f"@{style}" for style in plan.edition.game.styles), "or")
            raise RefusalError("match-only-computers", name=excerpt(seat.name), styles=styles)
    return plan


def _summary(contest: Match) -> dict[str, Any]:
    return {
        "game": contest.game.name,
        "players": [f"@{player.computer}" for player in contest.players],
        "games": contest.played,
        "seed": contest.seed,
        "wins": contest.wins,
    }
