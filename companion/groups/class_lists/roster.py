"""Reading a class list, from a file or from pasted text."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from companion.groups.class_lists import workbooks
from companion.groups.class_lists.columns import bare_columns, headed_columns
from companion.groups.class_lists.errors import Answers, DoubtError, RosterError
from companion.groups.class_lists.headings import is_address
from companion.groups.class_lists.names import ListedName, without_capitals
from companion.groups.class_lists.pupils import pupils_of, without_titles
from companion.groups.class_lists.rows import OpenQuoteError, Row, header_of, split_rows
from companion.groups.records.register import MOST_GROUP_MEMBERS
from companion.storage.files import read_bytes, read_foreign_text
from companion.storage.journal import LONGEST_NAME

EVERY_CLASS = -1
"""The answer to the doubt about the class that keeps all the classes."""
_MOST_ROWS = 5000
_MOST_NAMESAKES = 3
_DOCUMENT = re.compile(rb"%PDF|\{\\rtf|\W*<(!doctype|\?xml|html|table)", re.IGNORECASE)


@dataclass(frozen=True)
class Roster:
    """The children found in a class list, and the lines that were left out."""

    pupils: Sequence[ListedName]
    lines: Sequence[int]
    """The line number of each pupil."""
    left_out: Sequence[tuple[int, str]]
    """Each other line but the headings, with one cell only, so no date of birth is read out."""


@dataclass(frozen=True)
class ClassList:
    """The rows of a file or a paste, by sheet.

    They are held in memory while the teacher answers, since the page's copy of a file does not
    last.
    """

    path: Path
    sheets: Mapping[str, Sequence[Row]]

    @classmethod
    def read(cls, path: Path) -> "ClassList":
        data = read_bytes(path, megabytes=10)
        if _DOCUMENT.match(data[:100]):
            raise RosterError("document", path)
        if data.startswith(workbooks.SIGNATURES):
            return cls(path, workbooks.read_sheets(data, path))
        return cls.parse(read_foreign_text(path), path)

    @classmethod
    def parse(cls, text: str, path: Path) -> "ClassList":
        try:
            return cls(path, {"": split_rows(text)})
        except OpenQuoteError as error:
            raise RosterError("open-quote", path, line=str(error.line)) from error

    def roster(self, answers: Answers, unasked: int = 0) -> Roster:
        """Find the children, or raise DoubtError for a doubt that `answers` does not settle.

        Up to `unasked` children are taken together, even if they are in several classes.
        """
        if len(self.sheets) > 1 and "sheet" not in answers:
            choices = {n: [name] for n, name in enumerate(self.sheets)}
            raise DoubtError("several", self.path, "sheet", choices)
        rows = [*self.sheets.values(), []][answers.get("sheet", 0)]
        return _roster(rows, self.path, answers, unasked)


def _roster(rows: Sequence[Row], path: Path, answers: Answers, unasked: int) -> Roster:
    if len(rows) > _MOST_ROWS:
        raise RosterError("huge", path)
    if header := header_of(rows):
        rows = [row for row in rows if row.filled != header.filled]
        body: Sequence[Row] = [row for row in rows if row.line > header.line]
        for row in body:
            if header.cells[1:] and any(row.cells[len(header.cells) :]) and not row.is_caption:
                raise RosterError("ragged", path, line=str(row.line))
    else:
        body = without_titles(rows)
        if len(body) == 1:  # all the names on one line
            rows = [row for row in rows if row not in body]
            body = [Row(body[0].line, (cell,)) for cell in body[0].filled]
            rows += body
    if not body:
        raise RosterError("empty", path)
    chosen = answers.get("column")
    columns = (
        headed_columns(header, body, path, chosen) if header else bare_columns(body, path, chosen)
    )
    everyone = pupils_of(body, columns)
    if not everyone and any(is_address(row.first_of(columns.names)) for row in body):
        raise RosterError("addresses", path)
    kept = _one_class(list(everyone), columns.classes, path, answers.get("class"), unasked)
    pupils = {row: everyone[row] for row in kept}
    _check(pupils, path)
    others = sorted((row for row in rows if row not in everyone), key=lambda row: row.line)
    left_out = [(row.line, _recognisable(row, columns.names)) for row in others]
    return Roster(without_capitals(list(pupils.values())), [row.line for row in kept], left_out)


def _one_class(
    rows: Sequence[Row], columns: Sequence[int], path: Path, chosen: int | None, unasked: int
) -> Sequence[Row]:
    """Keep the rows of the chosen class. Raise DoubtError if the teacher has yet to choose."""
    for column in columns:
        sizes = Counter(row.cell(column) for row in rows)
        if len(sizes) > 1 and len(rows) > unasked and chosen != EVERY_CLASS:
            classes = list(sizes)
            if chosen is not None:
                return [row for row in rows if row.cell(column) == classes[chosen]]
            choices = {EVERY_CLASS: ["", str(len(rows))]} if len(rows) <= MOST_GROUP_MEMBERS else {}
            each = {n: [name, str(sizes[name])] for n, name in enumerate(classes)}
            raise DoubtError("several", path, "class", each | choices)
    return rows


def _check(pupils: Mapping[Row, ListedName], path: Path) -> None:
    different = len(set(pupils.values()))
    if not pupils:
        raise RosterError("empty", path)
    if len(pupils) > MOST_GROUP_MEMBERS:
        raise RosterError("too-many", path, most=MOST_GROUP_MEMBERS)
    if different > 1 and len(pupils) > _MOST_NAMESAKES * different:
        raise RosterError("repeats", path)  # a table of marks, or one of our own reports
    for row, pupil in pupils.items():
        if len(pupil.name) > LONGEST_NAME:
            raise RosterError("long-name", path, line=str(row.line), limit=LONGEST_NAME)
        if re.search(r"[;|]", pupil.name):
            raise RosterError("ragged", path, line=str(row.line))


def _recognisable(row: Row, names: Sequence[int]) -> str:
    """The cell by which to tell the teacher of a row: its name, or else its first with a letter."""
    cells = (row.first_of(names), *row.filled)
    return next((cell for cell in cells if any(map(str.isalpha, cell))), "")
