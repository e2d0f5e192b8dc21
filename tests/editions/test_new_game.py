"""A game that the product has never heard of is registered once, and has everything."""

import json
import subprocess
import sys

import pytest

from companion.editions import EDITIONS, register
from companion.menus import home as main
from companion.text.words import CATALOGUES, typed_verbs
from companion.ui.terminal.app import CompanionApp
from tests.driving import Driver, new_session, playing
from tests.editions.pebbles import EDITION
from tests.menus.test_never_silent import Walk
from tests.ui.test_terminal import screen


@pytest.fixture
def registered():
    register(EDITION)
    yield
    del EDITIONS["pebbles"]
    CATALOGUES.pop()
    typed_verbs.cache_clear()


def main_menu():
    session = new_session(keys=True, minus_is_six=False)
    return Driver(session, main.home(session))


def test_by_keys_it_is_set_up_played_undone_left_resumed_and_won(registered):
    first = main_menu()
    assert first.press("1")[-1] == "3. Pebbles"
    assert first.press("3", "2", *"Ana", "enter", *"Ben", "enter", "enter")[-1] == "7 left, Ana."
    assert first.press("3") == ["Ana takes 3.", "4 left, Ben."]
    assert (first.press("4"), first.ok) == (["Take 1 to 3.", "4 left, Ben."], False)
    assert first.press("/", "1", "2") == ["Ben takes 2.", "2 left, Ana."]
    assert first.press("/", "9")[0] == "The game is saved."

    second = main_menu()
    assert second.press("1")[-1] == "2 left, Ana."
    assert second.press("backspace") == ["Put back 2.", "4 left, Ben."]
    assert second.press("1", "3")[:2] == ["Ana takes 3.", "Ana wins."]


def test_it_says_which_parts_it_lacks(registered):
    game = main_menu()
    game.press("1", "3", "2", *"Ana", "enter")
    assert "This game has no computer players." in game.press(*"@steady", "enter")
    game.press(*["backspace"] * len("@steady"), *"Ben", "enter", "enter")
    assert game.press("/", "6")[0].startswith("This game has no corrections.")


def test_by_lines_through_the_command(tmp_path):
    def run(*call, lines):
        command = [sys.executable, "-m", "tests.editions.pebbles", *call, "--json", "--voice=off"]
        done = subprocess.run(command, input=lines, capture_output=True, encoding="utf-8")
        assert (done.returncode, done.stderr) == (0, "")
        return [json.loads(line) for line in done.stdout.splitlines()]

    played = run("play", "--game", "pebbles", "--players", "Ana,Ben", lines="scoop\n9\n2\n")
    assert [(each["ok"], each["state"]["left"]) for each in played] == [
        *((True, 7), (True, 4), (False, 4), (True, 2))
    ]
    resumed = run("resume", "--lang", "fr", lines="annuler\nrafler\n1\n")
    assert [each["state"]["left"] for each in resumed[:4]] == [2, 4, 1, 0]
    assert resumed[3]["said"][:2] == ["Ana en prend 1.", "Ana gagne."]


def test_every_key_on_its_every_screen_is_answered(registered, home):
    walk = Walk("fr", "pebbles", home)
    walk.visit([], 3)
    assert (len(walk.screens) > 15, walk.silent) == (True, [])


async def test_the_screen_needs_no_drawing(registered):
    app = CompanionApp(playing(game="pebbles", keys=True).session)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("2")
        assert "5 left, Ben." in screen(app)
