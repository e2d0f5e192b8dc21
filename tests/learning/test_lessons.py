from dataclasses import replace

import pytest

from companion.editions import EDITIONS
from companion.learning.lesson import lesson
from companion.learning.menu import learn_menu
from companion.storage.settings import SettingsFile
from companion.table.commands import Undo
from tests.driving import Driver, assert_transcript, new_session, run

MAHE_SCRIPT = [*"402305420121320", "3"]
HARE_MOVES = ["2", "4", "5", "000", "4", "0", "4", "2", "00", "7", "3", "5"]
KEYS = {
    "mahe": [*MAHE_SCRIPT, *"120", *"34", *"52"],
    "hare": [key for move in HARE_MOVES for key in (*move, "enter")],
}


def learning(game="mahe", language="en", keys=True, **settings):
    session = new_session(language, keys, **settings)
    return Driver(session, lesson(session, EDITIONS[game]))


def test_every_game_has_a_lesson():
    assert all(edition.lesson for edition in EDITIONS.values())


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", KEYS)
def test_whole_lesson_on_a_keypad(game, language, home):
    child = learning(game, language)
    for key in KEYS[game]:
        child.press(key)
        assert child.ok, child.transcript[-4:]
    assert child.session.finished
    assert_transcript(f"lesson-{game}-{language}", child.transcript)
    assert not home.exists()


@pytest.mark.parametrize("game", KEYS)
def test_no_key_leads_off_the_script(game):
    child = learning(game)
    for wanted in KEYS[game]:
        table, seat = child.table, child.session.game
        if seat.news.cue is None:
            break
        if not child.entry:
            cue, played = seat.news.cue, len(table.history.steps)
            for key in [*"0123456789+-x", "left"]:
                assert child.press(key)
                if child.entry:
                    child.press("enter")
                if len(table.history.steps) > played:
                    action = table.history.steps[-1].action
                    assert cue.action in (action, type(action))
                    table.submit(Undo())
                seat.controls.clear()
                assert seat.news.cue is cue
        child.press(wanted)


def test_the_race_in_plain_mode_on_either_board():
    lines = ["go 2", "go 4", "go 5", "take", "go 4", "back", "go 4", "go 2", "give", "go 7"]
    transcripts = []
    for board in ("classic", "modern"):
        session = new_session()
        script = replace(EDITIONS["hare"].lesson, options={"rules": board})
        child = Driver(session, lesson(session, replace(EDITIONS["hare"], lesson=script)))
        child.type(*lines)
        assert child.state.finishers == (1,)
        transcripts.append(child.transcript[:-1])
    assert transcripts[0] == transcripts[1]


def test_a_wrong_key_is_refused_with_what_to_do():
    child = learning()
    asked = child.said[-1]
    assert child.press("3") == [
        "That is allowed, but this step of the lesson needs something else.",
        asked,
    ]
    assert child.press("9")[0].startswith("A die")
    assert child.press("*")[1:] == [asked]
    assert child.state.dice == ()


def test_undo_and_redo_move_through_the_script():
    child = learning()
    after = child.press(*"40")
    assert child.press("backspace")[-1] == "Ana stops. Key in 0."
    assert child.press("y")[1:] == after


def test_starting_again_and_leaving():
    child = learning()
    opening = child.said
    child.press(*"40")
    assert "Square 4: Ana." in child.press("/", "2")
    assert child.press("/", "0") == child.press("v")[1:] == ["Ben rolls a 2. Key in 2."]
    assert child.press("/", "4") == opening
    assert child.state.square_of(1) == 0
    child.press("q", "5")
    assert child.session.finished
    assert child.table is None


def test_working_out_a_move_in_a_lesson():
    child = learning(work_it_out=True)
    assert "Which square" in child.press("4", "0", "2", "3")[-1]
    said = child.press("1", "0", "enter")
    assert said[1:] == learning().press("4", "0", "2", "3")


def test_working_out_is_switched_and_remembered():
    session = new_session(keys=True)
    child = Driver(session, learn_menu(session))
    entry = next(line[0] for line in child.said if line.endswith("yourself: off"))
    child.press(entry)
    assert SettingsFile().load().settings.work_it_out
    assert f"{entry}. Work out each move yourself: on" in child.press("*")


def test_the_command_in_plain_mode():
    lines = ["1", *MAHE_SCRIPT[:-1], "circle and dot", *KEYS["mahe"][len(MAHE_SCRIPT) :], "0"]
    result = run("learn", "--game", "mahe", lines=lines)
    assert (result.returncode, result.stderr) == (0, "")
    assert "6 eggs for Ana" in result.stdout
    assert "you have played a whole game" in result.stdout
    assert result.stdout.endswith("Goodbye.\n")
