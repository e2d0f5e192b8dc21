"""Splitting those present into tables, with partners that they have not had lately."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from random import Random

_DAY = 24 * 3600
_FADING = 0.7
"""The weight of a day's partners, relative to those of the next day of play."""
_TRIES = 300
"""The number of random starts, before it is divided by the number of people."""

Familiarity = Mapping[frozenset[str], float]


def familiarity(games: Iterable[tuple[float, Sequence[str]]]) -> Familiarity:
    """How much each pair has played together, from each game's start and its pupils.

    A day counts once, however many games it had.
    """
    days: dict[float, set[frozenset[str]]] = defaultdict(set)
    for started, pupils in games:
        days[started // _DAY].update(map(frozenset, combinations(pupils, 2)))
    pairs: dict[frozenset[str], float] = defaultdict(float)
    for age, day in enumerate(sorted(days, reverse=True)):
        for pair in days[day]:
            pairs[pair] += _FADING**age
    return pairs


def split(pupils: Sequence[str], count: int, known: Familiarity, rng: Random) -> list[list[str]]:
    """Split pupils into `count` tables of near-equal size, keeping familiar pairs apart."""
    weights = {pupil: {o: known.get(frozenset((pupil, o)), 0) for o in pupils} for pupil in pupils}

    def cost(pupil: str, table: Sequence[str]) -> float:
        return sum(weights[pupil][other] for other in table if other != pupil)

    def improved(tables: list[list[str]]) -> bool:
        """Make one pass of swaps between tables, and return whether any helped."""
        better = False
        for one, two in combinations(tables, 2):
            for i, j in ((i, j) for i in range(len(one)) for j in range(len(two))):
                a, b = one[i], two[j]
                swapped = cost(a, two) + cost(b, one) - 2 * weights[a][b]
                if swapped < cost(a, one) + cost(b, two) - 1e-9:
                    one[i], two[j], better = b, a, True
        return better

    def attempt() -> list[list[str]]:
        shuffled = rng.sample(pupils, len(pupils))
        tables = [shuffled[start::count] for start in range(count)]
        while improved(tables):
            pass
        return tables

    attempts = (attempt() for _ in range(max(1, _TRIES // len(pupils))))
    return min(attempts, key=lambda tables: sum(cost(n, table) for table in tables for n in table))
