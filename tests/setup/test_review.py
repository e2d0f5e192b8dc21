"""Before a game: the players, the length, the presets and the laying-out."""

import re
from dataclasses import replace
from statistics import mean

import pytest

from companion.editions import EDITIONS
from companion.editions.mahe import setup as length
from companion.games.mahe import new_game as mahe_game
from companion.groups.group import existing_group
from companion.menus import new_game
from companion.setup.layout import lay_out
from companion.setup.plan import Plan
from companion.storage import presets
from companion.text.words import LANGUAGES
from tests.driving import Driver, new_session, plan
from tests.simulation.mahe_games import moves_played
from tests.workshop.kits import board, calibrated, tray
from tests.workshop.volunteer import wired


def reviewing(players="Ana,Ben", language="en", keys=True, **options):
    session = new_session(language, keys)

    def dialogue():
        ready = yield from new_game.review(session, plan(session, players, **options))
        yield from new_game.start(session, ready)

    return Driver(session, dialogue())


def test_the_plus_key_seats_a_computer_player():
    session = new_session(keys=True)

    def dialogue():
        yield from new_game.start(session, Plan(EDITIONS["mahe"]))

    user = Driver(session, dialogue())
    assert "plus sign" in user.press("2", "enter")[-1]
    assert user.press("+", "enter", "0")[-1].startswith("Name 2 of 2")
    user.press("+", "enter", "1")
    assert [(p.name, p.computer) for p in user.state.players] == [
        ("Coco", None),
        ("Gentle", "gentle"),
    ]


def test_players_are_added_reordered_and_saved_with_their_verbosity():
    user = reviewing()
    user.press("7", "2", "3", "7", "1", "enter", "7", "3", "1", "7", "4", "3")
    assert user.press("7", "5", "1", "3")[0] == "Coco: teaching"
    user.press("6", "7", "3", "1", "7", "6", "enter", "enter")
    seats = user.table.history.header.players
    assert [(s.name, s.verbosity) for s in seats] == [
        ("Coco", "teaching"),
        ("Ben", None),
        ("Steady", None),
    ]
    group = existing_group("Group 1")
    assert (tuple(group.seats), group.record.last.options) == (
        seats[:2],
        {"turtles": [[7], [3], [1]]},
    )


def test_turtles_survive_a_verbosity_but_not_a_new_order():
    user = reviewing(turtles=[[4], [6]])
    assert "usual order" not in " ".join(user.press("7", "5", "1", "1"))
    assert user.press("7", "4", "2")[0] == "Who has which turtle: back to the usual order."
    user.press("7", "3")
    assert not user.ok and "not 1" in user.said[0]


@pytest.mark.parametrize(("players", "deck", "rules"), [(2, 20, "kit"), (3, 6, "publisher")])
def test_the_estimate_follows_simulated_games(players, deck, rules):
    played = mean(moves_played(players, deck, seed, rules) for seed in range(30))
    state = mahe_game(list("abc")[:players], deck=deck, rules=rules)
    assert length.moves(state) == pytest.approx(played, rel=0.1)


@pytest.mark.parametrize(("players", "deck"), [("A,B", 9), ("A,B,C,D,E,F,G", 7)])
def test_the_short_game_fits_the_table(players, deck):
    user = reviewing(players)
    said = user.press("8", "1")
    assert said[0] == f"Number of cards: {deck}" and re.search("About 1[456] minutes", said[1])


def test_a_game_that_cannot_tell_its_length_has_no_estimate_or_short_game(monkeypatch):
    monkeypatch.setitem(EDITIONS, "mahe", replace(EDITIONS["mahe"], length=None))
    user = reviewing()
    assert user.said[0] == "Ana and Ben play. Enter starts."
    assert user.press("8") == ["Presets", "1. Save these options as a preset"]


def test_a_preset_is_saved_used_and_deleted():
    reviewing(deck=5, cards="virtual", turtles=[[4], [6]]).press("8", "2", "enter")
    user = reviewing("Eva,Luc,Max")
    assert user.press("8", "2")[:2] == ["Cards: drawn by the companion", "Number of cards: 5"]
    user.press("8", "4", "1", "2")
    assert presets.read_presets()[0][0].options == {"deck": 5, "cards": "virtual"}
    user.press("8", "4", "1", "1")
    assert presets.read_presets() == ([], [])


def test_a_version_1_preset_opens_beside_a_damaged_one(preset_file):
    preset_file.with_name("bad.json").write_text("{")
    user = reviewing()
    assert user.press("8")[0] == "bad.json is damaged at line 1, so I leave it alone."
    user.press("2", "enter")
    assert (user.state.options.rules, user.state.options.deck) == ("publisher", 4)


def test_laying_out_follows_the_options():
    user = reviewing(rules="publisher", deck=8)
    pile = user.press("9", "1", "2", "enter", "enter", "enter", "enter")[0]
    assert "Count out 8" in pile and "stickers up" in pile
    assert "Ben takes turtles 3 and 4." in user.press("enter", "enter")[0]
    assert user.press("2", "2") == [pile]
    assert user.press("enter", "enter", "enter", "enter")[0] == "All is ready."


def test_square_7_tells_the_hare_boards_apart():
    user = reviewing(game="hare")
    assert "What is on square 7?" in user.press(user.said[-1][0], "1", "enter")[0]
    assert "two pawns" in user.press("2")[1]
    user.press("0", "enter")
    assert user.table.history.header.options["rules"] == "modern"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", EDITIONS)
def test_every_guide_can_be_heard_to_its_end(game, language):
    session = new_session(language)
    user = Driver(
        session, lay_out(EDITIONS[game].layout, session.listener, plan(session, game=game))
    )
    user.type(*"1" * len(EDITIONS[game].layout.steps))
    assert user.said == [session.listener.words.text("layout-done")]


@pytest.mark.parametrize("has_tray", [False, True])
def test_the_set_up_says_where_the_dice_will_come_from(has_tray):
    session, _ = wired(calibrated(tray() if has_tray else board()))
    user = Driver(session, new_game.review(session, plan(session)))
    assert any("keyed in" in line for line in user.said if "Dice" in line) != has_tray
