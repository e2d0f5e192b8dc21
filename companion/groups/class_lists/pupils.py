"""Which rows of a class list are children."""

from collections.abc import Sequence

from companion.groups.class_lists.columns import Columns, cells_of
from companion.groups.class_lists.headings import is_address, is_label, says_pupil
from companion.groups.class_lists.names import ListedName, split_note
from companion.groups.class_lists.rows import Row


def pupils_of(body: Sequence[Row], columns: Columns) -> dict[Row, ListedName]:
    """Pick out the rows that are children, each with its name.

    Figures beside every name are numbers or levels. Beside a few, they are dates or totals.
    """
    cells = {row: cell for row in body if (cell := row.first_of(columns.names))}
    odd = _adults(body, columns.roles)
    for has_figures in (_starts_with_figures, _ends_with_figures):
        figured = {row for row, cell in cells.items() if has_figures(cell)}
        odd |= figured if len(figured) <= len(cells) / 2 else set()
    pupils = {}
    for row, cell in cells.items():
        text, note = split_note(cell)
        is_name = any(map(str.isalpha, text)) and not (is_label(text) or is_address(text))
        if is_name and row not in odd:
            surname = row.first_of(columns.surnames)
            if columns.first_names_only:
                text = text.partition(",")[0].strip() or text
            pupil = (
                ListedName(text) if columns.first_names_only and surname else ListedName.of(text)
            )
            pupils[row] = ListedName(pupil.name, pupil.surname or surname or note)
    return pupils


def without_titles(rows: Sequence[Row]) -> Sequence[Row]:
    """Drop the titles and totals of a list with no headings, whose columns they would confuse."""
    body = [row for row in rows if not row.is_caption]
    while len(body) > 2 and _looks_like_title(body[0], body[1:]):
        del body[0]
    return body


def _looks_like_title(first: Row, rest: Sequence[Row]) -> bool:
    """Whether the first row looks like a title: one cell that is wordier than any name."""
    wordiest = max(_name_length(cell) for row in rest for cell in row.cells)
    spare = _name_length(first.filled[0]) - wordiest
    gap = rest[0].line - first.line > rest[1].line - rest[0].line
    narrow = all(row.filled[1:] for row in rest)
    return not first.filled[1:] and spare > (0 if gap or narrow else 2)


def _name_length(cell: str) -> int:
    return len(ListedName.of(split_note(cell)[0]).name.split())


def _starts_with_figures(cell: str) -> bool:
    return cell[0].isdecimal()


def _ends_with_figures(cell: str) -> bool:
    """Whether figures follow the name, other than in brackets as in `Ana (CM1)`."""
    return "(" not in cell and any(map(str.isdecimal, split_note(cell)[1]))


def _adults(body: Sequence[Row], roles: Sequence[int]) -> set[Row]:
    """Find the adults' rows. Where some are called pupils, any other role is an adult's."""
    adults = set()
    for column in roles:
        marked = any(map(says_pupil, cells_of(body, column)))
        for row in body:
            role = row.cell(column)
            if role and not says_pupil(role) and (marked or is_label(role)):
                adults.add(row)
    return adults
