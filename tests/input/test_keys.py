import pytest

from companion.dialogue.preferences import use_settings
from companion.input.held_keys import HeldKeys
from companion.menus import home
from companion.speech import Earcon, Notice
from companion.storage.settings import SettingsFile
from tests.driving import Driver, new_session, playing


def test_enter_alone_leaves_a_card_for_later_and_never_stops():
    game = playing(keys=True)
    assert game.press("1", "enter") == []
    assert game.state.dice == (1,)
    assert game.press("2", "4", "enter")[0] == "Ana’s card is left for later."


def test_a_digit_sounds_like_what_it_was_taken_for():
    game = playing(keys=True, rules="publisher")
    heard = game.listener.voice.heard
    earcons = []
    for keys in (["2", "enter"], ["2"], ["2"]):
        heard.clear()
        game.press(*keys)
        earcons.append(heard[0].earcon)
    assert earcons == [Earcon.CARD, Earcon.TURTLE, Earcon.DIE]


def test_any_key_cuts_speech_and_a_modifier_says_nothing():
    game = playing(keys=True)
    game.press("s", "z", "enter")
    assert game.press("left_shift") == []
    assert game.listener.voice.hushes == 4


def test_arrows_walk_the_ring():
    game = playing(keys=True)
    assert game.press("1", "0", "right")[0] == "Square 1: Ana; the 1 sticker."
    assert game.press("left") == ["Raft: Ben."]
    assert game.press("left") == ["Square 21: empty; the beach, 1 after the 20."]


def test_comma_and_period_step_through_what_was_said():
    game = playing(keys=True)
    game.press("2", "*", "1", "0", "4", "0")
    ana = ["Ana rolls 2.", "Ana, second die: 1.", "That makes 3, doubled: 6 squares."]
    ana += ["Ana, square 6.", "1 after the 5."]
    ben = ["Ben rolls 4.", "Ben, square 4.", "1 before the 5."]
    assert [game.press(key) for key in ",,."] == [ben, ana, ben]
    assert game.press(".") == ["Nothing was said after that."]


def test_learn_mode_keys_only_say_what_they_do():
    game = playing(keys=True)
    game.press("/", "7", "2")
    assert game.press("b") == ["B: Stop rolling"]
    game.press("3", "/", "/", "0", "0")
    assert (game.state.dice, game.said) == ((), ["Ana to roll."])


def test_settings_apply_at_once_and_are_remembered():
    game = playing(keys=True)
    game.press("/", "8", "3", "4", "5", "0", "enter")
    assert game.said[0] == "Words a minute: 450"
    game.press("8", "1", "8", "enter", "x", "0", "1", "2", "0", "0")
    assert game.said == ["À Ana de lancer."]
    assert game.press("x") == ["Ana : 0 œuf.", "Ben : 0 œuf."]
    assert game.press("v", "v") == ["Détail : bref", "À Ana."]
    stored = SettingsFile().load().settings
    assert (stored.rate, stored.language, stored.keys) == (450, "fr", {"scores": "x"})


@pytest.mark.parametrize("key", ["5", "+", "t", "T", "é", "É", "add"])
def test_a_key_that_has_a_job_cannot_be_given_another(key):
    game = playing(keys=True)
    use_settings(game.listener, minus_is_six=True)
    game.press("/", "8", "8", "1", "8", "enter", key)
    assert (game.ok, game.listener.settings.keys) == (False, {})


def test_the_first_launch_offers_both_languages_and_checks_the_keys():
    session = new_session(None, keys=True)
    first = Driver(session, home.home(session))
    assert [each.language for each in session.listener.voice.heard] == ["en", "fr", "en", "fr"]
    assert "pavé numérique" in first.press("2", "right")[0]
    first.press("6")
    stored = SettingsFile().load().settings
    assert (stored.language, stored.top_row) == ("fr", "1234567890")


def test_when_the_sound_comes_back_what_was_awaited_is_repeated():
    game = playing(keys=True)
    game.listener.voice.notices = [Notice.RECOVERED]
    assert game.wait(0.02) == ["The sound is back.", "Ana to roll."]


def acted(presses, typing=False):
    held, keys = HeldKeys(), []
    for key, time in presses:
        keys += held.due(time) + held.press(key, time, typing)
    return "".join(keys + held.due(99))


@pytest.mark.parametrize(("delay", "gap"), [(0.25, 0.033), (0.5, 0.09), (0.66, 0.04), (0.03, 0.03)])
def test_a_held_key_acts_once(delay, gap):
    assert acted([("3", 0), *(("3", delay + n * gap) for n in range(30))]) == "3"


def test_a_key_pressed_again_acts_again_and_in_order():
    assert acted([("1", 0), ("1", 0.3), ("1", 0.6), ("2", 0.65)]) == "1112"
    assert acted([("n", 0), ("n", 0.05), ("a", 0.1)], typing=True) == "nna"


def test_a_newcomer_who_hesitates_is_told_the_keys_once():
    game = playing(keys=True)
    assert game.wait(5) == []
    assert game.wait(2)[-1] == "Star repeats, and slash opens the menu."
    assert game.wait(20) == []
    game.press("3")
    assert game.wait(7) == ["Press 0 or B to stop. To roll again, key in the next die’s face."]
    game.press("0", "2")
    assert game.wait(10) == []


def test_players_who_know_the_keys_or_want_it_brief_are_not_coached():
    quick, brief = playing(keys=True), playing(keys=True, verbosity="brief")
    quick.wait(1)
    quick.press("3", "0")
    assert quick.wait(20) + brief.wait(20) == []


def test_the_end_says_how_to_play_again_and_the_same_table_does():
    game = playing(keys=True, deck=1, cards="virtual", rules="kit")
    first = game.table.journal.path
    assert game.press(*"124124")[-1].startswith("To play again, press slash and then 1.")
    assert game.press("/")[1] == "1. Play again"
    assert game.press("1")[-1] == "Ana to roll."
    assert (game.state.options.deck, game.state.over) == (1, False)
    assert game.table.journal.path != first


@pytest.mark.parametrize(
    ("name", "first", "dice"), [("mahe", "1 to 6: a die", True), ("hare", "A distance", False)]
)
def test_the_list_of_keys_starts_with_the_keypad_and_suits_the_game(name, first, dice):
    said = playing(keys=True, game=name).press("/", "7", "1")
    assert said[0].startswith(first)
    assert ("Plus or R: Roll a virtual die" in said) == dice


def test_a_child_alone_is_given_a_computer_to_play_with():
    session = new_session(keys=True, minus_is_six=False)
    menu = Driver(session, home.home(session))
    assert menu.press("1", "1", "1", "enter")[2] == "Which computer player?"
    assert menu.press("1")[0].startswith("Coco and Gentle play.")


def test_zero_goes_back_from_a_number_and_star_repeats_within_a_name():
    session = new_session(keys=True, minus_is_six=False)
    menu = Driver(session, home.home(session))
    assert menu.press("1", "1", "0")[:2] == ["0", "Which game?"]
    assert menu.press("1", "2", "A", "*")[-1].startswith("Name 1 of 2")
    assert menu.press("enter")[0] == "A."


def test_typed_lines_are_never_interrupted_but_their_end_says_how_to_go_on():
    game = playing(language="fr", deck=1, cards="virtual")
    assert game.wait(20) == []
    assert game.type(*"124124")[-1] == "Écris menu (rejouer), revoir ou quitter."
