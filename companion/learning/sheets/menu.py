"""Making sheets from the spoken menu."""

from collections.abc import Sequence
from functools import partial

from companion.dialogue.listener import Listener
from companion.dialogue.prompts import BackError, Dialogue, Task, ask, browse, choose
from companion.editions import EDITIONS
from companion.learning.rulebook.book import Book, choose_book
from companion.learning.sheets.contents import CARDS, Order, parts_of, read_numbers, suits
from companion.learning.sheets.files import save_sheets
from sticker_codes import Medium, Paper


def sheets_menu(listener: Listener) -> Dialogue[None]:
    words = listener.words
    try:
        book = yield from choose_book(words)
    except BackError:
        return
    parts = list(parts_of(book.game))
    makers: dict[str, Task] = {"sheets-everything": partial(_make, listener, book, parts)}
    for part in EDITIONS[book.game].sheets:
        makers[f"sheets-part-{part}"] = partial(_make, listener, book, [part])
    makers["sheets-part-rules"] = partial(_make, listener, book, ["rules", "keyboard"])
    makers["sheets-part-numbers"] = partial(_make_numbers, listener, book)
    for part in EDITIONS[book.game].kit_sheets:
        makers[f"sheets-part-{part}"] = partial(_make, listener, book, [part])
    # One entry for both, since a tenth would make every entry wait for Enter.
    makers["sheets-part-practice"] = partial(_make, listener, book, list(CARDS))
    yield from browse("sheets-which", makers)


def _make_numbers(listener: Listener, book: Book) -> Dialogue[None]:
    numbers = yield from ask("sheets-which-numbers", read_numbers)
    yield from _make(listener, book, [], numbers)


def _make(
    listener: Listener, book: Book, parts: Sequence[str], numbers: Sequence[int] = ()
) -> Dialogue[None]:
    words, medium = listener.words, Medium.SWELL
    if numbers or any(isinstance(parts_of(book.game)[part], Sequence) for part in parts):
        media = {f"sheets-medium-{each}": each for each in Medium}
        medium = yield from choose("sheets-which-medium", media, medium)
    papers = {f"sheets-paper-{each}": each for each in Paper}
    paper = yield from choose("sheets-which-paper", papers, Paper.A4)
    parts = [part for part in parts if suits(book.game, part, medium)]
    listener.say(
        *save_sheets(
            Order(book, parts, numbers, medium, paper), words, listener.front_end.documents
        )
    )
