"""Corrections by the players, which overrule the game and undo nobody else's move."""

from dataclasses import replace

from companion.games import seats
from companion.games.mahe import actions, board, events, rules
from companion.games.mahe.rules import Outcome
from companion.games.mahe.state import TURTLES, Awaiting, Card, State
from companion.games.protocol import IllegalActionError, MalformedError


def apply_correction(state: State, action: actions.Correction) -> Outcome:
    if isinstance(action, actions.CorrectCard):
        return _correct_card(state, action)
    if isinstance(action, seats.Rename):
        return _change_player(state, action)
    if state.seven is not None:
        raise IllegalActionError("over")
    match action:
        case actions.ChangeDie(die, face):
            return _change_die(state, die, face)
        case actions.PlaceTurtle():
            return _place(state, action)
        case seats.GiveTurn(seat):
            return rules.begin_turn(state, _playing(state, seat)), (seats.TurnGiven(seat),)
        case seats.SkipTurn():
            return _next_turn(state), (events.TurnSkipped(state.seat),)
        case actions.StartLastRace():
            return _start_last_race(state)
    return _change_table(state, action)


def _change_table(
    state: State, action: seats.Leave | seats.HandOver | seats.Join | seats.Reorder
) -> Outcome:
    match action:
        case seats.Leave(seat):
            return _leave(state, _playing(state, seat))
        case seats.HandOver():
            return _change_player(state, action)
        case seats.Join(name):
            return _join(state, name)
        case seats.Reorder(given):
            order = seats.reordered(state.order, state.playing, given)
            return replace(state, reordered=order), (seats.Reordered(given),)


def _playing(state: State, seat: int) -> int:
    """The seat itself. Raises MalformedError if there is no such seat or its player has left."""
    if seat not in range(len(state.players)) or seat in state.gone:
        raise MalformedError("seat", number=seat + 1)
    return seat


def _next_turn(state: State) -> State:
    # Counted as a move, or the next player would inherit this one's virtual dice.
    return rules.next_turn(replace(state, moves=state.moves + 1))


def _change_die(state: State, die: int, face: int) -> Outcome:
    rules.expect(state, "die", Awaiting.CHOICE)
    if die not in range(1, len(state.dice) + 1):
        raise IllegalActionError("no-die")
    faces = (*state.dice[: die - 1], face, *state.dice[die:])
    state, happened = replace(state, dice=()), list[events.Event]()
    for each in faces:
        state, more = rules.roll(state, each)
        happened += more
    return state, tuple(happened)


def _place(state: State, action: actions.PlaceTurtle) -> Outcome:
    turtle, square = action.turtle, action.square
    if not any(turtle in stack for stack in state.stacks):
        raise MalformedError("turtle", number=turtle)
    if square != board.RAFT and square not in board.SQUARES:
        raise MalformedError("square", number=square)
    others = len(set(state.stacks[square]) - {turtle})
    if action.height is not None and action.height not in range(others + 1):
        raise IllegalActionError("height", number=action.height)
    stacks = board.placed(state.stacks, (turtle,), square, action.height)
    onto, beneath = board.under(stacks, turtle), board.group_of(stacks, turtle)[1:]
    return replace(state, stacks=stacks), (events.TurtlePlaced(turtle, square, onto, beneath),)


def _correct_card(state: State, action: actions.CorrectCard) -> Outcome:
    if action.eggs is not None:
        rules.check_eggs(action.eggs)
    if action.card is None:
        if state.face_up is None or action.eggs is None:
            raise IllegalActionError("no-such-card")
        state = replace(state, face_up=action.eggs)
        return state, (events.CardTurnedUp(action.eggs), *rules.too_many(state, action.eggs))
    if action.card not in range(len(state.cards)):
        raise IllegalActionError("no-such-card")
    old = state.cards[action.card]
    seat = old.seat if action.seat is None else _playing(state, action.seat)
    card = Card(seat, action.eggs or old.eggs)
    state = rules.with_card(state, action.card, card)
    warning = rules.too_many(state, action.eggs) if action.eggs else ()
    corrected = events.CardCorrected(seat, card.eggs, state.eggs(seat))
    return state, (corrected, *warning, *rules.result(state))


def _start_last_race(state: State) -> Outcome:
    if state.drawing is not None:
        raise IllegalActionError("card-first")
    if state.cards_left == 0:
        raise IllegalActionError("already-last-race")
    return replace(state, cards_left=0, face_up=None), (events.LastRace(),)


def _leave(state: State, seat: int) -> Outcome:
    if len(state.players) - len(state.gone) <= 2:
        raise IllegalActionError("too-few")
    stacks = state.stacks
    for turtle in state.turtles_of(seat):
        stacks = board.lifted(stacks, (turtle,))
    state = replace(state, stacks=stacks, gone=state.gone | {seat})
    return _next_turn(state) if state.seat == seat else state, (seats.PlayerLeft(seat),)


def _change_player(state: State, action: seats.HandOver | seats.Rename) -> Outcome:
    _playing(state, action.seat)
    players, event = seats.changed(state.players, action)
    return replace(state, players=players), (event,)


def _join(state: State, name: str) -> Outcome:
    """Seat a latecomer with as many turtles as the others have, or as many as are left."""
    dealt = state.options.turtles
    free = [turtle for turtle in TURTLES if not any(turtle in own for own in dealt)]
    if not free:
        raise IllegalActionError("full")
    own = tuple(free[: len(dealt[0])])
    joined = replace(
        state,
        players=seats.joined(state.players, name),
        options=replace(state.options, turtles=(*dealt, own)),
        stacks=(tuple(sorted((*state.stacks[board.RAFT], *own))), *state.stacks[1:]),
    )
    return joined, (seats.Joined(len(dealt), state.playing[-1]),)
