"""The boards and cards, measured from their SVG on both papers."""

import re
from itertools import combinations
from math import atan2, tau
from xml.etree import ElementTree

import pytest

from companion.editions import EDITIONS
from companion.editions.edition import BOARD_PAGE
from companion.games.hare.board import track
from companion.learning.rulebook.book import book_of
from companion.learning.sheets.contents import Order, pages_of
from companion.text.words import Words
from sticker_codes import Paper
from sticker_codes.marks import LINE
from tests.sticker_codes.test_pages import EIGHTH_OF_AN_INCH, box, felt, outline

EN = Words("en")


def pages(game, part, paper, rules=None):
    order = Order(book_of(EN, game, rules), paper=paper)
    return [ElementTree.fromstring(text) for text in pages_of(order, part, EN)]


def places(game, rules):
    return list(EDITIONS[game].kit_sheets["raised-board"].places(rules, EN))


def touch(a, b):
    """Along a side, and not only at a corner."""
    across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    down = min(a.y + a.height, b.y + b.height) - max(a.y, b.y)
    return min(across, down) >= 0 and max(across, down) > 0


def sticker_of(place):
    """Its dots and outlines, without its frame or sign."""
    sticker = ElementTree.Element("g")
    sticker.extend(each for each in place if each.get("fill-rule"))
    return sticker


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize(
    ("game", "part"),
    [("mahe", "raised-board"), ("hare", "raised-board"), ("mahe", "practice"), ("mahe", "key")],
)
def test_every_frame_is_within_a_printers_margins(game, part, paper):
    width, height = paper.size
    for page in pages(game, part, paper):
        assert (page.get("width"), page.get("height")) == (f"{width}mm", f"{height}mm")
        area = page.find("{*}g")
        x, y = map(float, re.findall(r"-?[\d.]+", area.get("transform")))
        frames = [box(rect) for rect in area.findall(".//{*}rect")]
        assert frames
        for left, top, right, bottom in frames:
            assert min(left + x, top + y, width - right - x, height - bottom - y) >= 10
            assert right - left <= BOARD_PAGE[0]


@pytest.mark.parametrize(
    ("game", "part", "numbers"),
    [("mahe", "raised-board", [1, 5, 7, 10, 15, 20]), ("hare", "raised-board", range(1, 64))],
)
def test_every_number_reads_right_and_is_clear_of_its_frame(game, part, numbers):
    read = []
    for page in pages(game, part, Paper.LETTER):
        for place in page.findall("{*}g/{*}g"):
            if len(sticker := sticker_of(place)):
                read.append(felt(sticker)[0])
                assert str(read[-1]) in place.find("{*}text").text.split()
                left, top, right, bottom = box(place.find("{*}rect"))
                marks = [outline(path)[1:3] for path in sticker.findall("{*}path")]
                for dot in sticker.findall("{*}circle"):
                    marks.append(
                        ((float(dot.get("cx")), float(dot.get("cy"))), float(dot.get("r")))
                    )
                for (x, y), radius in marks:
                    room = min(x - left, right - x, y - top, bottom - y) - radius - LINE / 2
                    assert room >= EIGHTH_OF_AN_INCH
    assert sorted(read) == list(numbers)


def test_mahes_ring_is_anticlockwise_and_its_raft_is_outside_at_square_1():
    *ring, link, raft, pile = places("mahe", "kit")
    touching = {(a, b) for a, b in combinations(range(21), 2) if touch(ring[a], ring[b])}
    assert touching == {(n, n + 1) for n in range(20)} | {(0, 20)}
    angles = [atan2(pile.y - each.y, each.x - pile.x) for each in ring]
    turns = [(angle - angles[0]) % tau for angle in angles]
    assert turns == sorted(turns)
    assert [each.label for each in (*ring, raft) if touch(each, link)] == ["1", "raft"]
    assert raft.y > max(each.y + each.height for each in ring)


@pytest.mark.parametrize("rules", ["classic", "modern"])
def test_hares_squares_touch_only_their_neighbours_and_each_sign_means_one_kind(rules):
    squares = places("hare", rules)
    touching = {(a, b) for a, b in combinations(range(65), 2) if touch(squares[a], squares[b])}
    assert touching == {(n, n + 1) for n in range(64)}
    signs = set(zip((each.sign for each in squares), track(rules), strict=True))
    assert len(signs) == len({sign for sign, _ in signs})
