"""What a board is worth to one seat, given the score: in cards, or in the last race in wins."""

from collections.abc import Sequence
from itertools import combinations
from math import exp, sqrt

from companion.games.mahe import board, chance, lookahead
from companion.games.mahe.board import Stacks
from companion.games.mahe.state import LAST_PRIZE, State
from companion.games.seats import round_from

_SPREAD = 1.5
"""The lead in eggs that makes a rival e times the threat, per root of the cards to come."""
_RACE_ROUNDS = 4
_CONSOLATION = 0.01
"""What the 7 is worth when it changes nothing: a beaten expert still races."""


class Evaluation:
    """Estimates what the turtles' positions are worth to one seat."""

    def __init__(self, state: State, seat: int, first: Sequence[int]) -> None:
        """Work out the stakes. `first` are the turtles yet to move in this turn, in order."""
        seats = range(len(state.players))
        later = (each for n in round_from(state.order, state.seat) for each in state.turtles_of(n))
        self._turns = {each: turn for turn, each in enumerate(dict.fromkeys((*first, *later)))}
        self.last_race = state.cards_left == 0
        card = unseen_eggs(state)
        self.prize = 1.0 if self.last_race else (state.face_up or card) / card
        """The worth of the next card, where an average card is 1."""
        eggs = [state.eggs(n) + card * state.unread_of(n) for n in seats]
        stakes = _race_stakes(state, seat, eggs) if self.last_race else _stakes(state, seat, eggs)
        """What it is worth to this seat that each turtle lays."""
        self.stakes = {each: stakes[state.owner(each)] for each in self._turns}
        """What it is worth that each turtle lays."""

    def rides(self, stacks: Stacks) -> float:
        """What the stacks will bring: those that stand, and those likely to form."""
        worth = 0.0
        for square, stack in enumerate(stacks):
            if len(stack) > 1:
                turns = lookahead.in_order(tuple(self._turns[turtle] for turtle in stack))
                for turtle, gain in zip(stack, lookahead.rides(square, turns), strict=True):
                    worth += gain * self.stakes[turtle]
        squares = {turtle: square for square, stack in enumerate(stacks) for turtle in stack}
        for first, second in combinations(self._turns, 2):
            if squares[first] != squares[second] or squares[first] == board.RAFT:
                own, theirs = lookahead.meetings(squares[first], squares[second])
                worth += own * self.stakes[first] + theirs * self.stakes[second]
        return worth

    def race(self, stacks: Stacks, riding: bool) -> float:
        """The chance of winning the game, from each turtle's chance of being first to the beach."""
        squares = {turtle: square for square, stack in enumerate(stacks) for turtle in stack}
        waiting, worth, undecided = list(stacks), 0.0, 1.0
        for moves in range(_RACE_ROUNDS):
            for turtle in self._turns:
                square, top = squares[turtle], turtle
                stack = waiting[square]
                if riding and square != board.RAFT and turtle in stack:
                    top, waiting[square] = stack[-1], stack[: stack.index(turtle)]
                racing = lookahead.still_racing(square, moves)
                lays = 1 - lookahead.still_racing(square, moves + 1) / racing if racing else 1.0
                worth += undecided * lays * self.stakes[top]
                undecided *= 1 - lays
        return worth + undecided * sum(self.stakes.values()) / len(self.stakes)


def unseen_eggs(state: State) -> float:
    """The mean eggs on the cards that have not been seen yet."""
    unseen = chance.unseen_cards(state)
    return sum(unseen.elements()) / unseen.total() if unseen else LAST_PRIZE / 2


def _stakes(state: State, seat: int, eggs: list[float]) -> list[float]:
    """What a card for each seat is worth to this one. The leader's cards hurt most."""
    spread = _SPREAD * sqrt(state.cards_left + 1)
    threats = [0.0 if n == seat else exp(each / spread) for n, each in enumerate(eggs)]
    return [1.0 if n == seat else -threat / sum(threats) for n, threat in enumerate(threats)]


def _race_stakes(state: State, seat: int, eggs: list[float]) -> list[float]:
    """This seat's share of the win, for each seat that might take the 7."""
    stakes = []
    for taker in range(len(eggs)):
        scores = [
            (each + LAST_PRIZE * (n == taker), state.cards_won(n) + (n == taker))
            for n, each in enumerate(eggs)
        ]
        share = (scores[seat] == max(scores)) / scores.count(max(scores))
        stakes.append(share + _CONSOLATION * (taker == seat))
    return stakes
