"""How strong and how fast the computer players are: `python -m tests.benchmarks.expert`.

Exits 1 if the expert wins under 35% against three steady players, or 2,000 games take 40 s.
"""

import sys
import time
from math import sqrt

from companion.games import Player
from companion.games.mahe import Mahe
from companion.games.match import Match

SEED = 2027
"""The expert was developed on seeds 1 and 2. Keep this one out of any tuning."""
OTHER_MATCHES = [
    ("expert,steady,steady,steady", "publisher"),
    ("expert,steady", "kit"),
    ("expert,steady", "publisher"),
    ("steady,bold", "kit"),
    ("bold,gentle", "kit"),
    ("gentle,steady", "kit"),
    ("gentle,steady,steady,steady", "kit"),
]


def measure(styles, rules, games):
    """The first player's share of the wins, and the CPU seconds for 2,000 games."""
    players = [Player(str(seat), style) for seat, style in enumerate(styles.split(","))]
    match = Match(Mahe(), players, {"rules": rules, "cards": "virtual"}, SEED)
    started = time.process_time()
    match.play(games)
    seconds = (time.process_time() - started) * 2000 / games
    share = match.wins[0]
    margin = 1.96 * sqrt(share * (1 - share) / games)
    print(
        f"{styles} | {rules} | {games} | {share:.1%} ± {margin:.1%} | {seconds:.0f} s", flush=True
    )
    return share, seconds


def main():
    print("players | rules | games | first player wins | CPU for 2,000 games")
    share, seconds = measure("expert,steady,steady,steady", "kit", 10_000)
    for styles, rules in OTHER_MATCHES:
        measure(styles, rules, 1000)
    return 0 if share >= 0.35 and seconds < 40 else 1


if __name__ == "__main__":
    sys.exit(main())
