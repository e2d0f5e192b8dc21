"""Sessions: two at one table, typed commands, and the view."""

import json
import subprocess
import sys
from dataclasses import asdict

import pytest

from companion.dialogue.preferences import use_settings
from companion.games import mahe
from companion.input.keymap import Key
from companion.menus import game, home
from companion.setup.opening import new_table
from companion.setup.replay import read_game
from companion.table.commands import Ask, Undo
from companion.text.words import Words
from tests.driving import Driver, new_session, plan, playing


@pytest.fixture
def pair():
    english, french = new_session("en", keys=True), new_session("fr", keys=True)
    table = new_table(english, plan(english))
    return [Driver(session, game.play(session, table)) for session in (english, french)]


def test_each_hears_the_game_in_its_own_words(pair):
    ana, ben = pair
    assert (ana.said[-1], ben.said[-1]) == ("Ana to roll.", "À Ana de lancer.")
    assert ana.press("4") == ["Ana rolls 4.", "Stop on square 4, or roll?"]
    assert ben.wait(0) == ["Ana fait 4.", "Stop case 4, ou tu relances ?"]
    assert ben.press("0")[0] == "Ana, case 4."
    assert ana.wait(0)[0] == "Ana, square 4."
    ben.press("backspace")
    assert ana.wait(0)[-1].endswith("Stop on square 4, or roll?")


def test_each_keeps_its_own_half_keyed_entry(pair):
    ana, ben = pair
    ana.press("1", "2", "4", "+", "5")
    ben.press("+", "1", "1")
    assert (ana.entry, ben.entry, ana.wait(0)) == ("5", "2", [])
    ben.press("backspace")
    ana.press("1")
    assert (ana.entry, ben.entry) == ("6", "1")
    ana.press("enter")
    assert (ana.state.eggs(0), ana.entry, ben.entry) == (6, "", "")


def test_questions_refusals_menus_and_cursors_stay_with_whoever_asks(pair):
    ana, ben = pair
    for key in ("s", "7", "right", "right", "/"):
        assert ana.press(key)
        assert ben.wait(0) == []
    assert ben.session.view().board.cursor is None
    ana.press("0")
    assert ana.session.view().board.cursor == 2
    ben.press("3")
    assert ana.wait(0)[0] == "Ana rolls 3."
    assert ana.session.view().board.cursor is None


def test_only_the_one_who_works_it_out_is_kept_waiting(pair):
    ana, ben = pair
    use_settings(ana.listener, work_it_out=True)
    ben.press("1")
    ana.wait(0)
    assert ben.press("2")[0] == "Ana, deuxième dé : 2."
    assert "Which square" in ana.wait(0)[0]
    assert [each.session.view().board.state.dice for each in pair] == [(1,), (1, 2)]


def test_the_journal_stays_open_until_the_last_has_left(pair):
    ana, ben = pair
    path = ana.table.journal.path
    ana.type("quit")
    ben.type(5, "quit")
    assert (read_game(path, Words("en")).history.state.dice, ana.wait(0)) == ((5,), [])
    session = new_session()
    assert Driver(session, home.resume(session, path)).said[0] == "Game resumed."


def test_a_key_a_line_and_a_command_do_the_same():
    answers = []
    for undo, scores in ((Key("u"), Key("s")), ("annuler", "scores"), (Undo(), Ask("scores"))):
        driver = playing()
        driver.play(mahe.Die(3))
        assert driver.session.handle(undo) and driver.session.handle(scores)
        assert not driver.session.handle(undo)
        answers.append(driver.wait(0))
    assert answers[0] == answers[1] == answers[2]
    assert answers[0][-2:] == ["There is nothing to undo.", "Ana to roll."]


def test_a_command_with_no_game_is_refused():
    session = new_session()
    driver = Driver(session, home.home(session))
    assert (driver.play(mahe.Stop())[0], driver.ok) == ("No game is in progress.", False)


def test_a_die_chosen_in_the_menu_is_not_taken_for_the_answer_to_a_sum():
    driver = playing(keys=True)
    use_settings(driver.listener, work_it_out=True)
    said = driver.press("1", "2", "/", "1", "2")
    assert (said[0], driver.ok) == ("First give your answer, or press Enter to hear it.", False)


def test_a_menus_view_is_plain_data():
    driver = playing(keys=True)
    driver.press("/", "down", "down")
    view = json.loads(json.dumps(asdict(driver.session.view())))
    assert (view["awaited"], view["entries"][view["current"]]) == ("Game menu", "Ask a question")


_BARE = """
import subprocess, sys, threading
threading.Thread.start = subprocess.Popen.__init__ = None
sys.modules.update(dict.fromkeys(["serial", "numpy", "psutil", "wakepy", "textual", "rich"]))
from companion.menus import home
from tests.driving import Driver, new_session
session = new_session()
driver = Driver(session, home.home(session))
driver.type(1, 1, 2, "Ana", "Ben", 1, 3, "stop", "ask what is a bust", "menu", 9, 1, 5, "menu", 9)
print(driver.state.square_of(1), driver.state.dice, driver.type(5, 1, 1)[0])
"""


def test_a_game_needs_no_thread_process_port_or_terminal():
    command = [sys.executable, "-X", "utf8", "-c", _BARE]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.stdout.startswith("3 (5,) Mahé"), done.stderr
