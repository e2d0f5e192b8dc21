"""Workbooks that other programs wrote.

LibreOffice 7.4 wrote `school.*` and `stray-cell.ods`, openpyxl `openpyxl.xlsx` and
`stray-cell.xlsx`, and msoffcrypto-tool `locked.xlsx`.
"""

import zipfile
from pathlib import Path

import pytest

from companion.groups.class_lists.errors import DoubtError, RosterError
from companion.groups.class_lists.roster import ClassList

SAMPLES = Path(__file__).parent / "samples"
every_format = pytest.mark.parametrize(
    "path",
    [SAMPLES / name for name in ("school.xlsx", "school.ods", "school.xls", "openpyxl.xlsx")],
    ids=lambda path: path.name,
)


def read_roster(path, answers):
    return ClassList.read(path).roster(answers)


def refusal(path, **answers):
    with pytest.raises(RosterError) as refused:
        read_roster(path, answers)
    return refused.value


@every_format
def test_the_sheet_is_asked_for_among_those_neither_empty_nor_hidden(path):
    doubt = refusal(path)
    assert isinstance(doubt, DoubtError)
    assert (doubt.doubt, doubt.choices) == ("sheet", {0: ["CM1"], 1: ["CM2"]})


@every_format
def test_a_title_a_date_and_a_total_are_left_out_by_their_row_numbers(path):
    roster = read_roster(path, {"sheet": 0})
    assert [pupil.name for pupil in roster.pupils] == ["Ana", "Léa", "Chloé"]
    assert roster.left_out == [
        (2, "École des Tortues, liste des élèves"),
        (8, "KHAN"),
        (9, "Total"),
    ]


@every_format
def test_a_class_that_is_a_number_has_no_decimals(path):
    assert refusal(path, sheet=1).choices[0] == ["6", "2"]


@every_format
def test_half_a_file_is_refused(path, tmp_path):
    data = path.read_bytes()
    (tmp_path / path.name).write_bytes(data[: len(data) // 2])
    assert refusal(tmp_path / path.name).reason == "unreadable"


def test_the_content_decides_and_not_the_suffix(tmp_path):
    (tmp_path / "a.csv").write_bytes((SAMPLES / "school.ods").read_bytes())
    (tmp_path / "b.xls").write_text("Ana\nBen\n")
    (tmp_path / "c.xls").write_text("<html>\n<table><tr><td>Ana</td></tr>\n</table>")
    assert len(read_roster(tmp_path / "a.csv", {"sheet": 0}).pupils) == 3
    assert len(read_roster(tmp_path / "b.xls", {}).pupils) == 2
    assert refusal(tmp_path / "c.xls").reason == "document"


def test_a_workbook_with_a_password_is_refused():
    assert refusal(SAMPLES / "locked.xlsx").reason == "unreadable"


def test_what_would_fill_the_memory_is_refused(tmp_path):
    bomb = tmp_path / "bomb.xlsx"
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(31 * 2**20))
    for path in (bomb, SAMPLES / "stray-cell.xlsx", SAMPLES / "stray-cell.ods"):
        assert refusal(path).reason == "huge"


@pytest.mark.parametrize("name", ["far-3000.xlsx", "far-9999.xlsx", "far-hidden.xlsx"])
def test_a_far_cell_costs_nothing(name):
    """Saved by openpyxl, with an x at XFD3000, at XFD9999, and in a hidden sheet's last cell."""
    roster = read_roster(SAMPLES / name, {})
    assert [pupil.name for pupil in roster.pupils] == ["Ana", "Ben", "Chloé"]
