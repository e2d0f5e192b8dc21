"""Whole games and every corner of the menus, by touch, by keys and by lines."""

import zipfile
from pathlib import Path

import pytest

from tests.driving import objects, run
from tests.school import PUPILS, class_of
from tests.web import games
from tests.web.games import HARE, KEYS, MAHE, link, without_hints

pytestmark = pytest.mark.web


def follow(tab, act, game, language):
    state = game[1][-1][2]
    for given, said, _ in game[1]:
        heard = act(given)
        assert without_hints(heard, language) == without_hints(said, language), given
    assert tab.state == state
    assert state["over"]


@pytest.mark.parametrize(("by_touch", "by_keys"), [("fr", "en"), ("en", "fr")])
def test_offline_both_games_are_told_as_in_the_terminal(tab, host, by_touch, by_keys):
    tab.open("voice=off")
    tab.showing("Works offline.")
    host.down = True

    game = games.mahe_game(by_touch)
    assert tab.open(link(MAHE, by_touch)) == game[0]
    follow(tab, tab.pad, game, by_touch)
    game = games.hare_game(by_touch)
    assert tab.follow(link(HARE, by_touch)) == game[0]
    follow(tab, tab.tap, game, by_touch)

    game = games.mahe_game(by_keys, MAHE | {"rules": "publisher"})
    tab.follow(link(MAHE, by_keys, rules="publisher"))
    follow(tab, lambda button: tab.press(KEYS.get(button, button)), game, by_keys)
    game = games.hare_game(by_keys, keys=True)
    tab.follow(link(HARE, by_keys))
    follow(tab, tab.press, game, by_keys)


def test_the_line_box_and_the_state_are_those_of_the_line_modes(tab):
    lines = ["4", "stop", "9", "", "*", "scores", "+", "undo", "square 4", "rules what is a bsut"]
    lines += ["/", "2", "1", "help", "3", "5", "nonsense"]
    call = ("play", "--players", "Ana,Ben,Zoé,Dan", "--seed", "1", "--json")
    opening, *replies = objects(run(*call, lines=lines))
    assert tab.open("players=Ana,Ben,Zoé,Dan&seed=1&voice=off&plain") == opening["said"]
    for line, reply in zip(lines, replies, strict=True):
        assert (tab.type(line), tab.state) == (reply["said"], reply["state"]), line


def test_a_newcomer_learns_sets_up_leaves_and_comes_back_with_no_network(tab, host):
    assert tab.open() == ["Mahé Companion, the talking referee.", "1. Start"]
    tab.showing("Works offline.")
    host.down = True
    assert "Who should speak?" in tab.tap("Start")
    tab.tap("My screen reader", "Français", "Non merci", "Apprendre", 1)
    told = ""
    while "À toi, maintenant" not in (awaited := tab.page.inner_text("#reply")):
        face = awaited.rstrip(". ")[-1]
        told += " ".join(
            tab.pad(*["stop"] if "Stop" in awaited else [face] if face.isdigit() else ["3", "ok"])
        )
    assert "Touche Stop" in told
    assert "Tape 0" not in told
    tab.tap("Menu", "Quitter la leçon", "Retour", "Nouvelle partie", "Lièvre")
    tab.pad("3")
    tab.type("Inès", "", "Ben")
    tab.tap("Commencer", 2)  # onto a carrot: a hare card would be left to chance
    state = tab.state
    assert "La partie est enregistrée." in tab.tap("Menu", 9)

    assert "Menu principal" in tab.open()
    tab.tap("Continuer")
    assert tab.state == state
    assert list(state["players"])[::2] == ["Inès", "Ben"]


def test_a_workbook_is_opened_and_a_pasted_column_is_never_one_name(tab):
    samples = Path(__file__).parents[1] / "groups" / "samples"
    tab.open("lang=en&voice=off")
    tab.tap("No thank you", "Groups", "class list")
    assert "password" in tab.upload(samples / "locked.xlsx")[0]
    for name in ("school.xlsx", "school.ods", "school.xls"):
        assert "several sheets" in tab.upload(samples / name)[0]
        assert tab.tap("CM1")[1] == "Ana, Léa and Chloé."
        tab.pad("back")
        tab.tap("class list")
    assert tab.paste("Nom\tPrénom\nRoux\tZoé\nGal\tNoël\n")[1] == "Zoé and Noël."
    tab.tap("Yes, keep them")
    assert "several lines" in tab.paste("Ana\nBen")[0]
    assert tab.type("CM2")[0] == "Group saved: CM2, 2 names."


def test_a_class_list_makes_a_group_whose_reports_and_sheets_are_downloads(tab, tmp_path):
    tab.open("lang=en&voice=off")
    tab.tap("No thank you", "Groups", "class list")
    (tmp_path / "photo.csv").write_bytes(bytes(100))
    assert tab.upload(tmp_path / "photo.csv")[0] == "photo.csv is not a text file."
    (tmp_path / "CM2.csv").write_bytes("Nom;Prénom\r\nROUX;Zoé\r\nLE GAL;Noël\r\n".encode("cp1252"))
    assert tab.upload(tmp_path / "CM2.csv")[0] == "2 names in the list."
    tab.tap("Yes, keep them")
    tab.type("")
    tab.follow("group=CM2&cards=virtual&deck=1&lang=en&voice=off")
    tab.pad("1", "4", "stop")
    tab.tap("Menu", 9, "For educators", "Reports", 3, "CM2")
    report = tab.download(2)
    assert report.suggested_filename.endswith(".html")
    assert "Noël" in report.path().read_text("utf-8")
    assert "Zoé" in tab.download(3).path().read_text("utf-8")
    tab.tap("Back", "Back", 2, 1, 1, 1, 1)
    with zipfile.ZipFile(tab.download(1).path()) as sheets:
        assert {name.rpartition(".")[2] for name in sheets.namelist()} == {"html"}

    tab.tap("Back", "Back", "Learn", "stickers", "CM2", "Zoé", 1, "From shapes")
    assert "Here is the answer." in tab.pad("ok")


def test_a_journal_goes_to_the_terminal_and_comes_back(tab, tmp_path):
    tab.open("players=Ana,Ben,Zoé,Dan&lang=en&voice=off")
    tab.pad("4", "stop", "2")
    state = tab.state
    tab.tap("Menu", 9, "Files", "Save")
    journal = tmp_path / "game.jsonl"
    tab.download(1).save_as(journal)
    resumed, *_, last = objects(run("resume", journal, "--json", lines=["stop", "6"]))
    assert resumed["state"] == state

    tab.tap("Files", "Open")
    assert tab.upload(journal)[0].endswith("not finished.")
    assert tab.tap("Yes")[0] == "Game resumed."
    assert tab.state == last["state"]
    tab.tap("Menu", 9, "Files", "Save")
    assert len(tab.entries) == 1


def test_a_group_comes_from_the_terminal_sits_at_tables_and_goes_back(tab, tmp_path):
    class_of(PUPILS[:6])
    run("export", "--group", "CM1", "--out", tmp_path / "cm1.zip")
    tab.open("lang=en&voice=off")
    tab.tap("No thank you", "Files", "Open")
    assert tab.upload(tmp_path / "cm1.zip")[0].startswith("New group: CM1, with Ana")
    taps = (
        "Groups",
        "CM1",
        "Start a session",
        "Driss",
        "That is everyone",
        "30 minutes",
        "Table 2",
    )
    assert tab.tap(*taps)[-1].endswith(" to roll.")
    tab.pad("4", "stop")
    assert "Table 2, playing" in " ".join(tab.tap("Menu", 9))
    tab.pad("back")
    tab.tap("Export, rename")
    tab.download("Export").save_as(tmp_path / "back.zip")
    assert "Table 2 of CM1" in run("import", tmp_path / "back.zip", "--lang", "en").stdout
    tab.tap("Export, rename", "Erase the group", "Yes, for good", "Enter")
    assert "no unfinished game" in tab.open("resume&lang=en&voice=off")[0]
