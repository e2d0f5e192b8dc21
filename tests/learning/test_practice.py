import re
from random import Random

import pytest

import sticker_codes
from companion.groups.group import erase_group
from companion.groups.records.progress import (
    NUMBERS,
    SPOKEN,
    Learner,
    Progress,
    Question,
    Tally,
    progress_folder,
    progress_path,
)
from companion.learning.practice.menu import practise
from companion.learning.practice.questions import put
from companion.learning.practice.rounds import spoken_round
from tests.driving import Driver, assert_transcript, new_session
from tests.school import class_of, contents, progress_of, pupil, released_progress


@pytest.fixture
def group():
    return class_of(["Ana", "{ $x }"])


def practising(language="en"):
    session = new_session(language, keys=True)
    return Driver(session, practise(session.listener, Random(1)))


def shape_keys(number):
    return "0" * (number // 10) + "5" * (number % 10 // 5) + "1" * (number % 5)


def answer(child):
    """As a learner would, from the words of the question alone."""
    asked = child.said[-1]
    if number := re.search(r"\d+", asked):
        return child.press(*shape_keys(int(number[0])), "enter")
    return child.press(*str(sticker_codes.read(asked.split(".")[0])), "enter")


def finish(child):
    while child.said[-1].endswith("?"):
        answer(child)
    return child.said


def making(number, keys=True):
    session, marks = new_session(keys=keys), []

    def dialogue():
        marks.append((yield from put(session.listener, Question(direction="make", number=number))))

    return Driver(session, dialogue()), marks


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_round_on_a_keypad(language):
    child = practising(language)
    child.press("4", "enter", "7", "enter")
    child.press("0", "5", "enter")
    finish(child)
    assert_transcript(f"practice-{language}", child.transcript)
    assert contents() == {}


def test_every_sticker_can_be_made_on_a_keypad():
    for number in range(1, 100):
        child, marks = making(number)
        child.press(*reversed(shape_keys(number)), "enter")
        assert marks == [True]


@pytest.mark.parametrize(
    ("line", "right"),
    [
        ("10 10 5 1", True),
        ("0051", True),
        ("carré à deux points, rond et point", True),
        ("square and two dots", False),
        ("0 5 5 5 1", False),
        ("ok", False),
    ],
)
def test_making_a_sticker_in_a_line(line, right):
    child, marks = making(26, keys=False)
    child.type(line)
    assert marks == [right]


def test_slips_while_making_cost_nothing():
    child, marks = making(6)
    assert "one shape at a time" in child.press("6")[-2]
    assert "stop at 99" in child.press(*"0" * 10)[-2]
    assert child.press("backspace") == ["Erased.", "Which shapes make 6?"]
    child.press("5", "1", "enter")
    assert marks == [True]


def test_six_dots_are_six_but_not_the_sticker():
    child, marks = making(6)
    assert "shorter way: a pointed circle and a dot" in child.press(*"111111", "enter")[0]
    assert marks == [False]


@pytest.mark.parametrize("level", NUMBERS)
def test_a_round_asks_eight_different_questions_of_its_level(level):
    round_ = spoken_round(Learner(), level, SPOKEN, Random(2))
    while round_.question:
        round_.answer(True)
    assert len(round_.answers) == 8
    assert {question.number for question in round_.answers} <= set(NUMBERS[level])
    assert round_.learner.learnt == (level,)


def test_a_miss_comes_back_in_the_round_and_opens_the_next():
    round_, asked = spoken_round(Learner(), "tens", SPOKEN, Random(2)), []
    while question := round_.question:
        round_.answer(bool(asked))
        asked.append(question)
    assert asked[3] == asked[0]
    assert round_.learner.missed == (asked[0],)
    again = spoken_round(round_.learner, "tens", SPOKEN, Random(3))
    assert again.question == asked[0]
    again.answer(True)
    assert again.learner.missed == ()


def test_a_round_ends_even_if_nothing_is_right():
    round_, count = spoken_round(Learner(), "circle", SPOKEN, Random(2)), 0
    while round_.question:
        round_.answer(False)
        count += 1
    assert (count, round_.learner.learnt) == (24, ())


def test_progress_is_kept_for_each_learner_and_deleted_with_the_group(group):
    child = practising()
    child.press("1", "2", "enter", "enter")
    assert "Well done: you know these stickers!" in finish(child)
    assert progress_of("{ $x }").rounds and progress_of("Ana") == Progress()
    assert "1. Dots, 1 to 4: learnt" in practising().press("1", "2")
    assert "1. Dots, 1 to 4" in practising().press("1", "1")
    child.press("enter", "enter")
    erase_group(group)
    assert "You can still practise, but I will keep no record." in answer(child)
    assert not list(progress_folder().iterdir())


def test_leaving_in_mid_round_keeps_the_answers(group):
    child = practising()
    child.press("1", "1", "1", "2")
    answer(child)
    assert child.press("/")[0] == "1 out of 1 at the first try."
    assert progress_of("Ana").totals().tallies == {"dots": {"read": Tally(asked=1, right=1)}}


def test_someone_outside_the_group_leaves_no_trace(group):
    child = practising()
    child.press("2", "1", "1")
    finish(child)
    assert not progress_folder().exists()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":3', '"version":4', "newer version"),
        ('"right":3', '"right":30', "tallies dots make” is wrong"),
    ],
)
def test_an_unreadable_file_is_named_and_left_alone(group, old, new, cause):
    released_progress()
    path = progress_path(pupil("Ana").id)
    text = path.read_text(encoding="utf-8").replace(old, new)
    path.write_text(text, encoding="utf-8")
    child = practising()
    assert cause in " ".join(child.press("1", "1"))
    child.press("1", "1")
    finish(child)
    assert path.read_text(encoding="utf-8") == text
