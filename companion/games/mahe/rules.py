"""Ordinary play: dice, moves, busts and cards."""

from dataclasses import replace

from companion.games.mahe import board, events
from companion.games.mahe.state import CARDS_IN_BOX, FACES, LIMIT, MOST_DICE, Awaiting, Card, State
from companion.games.protocol import IllegalActionError, MalformedError
from companion.games.seats import round_from

Outcome = tuple[State, tuple[events.Event, ...]]


def steps(dice: tuple[int, ...]) -> int:
    """The squares that these dice move a turtle: their total times their number."""
    return sum(dice) * len(dice)


def ends_rolling(dice: tuple[int, ...]) -> bool:
    return sum(dice) >= LIMIT or len(dice) == MOST_DICE


def move_with(state: State, dice: tuple[int, ...]) -> events.Moved:
    """The move that these dice give the turtle being rolled for."""
    group = state.group
    origin = state.square_of(group[0])
    square = board.destination(origin, steps(dice))
    onto = tuple(turtle for turtle in state.stacks[square] if turtle not in group)
    lays = steps(dice) >= board.steps_to_beach(origin)
    return events.Moved(group, dice, origin, square, onto, lays)


def roll(state: State, face: int, virtual: bool = False) -> Outcome:
    if face not in FACES:
        raise MalformedError("face", number=face)
    expect(state, "die", Awaiting.DIE, Awaiting.CHOICE)
    dice = (*state.dice, face)
    rolled = events.Rolled(state.seat, dice, virtual)
    if not ends_rolling(dice):
        return replace(state, dice=dice), (rolled,)
    state, happened = _bust(state, dice) if sum(dice) > LIMIT else _move(state, dice)
    return state, (rolled, *happened)


def stop(state: State) -> Outcome:
    expect(state, "stop", Awaiting.CHOICE)
    return _move(state, state.dice)


def choose_turtle(state: State, turtle: int) -> Outcome:
    expect(state, "turtle", Awaiting.TURTLE)
    if turtle not in state.to_move:
        raise IllegalActionError("not-your-turtle", number=turtle)
    return replace(state, turtle=turtle), (events.TurtleChosen(turtle),)


def read_card(state: State, eggs: int) -> Outcome:
    check_eggs(eggs)
    expect(state, "card", Awaiting.CARD)
    if state.turning_up:
        state = replace(state, face_up=eggs)
        return state, (events.CardTurnedUp(eggs), *too_many(state, eggs))
    if state.drawing is not None:
        seat = state.drawing
        state, then = _take(state, Card(seat, eggs))
    else:
        index = state.unread[0]
        seat = state.cards[index].seat
        state = with_card(state, index, Card(seat, eggs))
        then = result(state)
    return state, (events.EggsCounted(seat, eggs, state.eggs(seat)), *too_many(state, eggs), *then)


def leave_card(state: State) -> Outcome:
    expect(state, "later", Awaiting.CARD)
    seat = state.drawing
    if seat is None:
        raise IllegalActionError("face-up" if state.turning_up else "final-count")
    state, then = _take(state, Card(seat, None))
    return state, (events.CardLeft(seat), *then)


def expect(state: State, what: str, *awaited: Awaiting) -> None:
    """Raise IllegalActionError (`no-WHAT`, or `over`) unless one of these is awaited."""
    if state.awaiting not in awaited:
        raise IllegalActionError("over" if state.over else f"no-{what}")


def check_eggs(eggs: int) -> None:
    if eggs not in CARDS_IN_BOX:
        raise MalformedError("eggs", number=eggs)


def with_card(state: State, index: int, card: Card) -> State:
    return replace(state, cards=(*state.cards[:index], card, *state.cards[index + 1 :]))


def too_many(state: State, eggs: int) -> tuple[events.Event, ...]:
    """A warning event if more cards of this value have been seen than the box holds."""
    seen = sum(card.eggs == eggs for card in state.cards) + (state.face_up == eggs)
    return (events.TooManyAlike(eggs, CARDS_IN_BOX[eggs]),) if seen > CARDS_IN_BOX[eggs] else ()


def result(state: State) -> tuple[events.Event, ...]:
    """The GameOver event if the game is over, or else nothing."""
    if not state.over:
        return ()
    eggs = tuple(state.eggs(seat) for seat in range(len(state.players)))
    if len(state.winners) > 1:
        return (events.GameOver(state.winners, "shared", eggs),)
    tied = eggs.count(max(eggs)) > 1
    return (events.GameOver(state.winners, "cards" if tied else "eggs", eggs),)


def begin_turn(state: State, seat: int) -> State:
    turtles = state.turtles_of(seat)
    only = turtles[0] if len(turtles) == 1 else None
    return replace(state, seat=seat, to_move=turtles, turtle=only, dice=())


def next_turn(state: State) -> State:
    return begin_turn(
        state, next(n for n in round_from(state.order, state.seat) if n not in state.gone)
    )


def _end_move(state: State, stacks: board.Stacks) -> State:
    rest = tuple(turtle for turtle in state.to_move if turtle != state.turtle)
    state = replace(state, stacks=stacks, moves=state.moves + 1)
    if rest:
        return replace(state, to_move=rest, turtle=rest[0], dice=())
    return next_turn(state)


def _bust(state: State, dice: tuple[int, ...]) -> Outcome:
    group = state.group
    bust = events.Bust(group, dice, state.square_of(group[0]))
    return _end_move(state, board.placed(state.stacks, group, board.RAFT)), (bust,)


def _move(state: State, dice: tuple[int, ...]) -> Outcome:
    moved = move_with(state, dice)
    state = _end_move(state, board.placed(state.stacks, moved.group, moved.square))
    if not moved.lays:
        return state, (moved,)
    seat = state.owner(moved.group[-1])
    if state.cards_left == 0:
        state = replace(state, seven=seat)
        return state, (moved, events.SevenWon(seat, len(state.unread)), *result(state))
    won = events.CardWon(seat, riding=len(moved.group) > 1)
    eggs = state.face_up
    if eggs is None:
        return replace(state, drawing=seat), (moved, won)
    state, then = _take(state, Card(seat, eggs))
    return state, (moved, won, events.EggsCounted(seat, eggs, state.eggs(seat)), *then)


def _take(state: State, card: Card) -> Outcome:
    """Move a card from the pile to its winner. The last card starts the last race."""
    left = state.cards_left - 1
    state = replace(state, cards=(*state.cards, card), cards_left=left, drawing=None, face_up=None)
    return state, () if left else (events.LastRace(),)
