"""All that needs no decision: payouts, meals, missed turns, being stuck and the end."""

from dataclasses import replace

from companion.games.hare import bank, events
from companion.games.hare.board import FINISH, LAST_FOUR, START, Square
from companion.games.hare.state import BUNCH, Awaiting, Pawn, State
from companion.games.seats import round_from

Outcome = tuple[State, tuple[events.Event, ...]]


def after(outcome: Outcome, *earlier: events.Event) -> Outcome:
    """The outcome, with earlier events put in front of its own."""
    return outcome[0], (*earlier, *outcome[1])


def end_turn(state: State, *happened: events.Event) -> Outcome:
    return after(begin_turn(state, next(round_from(state.order, state.seat))), *happened)


def is_decided(state: State) -> bool:
    """Whether fewer than two players are still racing."""
    return sum(bool(runner.racing) for runner in state.runners) < 2


def begin_turn(state: State, seat: int) -> Outcome:
    """Play the turn of this seat, or of the next one still racing, up to its first decision."""
    if is_decided(state):
        return replace(state, awaiting=None), (events.GameOver(state.finishers),)
    seat = next(n for n in (seat, *round_from(state.order, seat)) if state.runners[n].racing)
    state = replace(state, seat=seat, pawn=state.runners[seat].racing[0], turns=state.turns + 1)
    if state.runner.misses:
        return end_turn(state.with_runner(seat, misses=False), events.TurnMissed(seat))
    return offer_pawns(state)


def offer_pawns(state: State) -> Outcome:
    """Await a choice of pawn, or put the only playable one in play."""
    first, *others = playable_pawns(state)
    return (replace(state, awaiting=Awaiting.PAWN), ()) if others else put_in_play(state, first)


def playable_pawns(state: State) -> tuple[int, ...]:
    """The pawns that may be played: one just fed, else those that can act, else any racing.

    A player is stuck only when no pawn that they may play has a legal action.
    """
    runner = state.runner
    if not runner.racing[1:]:
        return runner.racing
    fed = tuple(number for number in runner.racing if runner.pawns[number - 1].fed)
    able = tuple(n for n in runner.racing if _can_act(replace(state, pawn=n)))
    return fed or able or runner.racing


def _can_act(state: State) -> bool:
    return eats(state) or bool(bank.offers(collect(state)[0]))


def eats(state: State) -> bool:
    """Whether the pawn in play spends this turn eating a lettuce."""
    # With two pawns, the other may have eaten the last lettuce meanwhile.
    return state.in_play.owed == "meal" and state.runner.lettuces > 0


def put_in_play(state: State, number: int) -> Outcome:
    """Put a pawn in play: it eats, or collects its payout and awaits a move."""
    state = replace(state, pawn=number, awaiting=Awaiting.MOVE)
    if eats(state):
        return _eat(state)
    state, paid = collect(state)
    return after(free_if_stuck(state), *paid)


def collect(state: State) -> Outcome:
    """Pay the pawn in play what its rank or flag square owes it, if anything."""
    pawn, seat = state.in_play, state.seat
    if pawn.owed is None:
        return state, ()
    state = state.with_pawn(seat, state.pawn, Pawn(pawn.square))
    if pawn.owed == "meal":
        return state, ()
    rank = state.rank(pawn.square)
    earned = bank.payout(state.kind(pawn.square), rank)
    state = state.earning(earned)
    return state, (events.Paid(seat, pawn.square, rank, earned, state.runner.carrots),)


def _eat(state: State) -> Outcome:
    seat, rank, lettuces = state.seat, state.rank(state.square), state.runner.lettuces - 1
    state = state.with_pawn(seat, state.pawn, Pawn(state.square, fed=True))
    state = replace(state, meals=state.meals | {(seat, state.pawn, state.square)})
    state = state.with_runner(seat, lettuces=lettuces).earning(BUNCH * rank)
    return end_turn(state, events.Ate(seat, rank, BUNCH * rank, state.runner.carrots, lettuces))


def free_if_stuck(state: State) -> Outcome:
    """Send a pawn with no legal move to the start, or to a tortoise if it is too rich to finish."""
    if bank.offers(state):
        return state, ()
    seat, origin = state.seat, state.square
    if origin in LAST_FOUR and bank.surplus(state, origin, state.runner.carrots):
        behind = range(origin, START, -1)
        free = (n for n in behind if state.kind(n) is Square.TORTOISE and not state.pawns_on(n))
        return go_back(state, next(free), stuck=True)
    carrots = state.starting_runner.carrots
    state = state.with_pawn(seat, state.pawn, Pawn()).with_runner(seat, carrots=carrots)
    return end_turn(state, events.Restarted(seat, state.pawn, origin, carrots))


def go_back(state: State, square: int, stuck: bool = False) -> Outcome:
    seat, origin = state.seat, state.square
    earned = BUNCH * (origin - square)
    state = state.with_pawn(seat, state.pawn, Pawn(square)).earning(earned)
    state = state.by_a_tortoise(seat, state.pawn)
    went = events.WentBack(seat, state.pawn, origin, square, earned, state.runner.carrots, stuck)
    return end_turn(state, went)


def land(state: State, seat: int, number: int, square: int) -> Outcome:
    """Put a pawn on a square, and note what that square owes it or that it is home."""
    kind = state.kind(square)
    pawn = Pawn(square, "meal" if kind is Square.LETTUCE else "payout" if kind.ranks else None)
    state = state.with_pawn(seat, number, pawn)
    if square != FINISH:
        return state, ()
    home = (*state.home, seat)
    return replace(state, home=home), (events.CameHome(seat, number, len(home)),)
