"""What is on each game's sheets."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from companion.editions import EDITIONS
from companion.editions.edition import TableSheet
from companion.input.lines import read_sticker
from companion.learning.pages import render
from companion.learning.rulebook.book import Book
from companion.text.words import RefusalError, Words, excerpt
from sticker_codes import Medium, Paper, sheet_pages

MOST_STICKERS = 500


@dataclass(frozen=True)
class Order:
    book: Book
    parts: Sequence[str] = ()
    numbers: Sequence[int] = ()
    """Stickers wanted besides the parts."""
    medium: Medium = Medium.SWELL
    paper: Paper = Paper.A4


Files = dict[str, str]
"""Texts by file name."""


def parts_of(game: str) -> dict[str, Sequence[int] | TableSheet | None]:
    """The game's own sheets, then its rules."""
    return {**EDITIONS[game].sheets, "rules": None}


def files_of(order: Order, words: Words) -> Files:
    files: Files = {}
    for part in order.parts:
        sheet = parts_of(order.book.game)[part]
        name = "-".join(words.text(f"sheets-name-{each}") for each in (order.book.game, part))
        title = words.text(f"sheets-title-{part}", game=order.book.title(words).shown)
        if isinstance(sheet, Sequence):
            files |= _pages(sheet, name, title, order, words)
        else:
            files[f"{name}.html"] = _large_print(sheet, title, order, words)
    title = words.text("sheets-title-numbers")
    return files | _pages(order.numbers, words.text("sheets-name-numbers"), title, order, words)


def read_numbers(text: str) -> list[int]:
    """Numbers and ranges, as in `1-6, 10 10`. A keypad has `+` and `.` to put between them."""
    numbers: list[int] = []
    for item in re.findall(r"[^\s,;+.]+", re.sub(r"\s*[-–]\s+", "-", text)):
        if not (found := re.fullmatch(r"([0-9]{1,9})(?:[-–]([0-9]{1,9}))?", item)):
            raise RefusalError("sheets-not-numbers", text=excerpt(item))
        first, last = sorted(read_sticker(end or found[1]) for end in found.groups())
        numbers += range(first, last + 1)
    if not 1 <= len(numbers) <= MOST_STICKERS:
        raise RefusalError("sheets-how-many", most=MOST_STICKERS)
    return numbers


def _pages(numbers: Iterable[int], name: str, title: str, order: Order, words: Words) -> Files:
    pages = sheet_pages(numbers, order.medium, order.paper, title)
    name += "-" + words.text(f"sheets-name-{order.medium}")
    return {
        f"{name}-page{number}.svg" if pages[1:] else f"{name}.svg": text
        for number, text in enumerate(pages, 1)
    }


def _large_print(sheet: TableSheet | None, title: str, order: Order, words: Words) -> str:
    """A table, or else the rules."""
    book, page = order.book, partial(render, "large_print.html", words, paper=order.paper)
    sections = [("", book.rule_set(words).shown)] if sheet is None or sheet.names_rules else []
    if sheet is None:
        for topic in book.printed:
            sections.append((book.heading(topic, words).shown, book.answer(topic, words).shown))
        return page(title=title, sections=sections, columns=())
    sections += (("", words.text(f"sheets-{name}")) for name in sheet.paragraphs)
    columns = [words.text(f"sheets-column-{name}") for name in sheet.columns]
    return page(title=title, sections=sections, columns=columns, rows=sheet.rows(book.rules, words))
