"""A child is not her name, and nor is a group."""

import re
from pathlib import Path

import pytest

from companion.groups.group import existing_group
from companion.groups.pupils import edit_pupil
from companion.storage.files import data_folder
from companion.storage.settings import SettingsFile
from tests.driving import objects, run
from tests.groups.failing import failing_at_each_write
from tests.school import (
    WHOLE_GAME,
    at_home,
    choose,
    class_of,
    games_of,
    mahe,
    members,
    mentions,
    played,
    progress_of,
    pupil,
    record_sum,
    sitting,
    titles,
)

SAMPLES = Path(__file__).parent / "samples"


def report(name, group="CM1"):
    return mahe("report", "--group", group, "--player", name)


def exported(path, group="CM1"):
    mahe("export", "--group", group, "--out", path)
    return path


def pupils_menu(*labels, group="CM1"):
    user = at_home()
    choose(user, "Groups", group, "Pupils", *labels)
    return user


@pytest.mark.parametrize("way", ["menu", "command", "at the table"])
def test_a_corrected_name_is_one_child_with_all_her_games(way):
    played(*WHOLE_GAME, players="Mohamde,Ana")
    if way == "menu":
        pupils_menu("Mohamde", "Correct the name").type("Mohamed")
    elif way == "command":
        mahe("group", "CM1", "rename-player", "mohamde", "Mohamed")
    else:
        game = sitting("Mohamde,Ana")
        game.type("menu")
        choose(game, "Correct the game", "Change the players", "Correct a name", "Mohamde")
        game.type("Mohamed")
        choose(game, "Yes, the same")
        game.type("quit")
    played(*WHOLE_GAME, players="Mohamed,Ana")
    assert re.search("Games: [23] played", report("Mohamed"))
    assert members() == ["Mohamed", "Ana"] and "Mohamde" not in mahe("report", "--group", "CM1")


@pytest.mark.parametrize(("answer", "groups"), [(None, 2), ("No, they are two", 2), ("Yes", 1)])
def test_a_colleagues_group_is_another_unless_the_teacher_says_not(answer, groups, on, downloads):
    on("colleague")
    played(*WHOLE_GAME, players="Léa,Tom")
    theirs = exported(downloads / "theirs.zip")
    on("home")
    played(*WHOLE_GAME, players="Léa,Ana")
    if answer:
        user = at_home()
        choose(user, "For educators", "Files", "Open", "theirs", answer)
        choose(user, *["No, another child"] * (groups == 1))
    else:
        assert "I keep this one apart, as CM1 2" in mahe("import", theirs)
    assert len(titles()) == groups and "Games: 1 played" in report("Léa")


def test_a_child_who_was_taken_out_stays_out_and_keeps_her_report(tmp_path):
    played(*WHOLE_GAME)
    older = exported(tmp_path / "older.zip")
    pupils_menu("Chloé", "Take out", "Yes")
    mahe("import", older)
    assert members() == ["Ana"] and "Games: 1 played" in report("Chloé")
    pupils_menu("Those who have left", "Chloé", "Put back")
    mahe("import", older)
    assert members() == ["Ana", "Chloé"]


def test_a_group_that_is_renamed_while_a_copy_is_away_is_still_one(on, tmp_path):
    class_of()
    sent = exported(tmp_path / "sent.zip")
    mahe("group", "CM1", "rename", "CM2")
    on("phone")
    mahe("import", sent)
    played(*WHOLE_GAME)
    back = exported(tmp_path / "back.zip")
    on("home")
    mahe("import", back)
    assert titles() == ["CM2"] and len(games_of("CM2")) == 1


@pytest.mark.parametrize("how", ["kill", "full"])
def test_a_rename_is_all_or_nothing(how, home):
    played(*WHOLE_GAME)
    played(3)
    for _ in failing_at_each_write(home, how, lambda: run("group", "CM1", "rename", "CM2")):
        [title] = titles()
        assert len(games_of(title)) == 2


def listed(name, *answers):
    user = at_home()
    choose(user, "Groups", "CM1", "Add names", "A class list", "Type a file")
    user.type(SAMPLES / name)
    choose(user, "Yes, keep them", *answers)
    return user


@pytest.fixture
def september(downloads):
    mahe("play", "--roster", SAMPLES / "september.csv", "--group", "CM1", lines=[3])


def test_a_newer_list_adds_a_namesake_and_the_first_keeps_her_games(september):
    user = listed("january.csv")
    assert "New: Léa R." in user.said and members() == ["Léa", "Ana", "Ben", "Tom"]
    choose(user, "Yes")
    assert members() == ["Léa M", "Ana", "Ben", "Tom", "Léa R"]
    assert "Games: 1 played" in report("Léa M") and "Games" not in report("Léa R")


def test_a_list_of_newcomers_asks_about_a_namesake_and_tells_who_is_missing(september):
    user = listed("newcomers.csv")
    assert user.said[0] == "The list has Léa ROUX. Who is that?"
    assert "not in this list: Léa, Ana, Ben and Tom." in " ".join(choose(user, "A new child"))
    choose(user, "Yes, and keep")
    assert len(members()) == 6 and "Games" not in report(members()[4])
    assert mentions("Roux") == mentions("Martin") == []


def test_a_child_moves_up_with_her_progress():
    played(*WHOLE_GAME)
    record_sum("Ana")
    class_of(["Zoé"], "CM2")
    pupils_menu("Ana", "Move to", "CM2", "Yes")
    assert (members(), members("CM2")) == (["Chloé"], ["Ana", "Zoé"])
    assert "Games: 1 played" in (said := report("Ana", "CM2")) and "1 right out of 1" in said


def test_two_children_who_are_one_are_joined():
    played(*WHOLE_GAME, players="Mohamde,Ana")
    played(*WHOLE_GAME, players="Mohamed,Ana")
    for name in ("Mohamde", "Mohamed"):
        record_sum(name)
    pupils_menu("Mohamde", "Join", "Mohamed", "Yes, one child, called Mohamed")
    assert members() == ["Mohamed", "Ana"] and progress_of("Mohamed").count_answers() == 2
    assert "Games: 2 played" in report("Mohamed")


def test_how_she_is_spoken_to_is_her_own():
    class_of(["Ana", "Chloé"])
    user = pupils_menu("Ana", "Works out", "Yes", "Detail", "brief", "How the name")
    user.type("Ahna")
    ana = pupil("Ana")
    assert (ana.works_out, ana.verbosity, ana.sound) == (True, "brief", "Ahna")
    game = sitting()
    assert "Which square" in game.type(1, 2)[0]
    assert "Which square" not in " ".join(game.type(6, "stop", 1, 2))
    assert any("Ahna" in each.text for each in game.listener.voice.heard)


@pytest.mark.parametrize("left", [False, True])
def test_an_erased_child_leaves_her_seat_and_no_name(left, tmp_path):
    played(*WHOLE_GAME, players="Ana,Bertrand")
    edit_pupil(existing_group("CM1"), pupil("Bertrand").id, sound="Bertrande")
    SettingsFile().save(pronunciations={"Bertrand": "Bertrande"})
    record_sum("Bertrand")
    mahe("group", "CM1", "rename-player", "Bertrand", "Gontran")
    older = exported(tmp_path / "older.zip")
    if left:
        pupils_menu("Gontran", "Take out", "Yes")
    pupils_menu(*["Those who"] * left, "Gontran", "Erase this child", "Yes")
    mahe("import", older)
    assert mentions("Bertrand") == mentions("Gontran") == [] and members() == ["Ana"]
    assert "Games: 1 played" in report("Ana") and not list(data_folder().glob("groups/progress/*"))


@pytest.mark.parametrize("how", ["kill", "full"])
def test_an_erasure_that_is_cut_short_is_finished_or_has_not_begun(how, home):
    for _ in range(2):
        played(*WHOLE_GAME, players="Ana,Bertrand")
    record_sum("Bertrand")

    def erase():
        return run("group", "CM1", "erase-player", "Bertrand")

    for result in failing_at_each_write(home, how, erase):
        if result and "is erased" in result.stdout:
            assert mentions("Bertrand") == []
        elif "Bertrand" in members():
            assert "Games: 2 played" in report("Bertrand") and progress_of("Bertrand").sums
        else:
            assert mentions("Bertrand") == []
        assert "Games: 2 played" in report("Ana")


def test_the_tables_files_that_we_wrote_are_offered_for_erasing():
    class_of(["Ana", "Bertrand"])
    user = at_home()
    choose(user, "Groups", "CM1", "Start a session", "That is", "30", "Send a table", "Table 1")
    user = pupils_menu("Bertrand", "Erase this child", "Yes")
    assert len(mentions("Bertrand")) == 1 and "1 table’s file" in " ".join(user.said)
    choose(user, "Yes")
    assert mentions("Bertrand") == []


def test_an_erased_game_stays_erased(tmp_path):
    kept, _ = played(*WHOLE_GAME), played(3)
    older = exported(tmp_path / "older.zip")
    choose(at_home(), "Groups", "CM1", "Export", "Erase a game", "Mahé", "Yes")
    assert "1 game was erased here" in mahe("import", older) and games_of() == [kept]


def test_a_group_whose_name_is_only_an_accent_owns_only_its_own():
    family, own = played(3, group=None), played(3, group="¨")
    assert games_of("¨") == [own]
    choose(at_home(), "Groups", "¨", "Export", "Erase the group", "Yes, for good")
    assert family.exists() and not own.exists()


def test_again_plays_the_last_table_under_todays_names():
    played(*WHOLE_GAME)
    mahe("group", "CM1", "rename-player", "Ana", "Anna")
    [start] = objects(run("play", "--again", "--json"))
    assert list(start["state"]["eggs"]) == ["Anna", "Chloé"] and len(games_of()) == 2


@pytest.mark.parametrize("keys", ["3184", "31518", "31519", "3185"])
@pytest.mark.parametrize("twice", "123")
def test_no_double_tap_erases_or_joins(keys, twice):
    class_of(["Eva", "Dan", "Zoé"])
    for seed in range(3):
        played(3, seed=seed)
    user, before = at_home(keys=True), (members(), games_of())
    user.press("escape", *keys, twice, twice)
    assert (members(), games_of()) == before


def test_two_who_have_played_each_other_are_two():
    played(3)
    assert "two children" in pupils_menu("Ana", "Join", "Chloé").said[0]


def test_into_knows_a_child_by_her_full_name(september, on, tmp_path):
    on("colleague")
    mahe("play", "--roster", SAMPLES / "january.csv", "--group", "CM1")
    theirs = exported(tmp_path / "theirs.zip")
    on("home")
    mahe("import", theirs, "--into", "CM1")
    assert sorted(members()) == ["Ana", "Ben", "Léa", "Léa R", "Tom"]


def test_with_nobody_to_ask_an_import_erases_no_group(on, tmp_path):
    played(3)
    copy = exported(tmp_path / "copy.zip")
    on("laptop")
    mahe("import", copy)
    choose(at_home(), "Groups", "CM1", "Export", "Erase the group", "Yes, for good")
    mahe("export", "--out", tmp_path / "all.zip")
    on("home")
    assert "I keep it here" in mahe("import", tmp_path / "all.zip") and len(games_of()) == 1
