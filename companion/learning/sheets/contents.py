"""What is on each game's sheets."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from companion.games.hare import board as hare
from companion.games.mahe.board import STICKERS
from companion.games.mahe.state import CARDS_IN_BOX
from companion.input.lines import read_sticker
from companion.learning.rulebook import Book
from companion.learning.sheets.large_print import heading, page, paragraph, table
from companion.text.words import RefusalError, Words, excerpt
from sticker_codes import Medium, Paper, describe, sheet_pages

MOST_STICKERS = 500
_PRICED = range(1, 36)  # two pages on either paper, and 630 carrots for the last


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


def files_of(order: Order, words: Words) -> Files:
    files: Files = {}
    for part in order.parts:
        files |= PARTS[order.book.game][part](part, order, words)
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


def _stickers(numbers: Iterable[int], part: str, order: Order, words: Words) -> Files:
    return _pages(numbers, _name(part, order, words), _title(part, order, words), order, words)


def _pages(numbers: Iterable[int], name: str, title: str, order: Order, words: Words) -> Files:
    pages = sheet_pages(numbers, order.medium, order.paper, title)
    name += "-" + words.text(f"sheets-name-{order.medium}")
    return {
        f"{name}-page{number}.svg" if pages[1:] else f"{name}.svg": text
        for number, text in enumerate(pages, 1)
    }


def _rules(part: str, order: Order, words: Words) -> Files:
    book = order.book
    body = [paragraph(book.rule_set(words).shown)]
    for topic in book.printed:
        body.append(heading(book.heading(topic, words).shown))
        body.append(paragraph(book.answer(topic, words).shown))
    return _document(part, body, order, words)


def _squares(part: str, order: Order, words: Words) -> Files:
    track = hare.track(order.book.rules)
    rows = (
        (n, words.text(f"hare-kind-{track[n].name.lower()}"), describe(n, words.language))
        for n in hare.SQUARES
    )
    body = [
        paragraph(order.book.rule_set(words).shown),
        paragraph(words.text("sheets-adapting")),
        paragraph(words.text("sheets-textures")),
        table(_columns(words, "square", "kind", "sticker"), rows),
    ]
    return _document(part, body, order, words)


def _prices(part: str, order: Order, words: Words) -> Files:
    rows = ((distance, hare.price(distance)) for distance in _PRICED)
    body = [
        paragraph(words.text("sheets-going-back")),
        table(_columns(words, "distance", "price"), rows),
    ]
    return _document(part, body, order, words)


def _columns(words: Words, *names: str) -> list[str]:
    return [words.text(f"sheets-column-{name}") for name in names]


def _document(part: str, body: list[str], order: Order, words: Words) -> Files:
    text = page(_title(part, order, words), body, words.language, order.paper)
    return {f"{_name(part, order, words)}.html": text}


def _name(part: str, order: Order, words: Words) -> str:
    return f"{words.text(f'sheets-name-{order.book.game}')}-{words.text(f'sheets-name-{part}')}"


def _title(part: str, order: Order, words: Words) -> str:
    return words.text(f"sheets-title-{part}", game=order.book.title(words).shown)


PARTS: Mapping[str, Mapping[str, Callable[[str, Order, Words], Files]]] = {
    "mahe": {
        "board": partial(_stickers, STICKERS),
        "cards": partial(_stickers, tuple(Counter(CARDS_IN_BOX).elements())),
        "rules": _rules,
    },
    "hare": {
        "board": partial(_stickers, hare.SQUARES),
        "squares": _squares,
        "prices": _prices,
        "rules": _rules,
    },
}
STICKER_PARTS = frozenset({"board", "cards"})
