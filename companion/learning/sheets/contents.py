"""What is on each game's sheets."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from companion.editions import EDITIONS
from companion.editions.edition import RaisedBoard, TableSheet
from companion.input.lines import read_sticker
from companion.learning.pages import render
from companion.learning.rulebook.book import Book
from companion.learning.sheets.board import board_pages
from companion.learning.sheets.cards import key_pages, practice_pages
from companion.learning.sheets.keys_card import keys_card
from companion.text.words import RefusalError, Words, excerpt
from sticker_codes import Medium, Paper, sheet_pages

MOST_STICKERS = 500


@dataclass(frozen=True)
class Order:
    """What the user wants printed, and on which medium and paper."""

    book: Book
    parts: Sequence[str] = ()
    numbers: Sequence[int] = ()
    """Stickers wanted besides the parts."""
    medium: Medium = Medium.SWELL
    paper: Paper = Paper.A4


Files = dict[str, str]
"""Texts by file name."""


_Cards = Callable[[Paper, Words], list[str]]
CARDS: dict[str, _Cards] = {"practice": practice_pages, "key": key_pages}
"""The functions that draw the practice cards and the key card, which every game shares."""


def parts_of(game: str) -> dict[str, Sequence[int] | TableSheet | RaisedBoard | _Cards | None]:
    """Every part that can be printed for a game, by name. None stands for the rules."""
    edition = EDITIONS[game]
    return {
        **edition.sheets,
        "rules": None,
        "keyboard": keys_card(edition),
        **edition.kit_sheets,
        **CARDS,
    }


def suits(game: str, part: str, medium: Medium) -> bool:
    """Whether this part can be made on this medium.

    Boards and cards need swell paper: a cutter's loose shapes could not be carried over to a page.
    """
    swell_only = part in CARDS or isinstance(parts_of(game)[part], RaisedBoard)
    return medium is Medium.SWELL or not swell_only


def everything(game: str, medium: Medium) -> list[str]:
    """The names of all the game's parts that can be made on this medium."""
    return [part for part in parts_of(game) if suits(game, part, medium)]


def pages_of(order: Order, part: str, words: Words) -> list[str]:
    """Draw one part, as SVG pages at true size or else as one piece of large-print HTML."""
    if not suits(order.book.game, part, order.medium):
        raise RefusalError("sheets-swell-only")
    sheet = parts_of(order.book.game)[part]
    title = words.text(f"sheets-title-{part}", game=order.book.title(words).shown)
    if isinstance(sheet, Sequence):
        return sheet_pages(sheet, order.medium, order.paper, title)
    if isinstance(sheet, RaisedBoard):
        return board_pages(list(sheet.places(order.book.rules, words)), order.paper, title, words)
    if callable(sheet):
        return sheet(order.paper, words)
    return [_large_print(sheet, title, order, words)]


def files_of(order: Order, words: Words) -> Files:
    """Render an order as one file for each purpose, or one for each page for a cutting machine."""
    game, purposes = order.book.game, defaultdict[str, list[str]](list)
    for part in order.parts:
        purposes[_purpose(game, part)] += pages_of(order, part, words)
    title = words.text("sheets-title-numbers")
    purposes["numbers"] += sheet_pages(order.numbers, order.medium, order.paper, title)
    files: Files = {}
    for purpose, pages in purposes.items():
        cut = purpose == "numbers" and order.medium is Medium.CUTTER
        named = (
            [game] * (purpose != "practice" and bool(order.parts)) + [purpose] + ["cutter"] * cut
        )
        name = "-".join(words.text(f"sheets-name-{each}") for each in named)
        if cut:
            files |= _numbered(pages, name)
        elif pages:
            template = "large_print.html" if purpose == "large-print" else "true_size.html"
            files[f"{name}.html"] = render(
                template, words, title=name, pages=pages, paper=order.paper
            )
    return files


def _purpose(game: str, part: str) -> str:
    """Which file a part goes in: numbers, practice, large print, or a board's own."""
    sheet = parts_of(game)[part]
    if isinstance(sheet, Sequence):
        return "numbers"
    return (
        "practice" if part in CARDS else part if isinstance(sheet, RaisedBoard) else "large-print"
    )


def read_numbers(text: str) -> list[int]:
    """Parse numbers and ranges, as in `1-6, 10 10`. On a keypad, `+` and `.` separate them."""
    numbers: list[int] = []
    for item in re.findall(r"[^\s,;+.]+", re.sub(r"\s*[-–]\s+", "-", text)):
        if not (found := re.fullmatch(r"([0-9]{1,9})(?:[-–]([0-9]{1,9}))?", item)):
            raise RefusalError("sheets-not-numbers", text=excerpt(item))
        first, last = sorted(read_sticker(end or found[1]) for end in found.groups())
        numbers += range(first, last + 1)
    if not 1 <= len(numbers) <= MOST_STICKERS:
        raise RefusalError("sheets-how-many", most=MOST_STICKERS)
    return numbers


def _numbered(pages: Sequence[str], name: str) -> Files:
    return {
        f"{name}-page{number}.svg" if pages[1:] else f"{name}.svg": text
        for number, text in enumerate(pages, 1)
    }


def _large_print(sheet: TableSheet | None, title: str, order: Order, words: Words) -> str:
    """Render a table in large print, or with no sheet the rules."""
    book, page = order.book, partial(render, "large_print_part.html", words)
    sections = [("", book.rule_set(words).shown)] if sheet is None or sheet.names_rules else []
    if sheet is None:
        for topic in book.printed:
            sections.append((book.heading(topic, words).shown, book.answer(topic, words).shown))
        return page(title=title, sections=sections, columns=())
    sections += (("", words.text(f"sheets-{name}")) for name in sheet.paragraphs)
    columns = [words.text(f"sheets-column-{name}") for name in sheet.columns]
    return page(title=title, sections=sections, columns=columns, rows=sheet.rows(book.rules, words))
