"""A newcomer's guided first game, from her name to her first roll."""

from contextlib import suppress
from functools import partial

from companion.dialogue.listener import Listener
from companion.dialogue.names import new_name, spare_name
from companion.dialogue.prompts import BackError, Dialogue, Option, TextPrompt, attempt, choose
from companion.dialogue.session import Session
from companion.editions import EDITIONS
from companion.editions.edition import AnyEdition
from companion.groups.family import in_the_family
from companion.learning.first_game import join_first_game
from companion.menus import new_game
from companion.setup.layout import find_by_touch, step_through
from companion.setup.plan import Plan
from companion.setup.seats import seats_of


def first_game(session: Session, question: str = "home-which-game") -> Dialogue[None]:
    """Let a newcomer choose a game, guide her through its set-up and play it.

    Going back from a step returns to her name, and from there to the choice of a game.
    """
    games = {f"{name}-title": edition for name, edition in EDITIONS.items() if edition.first_game}
    options: dict[str, AnyEdition | None] = {**games, "home-tour-no": None}
    while edition := (yield from choose(question, options)):
        if plan := (yield from attempt(partial(_get_ready, session.listener, edition))):
            return (yield from new_game.start(session, plan, join_first_game))
    return None


def _get_ready(listener: Listener, edition: AnyEdition) -> Dialogue[Plan]:
    """Ask the newcomer's name, explain the goal, have her feel the board, and return the plan."""
    words, game, script = listener.words, edition.game, edition.first_game
    assert script
    name = spare_name((), words)
    while True:
        read, offers = partial(_read_name, name), [Option(words.quote(name), name)]
        name = yield TextPrompt(words("newcomer-name", spare=name), read, offers=offers)
        seats = seats_of([name, *(f"@{style}" for style in script.opponents)], game, words)
        rivals = words.join(seat.name for seat in seats[1:])
        listener.say(f"newcomer-{game.name}-goal", name=name, rivals=rivals)
        steps = [words(f"newcomer-{game.name}-{step}", rivals=rivals) for step in script.feel]
        with suppress(BackError):
            yield from step_through(listener, steps)
            plan = Plan(edition, seats, script.options)
            for option in script.asks:
                plan = yield from find_by_touch(listener, plan, option)
            return in_the_family(listener, plan)


def _read_name(spare: str, text: str) -> str:
    return new_name(text or spare, ())
