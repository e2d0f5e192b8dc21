"""Practice by touch. The child here reads the printed sheets, and never the companion's list."""

from random import Random
from xml.etree import ElementTree

import pytest

from companion.groups.records.progress import NUMBERS, Tally
from companion.learning.practice.cards import SHEETS, cards_of, sheet_level
from companion.learning.practice.menu import practise
from companion.learning.sheets.cards import practice_pages
from companion.text.words import Words
from sticker_codes import Paper
from tests.driving import Driver, assert_transcript, new_session
from tests.school import class_of, progress_of
from tests.sticker_codes.test_pages import felt

PLACES = [f"{r}-{c}" for r in ("top", "middle", "bottom") for c in ("left", "middle", "right")]


def printed():
    """Each sheet's numbers from the top left, by the count of its bars."""
    sheets = {}
    for page in practice_pages(Paper.A4, Words("en")):
        area = ElementTree.fromstring(page).find("{*}g")
        bars = [path for path in area.findall("{*}path") if path.get("d") == "M0 0v18"]
        cards = sorted(area.findall("{*}g"), key=lambda g: [float(g[0].get(a)) for a in "yx"])
        sheets[len(bars)] = [felt(card)[0] for card in cards]
    return sheets


class Child(Driver):
    def __init__(self, level, language="en"):
        class_of(["Ana"])
        session = new_session(language, keys=True)
        super().__init__(session, practise(session.listener, Random(1)))
        self.press("1", "1", str(level), "4")
        self.sheet = printed()[session.responder.awaited().facts["bars"]]
        self.press("enter")

    @property
    def place(self):
        names = [self.listener.words.text(f"practice-place-{place}") for place in PLACES]
        asked = self.said[-1].partition(".")[0]
        return names.index(asked) if asked in names else None

    def feel(self, sheet=None, slip=0):
        return self.press(*str((sheet or self.sheet)[self.place] + slip), "enter")

    def finish(self):
        while self.place is not None:
            self.feel()
        return self.said


@pytest.mark.parametrize(("entry", "level"), list(enumerate(NUMBERS, 1)))
def test_what_is_printed_is_marked_right(entry, level):
    child = Child(entry)
    assert "9 out of 9 at the first try." in child.finish()
    ana = progress_of("Ana").totals()
    assert (ana.felt, ana.learnt) == ((level,), ())
    assert ana.tallies == {level: {"feel": Tally(asked=9, right=9)}}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_round_with_a_slip_a_skip_and_a_dropped_sheet(language):
    child = Child(2, language)
    child.feel(slip=1)
    child.press("enter")
    child.feel(printed()[3])
    child.press("enter")
    child.finish()
    child.press("enter", "5")
    assert_transcript(f"cards-{language}", child.transcript)
    ana = progress_of("Ana").totals()
    assert (ana.tallies["circle"]["feel"], ana.felt) == (Tally(asked=8, right=7), ())


@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.parametrize("mishap", ["upside down", "another sheet"])
def test_a_mislaid_sheet_never_makes_a_true_reading_wrong(level, mishap):
    child = Child(level)
    other = next(sheet for sheet in reversed(printed().values()) if sheet != child.sheet)
    held = child.sheet[::-1] if mishap == "upside down" else other
    while child.place is not None:
        if "check your sheet" in child.feel(held)[0]:
            child.press("enter")  # and does not put it right
    assert not [line for line in child.transcript if line.startswith(("Not ", "Well done"))]
    assert sum("does not count" in line for line in child.transcript) >= 8
    assert not progress_of("Ana").totals().missed


def test_a_missed_shape_is_never_taken_for_a_mislaid_sheet():
    for sheet in SHEETS:
        for card in cards_of(sheet):
            assert card.number in NUMBERS[sheet_level(sheet)]
            assert not {abs(card.number - other) for other in card.mislaid} & {1, 5, 10}


def test_skipping_the_hard_cards_does_not_pass_the_level():
    child = Child(4)
    child.press("enter", "enter")
    assert "7 out of 7 at the first try." in child.finish()
    assert progress_of("Ana").totals().felt == ()


def test_no_sheet_shows_an_answer_to_a_child_with_some_sight():
    for page in practice_pages(Paper.A4, Words("en")):
        assert ElementTree.fromstring(page).findall("{*}g//{*}text") == []
