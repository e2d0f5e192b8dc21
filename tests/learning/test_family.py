"""A child's evenings at home: her first game, coming back, her records, and looking back."""

from dataclasses import replace

import pytest

from companion.games import Player
from companion.games.mahe import Card, Mahe
from companion.games.mahe import new_game as new_mahe
from companion.groups.family import the_family
from companion.groups.records.progress import Learner, load_progress
from companion.learning.records import _beaten
from companion.storage.files import data_folder
from companion.text.words import LANGUAGES
from tests.driving import playing, run
from tests.evenings import first_evening, launch, to_the_end
from tests.school import choose, class_of


def new_game(child, *keys):
    child.press("2" if child.session.view().entries[1].startswith("Another") else "1", "1", *keys)
    return child


@pytest.fixture(autouse=True)
def _no_desktop(monkeypatch, tmp_path):
    monkeypatch.setattr("companion.menus.home.desktop_folder", lambda: tmp_path / "none")


def test_she_rolls_for_real_and_each_thing_is_taught_once_when_it_happens():
    child = first_evening()
    assert child.said == ["Roll a die for real, and key in its face. Léa to roll."]
    assert child.press("6")[-1].startswith("Now you choose. Key 0 to stop")
    assert "which is more than 7" in child.press("6")[1]
    heard = " ".join(to_the_end(child).transcript)
    for lesson in (
        "Backspace takes it back",
        "press F",
        "passing the beach wins",
        "Now you choose",
    ):
        assert heard.count(lesson) == 1, lesson


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", "12")
def test_the_next_day_one_key_goes_on_and_the_day_after_one_key_plays_again(game, language):
    child = first_evening(game, language)
    child.press("3", *["enter"] * (game == "2"))
    state = child.state
    child.session.close()
    child = launch(language)
    child.press("enter")
    assert child.state == state
    to_the_end(child).session.close()
    child = launch(language)
    child.press("enter")
    assert (child.state.players, child.table.history.steps) == (state.players, [])
    assert child.table.history.seats()[0].pupil == the_family().members["Léa"].id


def test_names_are_offered_again_by_enter_and_by_number():
    new_game(launch(), "2", *"Ana", "enter", *"Ben", "enter", "enter").session.close()
    before = the_family().members
    child = new_game(launch(), "3")
    assert child.said[1].endswith("1, Ana. 2, Ben.")
    child.press("2", "enter", "enter", *"Zoé", "enter", "enter")
    seats = child.table.history.seats()
    assert [seat.name for seat in seats] == ["Ben", "Ana", "Zoé"]
    assert [seat.pupil for seat in seats[:2]] == [before["Ben"].id, before["Ana"].id]


def test_her_practice_is_kept_with_no_group_to_choose():
    first_evening().session.close()
    child = launch()
    assert choose(child, "Learn", "Practi")[1:] == ["1. Léa", "2. Someone else"]
    child.press("1", "1", "2", "1", "enter")
    assert load_progress(the_family().members["Léa"]).totals() != Learner()


def test_a_record_is_told_when_it_beats_an_earlier_game_and_a_milestone_once():
    child = new_game(launch(), "2", *"Ana", "enter", *"Ben", "enter", "enter")
    assert not any("longest" in line for line in child.press("3", "0"))
    assert "That is Ben’s first move with three dice!" in child.press("1", "1", "1")
    child.session.close()
    child = new_game(launch(), "2", "enter", "enter", "enter")
    assert "4 squares: that is Ana’s longest move ever!" in child.press("4", "0")
    assert not any("!" in line for line in child.press("1", "1", "1"))
    child.type("records")
    assert child.press("1")[:3] == [
        "Here is what you have done so far, Ana.",
        "At Mahé:",
        "Your longest move is 4 squares.",
    ]


def test_beating_a_computer_player_names_the_next():
    child = new_game(launch(), "1", *"Ana", "enter", "1", "4", "2", "5", "1", "enter", "enter")
    child.press(*"124", "enter", *"124")
    assert child.state.winners == (0,)
    assert child.said[-3:-1] == [
        "Ana beats Gentle for the first time!",
        "The next one up the ladder is Daredevil.",
    ]


def test_erasing_her_leaves_neither_her_name_nor_her_records():
    to_the_end(first_evening()).session.close()
    child = launch()
    assert choose(child, "Learn", "My records")[0].startswith("Here is what")
    child.press("0")
    choose(child, "Groups", "At home", "Pupils", "Léa", "Erase", "Yes")
    stored = (path.read_bytes() for path in data_folder().rglob("*") if path.is_file())
    assert not any("Léa".encode() in data for data in stored)
    assert choose(launch(), "Learn", "My records")[0].startswith("Records begin")


def test_alone_at_hare_she_is_offered_one_pawn_against_two_computers():
    child = launch()
    offer = child.press("1", "2", "1", "enter")[-2]
    assert offer == "1. One pawn each, against two computer players. About 18 minutes."
    child.press("enter", "1", "2", "enter")
    assert [len(runner.pawns) for runner in child.state.runners] == [1, 1, 1]


def test_a_computers_clause_can_be_asked_for_in_full():
    game = playing("Ana,@steady,@steady", game="hare")
    assert not any("Paid" in line for line in game.type("go 2")[2:])
    game.type("", "")
    assert any(line.startswith("Paid") for line in game.type("last"))


def test_looking_back_praises_first_counts_the_odds_and_tells_luck_from_judgement():
    game = playing("Ana,Ben", deck=1)
    assert game.type("review Ana")[0] == "We can look back once the game is over."
    game.type(3, 6, 2, "stop", 6, 1, 1, "stop", 1, 2, 4, 3, 1, "stop", 1, 2, 4)
    assert game.state.over
    said = game.type("revoir ana")
    assert said[0].startswith("Well done, Ana")
    told = " ".join(said)
    unlucky = told.index("4 faces of six were safe. It was a bust, but it was a good choice.")
    assert unlucky < told.index("4 faces of six were safe. It worked, but that was luck.")
    game.type("review")
    assert game.type(2)[1].startswith("Move 1. Ana rolled 3 and 6, from the raft.")
    assert game.type(1)[0].startswith("Move 2. Ben rolled 2")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", "12")
def test_nothing_is_reviewed_unasked_and_three_choices_are_told_when_asked(game, language):
    child = to_the_end(first_evening(game, language))
    topics = lambda: [said.topic for passage in child.listener.history for said in passage]  # noqa: E731
    assert not any(topic.startswith("review") for topic in topics())
    child.press("/", "2", "1")
    assert (
        sum(
            topic.endswith(("mahe-choice", "hare-choice"))
            for topic in topics()
            if topic.startswith("review")
        )
        == 3
    )


def test_a_backup_brings_the_family_back_on_another_device(tmp_path, monkeypatch):
    to_the_end(first_evening()).session.close()
    assert run("export", "--out", tmp_path / "copy.zip").returncode == 0
    monkeypatch.setenv("MAHE_HOME", str(tmp_path / "new"))
    assert run("import", tmp_path / "copy.zip").returncode == 0
    assert choose(launch(), "Learn", "My records")[0] == "Here is what you have done so far, Léa."


def test_a_slip_at_her_name_is_refused_and_going_back_returns_to_it():
    child = launch(newcomer=True)
    child.press("1", "1", "enter")
    assert not child.ok
    child.press("backspace", *"Lia", "enter")
    assert child.press("0")[0].endswith("Enter alone gives Lia.")


def test_a_first_game_that_is_resumed_still_teaches():
    first_evening("2").session.close()
    assert launch().press("enter")[-1].startswith("Key how many squares")


def test_an_undone_milestone_is_still_to_be_reached():
    child = new_game(launch(), "2", *"Ana", "enter", *"Ben", "enter", "enter")
    first = child.press("1", "1", "1")
    assert "That is Ana’s first move with three dice!" in first
    assert child.press("backspace", "1") == first


def test_no_hint_is_given_for_a_computer_whose_pawn_is_awaited():
    child = first_evening("2")
    child.press("2", "enter")
    assert child.press("h")[-1] == "Press Enter once the piece is in place."


def test_a_shared_win_beats_nobody():
    state = new_mahe([Player("Ana"), Player("Gentle", "gentle")])
    tied = replace(
        state, seven=0, cards=(Card(0, 1), Card(0, 1), Card(1, 3), Card(1, 3), Card(1, 3))
    )
    assert (tied.winners, _beaten(Mahe(), tied)) == ((0, 1), [])


def test_erasing_a_pupil_tells_of_her_namesake_at_home():
    first_evening().session.close()
    class_of(["Léa", "Tom"])
    said = run("group", "CM1", "erase-player", "Léa", "--lang", "en").stdout
    assert "The group At home also has someone called Léa." in said
