"""From an Excel or LibreOffice workbook to the rows of its sheets."""

import io
import re
import zipfile
from collections.abc import Sequence
from pathlib import Path

from companion.groups.class_lists.errors import RosterError
from companion.groups.class_lists.rows import Row, tidy_cell

_ZIP = b"PK\x03\x04"
SIGNATURES = (_ZIP, b"\xd0\xcf\x11\xe0")
_MOST_UNPACKED = 30 * 2**20
_MOST_CELLS = 4_000_000
_FAR_ROW, _FAR_COLUMN = 10_000, 100
_NEARER = (
    (rb'(<(?:\w+:)?c\b[^<>]*\br=["\'])(?:[A-Z]{3,}|[D-Z][A-Z])', rb"\1CZ"),
    (rb'(<(?:\w+:)?(?:c|row)\b[^<>]*\br=["\'][A-Z]*)\d{5,}', rb"\g<1>%d" % _FAR_ROW),
    (rb'(columns-repeated=["\'])\d{3,}', rb"\g<1>%d" % _FAR_COLUMN),
    (rb'(rows-repeated=["\'])\d{5,}', rb"\g<1>%d" % _FAR_ROW),
)


def read_sheets(data: bytes, path: Path) -> dict[str, list[Row]]:
    """Read the rows of each sheet that is neither hidden nor empty, by the sheet's name."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum  # late: few lists need it

    sheets, cells = {}, 0
    try:
        file = _without_far_cells(data, path) if data.startswith(_ZIP) else io.BytesIO(data)
        book = CalamineWorkbook.from_filelike(file)
        for each in book.sheets_metadata:
            if each.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(each.name)
                bottom, right = (n + 1 for n in sheet.end or (0, 0))
                if bottom >= _FAR_ROW or (cells := cells + bottom * right) > _MOST_CELLS:
                    raise RosterError("huge", path)
                sheets[each.name] = sheet.to_python(skip_empty_area=False)
    except (RosterError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # damage can also cause a Rust panic, which is no Exception
        raise RosterError("unreadable", path) from error
    return {name: rows for name, values in sheets.items() if (rows := _filled_rows(values))}


def _without_far_cells(data: bytes, path: Path) -> io.BytesIO:
    """The workbook, with cells moved nearer: calamine takes memory for all down to the last."""
    nearer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(nearer, "w") as copy:
        if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
            raise RosterError("huge", path)
        for part in archive.infolist():
            with archive.open(part) as file:  # which fails if it is longer than it claims
                held = file.read(_MOST_UNPACKED)
            for far, near in _NEARER if part.filename.endswith(".xml") else ():
                held = re.sub(far, near, held)
            copy.writestr(part.filename, held)
    nearer.seek(0)
    return nearer


def _filled_rows(values: Sequence[Sequence[object]]) -> list[Row]:
    used = ((n, row) for n, row in enumerate(values, 1) if row.count("") < len(row))
    return [row for n, cells in used if (row := Row(n, tuple(map(_text, cells)))).filled]


def _text(value: object) -> str:
    if isinstance(value, bool | float) and value % 1 == 0:
        return str(int(value))  # class 6 is not class 6.0, and True is nobody's name
    return tidy_cell(str(value))
