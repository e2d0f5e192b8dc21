"""A sensed game on the simulated kit, with a key for each gesture."""

import random

import pytest

from companion.menus.kit import kit_menu, play_by_hand
from tests.driving import Driver, new_session, plan


class Player(Driver):
    def __init__(self, language="en", keys=True, seed=1, **options):
        session = new_session(language, keys)
        super().__init__(
            session, play_by_hand(session, plan(session, "Ana,Ben,Chloé,Dan", seed=seed, **options))
        )
        self.wait(2, 0.1)

    def do(self, *gestures):
        """Each once the last has been felt. Gives all that was said."""
        start = len(self.transcript)
        for gesture in gestures:
            (self.press if self.listener.front_end.keys else self.type)(gesture)
            while self.session.busy:
                self.wait(0.1, 0.1)
        return " ".join(self.transcript[start:])


@pytest.mark.parametrize(
    ("language", "keys", "gestures"),
    [
        ("en", True, "+ 3 + 2 e 0 m"),
        ("en", False, "cup 3 roll 2 out stop move"),
        ("fr", False, "gobelet 3 gobelet 2 retirer 0 déplacer"),
    ],
)
def test_a_move_reaches_the_game_through_the_sensors(language, keys, gestures):
    player = Player(language, keys)
    player.do(*gestures.split())
    player.wait(3, 0.1)
    assert [player.table.summary()[name] for name in ("squares", "to_act")] == [{"10": [1]}, "Ben"]
    assert player.table.board == "agrees"


def test_with_the_cable_out_the_sensors_see_nothing_until_it_is_back():
    player = Player()
    player.do(*["+", "3", "e", "0", "j"])
    player.wait(4, 0.1)
    player.do("n")
    player.wait(4, 0.1)
    assert (player.table.board, player.table.doubted) == ("lost", [])
    player.do("j")
    player.wait(6, 0.1)
    assert sorted(player.table.doubted) == [3, 4]


@pytest.mark.parametrize(
    ("gestures", "said", "halts"),
    [("+ x", "Push that die flat", False), ("+ 4 z", "it does not count", True)],
)
def test_a_slip_is_caught(gestures, said, halts):
    player = Player()
    assert said in player.do(*gestures.split())
    assert bool(player.table.halt) == halts


def test_a_square_that_disagrees_is_marked_until_the_turtle_is_moved():
    player = Player()
    player.do(*["+", "3", "e", "0", "n"])
    player.wait(4, 0.1)
    assert sorted(player.session.view().board.doubted) == [3, 4]
    player.do("m")
    player.wait(4, 0.1)
    assert not player.session.view().board.doubted


def test_keys_that_come_faster_than_hands_are_done_in_their_order():
    player = Player()
    player.press(*["+", "3", "+", "2", "e", "0", "m"])
    player.wait(8, 0.1)
    assert player.table.summary()["squares"] == {"10": [1]}


def test_a_whole_game_is_played_with_no_halt():
    player, dice = Player(deck=3), random.Random(1)
    while not player.state.over:
        player.do("+", str(dice.randint(1, 6)), "e", "0")
        assert not player.table.halt
        if not player.state.over:
            player.do("m")
    assert player.table.summary()["over"]


def test_it_is_the_first_entry_of_the_kits_menu_and_needs_no_port():
    session = new_session(keys=True)
    assert Driver(session, kit_menu(session)).press("1")[0].startswith("This kit is simulated")


def test_after_an_undo_the_turtle_is_moved_back_to_the_raft():
    player = Player()
    player.do(*["+", "3", "e", "0", "m", "u", "u"])
    assert "You move to the raft." in player.do("m")


def test_a_halts_answer_tapped_twice_seats_no_die():
    player = Player()
    player.do(*["+", "4", "z", "e", "1", "1"])
    assert not player.table.halt
    assert player.session.view().status[-1] == "Tray: [ ] [ ] [ ]"
