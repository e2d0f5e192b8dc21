"""Saved groups, from the spoken menu and from the command."""

import json
import os
from random import Random

import pytest

from companion.groups.group import add_members, all_groups
from companion.groups.menus.all_groups import groups_menu
from companion.groups.plans import as_members
from companion.groups.records.changing import open_register
from companion.groups.records.store import register_path
from companion.storage.journal import Seat
from companion.text.words import RefusalError
from tests.driving import Driver, new_session, objects, plan, run
from tests.school import class_of, games_of, members, pupil, titles

CLASS = ["Ana", "Ben", "Chloé", "Dan", "Eva", "Félix", "Gus", "Hana", "Ivo", "Jo", "Kim", "Lou"]


def menu(language="en", keys=True):
    session = new_session(language, keys)
    return Driver(session, groups_menu(session))


def seated(driver):
    return [seat.name for seat in driver.table.history.header.players]


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("keys", [("1", "2"), ("enter", "2")])
def test_two_keys_in_this_menu_play_last_weeks_game_again(group_file, language, keys):
    user = menu(language)
    user.press(*keys)
    header = user.table.history.header
    assert seated(user) == ["Chloé", "Ana", "Steady"]
    assert [seat.verbosity for seat in header.players] == [None, "teaching", None]
    assert (user.state.options.deck, user.state.options.turtles) == (8, ((5,), (2,), (7,)))
    assert games_of("cm1") == [user.table.journal.path]


def test_the_latest_used_comes_first_and_the_menu_stays_within_nine(group_file):
    group_file.write_bytes(group_file.read_bytes().replace(b"2026", b"2019"))
    for number in range(8):
        class_of(["Ana"], f"G{number}")
    user = menu()
    assert (len(user.said), user.said[1]) == (10, "1. G7")
    user.press("7", "3", "2")
    assert seated(user) == ["Chloé", "Ana", "Steady"]
    assert all_groups()[0].title == "CM1"


def test_a_bare_keypad_makes_a_group_and_plays_alone():
    user = menu()
    user.press("1", "enter", "+", "enter", "enter", "2")
    user.press("1")
    user.press("1", "enter", "4", "enter")
    assert seated(user) == ["Coco", "Expert"]
    assert (titles(), members("Group 1")) == (["Group 1"], ["Coco"])


def test_a_class_list_is_offered_and_the_players_are_picked(downloads):
    (downloads / "CM1_B.csv").write_text("Prénom\n" + "\n".join(CLASS), encoding="cp1252")
    user = menu()
    assert "1. CM1_B, in Downloads" in user.press("2")
    user.press("1", "enter", "enter", "2")
    user.press("1")
    assert user.press("enter")[0] == "Choose who plays first."
    user.press("1", "2", "enter", "2", "enter", "3", "enter")
    assert user.press("2", "enter")[0] == "Ben does not play. That leaves 2."
    user.press("enter", "enter")
    assert seated(user) == ["Lou", "Chloé"]
    assert members("CM1 B") == CLASS


def test_a_typed_path_and_an_ambiguous_file(downloads):
    (downloads / "list.txt").write_text("Dupont;Ana\nRoux;Ben\n")
    user = menu(keys=False)
    assert user.type(2, 1, "nothing.csv")[0] == "I cannot find the file nothing.csv."
    assert user.type(1, '"list.txt"')[1:] == ["1. Dupont, Roux", "2. Ana, Ben"]
    user.type(2, 1, "[b]6e/B[/]")
    assert (titles(), members("[b]6e/B[/]")) == (["[b]6e/B[/]"], ["Ana", "Ben"])


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"version": 1', '"version": 2', "newer version"),
        ('"players": [', '"players": ', "is damaged at line 5"),
        ('"Ben"', '"ana"', "“players” is wrong"),
    ],
)
def test_a_file_that_cannot_be_read_is_told_and_never_overwritten(group_file, old, new, said):
    text = group_file.read_text(encoding="utf-8").replace(old, new)
    group_file.write_text(text, encoding="utf-8")
    user = menu(keys=False)
    assert said in user.said[0]
    user.type(1, "CM1", "Omar", "ok")
    assert group_file.read_text(encoding="utf-8") == text


def test_a_wrong_option_costs_only_the_options(group_file):
    group_file.write_bytes(group_file.read_bytes().replace(b'"deck": 8', b'"deck": 80'))
    user = menu()
    user.press("1", "2")
    assert (seated(user), user.state.options.deck) == (["Chloé", "Ana", "Steady"], 20)


def test_a_group_changes_game_and_plays_that_one_again(group_file):
    user = menu()
    user.press("1", "4", "2", "enter")
    assert (user.table.history.header.game, seated(user)) == ("hare", ["Chloé", "Ana", "Steady"])
    again = menu().press("1")[2]
    assert (
        again == "2. Play again: Hare and Tortoise, with Chloé, Ana and Steady. About 24 minutes."
    )


@pytest.mark.parametrize("language", ["en", "fr"])
def test_random_keys_are_always_answered(group_file, preset_file, downloads, language):
    (downloads / "class.csv").write_text("\n".join(CLASS), encoding="utf-8")
    chance, user = Random(language), menu(language)
    for _ in range(int(os.environ.get("FUZZ_EXAMPLES", 600))):
        if user.session.finished or user.table:
            user.session.close()
            user = menu(language)
        key = chance.choice([*"0123456789+/", "enter", "enter", "backspace"])
        assert user.press(key) or key == "enter" or user.session.finished, user.transcript[-20:]
    open_register(problems := [])
    assert problems == []


def test_roster_option(tmp_path):
    path = tmp_path / "class.csv"
    path.write_text("Nom;Prénom\nRoux;Léa\nPetit;Léa\n", encoding="utf-16")
    first = objects(run("play", "--roster", path, "--players", "@steady", "--json"))[0]
    assert list(first["state"]["eggs"]) == ["Léa R", "Léa P", "Steady"]
    assert titles() == []


def test_roster_option_with_a_whole_class_and_a_group(tmp_path):
    path = tmp_path / "class.csv"
    path.write_text("\n".join(CLASS), encoding="utf-8")
    lines = [*range(12, 4, -1), "ok"]
    answers = objects(run("play", "--roster", path, "--group", "B", "--json", lines=lines))
    assert [each["ok"] for each in answers[-3:]] == [True, False, True]
    assert list(answers[-1]["state"]["eggs"]) == CLASS[:4:-1]
    assert len(members("B")) == len(CLASS)


def test_mistakes_in_the_call_name_their_cause(tmp_path, group_file):
    path = tmp_path / "class.csv"
    path.write_text("Dupont,Ana\nRoux,Ben\n")
    for call, cause in [
        (("--roster", path), "column 1 (“Dupont”) or column 2 (“Ana”)"),
        (("--group", "CM2"), "Choose CM1"),
        (("--preset", "long"), "choose 15"),
    ]:
        result = run("play", *call)
        assert result.returncode == 2 and cause in result.stderr


def test_an_option_beats_the_preset_which_beats_the_group(group_file, preset_file):
    said = objects(run("play", "--group", "CM1", "--preset", "recre", "--deck", 3, "--json"))
    assert "3 cards and the publisher’s rules" in said[0]["said"][0]


def test_names_that_sound_alike_are_one_name():
    with pytest.raises(RefusalError, match="same-name"):
        plan(new_session(), "Chloé,CHLOE")
    group = class_of(["Chloé"])
    assert list(add_members(group, [Seat(name="chloe")]).members) == ["Chloé"]
    assert list(as_members(group, [Seat(name="chloe")])) == group.seats


def test_a_stored_group_keeps_two_children_whose_names_sound_alike(group_file):
    both = [{"name": "Léa", "verbosity": "brief"}, {"name": "Lea"}]
    group_file.write_text(
        json.dumps(
            {
                "format": "mahe-group",
                "version": 1,
                "name": "CM1",
                "players": both,
                "playing": both[::-1],
            }
        )
    )
    start, *_ = objects(run("play", "--group", "CM1", "--json", lines=["quit"]))
    assert list(start["state"]["eggs"]) == ["Lea", "Léa"]
    assert [pupil(name).verbosity for name in members()] == ["brief", None]


def test_a_register_that_cannot_be_read_is_told_and_never_overwritten():
    class_of()
    register_path().write_text(text := register_path().read_text("utf-8")[:-9], "utf-8")
    result = run("play", "--group", "CM2", "--players", "Eva,Dan")
    assert result.returncode == 2 and "register.json is damaged" in result.stderr
    assert run("play", "--players", "Eva,Dan").returncode == 0
    assert register_path().read_text("utf-8") == text
