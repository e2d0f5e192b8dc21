"""The ideas in a question, however its words are spelt."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path

from companion.games.mahe.state import LIMIT
from companion.text.words import fold

_VOCABULARIES = Path(__file__).parent / "vocabularies"
_SHORTEST_STEMMED = 4
_LETTERS_FOR_ONE_SLIP = 4
_LETTERS_FOR_TWO_SLIPS = 8
_SOUNDS_FOR_ONE_SLIP = 6
_ANY_NUMBER = "#"
_ANYBODY = "@"


@dataclass(frozen=True)
class ReadQuestion:
    """The ideas found in a question, and counts of how well its words were recognised."""

    ideas: frozenset[str]
    length: int
    """The number of words."""
    guessed: int
    """How many words were taken for slips."""
    unknown: int
    """How many words were not recognised at all."""
    everyday: int
    """How many words mean nothing in the games."""
    foreign: int
    """How many words are about something else."""


class QuestionReader:
    """Finds the ideas in a question by one language's vocabulary, allowing for misspellings."""

    def __init__(self, language: str) -> None:
        import snowballstemmer  # here, since most runs ask no question

        data = tomllib.loads((_VOCABULARIES / f"{language}.toml").read_text(encoding="utf-8"))
        self._stem_word = cache(snowballstemmer.stemmer(data["stemmer"]).stemWord)
        self._sounds = [(re.compile(old), new) for old, new in data["sounds"]]
        self._respelt: dict[str, list[str]] = {
            short: full.split("_")
            for full, all_ in data["respelt"].items()
            for short in all_.split()
        }
        self._elided = data["elided"].split()
        self._numerals = {word: str(n) for word, n in data["numerals"].items()}
        self._joining = set(data["joining"].split())
        self._people = set(data["people"].split())
        self._foreign = set(data["foreign"].split())
        self._everyday = set(data["everyday"].split())
        self._plain = set(data["plain"].split()) | self._people
        self._idioms = {self._keys(phrase) for phrase in _phrases(data["idioms"])}
        self._alone: dict[str, set[str]] = defaultdict(set)
        self._together: dict[tuple[str, ...], set[str]] = defaultdict(set)
        in_phrases: list[str] = []
        for idea, listed in data["ideas"].items():
            for phrase in _phrases(listed):
                if len(phrase) == 1:
                    self._alone[phrase[0]].add(idea)
                else:
                    self._together[self._keys(phrase)].add(idea)
                    in_phrases += phrase
        # Where two words share a stem or a sound, the earlier wins.
        elsewhere = sorted(self._everyday | self._foreign)
        self._words = dict.fromkeys([*self._alone, *sorted(self._plain), *in_phrases, *elsewhere])
        self._meaningless = self._plain.union(elsewhere)
        self._by_stem = {self._stem(word): word for word in reversed(self._words)}
        self._by_sound = {self._sound(word): word for word in reversed(self._words)}
        self._longest = max(map(len, [*self._together, *self._idioms]))
        self.ideas = frozenset({"faces", *data["ideas"]})

    def read(self, question: str) -> ReadQuestion:
        typed = re.findall(r"[0-9]+(?:st|nd|rd|th|eme|er|e)?\b|[0-9]+|[^\W\d_]+", fold(question))
        typed = [part for word in typed for part in self._written_out(word)]
        known = [self._recognise(word) for word in typed]
        words = [word or was for word, was in zip(known, typed, strict=True)]
        ideas: set[str] = set()
        in_idiom: set[int] = set()
        in_phrase: set[int] = set()
        for span, keys in self._spans(words):
            if keys in self._idioms:
                in_idiom.update(span[at] for at, key in enumerate(keys) if key != _ANY_NUMBER)
            if keys in self._together:
                in_phrase.update(span)
                ideas |= self._together[keys]
        literal = [word for at, word in enumerate(words) if at not in in_idiom]
        figures = [self._numerals.get(word, word) for word in literal]
        ideas |= {idea for word in literal for idea in self._meanings(word)} | self._throw(figures)
        if any(map(str.isdigit, figures)):
            ideas.add("number")
        # Only its accent tells the French die from "de".
        if re.search(r"(?i)\bd[éè]s?\b", question):
            ideas.add("die")
        in_phrase |= in_idiom
        loose = [word for at, word in enumerate(words) if at not in in_phrase]
        return ReadQuestion(
            frozenset(ideas),
            length=len(words),
            guessed=sum(word != was for word, was in zip(words, typed, strict=True)),
            unknown=known.count(None),
            everyday=sum(word in self._everyday for word in loose),
            foreign=sum(word in self._foreign for word in loose),
        )

    def _spans(self, words: Sequence[str]) -> Iterator[tuple[range, tuple[str, ...]]]:
        """Each run of words, as it stands and with wildcards for its numbers and its people."""
        keys = self._keys(words)
        masked = tuple(
            _ANY_NUMBER if key.isdigit() else _ANYBODY if word in self._people else key
            for word, key in zip(words, keys, strict=True)
        )
        for start in range(len(words)):
            for end in range(start + 2, min(start + self._longest, len(words)) + 1):
                yield range(start, end), keys[start:end]
                yield range(start, end), masked[start:end]

    def _throw(self, words: Sequence[str]) -> set[str]:
        """The ideas in a throw of dice that the words describe, as in "I got a 5 and then a 4"."""
        runs: list[list[int]] = [[]]
        for word, following in zip(words, [*words[1:], ""], strict=False):
            # The 2 of "2 dice" is no face.
            counts = following == "des" or self._meanings(following) & {"die", "turtle", "player"}
            if word in tuple("123456") and not counts:
                runs[-1].append(int(word))
            elif word not in self._joining:
                runs.append([])
        faces = max(runs, key=len)
        if len(faces) not in (2, 3):
            return set()
        if sum(faces) == LIMIT:
            return {"faces", "7", "lap"} if len(faces) == 3 else {"faces", "7"}
        return {"faces", "8"} if sum(faces) > LIMIT else {"faces"}

    def _written_out(self, word: str) -> list[str]:
        """Undoes texting, and puts back a missing apostrophe: javance is j’avance."""
        if word in self._respelt:
            return self._respelt[word]
        if word not in self._words and self._stem(word) not in self._by_stem:
            for start in self._elided:
                rest = word.removeprefix(start)
                may_follow = rest[0:1] in tuple("aeiouy") or start == "j"
                if rest != word and rest[1:] and may_follow and self._stem(rest) in self._by_stem:
                    return [start, rest]
        return [word]

    def _meanings(self, word: str) -> set[str]:
        if word in self._alone or word in self._meaningless:
            return self._alone.get(word, set())
        return self._alone.get(self._by_stem.get(self._stem(word), ""), set())

    def _recognise(self, word: str) -> str | None:
        """The known word meant by this one: itself, or one alike in stem, sound or spelling."""
        if word in self._words or word[0].isdigit() or len(word) == 1:
            return word
        return (
            self._by_stem.get(self._stem(word))
            or self._by_sound.get(self._sound(word))
            or self._nearest(word)
        )

    def _nearest(self, word: str) -> str | None:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        slips = (len(word) >= _LETTERS_FOR_ONE_SLIP) + (len(word) >= _LETTERS_FOR_TWO_SLIPS)
        # People rarely miss the first letter, and dinner must not become winner.
        known = [each for each in self._words if each[0] == word[0]]
        if len(word) == _LETTERS_FOR_ONE_SLIP:
            # Change a letter of so short a word and it is another word: hate is not hare.
            known = [k for k in known if len(k) != len(word) or sorted(k) == sorted(word)]
        if found := process.extractOne(word, known, scorer=OSA.distance, score_cutoff=slips):
            return str(found[0])
        sound = self._sound(self._stem(word))
        known = [each for each in self._by_sound if each[:1] == sound[:1]]
        slips = int(len(sound) >= _SOUNDS_FOR_ONE_SLIP)
        found = process.extractOne(sound, known, scorer=OSA.distance, score_cutoff=slips)
        return self._by_sound[found[0]] if found else None

    def _keys(self, words: Sequence[str]) -> tuple[str, ...]:
        """The form in which phrases are compared: each word's stem, or a numeral's figures."""
        return tuple(self._numerals.get(word) or self._stem(word) for word in words)

    def _stem(self, word: str) -> str:
        return word if len(word) < _SHORTEST_STEMMED else str(self._stem_word(word))

    def _sound(self, word: str) -> str:
        for pattern, replacement in self._sounds:
            word = pattern.sub(replacement, word)
        return word


def _phrases(listed: str) -> Iterator[tuple[str, ...]]:
    """Expand a vocabulary's list into phrases of words: `on_my_back|shell` is two phrases."""
    for entry in listed.split():
        yield from product(*(place.split("|") for place in entry.split("_")))


@cache
def vocabulary(language: str) -> QuestionReader:
    return QuestionReader(language)
