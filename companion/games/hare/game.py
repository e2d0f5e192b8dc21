"""Hare and Tortoise behind the game protocol."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any, ClassVar

from companion.games.hare import actions, advice, cards, rules, turns
from companion.games.hare.actions import Action
from companion.games.hare.corrections import apply_correction
from companion.games.hare.events import Event
from companion.games.hare.state import Awaiting, Options, State, starting_runner
from companion.games.protocol import Game, MalformedError, Player, validated
from companion.games.seats import ACTIONS as SEAT_ACTIONS
from companion.games.seats import STYLES


def new_game(players: Sequence[str | Player], /, **options: Any) -> State:
    """The opening state. The keywords are the fields of `Options`."""
    seated = tuple(Player(p) if isinstance(p, str) else p for p in players)
    Hare().check_players(seated)
    runners = (starting_runner(len(seated)),) * len(seated)
    return turns.begin_turn(State(seated, validated(Options, options), runners), 0)[0]


def apply(state: State, action: Action) -> turns.Outcome:
    """The next state and what happened, or IllegalActionError, or MalformedError."""
    if isinstance(action, actions.Ordinary):
        return rules.play(state, action)
    if not isinstance(action, actions.Correction):
        raise MalformedError("action", action=type(action).__name__)
    return apply_correction(state, action)


class Hare(Game[State, Action, Event]):
    """The rules of Hare and Tortoise, as the table uses them."""

    name = "hare"
    seats = range(2, 7)
    styles = STYLES
    actions: ClassVar[Mapping[str, type]] = {
        "go": actions.Go,
        "back": actions.Back,
        "take": actions.Take,
        "give": actions.Give,
        "keep": actions.Keep,
        "pawn": actions.ChoosePawn,
        "card": actions.Draw,
        "place": actions.PlacePawn,
        "set-carrots": actions.SetCarrots,
        "set-lettuces": actions.SetLettuces,
        **SEAT_ACTIONS,
    }

    def start(self, players: Sequence[Player], options: Mapping[str, Any]) -> State:
        return new_game(players, **options)

    def options(self, state: State) -> dict[str, Any]:
        return asdict(state.options)

    def recorded_options(self, options: Mapping[str, Any]) -> Mapping[str, Any]:
        return {"booklet": False, **options}

    def apply(self, state: State, action: Action) -> turns.Outcome:
        return apply(state, action)

    def automatic(self, state: State, seed: int) -> Action | None:
        if state.awaiting is Awaiting.CARD:
            return actions.Draw(cards.top(state, seed))
        style = None if state.over else state.players[state.seat].computer
        return advice.computer_action(state, style, seed) if style else None

    def progress(self, state: State) -> tuple[int, ...]:
        return tuple(sum(runner.squares) for runner in state.runners)

    def places(self, state: State) -> tuple[int, ...]:
        return state.places

    def summary(self, state: State) -> dict[str, Any]:
        names = [player.name for player in state.players]
        return {
            "over": state.over,
            "awaiting": state.awaiting and state.awaiting.value,
            "to_act": None if state.to_act is None else names[state.to_act],
            "places": [names[seat] for seat in state.finishers],
            "players": {
                name: {"squares": list(r.squares), "carrots": r.carrots, "lettuces": r.lettuces}
                for name, r in zip(names, state.runners, strict=True)
            },
        }
