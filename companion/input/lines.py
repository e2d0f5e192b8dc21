"""Making sense of a typed line, whichever language it is in."""

import re
from dataclasses import dataclass
from functools import cache

import sticker_codes
from companion.text.words import CATALOGUES, LANGUAGES, RefusalError, Words, excerpt, fold

LONGEST_LINE = 1000


@dataclass(frozen=True)
class Line:
    text: str
    command: str | None
    """The first word's English name, if it is a command."""
    rest: str

    @property
    def number(self) -> int | None:
        return whole_number(self.text)

    def is_only(self, command: str) -> bool:
        return self.command == command and not self.rest


def read_line(text: str) -> Line:
    if len(text) > LONGEST_LINE:
        raise RefusalError("ask-line-too-long", limit=LONGEST_LINE)
    text = text.replace("\ufeff", "").strip()
    folded = fold(text)
    if folded in _commands():
        return Line(text, _commands()[folded], "")
    first, _, rest = " ".join(text.split()).partition(" ")
    return Line(text, _commands().get(fold(first)), rest)


def whole_number(text: str) -> int | None:
    digits = fold(text)
    return int(digits) if re.fullmatch("-?[0-9]{1,18}", digits) else None


def read_sticker(text: str) -> int:
    """A sticker's number, from digits or from a description of its shapes."""
    number = whole_number(text)
    try:
        if number is None:
            return sticker_codes.read(text)
        return sticker_codes.from_shapes(sticker_codes.to_shapes(number))
    except sticker_codes.StickerError as error:
        raise RefusalError(f"sticker-{error.problem}", text=excerpt(error.text)) from error


@cache
def _commands() -> dict[str, str]:
    english = (CATALOGUES / "en" / "word.ftl").read_text(encoding="utf-8")
    return {
        fold(word): command
        for command in re.findall(r"(?m)^word-command-(\S+)", english)
        for language in reversed(LANGUAGES)
        for word in Words(language).text(f"word-command-{command}").split(",")
    }
