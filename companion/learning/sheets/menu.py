"""Making sheets from the spoken menu."""

from collections.abc import Sequence
from functools import partial

from companion.dialogue.host import Host
from companion.dialogue.prompts import BackError, Dialogue, Option, Task, ask, browse, choose
from companion.learning.rulebook import Book, choose_book
from companion.learning.sheets.contents import PARTS, STICKER_PARTS, Order, read_numbers
from companion.learning.sheets.files import save_sheets
from sticker_codes import Medium, Paper


def sheets_menu(host: Host) -> Dialogue[None]:
    words = host.words
    try:
        book = yield from choose_book(words)
    except BackError:
        return
    parts = list(PARTS[book.game])
    makers: dict[str, Task] = {"sheets-everything": partial(_make, host, book, parts)}
    for part in parts:
        makers[f"sheets-part-{part}"] = partial(_make, host, book, [part])
    makers["sheets-part-numbers"] = partial(_make_numbers, host, book)
    tasks = [Option(words(topic), task) for topic, task in makers.items()]
    yield from browse(words("sheets-which"), lambda: tasks)


def _make_numbers(host: Host, book: Book) -> Dialogue[None]:
    numbers = yield from ask(host.words("sheets-which-numbers"), read_numbers)
    yield from _make(host, book, [], numbers)


def _make(
    host: Host, book: Book, parts: Sequence[str], numbers: Sequence[int] = ()
) -> Dialogue[None]:
    words, medium = host.words, Medium.SWELL
    if numbers or STICKER_PARTS.intersection(parts):
        media = [Option(words(f"sheets-medium-{each}"), each) for each in Medium]
        medium = yield from choose(words("sheets-which-medium"), media, medium)
    papers = [Option(words(f"sheets-paper-{each}"), each) for each in Paper]
    paper = yield from choose(words("sheets-which-paper"), papers, Paper.A4)
    host.tell(*save_sheets(Order(book, parts, numbers, medium, paper), words))
