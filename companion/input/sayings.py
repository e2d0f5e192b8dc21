"""One language's `sayings.toml` tables, as patterns. The shared file explains the format."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from companion.input.lines import whole_number

_SHARED = Path(__file__).with_name("sayings.toml")
_ONE = ("un", "une", "one")
"""Words that may mean 1 or be no number at all, so that only a form can make them 1."""
_NUMBER = rf"\d+|{'|'.join(_ONE)}"
_MOST_WORDS = 24


@dataclass(frozen=True)
class Move:
    """The ways to say one move: its forms, and the phrases allowed before and after them."""

    verb: str
    forms: re.Pattern[str]
    before: str
    after: str
    """Like `before`, a pattern compiled only for a line that holds a form, since that is slow."""

    def read(self, text: str) -> str | None:
        """The number or the words that go with the verb, if the whole line is this move."""
        words = text.split()
        if len(words) > _MOST_WORDS or not self.forms.search(text):
            return None
        ends = [len(words) - n for n in _runs(self.after, words, backwards=True)]
        for start in _runs(self.before, words):
            for end in ends:
                if found := self.forms.fullmatch(" ".join(words[start:end])):
                    given = {"1" if each in _ONE else each for each in found.groups() if each}
                    if len(given) < 2:
                        return "".join(given)
        return None


def _runs(phrases: str, words: Sequence[str], backwards: bool = False) -> Iterator[int]:
    """Each count of words, from one end of the line, that is made of whole phrases."""
    counts, size = [0], len(words)
    yield 0
    for count in range(1, size):
        spans = (words[size - count : size - n] if backwards else words[n:count] for n in counts)
        if any(re.fullmatch(phrases, " ".join(span)) for span in spans):
            counts.append(count)
            yield count


class Sayings:
    """One language's patterns for moves and questions. A game's own come before the shared ones."""

    def __init__(self, tables: Sequence[Mapping[str, Any]]) -> None:
        shared = tables[-1]
        self._lists = {name: text for each in tables for name, text in each["lists"].items()}
        self._respellings = [(re.compile(old), new) for old, new in shared["respellings"]]
        self.general, self.asking = self._any_of("<general>"), self._any_of("<asking>")
        self.oneself, self.nobody = self._any_of("<oneself>"), self._any_of("<nobody>")
        self.filler = self._any_of("<filler>, <opening>, <closing>")
        self.moves = [self._move(**move) for each in tables for move in each["moves"]]
        self.questions = [
            (verb, self._any_of(cues))
            for each in tables
            for verb, cues in each["questions"].items()
        ]

    def tidied(self, text: str) -> str:
        """The text respelt, without most punctuation, and with its number words as digits."""
        for old, new in self._respellings:
            text = old.sub(new, text)
        words = re.findall(r"(?<!\w)-\d+|\d+[.,]\d+|dix-\w+|\w+|\.\.+$|[^\w\s,.!;:'\"-]", text)
        numbers = ((word, None if word in _ONE else whole_number(word)) for word in words)
        return " ".join(word if number is None else str(number) for word, number in numbers)

    def _move(self, verb: str, forms: str, before: str = "", after: str = "") -> Move:
        # "Stop, that is enough" is one stop. Two numbers are never one move.
        again = "" if re.search("[#{]", self._expanded(forms)) else forms
        around = (f"<opening>, {before}, {again}", f"<closing>, {after}, {again}")
        return Move(verb, self._any_of(forms), *map(self._pattern, around))

    def _any_of(self, listed: str) -> re.Pattern[str]:
        return re.compile(self._pattern(listed))

    def _pattern(self, listed: str) -> str:
        """The regular expression for a comma-separated list of phrases, matching whole words."""
        either = re.sub(r"\((?!\?)", "(?:", self._expanded(listed))
        either = either.replace("#", f"({_NUMBER})").replace("%", f"(?:{_NUMBER})")
        return rf"(?<!\S)(?:{either.replace('{', '(').replace('}', ')')})(?!\S)"

    def _expanded(self, listed: str) -> str:
        """A list of phrases as alternatives, with each `<name>` replaced by that named list."""
        either = "|".join(filter(None, map(str.strip, listed.split(","))))
        return re.sub(r"<(\w+)>", lambda name: f"({self._expanded(self._lists[name[1]])})", either)


@cache
def sayings_of(language: str, game: Path | None) -> Sayings:
    paths = filter(None, (game, _SHARED))
    return Sayings([tomllib.loads(path.read_text(encoding="utf-8"))[language] for path in paths])
