"""What a position promises, supposing that carriers and rivals roll as the steady player does.

The tables follow from the dice. The unit is the card.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from companion.games.mahe import board, rules
from companion.games.mahe.state import FACES, LIMIT

STEADY_TOTAL = 3
"""The highest total on which the steady player rolls on."""
_PLACES = (board.RAFT, *board.SQUARES)
_MEETING_MOVES = 4
_MOVES_AHEAD = 12
"""How many moves to look ahead: enough for a turtle's starting square to stop mattering."""


def landing(square: int, dice: tuple[int, ...]) -> tuple[int, bool]:
    """Where these dice take a turtle, and whether it lays on the way."""
    if sum(dice) > LIMIT:
        return board.RAFT, False
    steps = rules.steps(dice)
    return board.destination(square, steps), steps >= board.steps_to_beach(square)


def _steady_rolls(dice: tuple[int, ...] = ()) -> Iterator[tuple[int, ...]]:
    """Every sequence of dice with which the steady player's move can end."""
    if sum(dice) > STEADY_TOTAL or rules.ends_rolling(dice):
        yield dice
    else:
        for face in FACES:
            yield from _steady_rolls((*dice, face))


@cache
def _landings(square: int) -> tuple[tuple[int, bool, float], ...]:
    """Each landing from a square, with its chance."""
    chances: dict[tuple[int, bool], float] = defaultdict(float)
    for dice in _steady_rolls():
        chances[landing(square, dice)] += len(FACES) ** -len(dice)
    return tuple((to, lays, chance) for (to, lays), chance in chances.items())


@cache
def head_starts() -> tuple[float, ...]:
    """By square, how many more cards a lone turtle, well played, wins than from the raft."""
    cards = [0.0] * len(_PLACES)
    for _ in range(_MOVES_AHEAD):
        cards = [_best_cards(square, (), cards) for square in _PLACES]
    return tuple(each - cards[board.RAFT] for each in cards)


def _best_cards(square: int, dice: tuple[int, ...], later: list[float]) -> float:
    """The cards expected with best play from these dice. `later` is each square's worth after."""
    to, lays = landing(square, dice)
    stopping = lays + later[to] if dice else 0.0
    if rules.ends_rolling(dice):
        return stopping
    rolling = sum(_best_cards(square, (*dice, face), later) for face in FACES) / len(FACES)
    return max(stopping, rolling)


@cache
def rides(square: int, turns: tuple[int, ...]) -> tuple[float, ...]:
    """What each turtle of a stack gains or loses by it in the coming round.

    `turns` says, from the bottom up, who moves before whom: the lowest number first.
    """
    gains = [0.0] * len(turns)
    if square == board.RAFT or len(turns) < 2:
        return tuple(gains)
    mover = turns.index(min(turns))
    gains[:mover] = rides(square, in_order(turns[:mover]))
    riders, ahead = in_order(turns[mover + 1 :]), head_starts()
    for to, lays, chance in _landings(square) if riders else ():
        gains[mover] -= chance * lays
        gains[-1] += chance * lays
        for height, later in enumerate(rides(to, riders), mover + 1):
            gains[height] += chance * (ahead[to] - ahead[square] + later)
    return tuple(gains)


def in_order(turns: tuple[int, ...]) -> tuple[int, ...]:
    """Renumber turns from 0 in the same order, so that like stacks share one entry in the cache."""
    return tuple(map(sorted(turns).index, turns))


@cache
def still_racing(square: int, moves: int) -> float:
    """The chance that a lone turtle has not laid after so many moves."""
    if moves == 0:
        return 1.0
    return sum(p * still_racing(to, moves - 1) for to, lays, p in _landings(square) if not lays)


@cache
def meetings(first: int, second: int, moves: int = _MEETING_MOVES) -> tuple[float, float]:
    """What two turtles on these squares each stand to gain from one landing on the other."""
    mover = other = 0.0
    for to, _, chance in _landings(first) if moves else ():
        met = to == second != board.RAFT
        theirs, own = rides(to, (0, 1)) if met else meetings(second, to, moves - 1)
        mover += chance * own
        other += chance * theirs
    return mover, other
