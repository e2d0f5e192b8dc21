from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games import GameError, hare
from companion.games.hare import BOARDS, Awaiting, Hare, apply, events, legal_actions, new_game
from tests.games.hare.positions import NAMES
from tests.simulation.races import race, wins

GAME = Hare()
TABLES = st.builds(
    lambda players, rules: new_game(NAMES[:players], rules=rules),
    st.integers(2, 6),
    st.sampled_from(list(BOARDS)),
)
SEATS = st.integers(-1, 6)
ANY_ACTION = st.one_of(
    st.builds(hare.Go, st.integers(-1, 12)),
    st.builds(hare.ChoosePawn, st.integers(0, 3)),
    st.builds(hare.PlacePawn, SEATS, st.integers(1, 2), st.integers(55, 65) | st.integers(-1, 9)),
    st.builds(hare.SetCarrots, SEATS, st.integers(-1, 30)),
    st.builds(hare.SetLettuces, SEATS, st.integers(-1, 2)),
    st.builds(hare.GiveTurn, SEATS),
    st.builds(hare.Leave, SEATS),
    st.sampled_from([hare.Back(), hare.Take(), hare.Give(), hare.Keep(), hare.SkipTurn()]),
)


def distances_by_the_book(state):
    """Worked out again from the printed rules, sharing no code with the bank."""
    runner, track = state.runner, "S" + BOARDS[state.options.rules]
    taken = [square for each in state.runners for square in each.squares]
    first_of_two = len(runner.squares) == 2 and 64 not in runner.squares
    to_finish, limit = sum(range(65 - state.square)), 10 * (taken.count(64) + 1)
    too_many = not first_of_two and runner.carrots - to_finish > limit
    if too_many and state.square >= 60 and state.options.rules == "classic":
        return []
    allowed = []
    for square in range(state.square + 1, 65):
        left = runner.carrots - sum(range(square - state.square + 1))
        if square == 64:
            fits = not runner.lettuces and (first_of_two or left <= limit)
        else:
            fits = square not in taken and track[square] not in ("T" if runner.lettuces else "TL")
            fits = fits and not state.ate_on(square)
        if fits and left >= 0:
            allowed.append(square - state.square)
    return allowed


def check(state):
    squares = [square for runner in state.runners for square in runner.squares]
    on_track = [square for square in squares if 0 < square < 64]
    assert len(set(on_track)) == len(on_track)
    assert squares.count(64) == len(state.home)
    assert all(runner.carrots >= 0 and runner.lettuces >= 0 for runner in state.runners)
    assert bool(legal_actions(state)) != state.over
    assert state.finishers if state.over else state.pawn in state.runner.racing
    if state.awaiting is Awaiting.MOVE:
        offered = [a.distance for a in legal_actions(state) if isinstance(a, hare.Go)]
        assert offered == distances_by_the_book(state)


def carrots_told(state, happened):
    """Each player's carrots, from what the events say was paid and earned."""
    carrots = [runner.carrots for runner in state.runners]
    for event in happened:
        if isinstance(event, events.Restarted):
            carrots[event.seat] = event.carrots
        elif hasattr(event, "carrots"):
            change = getattr(event, "earned", 0) + getattr(event, "change", 0)
            carrots[event.seat] += change - getattr(event, "price", 0)
            assert carrots[event.seat] == event.carrots
    return carrots


@settings(max_examples=25, deadline=None)
@given(TABLES, st.integers())
def test_random_play_keeps_the_rules_and_the_accounts(state, seed):
    chance = Random(seed)
    for _ in range(300):
        check(state)
        if state.over:
            break
        action = chance.choice(legal_actions(state))
        assert GAME.decode(GAME.encode(action)) == action
        before, (state, happened) = state, apply(state, action)
        assert carrots_told(before, happened) == [runner.carrots for runner in state.runners]


@settings(max_examples=100, deadline=None)
@given(TABLES, st.lists(ANY_ACTION, min_size=25, max_size=50))
def test_any_action_is_refused_or_leaves_a_game_that_can_go_on(state, actions):
    for action in actions:
        with suppress(GameError):
            state, _ = apply(state, action)
        while chance := GAME.automatic(state, 1):
            state, _ = apply(state, chance)
        check(state)


@pytest.mark.parametrize("style", Hare.styles)
def test_computer_players_finish_their_races(style):
    for players in range(2, 7):
        state = race([style] * players, seed=players, to_the_end=True)
        assert len(state.finishers) == players - 1
        assert state.turns < 50 * max(players, 4)


@pytest.mark.parametrize("style", Hare.styles)
def test_computer_players_beat_random_play(style):
    assert wins(style, None, players=3, games=20) >= 0.9
