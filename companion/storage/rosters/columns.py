"""Finding the column of names in a class list. Where that would be a guess, it says why."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from companion.storage.files import StorageError, read_bytes, read_foreign_text
from companion.storage.groups import MOST_PLAYERS
from companion.storage.journal import LONGEST_NAME
from companion.storage.rosters.headings import Heading, could_be_name, heading
from companion.storage.rosters.names import Pupil, told_apart
from companion.storage.rosters.rows import OpenQuoteError, Row, header_of, split_rows

_MOST_NAMESAKES = 3
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")


class RosterError(StorageError):
    """The file was read, and does not make a class list."""


class WhichColumnError(RosterError):
    def __init__(self, reason: str, path: Path, columns: Mapping[int, Sequence[str]]) -> None:
        super().__init__(reason, path)
        self.columns = columns
        """The first cells of each column that could hold the names, counted from 0."""


@dataclass(frozen=True)
class Roster:
    names: tuple[str, ...]
    renamed: tuple[str, ...]
    """Those that were changed to tell them apart."""
    skipped: tuple[Row, ...]
    """Rows that might have been a child's, and were left out."""


def read_roster(path: Path, column: int | None = None) -> Roster:
    if read_bytes(path, 1).startswith(_WORKBOOKS):
        raise RosterError("not-csv", path)
    return parse_roster(read_foreign_text(path), path, column)


def parse_roster(text: str, path: Path, column: int | None = None) -> Roster:
    """`column` answers a WhichColumnError."""
    try:
        rows = split_rows(text)
    except OpenQuoteError as error:
        raise RosterError("open-quote", path, line=str(error.line)) from error
    if len(rows) > 2 * MOST_PLAYERS:
        raise RosterError("too-many", path, most=MOST_PLAYERS)
    if header := header_of(rows):
        below = [r for r in rows if r.line > header.line and r.filled != header.filled]
        body, skipped = _without_captions(below, titled=False)
        column, surnames = _headed_columns(header, body, path, column)
    else:
        body, skipped = _without_captions(rows, titled=True)
        if len(body) == 1:  # all the names on one line
            body = [Row(body[0].line, (cell,)) for cell in body[0].filled]
        column, surnames = _bare_columns(body, path, column)
    pupils = []
    for row in body:
        name = row.cell(column)
        if re.fullmatch(r"[\d\W]*", name) and not name.startswith("="):
            skipped.append(row)
            continue
        pupils.append(Pupil.of(name) if surnames is None else Pupil(name, row.cell(surnames)))
        _check(pupils[-1], row, path)
    if not pupils:
        raise RosterError("empty", path)
    if len(pupils) > MOST_PLAYERS:
        raise RosterError("too-many", path, most=MOST_PLAYERS)
    if len(set(pupils)) > 1 and len(pupils) > _MOST_NAMESAKES * len(set(pupils)):
        raise RosterError("repeats", path)  # a table of marks, or one of our own reports
    names = told_apart(pupils)
    renamed = (name for name, pupil in zip(names, pupils, strict=True) if name != pupil.name)
    return Roster(tuple(names), tuple(renamed), tuple(sorted(skipped, key=lambda r: r.line)))


def _check(pupil: Pupil, row: Row, path: Path) -> None:
    if len(pupil.name) > LONGEST_NAME:
        raise RosterError("long-name", path, line=str(row.line), limit=LONGEST_NAME)
    if re.search(r"[;|]", pupil.name):
        raise RosterError("ragged", path, line=str(row.line))
    if re.search(r"Ã[\xa0-\xbf]|\ufffd", pupil.name):
        name = pupil.name.replace("\ufffd", "?")  # which a voice would read as nonsense
        raise RosterError("accents", path, line=str(row.line), name=name)


def _without_captions(rows: Sequence[Row], titled: bool) -> tuple[list[Row], list[Row]]:
    """Only the ends are searched for titles and totals, so that Ana List stays in her class."""
    body, aside = list(rows), []
    while titled and body and (body[0].is_caption or _is_title(body)):
        aside.append(body.pop(0))
    while body and body[-1].is_caption:
        aside.append(body.pop())
    aside += (row for row in body if row.filled[0].startswith("# "))
    return [row for row in body if row not in aside], aside


def _is_title(rows: Sequence[Row]) -> bool:
    """Whatever its words: a first row that is wordier than any name, and stands apart."""
    first, *rest = rows
    if len(rest) < 2:
        return False
    if heading(first.filled[0]) is Heading.OTHER:  # as in "Classe;CM1"
        return True
    wordiest = max(len(cell.split()) for row in rest for cell in row.cells)
    spare = len(first.filled[0].split()) - wordiest
    gap = rest[0].line - first.line > rest[1].line - rest[0].line
    narrow = all(row.filled[1:] for row in rest)
    return not first.filled[1:] and spare > (0 if gap or narrow else 2)


def _headed_columns(
    header: Row, body: Sequence[Row], path: Path, chosen: int | None
) -> tuple[int, int | None]:
    for row in body:
        if header.cells[1:] and any(row.cells[len(header.cells) :]):
            raise RosterError("ragged", path, line=str(row.line))
    kinds = {n: heading(cell) for n, cell in enumerate(header.cells) if any(_column(body, n))}

    def headed(*wanted: Heading | None) -> list[int]:
        return [n for kind in wanted for n in kinds if kinds[n] is kind]

    usual = [n for n in headed(Heading.USUAL_NAME) if all(_column(body, n))]
    found = usual or headed(Heading.FIRST_NAME) or headed(Heading.NAME) or headed(Heading.PERSON)
    found = [n for n in found if any(map(could_be_name, _column(body, n)))] or found[:1]
    # "Nom" is a surname when a column that we do not know may hold the first names.
    if not found or header.cell(found[0]).casefold() == "nom":
        unknown = [n for n in headed(None) if _holds_names(_column(body, n))]
        found = sorted([*found, *headed(Heading.SURNAME), *unknown] if unknown else found)
        found = found or headed(Heading.SURNAME)
    if chosen is None and not found:
        raise RosterError("no-names" if body else "empty", path)
    if chosen is None and found[1:]:
        raise WhichColumnError("two-headings", path, _samples([header, *body], found))
    column = found[0] if chosen is None else chosen
    surnames = (n for n in headed(Heading.SURNAME, Heading.NAME) if n != column)
    return column, next(surnames, None)


def _bare_columns(body: Sequence[Row], path: Path, chosen: int | None) -> tuple[int, int | None]:
    width = max((len(row.cells) for row in body), default=0)
    used = [n for n in range(width) if any(_column(body, n))]
    found = used if len(used) == 1 else [n for n in used if _holds_names(_column(body, n))]
    if not found:
        raise RosterError("no-names" if body else "empty", path)
    capitals = [n for n in found if all(c.isupper() for c in _column(body, n) if c)]
    others = [n for n in found if n not in capitals] or found  # schools put SURNAMES in capitals
    if chosen is None and others[1:]:
        raise WhichColumnError("no-heading", path, _samples(body, found))
    column = others[0] if chosen is None else chosen
    return column, next((n for n in (*capitals, *found) if n != column), None)


def _holds_names(column: Sequence[str]) -> bool:
    """Names are mostly words, and mostly differ: a class, a town or yes and no repeat."""
    cells = [cell for cell in column if cell]
    varied = len(set(cells)) > min(len(cells) / 2, 4) or len(cells) < 4
    return varied and sum(map(could_be_name, cells)) > len(cells) / 2


def _column(rows: Sequence[Row], column: int) -> list[str]:
    return [row.cell(column) for row in rows]


def _samples(rows: Sequence[Row], columns: Sequence[int]) -> dict[int, list[str]]:
    return {n: [cell for cell in _column(rows, n) if cell][:2] for n in columns}
