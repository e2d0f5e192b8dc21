"""Writing a report's files, never over another."""

import contextlib
import re
from collections.abc import Mapping
from datetime import date
from pathlib import Path

from companion.learning.reports.facts import Report
from companion.learning.reports.page import page
from companion.learning.reports.pupil import PupilReport
from companion.learning.reports.pupil_page import pupil_page
from companion.learning.reports.spreadsheet import pupil_spreadsheet, spreadsheet
from companion.storage.files import StorageError, create_file, make_folder, unused
from companion.storage.journal import LONGEST_NAME
from companion.text.errors import file_refusal
from companion.text.words import Said, Words, fold


def new_path(documents: Path, subject: str, day: date, kind: str, words: Words) -> Path:
    folder = documents / words.text("report-folder")
    with contextlib.suppress(OSError):  # saving says why
        make_folder(folder)
    named = re.findall("[a-z0-9]+", fold(subject)[:LONGEST_NAME])  # folding can lengthen a name
    parts = [words.text("report-file"), *named, day.isoformat()]
    return unused(folder / f"{'-'.join(parts)}.{kind}")


def _text(report: Report | PupilReport, kind: str, words: Words) -> str:
    if isinstance(report, PupilReport):
        return {"html": pupil_page, "csv": pupil_spreadsheet}[kind](report, words)
    return {"html": page, "csv": spreadsheet}[kind](report, words)


def save(report: Report | PupilReport, words: Words, paths: Mapping[str, Path]) -> Said:
    """Write the report in each format of `paths`, all or none, and return where they were saved."""
    made: list[Path] = []
    for kind, path in paths.items():
        data = _text(report, kind, words).encode(errors="replace")
        try:
            create_file(path, data)
        except StorageError as error:
            for each in made:
                each.unlink(missing_ok=True)
            raise file_refusal(error) from error
        made.append(path)
    return [
        words(
            "report-saved", path=str(path), folder=path.parent.name, within=path.parent.parent.name
        )
        for path in map(Path.resolve, made)
    ]
