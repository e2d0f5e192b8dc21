"""The computer players. The seed only rolls their dice: no choice sees it."""

from companion.games.mahe.actions import Action, ChooseTurtle, Stop
from companion.games.mahe.chance import virtual_die
from companion.games.mahe.expert import NEGLIGIBLE, Expert, going_first
from companion.games.mahe.lookahead import STEADY_TOTAL
from companion.games.mahe.state import Awaiting, State

_MOODS = (1, 2, 1, 1, 3)
_BOLD_TOTAL = 4


def computer_action(state: State, style: str, seed: int) -> Action:
    awaiting = state.awaiting
    if awaiting is Awaiting.TURTLE:
        return ChooseTurtle(first_turtle(state, style))
    if awaiting is Awaiting.CHOICE and not rolls_on(state, style):
        return Stop()
    return virtual_die(state, seed)


def rolls_on(state: State, style: str) -> bool:
    """Whether this style rolls another die for whoever decides, who may be riding on the mover."""
    if style == "expert":
        return Expert(state).rolls_on(state.dice)
    if style == "gentle":  # a second die at most, as the mood takes it
        return not state.dice[1:] and state.dice[0] <= _MOODS[state.moves % len(_MOODS)]
    return sum(state.dice) <= (_BOLD_TOTAL if style == "bold" else STEADY_TOTAL)


def first_turtle(state: State, style: str) -> int:
    """Which of the player's turtles this style moves first."""
    first, last = state.to_move[0], state.to_move[-1]
    if style != "expert":
        return first
    gain = sum(going_first(state, last)) - sum(going_first(state, first))
    return last if gain > NEGLIGIBLE else first
