"""The computer players: each takes the move that seems to leave the fewest turns to the finish."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import fmean

from companion.games.hare import bank, cards, rules, turns
from companion.games.hare.actions import Back, ChoosePawn, Give, Go, Keep, Ordinary, Take
from companion.games.hare.board import FINISH, Square
from companion.games.hare.routes import turns_home
from companion.games.hare.state import BUNCH, DECK, Awaiting, Card, State

_BLUR = {"gentle": 4.0, "bold": 2.0, "steady": 1.5, "expert": 0.0}
"""By how many turns each style may misjudge a move."""
_LONG_RACE = 50
"""Turns per pawn after which all styles misjudge, so two cannot wait for each other for ever."""
_THRILL = 1.0
"""How many turns the bold player would give for a hare card."""
_RANK_HOLDS = 0.6
_STUCK = 99.0


def computer_action(state: State, style: str, seed: int) -> Ordinary:
    chance = Random(f"{seed} {style} {state.turns} {state.awaiting}")
    pawns = sum(len(runner.pawns) for runner in state.runners)
    blur = max(_BLUR[style], 3.0 * (state.turns > _LONG_RACE * pawns))

    def judged(action: Ordinary) -> float:
        thrill = _THRILL * (style == "bold" and draws_a_card(state, action))
        return cost(state, action) + blur * chance.random() - thrill

    return min(rules.legal_actions(state), key=judged)


def draws_a_card(state: State, action: Ordinary) -> bool:
    return isinstance(action, Go) and state.kind(state.square + action.distance) is Square.HARE


def best_action(state: State) -> Ordinary:
    return min(rules.legal_actions(state), key=lambda action: cost(state, action))


def cost(state: State, action: Ordinary) -> float:
    """About how many turns this action leaves to the finish."""
    if isinstance(action, ChoosePawn):
        return _pawn_cost(replace(state, pawn=action.pawn, awaiting=Awaiting.MOVE))
    if isinstance(action, Keep):
        return _turns_left(state)
    if isinstance(action, Take | Give):
        return _turns_left(state.earning(bank.trade(state, action).change))
    assert isinstance(action, Go | Back)
    offer = bank.offer(state, action)
    there = _landed(state.earning(offer.change), offer.square)
    if isinstance(action, Go) and state.kind(offer.square) is Square.HARE:
        left = _hare_cost(there, -offer.change)
    elif offer.pays and there.in_play.owed == "payout":
        paid, unpaid = _turns_left(there.earning(offer.pays)), _turns_left(there)
        left = _RANK_HOLDS * paid + (1 - _RANK_HOLDS) * unpaid
    else:
        left = _turns_left(there)
    # Among equals, be rid of lettuces: their squares are the ones most often taken.
    return left + 0.4 * (there.runner.lettuces - turns.eats(there) - state.runner.lettuces)


def _pawn_cost(state: State) -> float:
    """About how many turns are left if the pawn in play makes its best move."""
    if turns.eats(state):
        return _turns_left(state) - 1.4
    state = turns.collect(state)[0]
    return min((cost(state, offer.move) for offer in bank.offers(state)), default=_STUCK)


def _landed(state: State, square: int) -> State:
    return turns.land(state, state.seat, state.pawn, square)[0]


def _hare_cost(state: State, price: int) -> float:
    """The mean turns left after a hare card, over the whole deck: the pile is not remembered."""
    plain = _turns_left(state)
    changes = (BUNCH, -BUNCH) if bank.can_give(state) else (BUNCH,)
    costs: dict[Card, float] = {
        Card.REFUND: _turns_left(state.earning(price)),
        Card.CARROTS: min(plain, *(_turns_left(state.earning(change)) for change in changes)),
        Card.AGAIN: plain - 1,
        Card.MISS: plain + 1,
        Card.LETTUCE: plain + (-1 if state.runner.lettuces else 1),
    }
    for card in cards.MOVING:
        square = cards.destination(state, card)
        costs[card] = plain if square is None else _turns_left(_landed(state, square))
    return fmean(costs[card] for card in DECK)


def _turns_left(state: State) -> float:
    """About how many turns the player needs to bring every pawn home."""
    runner = state.runner
    carrots, lettuces, meals = runner.carrots, runner.lettuces, 0
    for pawn in runner.pawns:
        if pawn.owed == "meal" and lettuces:
            carrots += BUNCH * state.rank(pawn.square)
            lettuces, meals = lettuces - 1, meals + 1
    squares = [square for square in runner.squares if square != FINISH]
    return meals + _route(state, squares, carrots, lettuces) if squares else -_STUCK


def _route(state: State, squares: Sequence[int], carrots: int, lettuces: int) -> float:
    """About how many turns pawns on these squares need to get home, on an empty board."""
    board, rank = state.options.rules, (len(state.players) + 1) // 2 + state.two_pawns
    if not squares[1:]:
        limit = state.limit(state.seat) or BUNCH
        # A route that also works with a few carrots fewer or more survives a blocked square.
        near = (carrots, carrots, max(0, carrots - 4), carrots + 4)
        return fmean(turns_home(board, squares[0], n, lettuces, rank, limit) for n in near)
    # Two pawns share the stock. If each ends with 10 at most, the second is within its limit.
    rear, front = sorted(squares)
    return min(
        turns_home(board, rear, share, eaten, rank, BUNCH)
        + turns_home(board, front, carrots - share, lettuces - eaten, rank, BUNCH)
        for share in {*range(0, carrots, max(BUNCH, carrots // 8)), carrots}
        for eaten in {lettuces, (lettuces + 1) // 2}
    )
