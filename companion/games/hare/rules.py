"""Ordinary play: the decisions of a turn."""

from dataclasses import replace

from companion.games.hare import bank, cards, events, turns
from companion.games.hare.actions import Back, ChoosePawn, Draw, Give, Go, Keep, Ordinary, Take
from companion.games.hare.board import Square
from companion.games.hare.state import Awaiting, State
from companion.games.hare.turns import Outcome
from companion.games.protocol import IllegalActionError, MalformedError


def play(state: State, action: Ordinary) -> Outcome:
    state = state if isinstance(action, ChoosePawn) else skip_identical_pawn_choice(state)
    match state.awaiting, action:
        case None, _:
            raise IllegalActionError("over")
        case Awaiting.MOVE, Go():
            return _go(state, bank.offer(state, action))
        case Awaiting.MOVE, Back():
            return turns.go_back(state, bank.offer(state, action).square)
        case Awaiting.MOVE, Take() | Give():
            return _trade(state, bank.offer(state, action).change)
        case Awaiting.MOVE, Keep():
            on_carrot = state.kind(state.square) is Square.CARROT
            raise IllegalActionError("no-keep" if on_carrot else bank.why_not_stay(state))
        case Awaiting.MOVE, ChoosePawn(number):
            raise _wrong_pawn(state, number)
        case Awaiting.CARROTS, Take() | Give():
            return _trade(state, bank.trade(state, action).change)
        case Awaiting.CARROTS, Keep():
            return _trade(state, 0)
        case Awaiting.PAWN, ChoosePawn(number):
            if number not in turns.playable_pawns(state):
                raise _wrong_pawn(state, number)
            return turns.after(
                turns.put_in_play(state, number), events.PawnChosen(state.seat, number)
            )
        case Awaiting.CARD, Draw(card):
            return cards.obey(state, card)
    raise IllegalActionError(f"{state.awaiting}-first")


def skip_identical_pawn_choice(state: State) -> State:
    """Skip the choice between two identical pawns, so that a move goes to the first."""
    if state.awaiting is not Awaiting.PAWN or len(set(state.runner.pawns)) > 1:
        return state
    moving = replace(state, awaiting=Awaiting.MOVE)
    return moving if bank.offers(moving) else state


def legal_actions(state: State) -> list[Ordinary]:
    """What ordinary play allows now, chance included. Corrections are not listed."""
    match state.awaiting:
        case Awaiting.MOVE:
            return [offer.move for offer in bank.offers(state)]
        case Awaiting.PAWN:
            return list(map(ChoosePawn, turns.playable_pawns(state)))
        case Awaiting.CARROTS:
            return [Take(), Give(), Keep()] if bank.can_give(state) else [Take(), Keep()]
        case Awaiting.CARD:
            return list(map(Draw, dict.fromkeys(cards.possible(state))))
    return []


def _go(state: State, offer: bank.Offer) -> Outcome:
    seat, pawn, price = state.seat, state.pawn, -offer.change
    moved = events.Moved(seat, pawn, state.square, offer.square, price, offer.left, offer.surplus)
    state, home = turns.land(state.earning(-price), seat, pawn, offer.square)
    if state.kind(offer.square) is Square.HARE:
        return replace(state, awaiting=Awaiting.CARD, paid=price), (moved,)
    return turns.end_turn(state, moved, *home)


def _trade(state: State, change: int) -> Outcome:
    state, for_card = state.earning(change), state.awaiting is Awaiting.CARROTS
    return turns.end_turn(state, events.Traded(state.seat, change, state.runner.carrots, for_card))


def _wrong_pawn(state: State, number: int) -> IllegalActionError | MalformedError:
    """The error that says why this pawn cannot be chosen now."""
    if not state.two_pawns:
        return IllegalActionError("one-pawn")
    if number not in (1, 2):
        return MalformedError("pawn", number=number)
    if number not in state.runner.racing:
        return IllegalActionError("pawn-home", number=number)
    if number == state.pawn:
        return IllegalActionError("pawn-in-play", number=number)
    if state.in_play.fed:
        return IllegalActionError("pawn-fed", number=state.pawn)
    if number not in turns.playable_pawns(state):
        return IllegalActionError("pawn-stuck", number=number)
    return IllegalActionError("pawn-chosen", number=state.pawn)
