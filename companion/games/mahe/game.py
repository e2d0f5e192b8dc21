"""Mahé behind the game protocol."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any, ClassVar

from companion.games.mahe import actions, advice, board, chance, rules
from companion.games.mahe.actions import Action
from companion.games.mahe.corrections import apply_correction
from companion.games.mahe.events import Event
from companion.games.mahe.state import (
    CARDS_IN_BOX,
    DECK_SIZES,
    FACES,
    TURTLES,
    Awaiting,
    Options,
    State,
)
from companion.games.protocol import Game, MalformedError, Player, validated
from companion.games.seats import ACTIONS as SEAT_ACTIONS
from companion.games.seats import STYLES


def new_game(players: Sequence[str | Player], /, **options: Any) -> State:
    """The opening state. The keywords are the fields of `Options`."""
    seated = tuple(Player(p) if isinstance(p, str) else p for p in players)
    Mahe().check_players(seated)
    chosen = validated(Options, options)
    if chosen.deck not in DECK_SIZES:
        raise MalformedError("deck", number=chosen.deck)
    each = turtles_each(chosen.rules, len(seated))
    in_order = tuple(tuple(TURTLES[n * each : (n + 1) * each]) for n in range(len(seated)))
    dealt = chosen.turtles or in_order
    raft = tuple(sorted({turtle for own in dealt for turtle in own if turtle in TURTLES}))
    if [len(own) for own in dealt] != [each] * len(seated) or len(raft) != each * len(seated):
        raise MalformedError("field", field="turtles")
    stacks = (raft, *(() for _ in board.SQUARES))
    return rules.begin_turn(State(seated, replace(chosen, turtles=dealt), stacks, chosen.deck), 0)


def turtles_each(rule_set: str, players: int) -> int:
    return 2 if rule_set == "publisher" and players <= 3 else 1


def apply(state: State, action: Action) -> rules.Outcome:
    """The next state and what happened, or IllegalActionError, or MalformedError."""
    match action:
        case actions.Die(face, virtual):
            return rules.roll(state, face, virtual)
        case actions.Stop():
            return rules.stop(state)
        case actions.ChooseTurtle(turtle):
            return rules.choose_turtle(state, turtle)
        case actions.ReadCard(eggs):
            return rules.read_card(state, eggs)
        case actions.LeaveCard():
            return rules.leave_card(state)
    if not isinstance(action, actions.Correction):
        raise MalformedError("action", action=type(action).__name__)
    return apply_correction(state, action)


def legal_actions(state: State) -> list[Action]:
    """What ordinary play allows now, chance included. Corrections are not listed."""
    legal: list[Action] = []
    if state.awaiting in (Awaiting.DIE, Awaiting.CHOICE):
        legal += map(actions.Die, FACES)
    if state.awaiting is Awaiting.CHOICE:
        legal.append(actions.Stop())
    if state.awaiting is Awaiting.TURTLE:
        legal += map(actions.ChooseTurtle, state.to_move)
    if state.awaiting is Awaiting.CARD:
        legal += map(actions.ReadCard, CARDS_IN_BOX)
    if state.drawing is not None:
        legal.append(actions.LeaveCard())
    return legal


class Mahe(Game[State, Action, Event]):
    """The rules of Mahé, as the table uses them."""

    name = "mahe"
    seats = range(2, 8)
    styles = STYLES
    actions: ClassVar[Mapping[str, type]] = {
        "die": actions.Die,
        "stop": actions.Stop,
        "turtle": actions.ChooseTurtle,
        "card": actions.ReadCard,
        "later": actions.LeaveCard,
        "change-die": actions.ChangeDie,
        "place": actions.PlaceTurtle,
        "correct-card": actions.CorrectCard,
        "last-race": actions.StartLastRace,
        **SEAT_ACTIONS,
    }

    def start(self, players: Sequence[Player], options: Mapping[str, Any]) -> State:
        return new_game(players, **options)

    def options(self, state: State) -> dict[str, Any]:
        return asdict(state.options)

    def apply(self, state: State, action: Action) -> rules.Outcome:
        return apply(state, action)

    def automatic(self, state: State, seed: int) -> Action | None:
        if state.awaiting is Awaiting.CARD and state.options.cards == "virtual":
            return chance.virtual_card(state, seed)
        seat = state.to_act
        style = None if seat is None else state.players[seat].computer
        return advice.computer_action(state, style, seed) if style else None

    def progress(self, state: State) -> tuple[int, ...]:
        return tuple(map(state.eggs, range(len(state.players))))

    def places(self, state: State) -> tuple[int, ...]:
        return state.places

    def summary(self, state: State) -> dict[str, Any]:
        names = [player.name for player in state.players]
        return {
            "over": state.over,
            "awaiting": state.awaiting and state.awaiting.value,
            "to_act": None if state.to_act is None else names[state.to_act],
            "raft": list(state.stacks[board.RAFT]),
            "squares": {str(n): list(state.stacks[n]) for n in board.SQUARES if state.stacks[n]},
            "eggs": {name: state.eggs(seat) for seat, name in enumerate(names)},
            "cards_left": state.cards_left,
            "winners": [names[seat] for seat in state.winners],
        }
