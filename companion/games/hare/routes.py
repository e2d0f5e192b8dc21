"""The fewest turns to the finish on an empty board, counting on no payout and no hare card.

A set of carrot counts is one integer, a bit a count, so that paying for a move is a shift.
"""

from bisect import bisect_left
from functools import cache

from companion.games.hare import board
from companion.games.hare.board import FINISH, Square, price
from companion.games.hare.state import BUNCH

_HORIZON = 48
_MOST_CARROTS = 400
_ANY = (1 << _MOST_CARROTS) - 1


def turns_home(rules: str, square: int, carrots: int, lettuces: int, rank: int, limit: int) -> int:
    """The fewest turns to the finish for a pawn about to move, whose meals all pay at `rank`."""
    enough = _table(rules, lettuces, rank if lettuces else 0, limit)[square]
    turns = bisect_left(enough, 1, key=lambda counts: counts >> carrots & 1)
    # Beyond the table, shedding carrots must still look like progress.
    return turns if turns < _HORIZON else _HORIZON + carrots // BUNCH


@cache
def _table(rules: str, lettuces: int, rank: int, limit: int) -> list[list[int]]:
    """The carrot counts that get home within so many turns, indexed by square and then by turns."""
    track = board.track(rules)
    table = [[0] for _ in range(FINISH)]
    fed = _table(rules, lettuces - 1, rank if lettuces > 1 else 0, limit) if lettuces else None
    tortoises = [board.previous_of(rules, Square.TORTOISE, square) for square in range(FINISH)]
    prices = [price(distance) for distance in range(1, board.reach(_MOST_CARROTS))]
    for turns in range(_HORIZON - 1):
        arriving = [0 if track[n] is Square.TORTOISE else table[n][turns] for n in range(FINISH)]
        arriving.append(0 if lettuces else (2 << limit) - 1)
        for square in range(FINISH):
            if track[square] is Square.LETTUCE:
                arriving[square] = fed[square][turns - 1] >> BUNCH * rank if fed and turns else 0
        for square, tortoise in enumerate(tortoises):
            counts = table[square][turns]
            if track[square] is Square.CARROT:
                counts |= counts >> BUNCH | counts << BUNCH
            if tortoise:
                counts |= table[tortoise][turns] >> BUNCH * (square - tortoise)
            for cost, there in zip(prices, arriving[square + 1 :], strict=False):
                counts |= there << cost
            table[square].append(counts & _ANY)
    return table
