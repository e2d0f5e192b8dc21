"""Why the expert chooses as it does: the cause that weighs most for its choice."""

from dataclasses import dataclass

from companion.games.mahe import advice, board, chance, rules
from companion.games.mahe.evaluation import unseen_eggs
from companion.games.mahe.expert import NEGLIGIBLE, Expert, Worth, going_first
from companion.games.mahe.state import FACES, State


@dataclass(frozen=True, slots=True)
class Reason:
    code: str
    """The choice, then its cause, as in `stop-risk`."""
    turtle: int | None = None
    """The turtle that the cause is about."""
    faces: int = 0
    """How many faces of the next die it concerns."""


def why_stop_or_roll(state: State) -> Reason:
    expert = Expert(state)
    stopping, rolling = expert.stopping(state.dice), expert.rolling(state.dice)
    if expert.rolls_on(state.dice):
        return _why_roll(state, _main_cause(rolling, stopping))
    return _why_stop(state, _main_cause(stopping, rolling))


def why_first(state: State) -> tuple[int, Reason]:
    """The turtle to move first, and why."""
    first = advice.first_turtle(state, "expert")
    other = next(turtle for turtle in state.to_move if turtle != first)
    cause = _main_cause(going_first(state, first), going_first(state, other))
    if cause is None:
        code = "first-either"
    elif cause == "beach":
        code = "first-race" if state.cards_left == 0 else "first-card"
    elif other in board.group_of(state.stacks, first):
        code = "first-carries"
    elif other in board.under(state.stacks, first):
        code = "first-leaves"
    else:
        code = "first-stacks"
    return first, Reason(code, other)


def _main_cause(chosen: Worth, other: Worth) -> str | None:
    """The field of `Worth` that most favours the choice, or None if it gains nothing overall."""
    gains = {cause: a - b for cause, a, b in zip(Worth._fields, chosen, other, strict=True)}
    return max(gains, key=gains.__getitem__) if sum(gains.values()) > NEGLIGIBLE else None


def _why_stop(state: State, cause: str | None) -> Reason:
    move, busts = rules.move_with(state, state.dice), chance.busting_faces(state.dice)
    top = move.group[-1]
    own = state.owner(top) == state.to_act
    if move.lays and state.cards_left == 0:
        return Reason("stop-seven" if own else "stop-ends", top)
    if cause is None:
        return Reason("stop-either")
    if cause == "stacks":
        return Reason("stop-ride", move.onto[-1]) if move.onto else Reason("stop-stacks")
    if move.lays and own:  # a bust would lose this card too
        return Reason("stop-card")
    if cause == "beach" and not move.lays and _can_lay(state):
        if not own:
            return Reason("stop-gift", top)
        if state.face_up is not None and state.face_up < unseen_eggs(state):
            return Reason("stop-wait")
    if busts and cause != "beach":
        return Reason("stop-risk", faces=busts)
    return Reason("stop-place")


def _why_roll(state: State, cause: str | None) -> Reason:
    move, busts = rules.move_with(state, state.dice), chance.busting_faces(state.dice)
    top = move.group[-1]
    own = state.owner(top) == state.to_act
    if move.lays and not own and cause != "stacks":
        return Reason("roll-gift", top)
    if cause == "stacks":
        return _why_roll_for_stacks(state)
    if cause == "beach" and own and not move.lays:
        faces = chance.laying_faces(move.origin, state.dice)
        return Reason("roll-beach", faces=faces) if faces else Reason("roll-beach-later")
    if cause == "raft" and not own:
        return Reason("roll-drop", top)
    if cause == "ground" and move.lays:
        return Reason("roll-place")
    return Reason("roll-further", faces=len(FACES) - busts)


def _why_roll_for_stacks(state: State) -> Reason:
    top, busts = state.group[-1], chance.busting_faces(state.dice)
    if state.owner(top) != state.to_act:
        return Reason("roll-drop", top) if busts else Reason("roll-stacks")
    safe = FACES[: len(FACES) - busts]
    mounts = sum(bool(rules.move_with(state, (*state.dice, face)).onto) for face in safe)
    return Reason("roll-ride", faces=mounts) if mounts else Reason("roll-stacks", faces=busts)


def _can_lay(state: State) -> bool:
    return chance.beach_odds(state.square_of(state.group[0]), state.dice) > 0
