"""The pages are measured from their SVG, as a printer would see them."""

import doctest
import re
from itertools import combinations, product
from math import dist
from xml.etree import ElementTree

import pytest

import sticker_codes
from sticker_codes import Medium, Paper, StickerError, sheet_pages, sheets

EIGHTH_OF_AN_INCH = 3.175
NUMBERS = range(1, 100)


def box(rect):
    x, y, width, height = (float(rect.get(name)) for name in ("x", "y", "width", "height"))
    return x, y, x + width, y + height


def outline(path):
    """Its kind, its centre, and its outer and inner half-widths."""
    contours = re.findall(r"M([\d.]+) ([\d.]+)[ah]([\d.]+)", path.get("d"))
    (x, y, outer), (_, _, inner) = (map(float, contour) for contour in contours)
    if path.get("class") == "circle":
        return "circle", (x + outer, y), outer, inner
    return "square", (x + outer / 2, y + outer / 2), outer / 2, inner / 2


def felt(sticker):
    """What the marks add up to, and the narrowest gap between two of them."""
    dots = [(float(c.get("cx")), float(c.get("cy"))) for c in sticker.findall("{*}circle")]
    radius = float(sticker.find("{*}circle").get("r"))
    gaps = [dist(a, b) - 2 * radius for a, b in combinations(dots, 2)]
    total = len(dots)
    for (kind, centre, outer, inner), dot in product(
        map(outline, sticker.findall("{*}path")), dots
    ):
        across = max(abs(a - b) for a, b in zip(centre, dot, strict=True))
        away = dist(centre, dot) if kind == "circle" else across
        gaps.append((inner - away if away < inner else away - outer) - radius)
        total += (away < inner) * (4 if kind == "circle" else 9)
    return total, min(gaps, default=EIGHTH_OF_AN_INCH)


@pytest.mark.parametrize(("medium", "paper"), list(product(Medium, Paper)))
def test_every_sticker_reads_right_and_fits_its_page(medium, paper):
    width, height = paper.size
    read = []
    for page in map(ElementTree.fromstring, sheet_pages(NUMBERS, medium, paper, "<b> & co")):
        assert (page.get("width"), page.get("viewBox")) == (f"{width}mm", f"0 0 {width} {height}")
        read += map(felt, page.findall("{*}g"))
        boxes = [box(rect) for rect in page.findall(".//{*}rect")]
        assert all(min(b) >= 10 and b[2] <= width - 10 and b[3] <= height - 10 for b in boxes)
        for a, b in combinations(boxes, 2):
            assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]
    assert [total for total, _ in read] == list(NUMBERS)
    assert min(gap for _, gap in read) >= EIGHTH_OF_AN_INCH


def test_only_the_shapes_swell():
    page = ElementTree.fromstring(sheet_pages([17])[0])
    black = {each.tag.partition("}")[2] for each in page.iter() if "#000" in each.attrib.values()}
    assert black == {"path", "circle"}
    assert all(text.get("fill") for text in page.findall(".//{*}text"))


def test_a_cutter_gets_no_text():
    assert "<text" not in sheet_pages([17], "cutter", title="Mahé")[0]


def test_no_numbers_make_no_page_and_a_bad_one_is_an_error():
    assert sheet_pages([]) == []
    with pytest.raises(StickerError):
        sheet_pages([100])


def test_the_examples_run():
    for result in doctest.testmod(sheets), doctest.testmod(sticker_codes):
        assert (result.failed, result.attempted > 0) == (0, True)
