"""Finding the columns of a class list. Where that would be a guess, it asks."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from companion.groups.class_lists.errors import DoubtError, RosterError
from companion.groups.class_lists.headings import Heading, could_be_name, heading, says_pupil
from companion.groups.class_lists.names import ListedName, split_note
from companion.groups.class_lists.rows import Row


@dataclass(frozen=True)
class Columns:
    """The columns that hold each kind of cell, counted from 0.

    Of several, a row's first that is not blank is used.
    """

    names: Sequence[int]
    surnames: Sequence[int] = ()
    first_names_only: bool = False
    classes: Sequence[int] = ()
    roles: Sequence[int] = ()


def headed_columns(header: Row, body: Sequence[Row], path: Path, chosen: int | None) -> Columns:
    """Find the columns by their headings. Raise DoubtError if several may hold the names.

    `chosen` is the teacher's answer to that doubt.
    """
    kinds = {n: heading(cell) for n, cell in enumerate(header.cells) if cells_of(body, n)}

    def headed(*wanted: Heading | None) -> list[int]:
        return [n for kind in wanted for n in kinds if kinds[n] is kind]

    usual = headed(Heading.USUAL_NAME)
    found = headed(Heading.FIRST_NAME) or headed(Heading.NAME) or headed(Heading.PERSON) or usual
    found = [n for n in found if any(map(_reads_as_name, cells_of(body, n)))] or found[:1]
    # "Nom" is a surname when a column that we do not know may hold the first names.
    if not found or (
        header.cell(found[0]).casefold() == "nom"
        and not all(ListedName.of(cell).surname for cell in cells_of(body, found[0])[:2])
    ):
        unknown = [n for n in headed(None) if _holds_names(cells_of(body, n))]
        found = sorted([*found, *headed(Heading.SURNAME), *unknown] if unknown else found)
        found = found or headed(Heading.SURNAME)
    if not found:
        raise RosterError("no-names", path)
    if chosen is None and found[1:]:
        raise DoubtError("two-headings", path, "column", _samples([header, *body], found))
    column = found[0] if chosen is None else chosen
    return Columns(
        names=[*usual, column],
        surnames=[n for n in headed(Heading.SURNAME, Heading.NAME) if n != column],
        first_names_only=kinds[column] is Heading.FIRST_NAME,
        classes=headed(Heading.CLASS, Heading.LEVEL),
        roles=headed(Heading.ROLE) or _roles(body, headed(None)),
    )


def bare_columns(body: Sequence[Row], path: Path, chosen: int | None) -> Columns:
    """Find the columns of a list with no headings. Raise DoubtError if several hold names."""
    used = [n for n in range(max(len(row.cells) for row in body)) if cells_of(body, n)]
    roles = _roles(body, used) if used[1:] else []
    found = [n for n in used if not used[1:] or _holds_names(cells_of(body, n))]
    found = [n for n in found if n not in roles]
    if not found:
        raise RosterError("no-names", path)
    capitals = [n for n in found if all(map(str.isupper, cells_of(body, n)))]
    others = [n for n in found if n not in capitals] or found  # schools put SURNAMES in capitals
    if chosen is None and others[1:]:
        raise DoubtError("no-heading", path, "column", _samples(body, found))
    column = others[0] if chosen is None else chosen
    return Columns([column], [n for n in (*capitals, *found) if n != column], roles=roles)


def cells_of(rows: Sequence[Row], column: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(column))]


def _reads_as_name(cell: str) -> bool:
    return could_be_name(split_note(cell)[0])


def _holds_names(cells: Sequence[str]) -> bool:
    """Whether cells look like names: mostly words, and varied, unlike a class, a town or yes/no."""
    varied = len(set(cells)) > min(len(cells) / 2, 4) or len(cells) < 3
    return varied and sum(map(_reads_as_name, cells)) > len(cells) / 2


def _roles(rows: Sequence[Row], columns: Sequence[int]) -> list[int]:
    """The columns in which most rows have a word such as "pupil"."""
    return [n for n in columns if sum(map(says_pupil, cells_of(rows, n))) > len(rows) / 2]


def _samples(rows: Sequence[Row], columns: Sequence[int]) -> dict[int, list[str]]:
    return {n: cells_of(rows, n)[:2] for n in columns}
