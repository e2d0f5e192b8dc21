"""How long a game of Mahé takes."""

from companion.games.mahe import State

SECONDS_A_MOVE = 25
"""An assumption, not a measure: time to roll, listen and find the square by touch."""


def moves(state: State) -> float:
    """The mean of simulated games, fitted by tests/benchmarks/game_length.py."""
    turtles = sum(map(len, state.options.turtles))
    return 3.0 + 1.13 * turtles + 3.41 * state.options.deck


def minutes(state: State) -> float:
    return moves(state) * SECONDS_A_MOVE / 60
