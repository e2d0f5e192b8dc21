import re
from datetime import UTC, date, datetime

import pytest

from companion.groups.group import existing_group
from companion.groups.pupils import place_pupil
from companion.groups.records.progress import DatedRound, progress_path, save_round
from companion.learning.reports.dates import read_day
from companion.learning.reports.facts import gather
from companion.learning.reports.menu import reports_menu
from companion.learning.reports.page import page
from companion.learning.reports.pupil import gather_pupil
from companion.learning.reports.pupil_page import pupil_page
from companion.learning.reports.pupil_spoken import say_pupil, say_weeks
from companion.learning.reports.spoken import say_report
from companion.learning.reports.spreadsheet import pupil_spreadsheet
from companion.text.words import RefusalError
from tests.driving import Driver, new_session, run
from tests.learning.test_reports import EN, FR, Page, played
from tests.school import class_of, pupil, record_sum, released_progress

GROUP = "Ana and Barnabé"
CLASSMATES = re.compile("(?i)barnab|chlo")


def practised(day, way, right, passed=None, name="Ana"):
    answers = tuple((way, 10 + n, n < right) for n in range(8))
    started = datetime.fromisoformat(day).replace(tzinfo=UTC)
    save_round(
        pupil(name, GROUP).id,
        day + way,
        DatedRound(started=started, answers=answers, passed=passed),
    )


@pytest.fixture(autouse=True)
def term():
    class_of(["Ana", "Barnabé", "Chloé"], GROUP)
    released_progress(GROUP)
    practised("2025-09-09", "feel", 2)
    practised("2025-09-14", "feel", 6)
    practised("2025-09-15", "read", 7, "square")
    practised("2025-10-01", "feel", 8, "square")
    practised("2025-10-01", "feel", 0, name="Chloé")
    played(players="Ana,Barnabé", group=GROUP)
    record_sum("Ana", group=GROUP)


def report_of(words, name, since=None):
    return gather_pupil(words, existing_group(GROUP), pupil(name, GROUP), since)


def heard(name="Ana", since=None, words=EN):
    return [each.shown for each in say_pupil(report_of(words, name, since), words)]


def everything(words, name="Ana"):
    report = report_of(words, name)
    said = [*say_pupil(report, words), *say_weeks(report, words)]
    texts = [pupil_page(report, words), pupil_spreadsheet(report, words)]
    return "\n".join([*texts, *(each.shown + each.spoken for each in said)])


def test_a_term():
    assert heard("ANA")[2:] == [
        "Stickers read by touch: 16 right out of 24. "
        "Up from 50 percent in the first week to 100 percent in the latest.",
        "Sums with spoken shapes: 7 right out of 8.",
        "Sums during games: 1 right out of 1.",
        "Games: 1 played.",
        "Earlier practice, with no date: 10 right out of 13.",
        "Already knew the dots.",
        "15 September 2025: learnt the square, by ear.",
        "1 October 2025: learnt the square, by touch.",
    ]
    assert "Games: 1 played, 1 won." in heard("barnabe")


def test_since_takes_its_own_day_and_leaves_out_what_has_no_date():
    said = heard(since=date(2025, 10, 1))
    assert said[1].startswith("From 1 October 2025 to")
    assert said[2:] == [
        "Stickers read by touch: 8 right out of 8.",
        "Sums during games: 1 right out of 1.",
        "Games: 1 played.",
        "Already knew the dots and the square.",
        "1 October 2025: learnt the square, by touch.",
    ]


def test_the_chart_and_its_table_agree():
    parsed = Page(pupil_page(report_of(EN, "Ana"), EN))
    at = parsed.texts.index("8 September 2025")
    assert parsed.texts[at + 1 : at + 5] == [
        "8 of 16 (50%)",
        "0",
        "15 September 2025",
        "7 of 8 (88%)",
    ]
    by_touch = next(a["d"] for _, a in parsed.tags if a.get("stroke-dasharray") == "none")
    assert re.findall(r" ([\d.]+)", by_touch) == ["170.0", "20.0"]  # halfway up, then the top
    assert "Stickers read by touch,Ana,2025-09-08,16,8," in everything(EN)


@pytest.mark.parametrize("words", [EN, FR])
def test_no_classmate_is_named_even_by_a_file_that_cannot_be_read(words):
    assert not CLASSMATES.search(everything(words))
    path = played(players="Ana,Chloé", group=GROUP)
    path.with_name("chloe.jsonl").write_bytes(path.read_bytes().replace(b'"mahe"', b'"chlo"'))
    progress_path(pupil("Ana", GROUP).id).write_text(
        '{"format": "mahe-progress", "learners": {"Chlo": 1}}'
    )
    text = everything(words)
    assert words.text("report-pupil-incomplete") in text
    assert not CLASSMATES.search(text)


@pytest.mark.parametrize("words", [EN, FR])
def test_nothing_discourages(words):
    whole = gather(words, group=existing_group(GROUP))
    said = " ".join(each.shown for each in say_report(whole, words))
    text = everything(words) + everything(words, "Chloé") + said + page(whole, words)
    assert not re.search(r"(?i)aucun|\b0 (won|right|victoire|bonne)|\b(lost|perdu)", text)


def test_a_pupil_with_nothing_yet_and_one_taken_off_the_list():
    group = class_of(["<b>"], GROUP)
    for name in ("Barnabé", "Chloé"):
        place_pupil(group, pupil(name, GROUP).id, inside=False)
    assert heard("<b>")[2:] == ["Practice and games will show here as they take place."]
    parsed = Page(pupil_page(report_of(EN, "<b>"), EN))
    assert not {"b", "svg"} & {tag for tag, _ in parsed.tags}
    assert "Stickers read by touch: 8 questions tried." in heard("Chloé")
    assert "Games: 1 played, 1 won." in heard("Barnabé")


@pytest.mark.parametrize(
    "text",
    ["2025-09-01", "1/9/2025", " 01.09.25", "01-09-2025", "01092025", "1er sept. 2025", "1 Sep 25"],
)
def test_dates(text):
    assert read_day(text) == date(2025, 9, 1)


@pytest.mark.parametrize("text", ["", "9/15/2025", "31/02/2025", "1/9", "1 jui 2025", "1/1/9999"])
def test_bad_dates(text):
    with pytest.raises(RefusalError):
        read_day(text)


def test_the_menu_asks_the_date_once_and_names_the_file_after_the_pupil(home):
    session = new_session(keys=True)
    teacher = Driver(session, reports_menu(session.listener))
    assert "is not a date" in teacher.press("4", "1", *"31022025", "enter")[0]
    assert "Progress of Ana" in teacher.press(*"15092025", "enter", "1")
    assert teacher.press("4")[0] == "Week of 15 September 2025."
    teacher.press("2")
    [saved] = (home / "Mahé reports").iterdir()
    assert saved.name == f"report-ana-{date.today()}.html"
    assert teacher.press("0", "2")[1].startswith("From 15 September 2025")


def test_the_command(tmp_path):
    call = ["--group", GROUP, "--player", "Ana", "--since", "15/09/2025", "--lang", "fr"]
    result = run("report", *call, "--html", tmp_path / "a.html")
    assert (result.returncode, result.stdout.splitlines()[0]) == (0, "Les progrès d’Ana")
    assert "Du 15 septembre 2025" in (tmp_path / "a.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--group", GROUP, "--player", "Zoé"], "Nobody in this group is called “Zoé”"),
        (["--group", GROUP, "--player", "Ana", "--since", "soon"], "“soon” is not a date"),
        (["--group", GROUP, "--since", "2025-09-01"], "goes with --player"),
        (["--player", "Ana"], "give --group"),
    ],
)
def test_a_bad_call_exits_2(arguments, cause):
    result = run("report", *arguments)
    assert (result.returncode, cause in result.stderr) == (2, True)
    assert not CLASSMATES.search(result.stderr)
