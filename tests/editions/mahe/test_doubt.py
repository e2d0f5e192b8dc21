"""Whose move it is and who gains are never in doubt, and a forgotten stop is mended."""

import pytest

from companion.dialogue.preferences import change_settings
from companion.games.mahe import Die, PlaceTurtle, StartLastRace, Stop
from companion.menus import home
from companion.text.words import LANGUAGES, VERBOSITIES
from tests.driving import Driver, new_session, objects, playing, run
from tests.editions.mahe.test_narrator import arranged, played_out

THREE = "Ana,Ben,Chloé"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("verbosity", VERBOSITIES)
@pytest.mark.parametrize("last_race", [False, True])
def test_a_choice_names_the_rider_who_would_lay(language, verbosity, last_race):
    game = arranged({19: [1, 3]}, language=language, verbosity=verbosity)
    if last_race:
        game.play(StartLastRace())
    assert "Chloé" not in game.type(1)[-1]
    assert "Chloé" in game.type(1)[-1]
    assert "Chloé" in game.type("*")[-1]
    assert "Chloé" in game.type("odds")[-1]


def test_a_choice_says_what_the_mover_would_win():
    game = arranged({19: [1]}, language="fr")
    assert game.type(2)[-1] == "Stop case 21, pour pondre, ou tu relances ?"
    game.play(StartLastRace())
    assert game.said[-1] == "Stop case 21, pour pondre les 7 derniers œufs, ou tu relances ?"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("verbosity", VERBOSITIES)
@pytest.mark.parametrize("dice", ["keys", "virtual"])
def test_every_die_and_every_star_names_the_mover(language, verbosity, dice):
    game = playing(THREE, language, verbosity=verbosity, dice=dice, cards="virtual", deck=3)
    while not game.state.over:
        name = game.state.players[game.state.seat].name
        assert name in game.type("*")[-1]
        assert name in game.type("stop" if sum(game.state.dice) > 3 else "+")[0] or (
            game.table.history.steps[-1].action == Stop()
        )


def test_a_question_gets_shorter_and_comes_back_in_full():
    game = playing(THREE, "fr")
    assert game.type(2)[-1] == "Stop case 2, ou tu relances ?"
    game.type("stop", *[3, "stop", 4, "stop", 5, "stop", 6, "stop"])
    assert game.type(2) == ["Chloé fait 2.", "Stop en 6 ?"]
    full = "C’est à Chloé, qui a déjà fait 2. Stop case 6, ou tu relances ?"
    assert game.type("*")[1:] == game.type(9)[1:] == [full]


def test_resuming_names_the_mover_and_the_dice():
    playing(THREE, "fr").type(4, "stop", 3, "quit")
    session = new_session("fr")
    assert (
        Driver(session, home.resume(session, None))
        .said[-1]
        .startswith("C’est à Ben, qui a déjà fait 3.")
    )


def actions(game):
    return [step.action for step in game.table.history.steps]


@pytest.mark.parametrize("strays", [[2], [4], [6], [2, "stop"]])
@pytest.mark.parametrize("line", ["stop oublié", "j’ai oublié de dire stop", "forgot to stop"])
def test_a_forgotten_stop_is_mended_in_one_step_and_saved(strays, line):
    game = playing(THREE)
    assert game.type(3, *strays, line)[0] == "Corrected: Ana had stopped."
    assert actions(game) == [Die(3), Stop(), Die(strays[0]), *[Stop()] * len(strays[1:])]
    game.type("quit")
    session = new_session()
    assert Driver(session, home.resume(session, None)).state == game.state


def test_a_stop_that_wins_a_card_leaves_the_die_to_be_given_again():
    game = arranged({19: [1]})
    said = game.type(3, 2, "forgot to stop")
    assert "give me the 2 again" in said[0] and "how many eggs" in said[-1]


@pytest.mark.parametrize("lines", [[], [3], [3, "stop"], [3, "stop", 2]])
def test_with_no_stray_die_nothing_is_mended(lines):
    game = playing(THREE)
    game.type(*lines)
    before = game.state
    assert game.type("forgot to stop")[0] == "There is no forgotten stop to mend."
    assert game.state is before


def test_a_long_silence_is_spoken_of_and_changes_no_key():
    game = playing(THREE, keys=True, verbosity="brief")
    game.press("3")
    assert game.wait(20) == ["Ana, are you stopping? Then press 0."]
    assert game.press("2")[-1] == "If that die is not Ana’s, press F."
    game.wait(3)
    game.press("enter")
    game.type("yes")
    assert actions(game) == [Die(3), Die(2)]
    game.press("f")
    assert actions(game) == [Die(3), Stop(), Die(2)]


def test_a_quick_die_and_a_slow_table_are_not_doubted():
    game = playing(THREE, keys=True, verbosity="brief")
    for seconds in (10, 15, 20):
        game.press("1")
        assert game.wait(seconds) == []
        assert "If that die" not in game.press("2")[-1]
        game.wait(3)
        game.press("enter", "0")
    assert game.state.moves == 3


def test_the_key_and_the_menu_mend_it_too():
    for keys in (["f"], ["/", "6", "8"]):
        game = playing(THREE, keys=True)
        game.press("3", "2", *keys)
        assert actions(game) == [Die(3), Stop(), Die(2)]


@pytest.mark.parametrize("verbosity", VERBOSITIES)
def test_the_winner_is_named_once_and_again_only_on_request(verbosity):
    game = played_out(playing(THREE, verbosity=verbosity, deck=2), 1)
    [winner] = (game.state.players[seat].name for seat in game.state.winners)
    assert sum("win" in line or "won" in line for line in game.said) == 1
    for line in (3, "ok", "nonsense", "help", "verbosity"):
        assert winner not in " ".join(game.type(line))
    assert winner in game.type("*")[-1]


def test_a_program_is_answered_once_for_a_mended_stop():
    answers = objects(run("play", "--players", THREE, "--json", lines=[3, 6, "forgot to stop"]))
    assert (len(answers), answers[-1]["state"]["squares"]) == (4, {"3": [1]})


def test_a_stop_is_mended_after_a_hasty_enter_has_put_off_the_card():
    game = arranged({17: [1]})
    game.session.listener.update_front_end(keys=True)
    game.press("1", "6", "enter")
    assert game.state.unread_of(0) == 1
    game.press("f")
    assert actions(game)[-3:] == [Die(1), Stop(), Die(6)] and not game.state.cards


@pytest.mark.parametrize(("face", "choice"), [(1, "roll"), (6, "stop")])
def test_a_computer_on_top_says_what_it_chooses(face, choice):
    game = playing("Ana,@steady,Ben,Chloé", rules="publisher", cards="virtual")
    for turtle in (1, 2):
        game.play(PlaceTurtle(turtle, 4))
    assert f"Steady, on top, chooses to {choice}." in game.type(face)


def test_two_dice_in_one_line_do_not_sound_played():
    game = playing(THREE, "fr")
    assert game.type("j’ai fait 2 et 3")[0].startswith("Je ne comprends pas")
    assert game.type("combien j’ai d’œufs ?")[0].startswith("Ana")


def test_help_in_the_middle_of_a_sum_is_about_the_sum():
    game = playing(THREE)
    change_settings(game.session.listener, work_it_out=True)
    game.type(3, 1)
    assert game.type("help")[0].startswith("First give your answer")


def test_whose_turn_names_the_piece_that_is_awaited():
    game = playing("Ana,@gentle,@steady", keys=True)
    game.press("3", "0")
    said = " ".join(game.press("t"))
    assert "Gentle" in said and "Steady" not in said
