"""A child at home, from the main menu, by keys."""

import random

from companion.games import hare
from companion.games.hare.advice import best_action
from companion.menus.home import home
from tests.driving import Driver, new_session


def launch(language="en", newcomer=False):
    session = new_session(language, keys=True, newcomer=newcomer, minus_is_six=False)
    return Driver(session, home(session))


def first_evening(game="1", language="en"):
    child = launch(language, newcomer=True)
    child.press(game, *"Léa", "enter", "enter", "enter", "enter" if game == "1" else "1")
    return child


def to_the_end(child, seed=1):
    chance = random.Random(seed)
    while child.session.game.piece or not child.state.over:
        state = child.state
        if child.session.game.piece:
            child.press("enter")
        elif isinstance(state, hare.State):
            child.play(best_action(state))
        elif state.awaiting == "choice" and sum(state.dice) > chance.randint(2, 5):
            child.press("0")
        else:
            child.press(str(chance.randint(1, 6)))
    return child
