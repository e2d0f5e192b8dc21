import re

import platformdirs
import pytest

from companion.learning.rulebook.book import book_of
from companion.learning.sheets.contents import Order, files_of, pages_of, parts_of, read_numbers
from companion.learning.sheets.files import save_sheets
from companion.learning.sheets.menu import sheets_menu
from companion.storage.files import documents_folder
from companion.text.words import RefusalError, Words, catalogue_texts
from tests.driving import Driver, new_session, run
from tests.speech.hearing import phonemes

ENGLISH = Words("en")


def everything(game, rules=None):
    return Order(book_of(ENGLISH, game, rules), list(parts_of(game)))


def stickers(*pages):
    return [int(n) for page in pages for n in re.findall(r"<g>\n<title>(\d+)", page)]


def test_mahe_has_its_landmarks_its_cards_and_its_rules():
    files = files_of(everything("mahe", "publisher"), ENGLISH)
    printed = stickers(files["mahe-stickers.html"])
    assert printed[:5] == [1, 5, 10, 15, 20]
    cards = printed[5:29]
    assert [cards.count(eggs) for eggs in range(1, 7)] == [3, 3, 5, 5, 5, 3]
    assert "The top card is face up." in files["mahe-large-print.html"]


@pytest.mark.parametrize(("rules", "seventh"), [("classic", "lettuce"), ("modern", "flag")])
def test_hare_has_every_square_and_the_prices(rules, seventh):
    files = files_of(everything("hare", rules), ENGLISH)
    assert stickers(files["hare-stickers.html"])[:63] == [*range(1, 64)]
    assert f"7</th><td>{seventh}</td><td>a pointed circle and two" in files["hare-large-print.html"]
    assert ">10</th><td>55</td>" in files["hare-large-print.html"]


def test_numbers_and_ranges():
    assert read_numbers("1-3, 7+7 ; 12 - 10") == [1, 2, 3, 7, 7, 10, 11, 12]


@pytest.mark.parametrize("text", ["", "0", "100", "-3", "1-", "1-2-3", "ten", "1-99 " * 6])
def test_bad_numbers_are_refused(text):
    with pytest.raises(RefusalError):
        read_numbers(text)


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "mahe-large-print.html").write_text("mine")
    said = save_sheets(everything("mahe"), ENGLISH, documents_folder(), tmp_path)
    assert (tmp_path / "mahe-large-print.html").read_text() == "mine"
    assert "mahe-large-print-2.html" in [each.shown for each in said]


def test_sheets_go_among_the_documents(tmp_path, monkeypatch):
    monkeypatch.delenv("MAHE_HOME")
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: tmp_path)
    said = save_sheets(everything("mahe"), ENGLISH, documents_folder())
    assert said[0].spoken == "4 files saved in the folder Mahé sheets, in your documents."
    assert len(list((tmp_path / "Mahé sheets").iterdir())) == 4


def test_the_menu_works_from_a_keypad_and_survives_a_slip(home):
    session = new_session("fr", keys=True)
    driver = Driver(session, sheets_menu(session.listener))
    assert "1 à 99" in driver.press("1", "1", "5", *"5+170", "enter")[0]
    said = driver.press("backspace", "enter", "2", "2")
    assert str(home / "Planches Mahé") in said[0]
    page = (home / "Planches Mahé" / "gommettes-découpe.svg").read_text(encoding="utf-8")
    assert stickers(page) == [5, 17]
    assert 'width="215.9mm"' in page


def test_french_stays_french():
    spoken = catalogue_texts("fr", "sheets")[0].partition("##")[0]
    assert "(en)" not in phonemes(". ".join(re.findall(r"(?m)^\S+ = ([^{\n]+)$", spoken)), "fr")


def test_the_command_names_what_it_wrote(tmp_path):
    result = run("sheets", "--game", "hare", "--only", "prices", "--out", tmp_path / "new")
    assert (result.returncode, result.stdout.splitlines()[1]) == (0, "hare-large-print.html")
    assert [path.name for path in (tmp_path / "new").iterdir()] == ["hare-large-print.html"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--only", "prices"], "does not apply"),
        (["--only", "practice", "--medium", "cutter"], "only on swell paper"),
        (["--out", __file__], "not a folder"),
        (["--out", "x" * 300], "too long"),
    ],
)
def test_a_bad_call_exits_2(arguments, cause):
    result = run("sheets", *arguments)
    assert (result.returncode, cause in result.stderr) == (2, True)


@pytest.mark.parametrize(("game", "part", "last"), [("mahe", "turtles", 7), ("hare", "pawns", 6)])
def test_every_piece_has_two_stickers(game, part, last):
    [page] = pages_of(everything(game), part, ENGLISH)
    assert stickers(page) == 2 * [*range(1, last + 1)]


def test_the_menu_keeps_its_numbers_and_a_cutter_gets_only_what_it_can_cut(home):
    session = new_session(keys=True)
    driver = Driver(session, sheets_menu(session.listener))
    assert driver.press("2", "1")[5:] == [
        "5. The rules and the keys, in large print",
        "6. Stickers for any numbers",
        "7. Stickers for the pawns",
        "8. A board in raised lines",
        "9. The practice cards and the key card",
    ]
    cut = [name for name in driver.press("1", "2", "1") if name.endswith(".svg")]
    assert "hare-stickers-cutter-page1.svg" in cut
    assert all("cutter" in name for name in cut)
    assert "practice-cards.html" in driver.press("9", "1")
