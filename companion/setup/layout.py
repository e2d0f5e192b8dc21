"""Laying out the kit by touch, a step at a time.

A step that is named after an option asks what the fingers find, and sets that option.
"""

from typing import Any

from companion.dialogue.listener import Listener
from companion.dialogue.prompts import BackError, Dialogue, Option, choose
from companion.editions.edition import Layout
from companion.setup.plan import Plan, with_options
from companion.text.words import Announcement, Said, Words


def lay_out(layout: Layout[Any], listener: Listener, plan: Plan) -> Dialogue[Plan]:
    """Guide the players through laying out the kit. Return the plan with the options they found."""
    steps = layout.steps
    listener.say("layout-how", count=len(steps))
    at = 0
    try:
        while at < len(steps):
            step = steps[at]
            if step in plan.edition.choices:
                plan, at = (yield from find_by_touch(listener, plan, step)), at + 1
            else:
                at = yield from _ask_next_step(_step(layout, listener.words, plan, step), at)
        listener.say("layout-done")
    except BackError:
        pass
    return plan


def find_by_touch(listener: Listener, plan: Plan, option: str) -> Dialogue[Plan]:
    """Ask what the fingers find, and set that option."""
    topic = f"layout-{plan.edition.game.name}"
    found = {f"{topic}-{option}-{each}": each for each in plan.edition.choices[option]}
    value = yield from choose(f"{topic}-{option}", found)
    listener.say(f"{topic}-found", value=value)
    return with_options(plan, listener.words, **{option: value})


def step_through(listener: Listener, steps: Said) -> Dialogue[None]:
    """Say the steps one at a time, letting the user go forward and back."""
    listener.say("layout-how", count=len(steps))
    at = 0
    while at < len(steps):
        at = yield from _ask_next_step(steps[at], at)


def _ask_next_step(step: Announcement, at: int) -> Dialogue[int]:
    """Say a step, and return the index of the one that the user wants next."""
    moves = [Option("layout-next", 1), Option("layout-previous", -1)]
    return max(0, at + (yield from choose(step, moves, default=1, terse=True)))


def _step(layout: Layout[Any], words: Words, plan: Plan, step: str) -> Announcement:
    game, state = plan.edition.game, plan.opening(words)
    own = layout.facts(state, words)
    facts = {**game.options(state), "players": len(plan.seats), **own}
    return words(f"layout-{game.name}-{step}", **facts)
