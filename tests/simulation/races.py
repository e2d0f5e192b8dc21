"""Whole races between computer players, or against random legal play."""

from random import Random

from companion.games import Player
from companion.games.hare import BOARDS, Hare, apply, legal_actions, new_game


def race(styles, seed, to_the_end=False):
    """A style of None plays at random. Boards alternate with the seed."""
    players = [Player(str(seat), style) for seat, style in enumerate(styles)]
    state, chance = new_game(players, rules=list(BOARDS)[seed % 2]), Random(seed)
    while not (state.over if to_the_end else state.finishers):
        action = Hare().automatic(state, seed) or chance.choice(legal_actions(state))
        state, _ = apply(state, action)
    return state


def wins(style, against, players, games):
    """The share of races that one seat of this style wins. Its seat rotates."""
    won = 0
    for seed in range(games):
        seat = seed // 2 % players
        styles = [style if n == seat else against for n in range(players)]
        won += race(styles, seed).finishers[0] == seat
    return won / games
