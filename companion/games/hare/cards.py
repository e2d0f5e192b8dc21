"""The hare cards. Their order depends only on the seed, so undoing brings the same one back."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from random import Random

from companion.games.hare import bank, board, events
from companion.games.hare.board import FINISH, START, Square
from companion.games.hare.state import DECK, Awaiting, Card, Pawn, State
from companion.games.hare.turns import Outcome, after, begin_turn, end_turn, land
from companion.games.protocol import IllegalActionError

MOVING = (Card.DROP, Card.JUMP, Card.NEXT_CARROT, Card.PREVIOUS_CARROT)


def unseen(state: State) -> list[Card]:
    """The cards not yet drawn. Once there are none, the pile comes round in the same order."""
    return list((Counter(DECK) - Counter(state.drawn)).elements())


def possible(state: State) -> list[Card]:
    """The cards that may be on top of the pile, each as likely as the others."""
    return unseen(state) or [state.drawn[0]]


def top(state: State, seed: int) -> Card:
    """The next card to be drawn, as the seed decides it."""
    cards = possible(state)
    return cards[int(Random(f"{seed} hare {len(state.drawn)}").random() * len(cards))]


def obey(state: State, card: Card) -> Outcome:
    """Draw this card and carry out its effect."""
    if card not in possible(state):
        raise IllegalActionError("not-on-top")
    card = Card(card)
    state = replace(state, drawn=(*state.drawn, card)[-len(DECK) :])
    return after(_effect(state, card), events.CardDrawn(state.seat, card))


def _effect(state: State, card: Card) -> Outcome:
    seat = state.seat
    if card in MOVING:
        return _carry(state, card)
    if card is Card.REFUND:
        state = state.earning(state.paid)
        return end_turn(state, events.Refunded(seat, state.paid, state.runner.carrots))
    if card is Card.CARROTS:
        return replace(state, awaiting=Awaiting.CARROTS), ()
    if card is Card.AGAIN:
        return begin_turn(state, seat)
    if card is Card.LETTUCE and state.runner.lettuces:
        return end_turn(state.with_pawn(seat, state.pawn, Pawn(state.square, "meal")))
    void = [events.CardVoid(seat, card)] if card is Card.LETTUCE else []
    return end_turn(state.with_runner(seat, misses=True), *void)


def _carry(state: State, card: Card) -> Outcome:
    """Move the pawn for free to where a card sends it, if anywhere, and end the turn."""
    square = destination(state, card)
    if square is None:
        return end_turn(state, events.CardVoid(state.seat, card))
    carried = events.Carried(state.seat, state.pawn, state.square, square)
    state, home = land(state, state.seat, state.pawn, square)
    return end_turn(state, carried, *home)


def destination(state: State, card: Card) -> int | None:
    """The square to which a moving card sends the pawn in play, or None if it has none."""
    for square in _candidates(state, card):
        try:
            bank.check_landing(state, square, state.runner.carrots)
        except IllegalActionError:
            continue
        return square
    return None


def _candidates(state: State, card: Card) -> Iterable[int]:
    """The squares to which a moving card might send the pawn, the nearest first."""
    here = state.square
    taken = [square for runner in state.runners for square in runner.squares]
    if card is Card.DROP:
        return range(max((n for n in taken if n < here), default=START) - 1, START, -1)
    if card is Card.JUMP:
        return range(min((n for n in taken if n > here), default=FINISH) + 1, FINISH + 1)
    find = board.next_of if card is Card.NEXT_CARROT else board.previous_of
    square = find(state.options.rules, Square.CARROT, here)
    return () if square is None else (square,)
