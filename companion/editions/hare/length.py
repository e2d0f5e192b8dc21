"""How long a race takes."""

from companion.games.hare import State

TURNS = {False: 20, True: 34}
"""A player's, in simulated races with one pawn each and with two."""
_SECONDS_A_TURN = {False: 30, True: 12}
"""Assumptions: a person choosing and moving, and someone moving a computer's pawn."""


def minutes(state: State) -> float:
    a_round = sum(_SECONDS_A_TURN[bool(player.computer)] for player in state.players)
    return TURNS[state.two_pawns] * a_round / 60
