"""The Fluent catalogues. A message `mahe-bust` is in `catalogues/<language>/mahe.ftl`,
here or in a game's folder.

A message's `.brief` and `.teaching` attributes replace it at those levels, and an empty one says
nothing. `.short` replaces it at the normal level, once it is familiar. `.spoken` replaces it for
the voice. `.page` replaces all of these in a browser, and `.touch` for someone who is using the
page's buttons. A message can vary by `$pick`, which is 1, 2 or 3 in a story and otherwise 0.
"""

import contextlib
import re
import unicodedata
import warnings
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, auto
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, get_args

from babel.dates import format_date
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource

from companion.speech import Earcon
from companion.storage.names import name_key
from companion.storage.settings import Language, Verbosity

CATALOGUES = [Path(__file__).parent / "catalogues"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
VERBOSITIES: tuple[Verbosity, ...] = get_args(Verbosity)
_LONGEST_EXCERPT = 50
_PICKS = 3


class Priority(Enum):
    """How an announcement is queued against other speech."""

    NORMAL = auto()
    """Waits its turn, and is dropped if it goes stale."""
    NEWS = auto()
    """Waits its turn, and only a key or what is URGENT cuts it."""
    AHEAD = auto()
    """Is said at once, and what it interrupts then goes on. It is kept as NEWS is."""
    NOW = auto()
    """Takes the place of all that is NORMAL."""
    URGENT = auto()
    """Takes the place of everything."""


@dataclass(frozen=True)
class Announcement:
    """One thing to say: its shown and spoken text, its sound and its priority."""

    shown: str
    spoken: str
    language: str
    topic: str = ""
    facts: Mapping[str, Any] = field(default_factory=dict, compare=False)
    earcon: Earcon | None = None
    priority: Priority = Priority.NORMAL
    in_history: bool = True
    """Whether it can be recalled later. False for an echo or a menu entry."""
    is_prompt: bool = False
    """Whether it says what is awaited, and so is no part of the reply that Repeat says again."""
    claims_storage: bool = False
    """Whether it says that something is saved or erased."""
    sticker: tuple[int, ...] = ()
    """The worth of each shape that it names, for the page to draw."""
    row: Mapping[str, str] = field(default_factory=dict, compare=False)
    """Its content as a table's row, by column, for the page to draw in its place."""


Said = list[Announcement]
Wording = Announcement | str
"""An announcement, or the name of the message that makes one."""


def as_prompt(said: Iterable[Announcement]) -> Said:
    return [replace(each, in_history=False, is_prompt=True) for each in said]


class RefusalError(Exception):
    """Bad input, as the message that explains it. Nothing has changed."""

    def __init__(self, topic: str, /, **facts: Any) -> None:
        super().__init__(topic, facts)
        self.topic = topic
        self.facts = facts


@dataclass(frozen=True)
class Words:
    """Turns message names into announcements, in one language and at one level of detail."""

    language: Language
    verbosity: Verbosity = "normal"
    keys: bool = False
    """Whether instructions speak of keys, rather than of lines. Every message has it as $keys."""
    page: bool = False
    touch: bool = False
    """Whether the keys are the page's buttons. Every message has it as $touch."""
    board: bool = True
    """Whether there are real pieces to find and move. Every message has it as $board."""
    familiar: bool = False
    """Whether the players have heard how a move is told, so that `.short` messages are used."""
    explained: frozenset[str] = frozenset()
    """The messages that are at the teaching level, whatever the level."""
    story: int | None = None
    """What seeds the story's wording at this moment. None where no story is told."""

    def __call__(
        self,
        topic: str,
        /,
        earcon: Earcon | None = None,
        priority: Priority = Priority.NORMAL,
        in_history: bool = True,
        **facts: Any,
    ) -> Announcement:
        """The announcement for a message, with its facts filled in."""
        shown = self.text(topic, **facts)
        apart = self.has(topic, "spoken") and not self._on_the_page(topic)
        spoken = self._format(topic, "spoken", facts) if apart else shown
        return Announcement(
            shown, spoken, self.language, topic, facts, earcon, priority, in_history
        )

    def of(self, wording: Wording | RefusalError, /, **facts: Any) -> Announcement:
        """The announcement for a message name or a refusal. An announcement comes back as is."""
        if isinstance(wording, RefusalError):
            return self(wording.topic, Earcon.REFUSED, **wording.facts)
        return self(wording, **facts) if isinstance(wording, str) else wording

    def text(self, topic: str, /, **facts: Any) -> str:
        """A message's shown text alone, at the current level."""
        level = "short" if self.familiar else self.verbosity
        level = "teaching" if topic in self.explained else level
        return self._format(topic, self._on_the_page(topic) or level, facts)

    def quote(self, text: str) -> Announcement:
        """An announcement of text that is already in words, such as a name or a typed letter."""
        return Announcement(text, text, self.language)

    def join(self, items: Iterable[object], last: str = "and") -> str:
        """The items as a list in words, whose `last` link is "and", "or" or "then"."""
        names = [printable(str(item)) for item in items]
        if last == "then" and names[1:]:
            return self.text("word-then", first=", ".join(names[:-1]), last=names[-1])
        return format_list(names, "or" if last == "or" else "standard", self.text("word-locale"))

    def day(self, moment: date) -> str:
        month = format_date(moment, "MMMM", self.text("word-locale"))
        return self.text("word-day", day=moment.day, month=month)

    def at(self, verbosity: Verbosity | None) -> "Words":
        """A copy at another verbosity, or at the same one for None."""
        return replace(self, verbosity=verbosity or self.verbosity)

    def has(self, topic: str, attribute: str | None = None) -> bool:
        """Whether the catalogue has this message, and this attribute of it if one is given."""
        bundle = _bundle(self.language, topic.partition("-")[0])
        return bundle.has_message(topic) and (
            attribute is None or attribute in bundle.get_message(topic).attributes
        )

    def _on_the_page(self, topic: str) -> str | None:
        """The attribute that the page says in this message's place."""
        if self.touch and self.has(topic, "touch"):
            return "touch"
        return "page" if self.page and self.has(topic, "page") else None

    def _format(self, topic: str, attribute: str, facts: Mapping[str, Any]) -> str:
        if not self.has(topic):
            warnings.warn(f"Catalogue {self.language} has no {topic}", stacklevel=3)
            return topic
        pick = 0 if self.story is None else 1 + zlib.crc32(topic.encode(), self.story) % _PICKS
        facts = {"keys": self.keys, "touch": self.touch, "board": self.board, "pick": pick, **facts}
        given = tuple((name, _fact(value)) for name, value in facts.items())
        text, errors = _formatted(self.language, topic, attribute, given)
        if errors:  # a flawed sentence must not stop a game
            warnings.warn(f"Catalogue {self.language}, {topic}: {errors}", stacklevel=3)
        return text


@lru_cache(maxsize=4096)
def _formatted(
    language: str, topic: str, attribute: str, facts: tuple[tuple[str, Any], ...]
) -> tuple[str, list[Exception]]:
    """A message's text and its errors, cached since the same few are asked for at every input."""
    bundle = _bundle(language, topic.partition("-")[0])
    message = bundle.get_message(topic)
    pattern = message.attributes.get(attribute) or message.value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, dict(facts))
    return " ".join(part for part in str(text).replace("\n", " ").split(" ") if part), errors


def _fact(value: Any) -> Any:
    """A value as Fluent takes it: a number, "yes", "no", "none" or printable text."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return value
    return "none" if value is None else printable(str(value))


def printable(text: str) -> str:
    """Text that can neither steer a terminal nor fail to encode."""
    if text.isprintable():
        return text
    with contextlib.suppress(UnicodeError):  # UTF-8 arguments, under an ASCII locale
        text = text.encode(errors="surrogateescape").decode()
    return "".join(" " if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") else c for c in text)


def excerpt(text: str) -> str:
    """Enough of what was typed to recognise it in a refusal."""
    return text if len(text) <= _LONGEST_EXCERPT else text[:_LONGEST_EXCERPT] + "…"


def fold(text: str) -> str:
    """Text without case, accents or spare spaces, for comparing what people type."""
    # Unicode would turn ², which lies beside AZERTY's 1, into 2.
    text = "".join("\ufffd" if unicodedata.category(c) == "No" else c for c in text)
    return name_key(text.lower().replace("œ", "oe").replace("’", "'"))


def _de(name: Any) -> Any:
    """French elision: de Ben, d’Ana."""
    return f"d’{name}" if fold(name)[:1] in tuple("aeiou") else f"de {name}"


@cache
def _bundle(language: str, subject: str) -> FluentBundle:
    # One file at a time, since parsing them all would delay the first word.
    bundle = FluentBundle([language], functions={"DE": _de}, use_isolating=False)
    for text in catalogue_texts(language, subject):
        bundle.add_resource(FluentResource(text))
    return bundle


def catalogue_texts(language: str, subject: str) -> list[str]:
    paths = (folder / language / f"{subject}.ftl" for folder in CATALOGUES)
    return [path.read_text(encoding="utf-8") for path in paths if path.is_file()]


@cache
def typed_verbs() -> dict[str, str]:
    """Each verb by the words for it, in every language."""
    english = "\n".join(catalogue_texts("en", "word"))
    return {
        fold(word): verb
        for verb in re.findall(r"(?m)^word-command-(\S+)", english)
        for language in reversed(LANGUAGES)
        for word in Words(language).text(f"word-command-{verb}").split(",")
    }


def add_catalogues(folder: Path) -> None:
    CATALOGUES.append(folder)
    _bundle.cache_clear()
    _formatted.cache_clear()
    typed_verbs.cache_clear()
