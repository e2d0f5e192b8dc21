"""Corrections: the players have the last word over the companion."""

from dataclasses import replace

from companion.games import seats
from companion.games.hare import actions, bank, board, events, turns
from companion.games.hare.board import FINISH, START, Square
from companion.games.hare.state import Awaiting, Pawn, State
from companion.games.hare.turns import Outcome, after
from companion.games.protocol import IllegalActionError, MalformedError

CARROTS = range(1000)
SQUARES = range(START, FINISH + 1)
_MOST_PAWNS = 6
_AboutASeat = (
    actions.PlacePawn
    | actions.SetCarrots
    | actions.SetLettuces
    | seats.GiveTurn
    | seats.Leave
    | seats.HandOver
    | seats.Rename
)


def lettuces_allowed(state: State) -> range:
    return range(state.starting_runner.lettuces + 1)


def apply_correction(state: State, action: actions.Correction) -> Outcome:
    if state.awaiting in (None, Awaiting.CARD) and not isinstance(action, seats.Rename):
        raise IllegalActionError("over" if state.over else "card-first")
    if isinstance(action, seats.SkipTurn):
        return turns.end_turn(state, events.TurnMissed(state.seat))
    if isinstance(action, seats.Join):
        return _join(state, action.name)
    if isinstance(action, seats.Reorder):
        order = seats.reordered(state.order, state.playing, action.seats)
        return replace(state, reordered=order), (seats.Reordered(action.seats),)
    return _correct_seat(state, action)


def _correct_seat(state: State, action: _AboutASeat) -> Outcome:
    seat = action.seat
    if seat not in range(len(state.players)) or not state.runners[seat].pawns:
        raise MalformedError("seat", number=seat + 1)
    match action:
        case actions.PlacePawn(_, number, square):
            return _place(state, seat, number, square)
        case actions.SetCarrots(_, carrots):
            return _report_stock(state.with_runner(seat, carrots=_within(carrots, CARROTS)), seat)
        case actions.SetLettuces(_, lettuces):
            lettuces = _within(lettuces, lettuces_allowed(state))
            return _report_stock(state.with_runner(seat, lettuces=lettuces), seat)
        case seats.GiveTurn():
            _check_racing(state, seat)
            state = state.with_runner(seat, misses=False)
            return after(turns.begin_turn(state, seat), seats.TurnGiven(seat))
        case seats.Leave():
            return _leave(state, seat)
        case seats.HandOver() | seats.Rename():
            players, event = seats.changed(state.players, action)
            return replace(state, players=players), (event,)


def _within(number: int, allowed: range) -> int:
    if number not in allowed:
        raise MalformedError("range", least=allowed[0], most=allowed[-1], number=number)
    return number


def _check_racing(state: State, seat: int) -> None:
    if not state.runners[seat].racing:
        raise IllegalActionError("home", name=state.players[seat].name)


def _go_on(state: State, *happened: events.Event) -> Outcome:
    """Go on with the turn after a correction, or end it if nothing is left to decide."""
    if turns.is_decided(state) or not state.runner.racing:
        return turns.end_turn(state, *happened)
    if state.awaiting is Awaiting.PAWN or state.pawn not in state.runner.racing:
        return after(turns.offer_pawns(replace(state, pawn=state.runner.racing[0])), *happened)
    if state.awaiting is Awaiting.MOVE:
        return after(turns.free_if_stuck(state), *happened)
    return state, happened


def _report_stock(state: State, seat: int) -> Outcome:
    """Report a player's corrected carrots and lettuces, and go on with the turn."""
    runner = state.runners[seat]
    return _go_on(state, events.StockCorrected(seat, runner.carrots, runner.lettuces))


def _place(state: State, seat: int, number: int, square: int) -> Outcome:
    squares = state.runners[seat].squares
    origin = squares[_within(number, range(1, len(squares) + 1)) - 1]
    placed = events.PawnPlaced(seat, number, _within(square, SQUARES))
    if square == origin:
        return state, (placed,)
    if square in board.SQUARES:
        bank.check_free(state, square, "occupied")
    if origin == FINISH:
        state = replace(state, home=tuple(other for other in state.home if other != seat))
    if state.kind(square) is Square.TORTOISE:
        state = state.by_a_tortoise(seat, number)
    state, home = turns.land(state, seat, number, square)
    if (seat, number) == (state.seat, state.pawn) and state.awaiting is Awaiting.MOVE:
        state = state.with_pawn(seat, number, Pawn(square))  # its turn has already begun
    return _go_on(state, placed, *home)


def _leave(state: State, seat: int) -> Outcome:
    _check_racing(state, seat)
    state = state.with_runner(seat, pawns=())
    if turns.is_decided(state) and not state.finishers:
        raise IllegalActionError("too-few")
    return _go_on(state, seats.PlayerLeft(seat))


def _join(state: State, name: str) -> Outcome:
    runner, seat = state.starting_runner, len(state.players)
    if (seat + 1) * len(runner.pawns) > _MOST_PAWNS:
        raise IllegalActionError("full")
    joined = replace(
        state,
        players=seats.joined(state.players, name),
        runners=(*state.runners, runner),
        latecomers=state.latecomers + 1,
    )
    return joined, (seats.Joined(seat, state.playing[-1]),)
