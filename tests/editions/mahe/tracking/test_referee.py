"""The convention, at the dice tray of the build guide, through the wire and the sensing."""

from random import Random

import pytest

from companion.menus.home import resume
from companion.storage.formats import write_model
from devices.simulated.kit import SimulatedKit
from tests.driving import Driver, new_session
from tests.editions.mahe.tracking.sensed import NO_CUP, OLDER, TRAY, tray
from tests.workshop.volunteer import remembered, wired


@pytest.mark.parametrize("build", [TRAY, NO_CUP])
def test_dice_count_in_turn_and_the_button_ends_the_move(build):
    game = tray(build)
    assert game.roll(1, 2) == ["2, for Ana.", "Stop on square 2, or roll?"]
    assert game.roll(2, 3)[0] == "3, Ana’s second die."
    assert game.button() == ["To end your move, take the dice out first."]
    assert game.take_out() + game.wait(120) == []
    assert game.button() == ["Ana, square 10.", "The 10 sticker.", "Ben to roll."]
    assert game.button() == ["Ben to roll."]
    assert game.roll(1, 4, cup=False)[0] == "4, for Ben."
    assert game.record == [2, 3, "stop", 4]


def test_the_face_goes_ahead_of_the_news():
    game = tray()
    game.roll(1, 2)
    assert next(each for each in game.listener.voice.heard if each.text == "2, for Ana.").ahead


def test_a_kit_with_no_button_plays_by_the_same_rule_with_zero():
    game = tray(OLDER)
    game.roll(1, 4)
    game.take_out()
    assert game.press("0")[0] == "Ana, square 4."
    game.roll(1, 6)
    game.roll(2, 6)
    assert (game.type("stop")[0], game.ok) == (
        "There is no roll to stop. Take the dice out first.",
        False,
    )
    game.take_out()
    assert (game.type("0"), game.ok) == (["Chloé to roll."], True)
    game.roll(1, 6)
    assert game.press("0")[0] == "Chloé, square 6."  # at once, with the die still in
    game.roll(1, 1)
    assert (game.record, bool(game.table.halt)) == ([4, "stop", 6, 6, 6, "stop"], True)


def test_the_cup_and_another_face_play_a_forgotten_stop():
    game = tray()
    game.roll(1, 4)
    said = game.roll(1, 2)
    assert (said[0], said[-2], game.record) == ("Ana, square 4.", "2, for Ben.", [4, "stop", 2])


@pytest.mark.parametrize(
    ("options", "face", "cup"),
    [
        ({}, 4, True),
        ({}, 2, False),
        ({"players": "Ana,@steady,Ben"}, 2, True),
        ({"cards": "keys", "squares": {20: [1]}}, 2, True),
    ],
    ids=["same face", "no cup", "a computer is next", "a card is next"],
)
def test_otherwise_a_forgotten_stop_halts(options, face, cup):
    game = tray(**options)
    game.roll(1, 4)
    assert game.roll(1, face, cup)[0].startswith("Pause. I cannot tell if that die was rolled")
    assert game.record == [4]


def test_a_die_felt_in_a_later_well_is_ignored():
    game = tray()
    game.roll(1, 2)
    game.roll(2, 3)
    assert (game.roll(2, 3, cup=False), game.record, game.table.halt) == ([], [2, 3], None)


def test_a_die_knocked_while_the_cup_is_up_is_not_the_next_players():
    game = tray()
    game.roll(1, 2)
    game.kit.lift_cup()
    game.wait(0.3)
    game.roll(1, 5, cup=False)
    game.kit.set_cup()
    game.kit.seat(2, 1)
    game.wait(1)
    assert (game.record, bool(game.table.halt)) == ([2], True)


def test_the_next_players_die_in_well_2_is_not_a_second_die():
    game = tray()
    game.roll(1, 2)
    game.take_out()
    assert game.roll(2, 3)[0].startswith("Pause. I thought that move was ending")
    assert game.record == [2]


def test_a_die_that_was_in_the_hand_during_the_press_is_not_the_next_players():
    game = tray()
    game.roll(1, 2)
    game.finish()
    assert game.roll(1, 2, cup=False)[0].startswith("Pause. I cannot tell")
    game.take_out()
    game.press("2")
    assert game.roll(1, 2, cup=False)[0] == "2, for Ben."


def test_a_press_for_a_die_that_did_not_count_halts_again():
    game = tray()
    game.roll(2, 4, cup=False)
    game.take_out()
    game.press("1")
    assert game.button()[0] == "Pause. I have no die for this move yet."


def askew(build=TRAY):
    game = tray(build)
    game.kit.seat_askew(1)
    assert game.wait(1) == ["Push that die flat, without lifting it."]
    return game


def test_a_die_askew_counts_once_it_is_pushed_flat_or_keyed():
    game = askew()
    game.kit.seat(1, 3, seconds=0.4)
    assert game.wait(1)[0] == "3, for Ana."
    game = askew()
    game.press("3")
    assert game.finish()[0] == "Ana, square 3."


@pytest.mark.parametrize(
    "then",
    [
        lambda game: game.button(),
        lambda game: game.take_out(),
        lambda game: game.roll(1, 5),
        lambda game: game.roll(2, 5, cup=False),
    ],
    ids=["press", "lifted out", "cup", "another die"],
)
def test_a_die_left_askew_halts(then):
    game = askew()
    assert (then(game)[0], game.record) == ("Pause. I could not read the die in well 1.", [])


def in_the_wrong_well():
    game = tray()
    assert game.roll(3, 4) == ["Move that die to well 1, same face up."]
    game.take_out()
    return game


def test_a_die_in_the_wrong_well_counts_once_it_is_moved():
    assert in_the_wrong_well().roll(1, 4, cup=False)[0] == "4, for Ana."


@pytest.mark.parametrize(
    "then",
    [
        lambda game: game.roll(1, 5, cup=False),
        lambda game: game.roll(2, 4, cup=False),
        lambda game: game.roll(1, 4),
        lambda game: game.button(),
    ],
    ids=["another face", "another well", "cup", "press"],
)
def test_anything_else_after_the_wrong_well_halts(then):
    game = in_the_wrong_well()
    assert then(game)[0] == "Pause. A die went in well 3, and I was waiting at well 1."
    assert game.record == []


def test_a_die_that_may_not_have_been_rolled_is_never_called_to_the_right_well():
    assert tray().roll(3, 4, cup=False)[0].startswith("Pause. A die went in well 3")


def test_a_die_that_did_not_count_can_be_seated_again_after_the_halt():
    game = tray()
    game.roll(1, 3)
    game.roll(1, 3)  # Ben's, and Ana has not pressed
    game.press("1")
    game.finish()
    assert game.roll(1, 3, cup=False)[0] == "3, for Ben."


def test_a_keyed_die_that_is_also_seated_counts_once():
    game = tray()
    game.roll(1, 2)
    game.press("3")
    assert (game.roll(2, 3, cup=False), game.record) == ([], [2, 3])


def winning_a_card():
    game = tray(squares={20: [1]}, cards="keys")
    game.roll(1, 2)
    game.finish()
    assert game.roll(1, 5)[0] == "5. It will count in a moment."
    return game


@pytest.mark.parametrize("card", ["3", "later"])
def test_a_die_waits_for_a_keyed_card(card):
    game = winning_a_card()
    game.wait(300)
    game.type(card)
    assert (game.wait(0.1)[0], game.record) == ("5, for Ben.", [2, "stop", 5])


def test_a_second_die_before_the_card_halts_and_the_card_is_still_awaited():
    game = winning_a_card()
    assert game.roll(2, 1)[0].startswith("Pause. I was not ready")
    game.take_out()
    game.press("2")
    assert (game.table.halt, game.state.awaiting, game.record) == (None, "card", [2, "stop"])


def test_with_two_turtles_each_a_die_waits_for_the_choice_of_turtle():
    game = tray(players="Ana,Ben", rules="publisher")
    game.roll(1, 4)
    game.press("2")
    game.finish()
    assert game.roll(1, 3)[0] == "3, for Ana."
    game.finish()
    assert (game.state.square_of(2), game.state.square_of(1), game.state.seat) == (4, 3, 1)


def test_a_press_after_her_own_move_never_stops_the_computer_that_she_rides():
    game = tray(players="Dan,@steady,Ana,Ben", rules="publisher", squares={5: [2, 3]})
    game.roll(1, 6)
    game.roll(2, 6)
    assert (game.state.seat, game.state.to_act, len(game.state.dice)) == (1, 2, 1)
    assert game.finish()[0] == "This move is not over. To stop it, key 0."
    assert game.roll(2, 1)[0].startswith("1, Steady’s second die")


def test_a_computers_turtle_is_awaited_and_the_next_die_goes_on():
    game = tray(players="Ana,@steady")
    game.roll(1, 4)
    game.finish()
    assert game.session.game.piece
    game.button()
    assert game.session.game.piece
    assert "3, for Ana." in game.roll(1, 3)


def test_the_quiz_keeps_its_digits_and_a_press_gives_nothing_away():
    game = tray(session=new_session(keys=True, work_it_out=True))
    game.roll(1, 2)
    [question] = game.roll(2, 3)
    game.press("1", "0")
    assert game.record == [2, 3]
    game.press("enter")
    [question] = game.roll(3, 6)
    assert game.finish() == [question]


def test_an_undone_die_is_taken_out_and_the_next_counts():
    game = tray(NO_CUP)
    game.roll(1, 2)
    game.roll(2, 3)
    game.press("backspace")
    assert game.wait(5) == ["Take the die out of well 2."]
    game.roll(2, 1)
    assert game.record == [2, 1]


def test_an_undone_stop_is_not_played_again_by_a_second_press():
    game = tray()
    game.roll(1, 2)
    game.finish()
    game.press("backspace")
    game.button()
    assert game.record == [2]


def test_dice_that_lie_there_at_the_start_do_not_count():
    game = tray(before=lambda kit: kit.seat(1, 5))
    assert (game.opening[-1], game.record) == (
        "Before that, take the dice out, and press the button or 0.",
        [],
    )
    game.finish()
    assert game.roll(1, 4, cup=False)[0] == "4, for Ana."


@pytest.mark.parametrize("dice", [{}, {1: 2}, {1: 2, 2: 3}])
def test_on_resuming_nothing_in_the_wells_counts(dice, tmp_path):
    game = tray(save=tmp_path / "game.jsonl")
    game.roll(1, 2)
    game.type("quit")
    kit = SimulatedKit(3, **TRAY)
    for well, face in dice.items():
        kit.seat(well, face)
    session, _ = wired(kit)
    write_model(game.link.calibration, remembered())
    again = Driver(session, resume(session, tmp_path / "game.jsonl"))
    assert ("Take the die out of well 2." in again.wait(1)) == (2 in dice)
    kit.clear(2)
    again.wait(1)
    kit.seat(2, 3)
    again.wait(1)
    assert (again.state.dice, bool(again.table.halt)) == (
        ((2,), True) if 2 in dice else ((2, 3), False)
    )


def test_the_convention_is_taught_until_a_round_has_been_played():
    game = tray()
    assert game.opening[-2].startswith("Here is how we play. Roll each die with the cup")
    for face in (1, 2, 3, 4, 5, 6):
        game.roll(1, face)
        game.finish()
    game.session.close()
    assert tray().opening[-2].startswith("When you have finished")


def test_no_pause_of_any_length_changes_the_record():
    def played(chance, pauses):
        game = tray()
        gestures = [
            lambda: game.kit.seat(len(game.state.dice) + 1, chance.randint(1, 3)),
            lambda: game.kit.clear(chance.randint(1, 3)),
            lambda: [game.kit.clear(well) for well in (1, 2, 3)],
            *(game.kit.press, game.kit.lift_cup, game.kit.set_cup),
            lambda: game.table.halt and game.take_out() + game.press(str(game.state.seat + 1)),
        ]
        for _ in range(150):
            chance.choice(gestures)()
            game.wait(0.3 + pauses.choice([0, 0, 0, 0, 0, 1, 3]))
        return game.record

    hasty, slow = (played(Random(1), Random(pauses)) for pauses in (1, 2))
    assert hasty == slow and "stop" in hasty
