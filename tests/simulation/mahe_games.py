"""Whole games of Mahé between computer players."""

from companion.games import Player
from companion.games.mahe import Mahe


def moves_played(players, deck, seed, rules="kit"):
    game = Mahe()
    seats = [Player(str(n), "steady") for n in range(players)]
    state = game.start(seats, {"deck": deck, "cards": "virtual", "rules": rules})
    while not state.over:
        state, _ = game.apply(state, game.automatic(state, seed))
    return state.moves
