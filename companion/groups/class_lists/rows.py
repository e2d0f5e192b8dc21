"""From a class list's text to its rows, whichever separator it has."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from companion.groups.class_lists.headings import Heading, could_be_name, heading, is_label
from companion.groups.class_lists.names import split_note

_SEPARATORS = "\t;|,"
_MOST_TITLE_ROWS = 20
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u00ad"))
_MISREAD = dict.fromkeys(range(0x80, 0xA0), "\ufffd")  # these can only have been accents


class OpenQuoteError(Exception):
    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.line = line


@dataclass(frozen=True, eq=False)  # two children on one line may have the same name
class Row:
    """One row of a class list, with its line number."""

    line: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def first_of(self, columns: Sequence[int]) -> str:
        """The first cell in these columns that is not blank."""
        return next(filter(None, map(self.cell, columns)), "")

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_caption(self) -> bool:
        """Whether the row is a title or a total, like `Total;24`. `CM1;Ana` is a child."""
        first, *others = self.filled
        named = any(could_be_name(split_note(cell)[0]) and not is_label(cell) for cell in others)
        return is_label(split_note(first)[0]) and (not named or first[-1] == ":")


def split_rows(text: str) -> list[Row]:
    """Split text into its rows that are not blank, by whichever separator fits best."""
    if told := re.match(r'(?i)"?sep=([;,|\t])"?[;,\t]*\n', text):  # Excel's hint
        return _rows("\n" + text[told.end() :], told[1])
    readings, failures = {}, []
    for separator in _SEPARATORS:
        try:
            readings[separator] = _rows(text, separator)
        except OpenQuoteError as error:
            failures.append(error)
    if failures and not any(row.cells[1:] for rows in readings.values() for row in rows):
        raise failures[0]
    return readings[max(readings, key=lambda each: _merit(readings[each], each))]


def header_of(rows: Sequence[Row]) -> Row | None:
    """The row with most headings, so that a title such as `Élèves` gives way to `Nom;Prénom`."""
    best = max(rows[:_MOST_TITLE_ROWS], key=_header_merit, default=None)
    if not (best and _header_merit(best)[1]):
        return None
    # Beside most names, "Élève" is a role.
    known = [n for n, cell in enumerate(best.cells) if heading(cell)]
    alike = (
        all(row.cell(n) == best.cell(n) for n in known) for row in rows if row.cells != best.cells
    )
    return None if 2 * sum(alike) >= len(rows) - 1 > 0 else best


def _header_merit(row: Row) -> tuple[bool, int]:
    """Rank a row as the header: whether it heads a column of names, then its number of headings."""
    kinds = [kind for kind in map(heading, row.filled) if kind]
    names = any(kind < Heading.ACCOUNT for kind in kinds)
    enough = names or len(kinds) > 1 or kinds == [Heading.ACCOUNT] * len(row.filled)
    # "Classe;CM1" is a title and "Ana;Ville" a child: one vague heading is not enough.
    return names, len(kinds) if enough else 0


def _merit(rows: Sequence[Row], separator: str) -> tuple[int, int, bool]:
    """Rank a separator by the rows that it gives: their headings first, then how many it splits."""
    header = header_of(rows)
    if header and len(header.cells) == 1 and separator == ",":
        return 1, 0, False  # under one heading, the comma of "Dupont, Ana" separates nothing
    split = sum(len(row.cells) > 1 for row in rows if not row.is_caption)
    return _header_merit(header)[1] if header else 0, split, bool(split) and separator != ","


def _rows(text: str, separator: str) -> list[Row]:
    # An empty last line shows whether a quotation mark was left open.
    source = io.StringIO(text + "\n\n")
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
    rows, line, cells = [], 1, list[str]()
    try:
        for cells in reader:
            if any(tidy := tuple(map(tidy_cell, cells))):
                rows.append(Row(line, tidy))
            start, line = line, reader.line_num + 1
    except csv.Error as error:  # a cell of more than 128 kB
        raise OpenQuoteError(line) from error
    if cells:
        raise OpenQuoteError(start)
    return rows


def tidy_cell(cell: str) -> str:
    if not cell.isprintable():
        visible = cell.translate(_INVISIBLE | _MISREAD)
        cell = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in visible)
    cell = " ".join(unicodedata.normalize("NFC", cell).split())
    wrapped = re.fullmatch(r"=\"(.*)\"|'(.*)'|[“«](.*)[”»]", cell)
    return "".join(wrapped.groups("")).strip() if wrapped else cell
