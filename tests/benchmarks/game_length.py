"""Moves in a game of Mahé, by turtles and cards: python -m tests.benchmarks.game_length [GAMES]"""

import sys
from statistics import linear_regression, mean, quantiles

from companion.games.mahe import Mahe
from tests.simulation.mahe_games import moves_played

DECKS = (1, 4, 8, 12, 16, 20, 24)


def main(games=200):
    print("players, first moves, moves a card, worst misfit, at 20 cards: mean, 10% and 90%")
    for players in Mahe.seats:
        played = {
            deck: [moves_played(players, deck, deck * games + n) for n in range(games)]
            for deck in DECKS
        }
        means = [mean(played[deck]) for deck in DECKS]
        slope, start = linear_regression(DECKS, means)
        misfit = max(abs(start + slope * d - m) for d, m in zip(DECKS, means, strict=True))
        low, *_, high = quantiles(played[20], n=10)
        figures = (start, slope, misfit, mean(played[20]), low, high)
        print(players, *(f"{figure:.2f}" for figure in figures), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
