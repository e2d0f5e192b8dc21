"""Laying out the kit by touch, a step at a time.

Each step is the message `layout-GAME-STEP`. One that is named after an option asks what the
fingers find, and sets that option.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from companion.dialogue.host import Host
from companion.dialogue.prompts import BackError, Dialogue, Option, choose
from companion.editions.mahe import layout as mahe
from companion.setup.review import Plan, with_options
from companion.text.words import Announcement, Words


@dataclass(frozen=True)
class Guide:
    steps: tuple[str, ...]
    facts: Callable[[Any, Words], dict[str, Any]] = lambda state, words: {}
    """What its messages need besides the options and the number of players."""


GUIDES = {
    "mahe": Guide(("board", "raft", "ring", "beach", "pile", "turtles", "rolling"), mahe.facts),
    "hare": Guide(("board", "rules", "pawns", "bank")),
}


def lay_out(host: Host, plan: Plan) -> Dialogue[Plan]:
    words, game = host.words, plan.edition.game.name
    steps = GUIDES[game].steps
    moves = [Option(words("layout-next"), 1), Option(words("layout-previous"), -1)]
    host.say("layout-how", count=len(steps), keys=host.keys)
    at = 0
    try:
        while at < len(steps):
            step = steps[at]
            said = _step(words, plan, step)
            if values := plan.edition.choices.get(step):
                found = [Option(words(f"layout-{game}-{step}-{each}"), each) for each in values]
                value = yield from choose(said, found)
                plan = with_options(plan, words, **{step: value})
                host.say(f"layout-{game}-found", value=value)
                at += 1
            else:
                at = max(0, at + (yield from choose(said, moves, default=1, terse=True)))
        host.say("layout-done")
    except BackError:
        pass
    return plan


def _step(words: Words, plan: Plan, step: str) -> Announcement:
    game, state = plan.edition.game, plan.opening(words)
    own = GUIDES[game.name].facts(state, words)
    facts = {**game.options(state), "players": len(plan.seats), **own}
    return words(f"layout-{game.name}-{step}", **facts)
