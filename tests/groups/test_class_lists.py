"""A class list as the teacher meets it: asked about, read back, mended and pasted."""

import shutil
from pathlib import Path

import pytest

from companion.groups.group import all_groups
from companion.groups.menus.all_groups import groups_menu
from tests.driving import Driver, new_session, objects, run
from tests.groups.test_rosters import school
from tests.school import class_of

WORKBOOK = Path(__file__).parent / "samples" / "school.ods"
CLASS = school(60)[0]


def menu(language="en", keys=False):
    session = new_session(language, keys)
    return Driver(session, groups_menu(session))


def opened(downloads, text, encoding="utf-8"):
    (downloads / "CM1.csv").write_bytes(text.encode(encoding))
    user = menu()
    user.type("New group from a class list", 1)
    return user


def paste(user, text):
    user.session.paste(text)
    return user.wait(0)


def saved():
    [group] = all_groups()
    return list(group.members)


def test_names_are_read_back_then_struck_mended_and_put_back(downloads):
    user = opened(downloads, "Ana\nBne\nHortense\nLIST Eva\n")
    assert user.said[:4] == [
        "3 names in the list.",
        "Ana, Bne and Hortense.",
        "I left out line 4: LIST Eva.",
        "Are the names right?",
    ]
    assert user.type(2, 3)[0] == "Hortense is out. That leaves 2."
    assert "given twice" in user.type(3, 2, "ANA")[0]
    assert user.type("Ben", 5, 1, "ok", 4)[1] == "Ana, Ben and Eva."
    assert all_groups() == []
    user.type(1, "ok")
    assert saved() == ["Ana", "Ben", "Eva"]


def test_striking_a_namesake_gives_the_other_her_plain_name_and_one_name_stays(downloads):
    user = opened(downloads, "ROUX Léa\nPETIT Léa\n")
    assert "only name left" in user.type(2, 1, 2)[0]
    user.type(1, "ok")
    assert saved() == ["Léa"]


@pytest.mark.parametrize(
    ("answer", "kept"), [(1, ["Chloé", "Ben"]), (2, ["Chloé 1", "Ben", "Chloe 2"])]
)
def test_names_that_sound_alike_are_asked_about(downloads, answer, kept):
    user = opened(downloads, "Chloé\nBen\nChloe\n")
    assert user.said[0].startswith("Chloé on line 1 and Chloe on line 3 sound the same.")
    user.type(answer, 1, "ok")
    assert saved() == kept


def test_a_full_group_does_not_cost_the_list(downloads):
    class_of(school(200)[0])
    user = opened(downloads, "Ana\nBen\n")
    assert user.type(1, "ok", 1, 1)[0] == "A group has at most 200 names."
    assert user.type("CM2")[0] == "Group saved: CM2, 2 names."


def test_garbled_accents_can_be_mended_in_the_menu_and_stop_the_command(downloads):
    user = opened(downloads, "Ben\r\nChloé\r\n", "cp850")
    assert user.said[2].startswith("The accents look garbled in Chlo‚.")
    user.type(3, 2, "Chloé", 1, "ok")
    assert saved() == ["Ben", "Chloé"]
    result = run("play", "--roster", downloads / "CM1.csv")
    assert result.returncode == 2 and "garbled on line 2" in result.stderr


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_keypad_chooses_the_sheet_and_the_class(downloads, language):
    shutil.copy(WORKBOOK, downloads)
    user = menu(language, keys=True)
    assert user.press("2", "1")[1:] == ["1. CM1", "2. CM2"]
    assert len(user.press("2")) == 4
    user.press("1", "enter", "enter")
    assert saved() == ["Noé", "Inès"]


def test_the_command_reads_back_and_starts_without_a_question(tmp_path):
    path = tmp_path / "class.csv"
    path.write_text("Prénom;Classe\nChloé;CM1\nChloe;CM2\nBen;CM2\n", encoding="utf-8")
    [start] = objects(run("play", "--roster", path, "--json"))
    assert list(start["state"]["eggs"]) == ["Chloé 1", "Chloe 2", "Ben"]
    assert "Chloé 1, Chloe 2 and Ben." in start["said"]
    assert "Chloé on line 2 and Chloe on line 3 may be one child. I keep both." in start["said"]


def test_the_command_asks_a_school_for_its_class_and_the_demo_asks_nothing(tmp_path):
    children, text = school(210)
    (path := tmp_path / "school.csv").write_text(text, encoding="cp1252")
    answers = objects(run("play", "--roster", path, "--json", lines=[2, 1, 2, "ok"]))
    assert answers[0]["said"][2] == "2. Classe 1, 70 names"
    assert list(answers[-1]["state"]["eggs"]) == [children[1], children[4]]
    result = run("demo", "--roster", path)
    assert result.returncode == 2 and "several sheets or classes" in result.stderr


@pytest.mark.parametrize("way", [("1", "enter"), ("2", "2")], ids=["new group", "class list"])
@pytest.mark.parametrize("ending", ["\n", "\r", "\r\n"])
def test_a_pasted_column_is_a_class_list(downloads, way, ending):
    user = menu(keys=True)
    user.press(*way)
    assert paste(user, ending.join(["Prénom", *CLASS]))[0] == "60 names in the list."
    user.press("enter", *["enter"] * (way[0] == "2"))
    assert saved() == CLASS


def test_a_column_is_pasted_a_line_at_a_time_in_plain_mode(downloads):
    user = menu()
    user.type(2, 2, "Nom\tPrénom", "Dupont\tAna", "", "Roux\tBen", "ok", 1, "ok")
    assert saved() == ["Ana", "Ben"]


def test_a_paste_that_is_no_list_is_refused_and_names_can_still_be_typed():
    user = menu(keys=True)
    user.press("1", "enter")
    assert paste(user, "12\n14\n")[0] == "I found no names in the pasted text."
    user.press(*"Ana", "enter", "enter")
    assert saved() == ["Ana"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Ana\nBen", "several lines"), ("Ana\tBen", "several lines"), ("x" * 1001, "1,000")],
)
def test_where_one_name_is_asked_for_nothing_is_joined_or_cut(text, cause):
    user = menu(keys=True)
    user.press("1", "C")
    assert cause in paste(user, text)[0]
    assert user.entry == "C"
    paste(user, "M" * 300 + "\n")
    assert user.entry == "C" + "M" * 300
