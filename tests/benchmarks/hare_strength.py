"""Hare and Tortoise's computer players against random legal play, and against each other.

python -m tests.benchmarks.hare_strength [GAMES]
"""

import sys
import time
from statistics import fmean

from companion.games.hare import Hare
from tests.simulation.races import race, wins


def main(games):
    tables = (2, 3, 4, 6)
    print(f"Share of {games} races won, with {tables} players")
    pairs = [(style, None) for style in Hare.styles] + [
        *zip(Hare.styles[1:], Hare.styles, strict=False)
    ]
    for style, against in pairs:
        shares = "  ".join(f"{wins(style, against, n, games):4.0%}" for n in tables)
        print(f"{style} against {against or 'random'}: {shares}", flush=True)
    for style in Hare.styles:
        start = time.process_time()
        ended = [race([style] * n, seed, True) for n in tables for seed in range(games // 10)]
        each = [state.turns / sum(len(r.pawns) for r in state.runners) for state in ended]
        pace = 1000 * (time.process_time() - start) / sum(state.turns for state in ended)
        print(
            f"all {style}: {fmean(each):.0f} turns a pawn, {max(each):.0f} at most, {pace:.1f} ms"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
