"""The expert tries every way that the dice can fall in this move, and weighs where each ends.

It is given a state, which holds neither the deck nor the seed: it knows what the table knows.
"""

from typing import NamedTuple

from companion.games.mahe import board, lookahead, rules
from companion.games.mahe.evaluation import Evaluation
from companion.games.mahe.state import FACES, State

NEGLIGIBLE = 1e-9
"""The difference in worth that counts as none, so that rounding cannot decide a choice."""


class Worth(NamedTuple):
    """What a choice brings on average, by cause, so that a hint can name the one that counts."""

    beach: float = 0.0
    """The part from moves that lay."""
    raft: float = 0.0
    """The part from busts."""
    ground: float = 0.0
    """The part from other moves."""
    stacks: float = 0.0
    """The part from who then sits on whom."""


class Expert:
    """Weighs stopping against rolling for whoever decides, who may be riding on the mover."""

    def __init__(self, state: State) -> None:
        assert state.to_act is not None
        self._stacks = state.stacks
        self._group = state.group
        self._origin = state.square_of(self._group[0])
        rest = [turtle for turtle in state.to_move if turtle != state.turtle]
        self._evaluation = Evaluation(state, state.to_act, rest)
        self._endings: dict[tuple[int, bool], Worth] = {}

    def stopping(self, dice: tuple[int, ...]) -> Worth:
        """The worth of ending the move with these dice."""
        ending = lookahead.landing(self._origin, dice)
        if ending not in self._endings:
            self._endings[ending] = self._weigh(*ending)
        return self._endings[ending]

    def rolling(self, dice: tuple[int, ...]) -> Worth:
        """The mean worth of rolling one more die, and choosing best after it."""
        after = [self._best((*dice, face)) for face in FACES]
        return Worth(*[sum(cause) / len(FACES) for cause in zip(*after, strict=True)])

    def rolls_on(self, dice: tuple[int, ...]) -> bool:
        return sum(self.rolling(dice)) > sum(self.stopping(dice)) + NEGLIGIBLE

    def _best(self, dice: tuple[int, ...]) -> Worth:
        if rules.ends_rolling(dice):
            return self.stopping(dice)
        return max(self.stopping(dice), self.rolling(dice), key=sum)

    def _weigh(self, square: int, lays: bool) -> Worth:
        """The worth of ending the move on this square."""
        evaluation, stacks = self._evaluation, board.placed(self._stacks, self._group, square)
        card = evaluation.prize * evaluation.stakes[self._group[-1]] if lays else 0.0
        if evaluation.last_race:
            alone = card if lays else evaluation.race(stacks, riding=False)
            gain = alone - evaluation.race(self._stacks, riding=False)
            rides = 0.0 if lays else evaluation.race(stacks, riding=True) - alone
        else:
            ahead = lookahead.head_starts()
            stake = sum(evaluation.stakes[turtle] for turtle in self._group)
            gain = card + stake * (ahead[square] - ahead[self._origin])
            rides = evaluation.rides(stacks)
        if lays:
            return Worth(beach=gain, stacks=rides)
        if square == board.RAFT:
            return Worth(raft=gain, stacks=rides)
        return Worth(ground=gain, stacks=rides)


def going_first(state: State, turtle: int) -> Worth:
    """What moving this turtle before the player's other one brings."""
    order = sorted(state.to_move, key=lambda each: each != turtle)
    evaluation = Evaluation(state, state.seat, order)
    if evaluation.last_race:
        return Worth(beach=evaluation.race(state.stacks, riding=True))
    # The first to lay takes the face-up card; the second gets an average one.
    card, unclaimed = 0.0, 1.0
    for each in order:
        misses = lookahead.still_racing(state.square_of(each), 1)
        top = board.group_of(state.stacks, each)[-1]
        card += unclaimed * (1 - misses) * (evaluation.prize - 1) * evaluation.stakes[top]
        unclaimed *= misses
    return Worth(beach=card, stacks=evaluation.rides(state.stacks))
