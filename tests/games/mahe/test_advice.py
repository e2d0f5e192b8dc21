from dataclasses import replace
from itertools import islice, product

import pytest

from companion.games import Player
from companion.games.mahe import Awaiting, ChooseTurtle, Die, Leave, Mahe, Stop, apply
from companion.games.mahe.advice import computer_action, first_turtle, rolls_on
from companion.games.mahe.expert import Expert
from companion.games.match import Match
from tests.games.mahe.positions import position, states

RULES = ["kit", "publisher"]


def test_each_style_rolls_on_in_its_own_way():
    for dice in [*product(range(1, 7)), *product(range(1, 4), repeat=2)]:
        state = position({19: (1, 2)}, dice)
        assert rolls_on(state, "steady") == (sum(dice) <= 3)
        assert rolls_on(state, "bold") == (sum(dice) <= 4)
        moods = {rolls_on(replace(state, moves=moves), "gentle") for moves in range(5)}
        assert moods == ({True} if dice == (1,) else {dice in ((2,), (3,)), False})


@pytest.mark.parametrize("rules", RULES)
def test_the_experts_choice_does_not_depend_on_the_seed(rules):
    kinds = set()
    for state in states(1, ["expert"] * 3, rules, deck=8):
        if state.awaiting in (Awaiting.CHOICE, Awaiting.TURTLE):
            actions = [computer_action(state, "expert", seed) for seed in range(12)]
            assert len({Die if isinstance(each, Die) else each for each in actions}) == 1
            kinds.add(type(actions[0]))
    assert kinds == {Die, Stop} | ({ChooseTurtle} if rules == "publisher" else set())


def test_the_expert_takes_a_sure_card_but_not_for_its_rider():
    assert not rolls_on(position({17: (1,)}, (1, 2)), "expert")
    assert rolls_on(position({17: (1, 2)}, (2, 2)), "expert")


def test_the_expert_stops_early_for_a_ride():
    assert rolls_on(position({10: (1,)}, (1, 2)), "expert")
    assert not rolls_on(position({10: (1,), 16: (2,)}, (1, 2)), "expert")


def test_a_riding_expert_decides_for_itself_and_not_for_the_mover():
    assert not rolls_on(position({17: (1, 2)}, (2, 2), rules="publisher"), "expert")


def test_a_card_for_the_leader_hurts_more():
    def gift(eggs):
        return Expert(position({17: (1, 2)}, (2, 2), eggs=eggs)).stopping((2, 2)).beach

    assert gift([(), (5, 5, 5)]) < gift([(), (), (5, 5, 5)])


def test_the_expert_ends_the_game_for_a_rider_only_if_it_then_wins():
    def last_race(own):
        squares = {17: (1, 2), 20: (3,)}
        return position(squares, (2, 2), eggs=[own, (), (4, 4)], cards_left=0)

    assert not rolls_on(last_race((5, 5)), "expert")
    assert rolls_on(last_race((3, 3)), "expert")


@pytest.mark.parametrize("stack", [(1, 2), (2, 1)])
def test_the_expert_moves_the_carrying_turtle_first(stack):
    assert first_turtle(position({3: stack}, players=2, rules="publisher"), "expert") == stack[0]


def test_the_expert_copes_with_unread_cards_a_spent_box_and_a_leaver():
    state = position({17: (1,)}, (1, 2), eggs=[(None,), (1, 2, 3, 4, 5, 6) * 5])
    state, _ = apply(state, Leave(2))
    assert not rolls_on(state, "expert")
    assert not rolls_on(replace(state, cards_left=0), "expert")


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("style", Mahe.styles)
def test_no_style_stalls_a_game(style, rules):
    for players in range(2, 8):
        *_, last = islice(states(players, [style] * players, rules), 2000)
        assert last.over


@pytest.mark.parametrize(
    ("styles", "rules", "least"),
    [(("steady", "gentle"), "kit", 0.6), (("expert", "steady"), "publisher", 0.6)],
)
def test_the_stronger_style_wins(styles, rules, least):
    players = [Player(style, style) for style in styles]
    match = Match(Mahe(), players, {"rules": rules, "cards": "virtual"}, seed=1)
    match.play(100)
    assert match.wins[0] > least
