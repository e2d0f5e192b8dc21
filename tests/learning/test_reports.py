import csv
import io
from html.parser import HTMLParser
from pathlib import Path

import pytest

from companion.groups.group import existing_group
from companion.groups.records.progress import progress_path
from companion.learning.reports.facts import gather
from companion.learning.reports.menu import reports_menu
from companion.learning.reports.page import page
from companion.learning.reports.spoken import say_report
from companion.learning.reports.spreadsheet import as_text, spreadsheet
from companion.menus import new_game
from companion.text.words import Words
from tests.driving import Driver, new_session, plan, run
from tests.school import class_of, of_group, pupil, released_progress

EN, FR = Words("en"), Words("fr")
# Ana laps and wins a 3; Ben's 4 is undone; he laps for the 7.
WHOLE = [1, 2, 4, 3, 4, 0, "undo", "undo", 1, 2, 4]


def played(lines=WHOLE, players="Ana,Ben", group=None, **options):
    session = new_session()
    planned = of_group(plan(session, players, seed=None, **(options or {"deck": 1})), group)
    table = Driver(session, new_game.start(session, planned))
    path = table.table.journal.path
    table.type(*lines)
    table.session.close()
    return path


def heard(*files, group=None):
    return [
        each.shown for each in say_report(gather(EN, files, group and existing_group(group)), EN)
    ]


def rows(report, words=EN):
    text = spreadsheet(report, words)
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:]), delimiter=";" if words is FR else ","))


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.texts += [data] if data.strip() else []


@pytest.fixture
def group():
    class_of(["Ana", "Ben", "Chloé"])
    released_progress()


def test_one_game():
    path = played()
    assert gather(EN, [path]).games[0].course == ((0, 0), (3, 0), (3, 7))
    assert heard(path)[1:] == [
        "Won by Ben, after 2 moves.",
        "Place 1: Ben, 7 eggs.",
        "Place 2: Ana, 3 eggs.",
        "The lead changed once: Ben took it at move 2.",
    ]


def test_a_race_is_measured_in_squares():
    path = played(["go 2", "go 5", "go 4", "take"], "Ana,Ben,Léo", game="hare")
    report = gather(EN, [path])
    assert report.games[0].course == ((0, 0, 0), (2, 0, 0), (2, 5, 0), (2, 5, 4), (2, 5, 4))
    assert heard(path)[1:3] == ["Unfinished, after 4 moves.", "Place 1: Ben, 5 squares."]
    assert {row["Measure"] for row in rows(report)} == {"Squares"}


def test_a_game_with_no_move_has_no_chart():
    path = played([])
    assert heard(path)[1:] == ["Unfinished: nobody has moved yet."]
    assert "<svg" not in page(gather(EN, [path]), EN)


def test_a_game_with_no_eggs_yet_has_a_flat_chart():
    assert "<svg" in page(gather(EN, [played([4, 0])]), EN)


def test_a_damaged_game_is_reported_up_to_the_damage():
    path = played()
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([*lines[:5], b"oops\n", *lines[6:]]))
    assert heard(path)[1:4] == [
        "The file is damaged at line 6, so the report stops there.",
        "Unfinished, after 1 move.",
        "Place 1: Ana, 3 eggs.",
    ]


def test_a_game_and_its_damaged_copy_count_once(tmp_path):
    path, copy = played(), tmp_path / "copy.jsonl"
    copy.write_bytes(path.read_bytes().replace(b'"card"', b'"cart"'))
    assert heard(copy, path, path) == heard(path)


def test_a_group(group):
    played(group="CM1")
    played([4, 0], "Ana,@steady", group="CM1")
    played()
    said = heard(group="cm1")
    assert said[:3] == ["Group CM1: 2 games.", "Ana: 2 played.", "Ben: 1 played, 1 won."]
    assert said[-2:] == [
        "Stickers, Ana: 10 right out of 13. Knows the dots. Next to practise: 7.",
        "Sticker practice is still to come for Ben and Chloé.",
    ]
    report = gather(EN, group=existing_group("CM1"))
    stickers = [(r["Player"], r["Right"], r["Asked"]) for r in rows(report) if r["Level"]]
    assert stickers == [("Ana", "4", "4"), ("Ana", "3", "4"), ("Ana", "3", "5")]
    assert {"3 of 5", "to come"} <= set(Page(page(report, EN)).texts)


def test_one_game_tells_nothing_of_those_who_did_not_play(group):
    assert "Ana" not in page(gather(EN, [played(players="Ben,Chloé", group="CM1")]), EN)


def test_damaged_sticker_progress_does_not_cost_the_games(group):
    played(group="CM1")
    progress_path(pupil("Ana").id).write_text("{")
    said = heard(group="CM1")
    assert "Won by Ben, after 2 moves." in said
    assert said[-1].startswith("Left out: ") and "(Ana) is damaged" in said[-1]


def test_the_page_is_self_contained_and_names_stay_text():
    names = ["<script>", '"><img>', "{ $x }", "a&amp;b", "E", "F", "G"]
    parsed = Page(page(gather(FR, [played([1, 2, 4, 3], ",".join(names))]), FR))
    assert all(parsed.texts.count(name) == 3 for name in names)
    assert ("html", {"lang": "fr"}) in parsed.tags
    assert not [t for t, a in parsed.tags if t in ("script", "img", "link") or "src" in a]
    assert all("scope" in attributes for tag, attributes in parsed.tags if tag == "th")
    assert next(a for t, a in parsed.tags if t == "svg")["aria-label"].startswith("Œufs")
    assert len({a["stroke-dasharray"] for _, a in parsed.tags if "stroke-dasharray" in a}) == 7


def test_the_spreadsheet_in_french():
    table = rows(gather(FR, [played(players="=1+1,Zoé")]), FR)
    results = [(r["Prénom"], r["Place"], r["Score"]) for r in table if r["Ligne"] == "Résultat"]
    assert results == [("Zoé", "1", "7"), ("'=1+1", "2", "3")]
    assert [r["Score"] for r in table if r["Ligne"] == "Coup"] == list("003037")


@pytest.mark.parametrize(
    ("name", "cell"),
    [("Éva", "Éva"), ("-2", "'-2"), ("@a", "'@a"), ("007", "'007"), ("a;=1", "a;'=1")],
)
def test_names_stay_text_in_a_spreadsheet(name, cell):
    assert as_text(name) == cell


def test_the_menu_saves_and_says_where(home):
    played()
    session = new_session(keys=True)
    teacher = Driver(session, reports_menu(session.listener))
    assert teacher.press("3")[0] == "There is no saved group yet."
    assert "Won by Ben, after 2 moves." in teacher.press("2", "1")
    assert teacher.press("4")[:2] == ["Move 1: Ana, 3 eggs.", "Move 2: Ben, 7 eggs."]
    saved = {Path(teacher.press(key)[0].removeprefix("Saved as ")) for key in "223"}
    assert saved == set((home.resolve() / "Mahé reports").iterdir())
    assert sorted(path.suffix for path in saved) == [".csv", ".html", ".html"]
    assert "Saved in the folder Mahé reports, inside home." in [
        utterance.text for utterance in session.listener.voice.heard
    ]


def test_the_menu_with_no_games(group):
    session = new_session(keys=True)
    teacher = Driver(session, reports_menu(session.listener))
    assert teacher.press("1")[0] == "There is no saved game yet."
    assert teacher.press("3", "1")[0] == "Group CM1: no games yet."
    assert teacher.press("2")[0].startswith("Saved as ")


def test_the_command_never_overwrites(tmp_path):
    path, html, sheet = played(), tmp_path / "a.html", tmp_path / "a.csv"
    sheet.write_text("mine")
    refused = run("report", path, "--html", html, "--csv", sheet)
    assert (refused.returncode, sheet.read_text(), html.exists()) == (2, "mine", False)
    assert "a.csv already exists" in refused.stderr
    result = run("report", path, "--html", html)
    assert result.returncode == 0
    assert "Won by Ben" in result.stdout
    assert "Won by Ben" in html.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [([], "Give one or more"), (["--group", "X"], "no group"), ([__file__], "not a saved game")],
)
def test_mistakes_in_the_call(arguments, cause):
    result = run("report", *arguments)
    assert result.returncode == 2
    assert cause in result.stderr


def test_a_groups_report_skips_games_never_begun_and_tells_who_left():
    played([], "Ana,Ben,Cy", group="Owls")
    played([3, 0, "menu", 6, 7, 2, 2, 1], "Ana,Ben,Cy", group="Owls")
    report = gather(EN, group=existing_group("Owls"))
    assert len(report.games) == 1
    assert "Ben left before the end." in [said.shown for said in say_report(report, EN)]
    assert ",Ben,Mahé," in next(row for row in spreadsheet(report, EN).split("\n") if "Left" in row)
