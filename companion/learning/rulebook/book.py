"""A game's topics, and their words under one rule set."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from companion.dialogue.prompts import Dialogue, Option, choose
from companion.editions import EDITIONS, games_with
from companion.text.words import Announcement, RefusalError, Words, excerpt


@dataclass(frozen=True)
class Book:
    """One game's rule book under one rule set, with the cues that lead to its topics."""

    game: str
    rules: str
    rule_sets: Sequence[str]
    contents: Sequence[str]
    """The first menu: topics and chapters."""
    chapters: Mapping[str, Sequence[str]]
    printed: Sequence[str]
    """The topics of the large-print sheet."""
    cues: Mapping[str, Sequence[str]]
    unanswered: Sequence[str]
    """Cues for what children ask about the game, and no topic answers."""

    @property
    def topics(self) -> list[str]:
        return [topic for entry in self.contents for topic in self.chapters.get(entry, [entry])]

    def title(self, words: Words) -> Announcement:
        return words(f"{self.game}-title")

    def rule_set(self, words: Words) -> Announcement:
        return words(f"rules-{self.game}-set-{self.rules}")

    def heading(self, entry: str, words: Words) -> Announcement:
        name = f"chapter-{entry}" if entry in self.chapters else f"{entry}-heading"
        return words(f"rules-{self.game}-{name}")

    def answer(self, topic: str, words: Words) -> Announcement:
        return words(f"rules-{self.game}-{topic}", rules=self.rules)


def book_of(words: Words, game: str, rules: str | None = None) -> Book:
    """The book under a rule set, by default the game's first."""
    data = _read(game)
    book = Book(game, data["rule_sets"][0] if rules is None else rules, **data)
    if book.rules not in book.rule_sets:
        raise RefusalError(
            "rulebook-no-such-rules",
            game=book.title(words).shown,
            choices=words.join(book.rule_sets, "or"),
            text=excerpt(book.rules),
        )
    return book


@cache
def _read(game: str) -> Mapping[str, Any]:
    return tomllib.loads((EDITIONS[game].folder / "rule_book.toml").read_text(encoding="utf-8"))


def choose_book(words: Words) -> Dialogue[Book]:
    books = [book_of(words, game) for game in games_with("book")]
    games = [Option(book.title(words), book) for book in books]
    book = yield from choose("home-which-game", games, books[0])
    variants = [book_of(words, book.game, rules) for rules in book.rule_sets]
    rule_sets = [Option(variant.rule_set(words), variant) for variant in variants]
    return (yield from choose("rulebook-which-rules", rule_sets, book))
