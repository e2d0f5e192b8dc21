"""How long a race takes."""

from companion.games.hare import State

TURNS = {False: 20, True: 34}
"""A player's turns in simulated races, by whether each has two pawns."""
_SECONDS_A_TURN = {False: 30, True: 12}
"""Assumed seconds for a person's turn (False), and for moving a computer's pawn (True)."""


def minutes(state: State) -> float:
    a_round = sum(_SECONDS_A_TURN[bool(player.computer)] for player in state.players)
    return TURNS[state.two_pawns] * a_round / 60
