"""What each move of the pawn in play would cost and bring, or the rule that forbids it."""

from contextlib import suppress
from dataclasses import dataclass

from companion.games.hare import board
from companion.games.hare.actions import Back, Give, Go, Move, Take
from companion.games.hare.board import FINISH, LAST_FOUR, Square, price
from companion.games.hare.state import BUNCH, State
from companion.games.protocol import IllegalActionError, MalformedError


@dataclass(frozen=True, slots=True)
class Offer:
    """A legal move, with where it leads and what it costs or earns."""

    move: Move
    square: int
    change: int
    """The carrots gained: negative for a price."""
    left: int
    """The carrots held after the move."""
    rank: int = 0
    """The pawn's rank after a forward move, if nobody else moved."""
    pays: int = 0
    """The carrots that the square would pay next turn, at that rank."""
    surplus: int = 0
    """On the last four squares, the carrots too many to finish from there."""


def offers(state: State) -> list[Offer]:
    """Every legal move: forward from the shortest, then take, give and back."""
    longest = min(board.reach(state.runner.carrots), FINISH - state.square)
    moves: list[Move] = [*map(Go, range(1, longest + 1)), Take(), Give(), Back()]
    legal = []
    for move in moves:
        with suppress(IllegalActionError):
            legal.append(offer(state, move))
    return legal


def offer(state: State, move: Move) -> Offer:
    """What a move would cost and bring. Raises GameError if it is not allowed."""
    if isinstance(move, Go):
        return _forward(state, move)
    return _back(state) if isinstance(move, Back) else _stay(state, move)


def check_landing(state: State, square: int, carrots: int) -> None:
    """Raise IllegalActionError unless the pawn may land there with so many carrots left."""
    kind, lettuces = state.kind(square), state.runner.lettuces
    if kind is Square.FINISH:
        limit = state.limit(state.seat)
        if lettuces:
            raise IllegalActionError("lettuces-left", count=lettuces)
        if limit is not None and carrots > limit:
            raise IllegalActionError("too-many", left=carrots, limit=limit)
        return
    if kind is Square.TORTOISE:
        raise IllegalActionError("tortoise", square=square)
    check_free(state, square, "occupied")
    if kind is Square.LETTUCE and not lettuces:
        raise IllegalActionError("no-lettuce", square=square)
    if state.ate_on(square):
        raise IllegalActionError("eaten", square=square)
    if square > state.square and (count := holding_back(state)):
        raise IllegalActionError("held-back", count=count)


def holding_back(state: State) -> int:
    """The carrots too many that bar every way forward, on the classic board's last four squares."""
    applies = state.options.booklet and state.options.rules == "classic"
    near = applies and state.square in LAST_FOUR
    return surplus(state, state.square, state.runner.carrots) if near else 0


def check_free(state: State, square: int, reason: str) -> None:
    """Raise IllegalActionError with this reason if a pawn stands on the square."""
    if there := state.pawns_on(square):
        raise IllegalActionError(reason, square=square, name=state.players[there[0][0]].name)


def payout(kind: Square, rank: int) -> int:
    """The carrots that a kind of square pays to a pawn of this rank."""
    return BUNCH * rank if kind is Square.LETTUCE or rank in kind.ranks else 0


def surplus(state: State, square: int, carrots: int) -> int:
    """The carrots too many for the player to finish from a square in one move."""
    limit = state.limit(state.seat)
    return 0 if limit is None else max(0, carrots - price(FINISH - square) - limit)


def _forward(state: State, move: Go) -> Offer:
    distance, carrots = move.distance, state.runner.carrots
    if distance < 1:
        raise MalformedError("distance", number=distance)
    square, cost = state.square + distance, price(distance)
    if square > FINISH:
        raise IllegalActionError("past-finish", distance=FINISH - state.square)
    if cost > carrots:
        raise IllegalActionError("price", distance=distance, price=cost, carrots=carrots)
    left = carrots - cost
    check_landing(state, square, left)
    rank = len(state.home) + 1 if square == FINISH else state.rank(square)
    pays = payout(state.kind(square), rank)
    too_many = surplus(state, square, left + pays) if square in LAST_FOUR else 0
    return Offer(move, square, -cost, left, rank, pays, too_many)


def _back(state: State) -> Offer:
    square = board.previous_of(state.options.rules, Square.TORTOISE, state.square)
    if square is None:
        raise IllegalActionError("no-tortoise")
    check_free(state, square, "tortoise-taken")
    earned = BUNCH * (state.square - square)
    return Offer(Back(), square, earned, state.runner.carrots + earned)


def _stay(state: State, move: Take | Give) -> Offer:
    if state.kind(state.square) is not Square.CARROT:
        raise IllegalActionError(why_not_stay(state))
    return trade(state, move)


def why_not_stay(state: State) -> str:
    """The code of the reason why the pawn may not stay on its square."""
    kind = state.kind(state.square)
    if state.in_play.fed:
        return "must-leave"
    return "not-a-payout" if kind.ranks else "not-a-carrot"


def can_give(state: State) -> bool:
    return state.runner.carrots >= BUNCH


def trade(state: State, move: Take | Give) -> Offer:
    """The offer for taking or giving 10 carrots, whatever the square."""
    carrots, change = state.runner.carrots, BUNCH if isinstance(move, Take) else -BUNCH
    if isinstance(move, Give) and not can_give(state):
        raise IllegalActionError("cannot-give", carrots=carrots)
    return Offer(move, state.square, change, carrots + change)
