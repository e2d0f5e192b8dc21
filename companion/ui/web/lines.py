"""What was said, as the lines, stickers and tables that the page shows."""

from collections.abc import Iterable

from companion.speech import Earcon
from companion.text.words import Announcement
from companion.ui.web.messages import Line, Table
from companion.ui.web.stickers import sticker


def line(said: Announcement) -> Line:
    refusal, drawn = said.earcon is Earcon.REFUSED, sticker(said.sticker)
    return {"text": said.shown, "language": said.language, "refusal": refusal, "sticker": drawn}


def blocks(said: Iterable[Announcement]) -> list[Line | Table]:
    """Turn announcements into lines and tables.

    Sentences that are rows of the same kind make one table.
    """
    made: list[Line | Table] = []
    table: Table | None = None
    for each in said:
        if not each.row:
            made.append(line(each))
            table = None
            continue
        if not table or table["columns"] != list(each.row):
            table = {"columns": list(each.row), "rows": []}
            made.append(table)
        table["rows"].append(list(each.row.values()))
    return made
