"""Finding a piece, rebuilding the board, and a newcomer's first tour."""

import pytest

from companion.dialogue.preferences import use_settings
from companion.games import hare
from companion.learning.tour import tour
from companion.menus import home
from companion.storage.settings import SettingsFile
from tests.driving import Driver, new_session, objects, playing, run
from tests.editions.mahe.test_narrator import arranged

FOUND = [
    "Léa, case 17, 2 cases après le 15, sur Tom.",
    "Avec Papa sur le dos.",
    "C’est la tortue 1, marquée par un point.",
]


@pytest.mark.parametrize("line", ["où est Léa ?", "ou est lea", "Je suis où ?", "où", "where Léa"])
def test_a_turtle_is_found_by_its_place_its_number_and_its_feel(line):
    assert arranged({17: [2, 1, 3]}, "Léa,Tom,Papa", language="fr").type(line) == [
        *FOUND,
        "À Léa de lancer.",
    ]


def test_the_key_goes_back_through_the_players_and_says_where_the_last_came_from():
    game = arranged({3: [1]}, keys=True)
    use_settings(game.listener, top_row="1234567890")
    game.press("4", "0")
    assert game.press("w")[0] == "Ben, on the raft."
    assert game.press("-")[::2] == ["Ana, square 7, 2 after the 5.", "It comes from square 3."]
    assert game.press("/", "3", "8", "3")[1] == "It is turtle 3, marked with three dots."


def test_a_stranger_is_not_taken_for_the_player_whose_turn_it_is():
    game = playing(language="fr")
    assert "Ana," not in game.type("où est Zoé ?")[0] and not game.ok


def test_a_pawn_is_found_too():
    game = playing("Ana,Ben,Chloé", game="hare")
    game.play(hare.PlacePawn(1, 1, 13))
    assert game.type("where is Ben?") == [
        "Ben, square 13, carrot.",
        "The square has a pointed square and three dots.",
        "The pawn is marked 2: two dots.",
        "Ana to move, from the start, with 68 carrots.",
    ]


def test_a_knocked_board_is_rebuilt_from_the_bottom_up():
    game = arranged({17: [3, 1]}, "Ana,Ben,Chloé", keys=True)
    before = game.state
    assert game.press("/", "3", "9")[-1].startswith("Gather all the turtles")
    assert [game.press("enter")[0] for _ in range(5)] == [
        "Turtle 2, Ben’s, marked with two dots: on the raft.",
        "Turtle 3, Chloé’s, marked with three dots: square 17, 2 after the 15.",
        "Turtle 1, Ana’s, marked with a dot: square 17, 2 after the 15, on Chloé.",
        "Pile 20 cards in the middle. I already know the eggs of the cards that were read.",
        "The board is back in place.",
    ]
    assert game.state is before


@pytest.mark.parametrize("name", ["mahe", "hare"])
def test_saying_that_the_board_fell_rebuilds_it(name):
    game = playing(language="fr", game=name)
    assert game.type("Le plateau est tombé !")[-1].startswith("Ramasse")
    assert game.type(0)[-1].startswith("À Ana")


@pytest.fixture
def no_desktop(monkeypatch, tmp_path):
    monkeypatch.setattr(home, "desktop_folder", lambda: tmp_path / "none")


def first_launch():
    session = new_session(newcomer=True)
    return Driver(session, home.home(session))


def test_a_first_launch_offers_a_first_game_once(no_desktop):
    assert first_launch().said[-4].startswith("First time?")
    assert SettingsFile().path.exists() and "Main menu" in first_launch().said


def test_the_tour_leads_to_the_lesson():
    session = new_session()
    user = Driver(session, tour(session))
    user.type(*"1" * 9)
    heard = " ".join(user.transcript)
    assert "To find the raft" in heard and "Three dots are turtle 3" in heard
    assert user.said[1] == "Shall we play the short game together?"
    assert "key in 4" in user.type("yes")[-1].lower()
    assert user.type("hint") == user.said[-1:] and "key in 4" in user.said[0].lower()


def test_the_offer_can_be_declined(no_desktop):
    assert "Main menu" in first_launch().type(3)


def test_a_script_is_only_told_of_it_and_a_program_not_at_all():
    said = objects(run("--json", "--lang", "en"))[0]["said"]
    assert "Main menu" in said and "First time" not in " ".join(said)
    lines = run("--plain", "--lang", "en", lines=[1]).stdout.splitlines()
    assert lines[1].startswith("First time?") and "Which game?" in lines


def test_set_up_says_each_name_back_and_lets_it_be_corrected():
    session = new_session()
    user = Driver(session, home.home(session))
    assert user.type(1, 1, 2, "Anna")[:2] == ["Anna.", "To correct a name: slash."]
    assert user.type("Bne")[0] == "Bne."
    assert "gives Bne" in user.type(0)[0]
    user.type("Ben", 7, 7, 1)
    assert user.said[0] == "A, N, N, A."
    assert user.type("Ana", 7, 8, 1, "Ahna")[-1].startswith("Ana and Ben play.")
    assert user.listener.voice.heard[-1].text.startswith("Ahna and Ben play.")
