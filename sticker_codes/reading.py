"""Descriptions of stickers, as people type them in French or English.

Each word becomes a one-letter symbol or a number, and the grammar is a few patterns over those.
"""

import re
import unicodedata
from collections.abc import Iterator

from sticker_codes.shapes import CIRCLE, DOT, Outline, Problem, Shape, StickerError, checked
from sticker_codes.words import VOCABULARIES

_SYMBOLS = {
    "D": "dot dots point points",
    "C": "circle circles ring rings rond ronds cercle cercles",
    "S": "square squares carre carres",
    "P": "pointed dotted pointe pointes pointee pointees",
    "+": "+ , ; & and et plus then puis",
    "W": "with avec de containing contenant",
    "I": "in inside within dans dedans interieur middle milieu centre center",
    "B": "beside next outside cote dehors exterieur",
    "A": "a",  # the English article, or the French à
    "": "it its to the l au le single seul",
}
_WORDS = {word: symbol for symbol, words in _SYMBOLS.items() for word in words.split()}
_WORDS |= {"an": "1", "une": "1"} | {
    word: str(number)
    for vocabulary in VOCABULARIES.values()
    for number, word in enumerate(vocabulary.numbers.split(), 1)
}
_TOKEN = re.compile(r"dix-(?:sept|huit|neuf)|[a-z]+|(?<!\S)-[0-9]+|[0-9]+|[^\s'’.\-()]")

_COUNT = r"(?:(?P<count>\d+|A) )?"
_DOTS = r"(?:(?P<dots>\d+|A) )?D "
_OUTLINE = r"(?P<outline>(?:P )?[CS] (?:P )?)"
_WHERE = r"(?:(?:A )?(?P<where>[IB]) )?"
_FORMS = [
    re.compile(form)
    for form in (
        rf"{_COUNT}{_OUTLINE}[WA] {_DOTS}{_WHERE}",  # a square with two dots in it
        rf"{_COUNT}{_OUTLINE}(?:\+ )?{_DOTS}(?:A )?(?P<where>I) (?![\dA]* ?[PCS])",
        rf"{_DOTS}(?P<where>I) {_COUNT}{_OUTLINE}",  # deux points dans un carré
        r"(?:(?P<count>A) )?(?P<dots>[2-9]) D (?P<where>)(?P<outline>S )(?=\+|$)",
        rf"{_COUNT}{_OUTLINE}",
        rf"{_DOTS}(?:(?:A )?B )?",
        r"[+W] ",
    )
]
# "carré deux points" could be 20 or 12.
_UNJOINED = re.compile(r"S (?:P )?[2-9] D (?!(?:A )?[IB])")


def read(description: str) -> int:
    """The number that a description adds up to, in either language and any order."""
    symbols = "".join(f"{symbol} " for symbol in _symbols(description) if symbol)
    if not symbols.strip("+ "):
        raise StickerError(Problem.EMPTY)
    if _UNJOINED.search(symbols):
        raise StickerError(Problem.AMBIGUOUS, description)
    total = position = 0
    while position < len(symbols):
        found = next(filter(None, (form.match(symbols, position) for form in _FORMS)), None)
        if not found:
            raise StickerError(Problem.INCOMPLETE, description)
        total += _worth(found.groupdict(), description)
        position = found.end()
    return checked(total)


def _symbols(description: str) -> Iterator[str]:
    """Turn each word of a description into its symbol or number."""
    if signs := [c for c in description if unicodedata.category(c) == "No"]:  # ² is not 2
        raise StickerError(Problem.UNKNOWN_WORD, signs[0])
    letters = unicodedata.normalize("NFKD", description.casefold())
    for token in _TOKEN.findall("".join(c for c in letters if not unicodedata.combining(c))):
        if token in _WORDS:
            yield _WORDS[token]
        elif not re.fullmatch("-?[0-9]+", token):
            raise StickerError(Problem.UNKNOWN_WORD, token)
        elif len(token) > 2 or token.startswith("-"):
            raise StickerError(Problem.OUT_OF_RANGE, token)
        else:
            yield token


def _worth(parts: dict[str, str | None], description: str) -> int:
    """The value of one phrase, from the groups that its form matched."""
    count, dots = (
        int(number) if (number := parts.get(name) or "").isdigit() else 1
        for name in ("count", "dots")
    )
    outline, where = parts.get("outline"), parts.get("where")
    if not outline:
        return dots * DOT.worth if "dots" in parts else 0
    shape = Outline.SQUARE if "S" in outline else Outline.CIRCLE
    if where == "B":
        return count * Shape(shape).worth + dots
    if shape is Outline.CIRCLE and "dots" in parts and not where:
        # A pointed circle already has its one dot, so these lie beside it.
        if "P" in outline:
            return count * CIRCLE.worth + dots
        if dots > 1:
            raise StickerError(Problem.AMBIGUOUS, description)
    return count * Shape(shape, dots).worth
