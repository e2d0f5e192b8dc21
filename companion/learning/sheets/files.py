"""Where sheets go. No file is ever overwritten."""

import os
from pathlib import Path

from companion.editions.edition import RaisedBoard, TableSheet
from companion.learning.sheets.contents import Order, files_of, parts_of
from companion.storage.files import data_folder, file_errors, unused
from companion.text.errors import storing
from companion.text.words import Announcement, RefusalError, Words


def save_sheets(
    order: Order, words: Words, documents: Path, folder: Path | None = None
) -> list[Announcement]:
    """Write the files, by default among the user's documents, and tell where they are."""
    in_documents = folder is None and documents != data_folder()
    if folder is None:
        folder = documents / words.text("sheets-folder")
    if os.path.lexists(folder) and not folder.is_dir():
        raise RefusalError("sheets-not-a-folder", file=folder.name)
    paths = [_create(folder / name, text) for name, text in files_of(order, words).items()]
    saved = words(
        "sheets-saved",
        count=len(paths),
        path=str(folder.absolute()),
        folder=folder.resolve().name,
        documents=in_documents,
    )
    said = [saved, *(words.quote(path.name) for path in paths)]
    parts = parts_of(order.book.game)
    is_large_print = (isinstance(parts[part], TableSheet | None) for part in order.parts)
    if any(path.suffix == ".html" for path in paths):
        said.append(words("sheets-how-to-open"))
    if order.numbers or not all(is_large_print):
        said.append(words(f"sheets-how-{order.medium}"))
    if any(isinstance(parts[part], RaisedBoard) for part in order.parts):
        said += [words("sheets-how-board"), words(f"sheets-board-{order.book.game}")]
    if "practice" in order.parts:
        said.append(words("sheets-how-practice"))
    return said


def _create(path: Path, text: str) -> Path:
    with storing(), file_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path = unused(path)
        with path.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
    return path
