"""What Hare and Tortoise's rule book works out: a move's price, and the tables to print."""

import re
from collections.abc import Iterator, Sequence

from companion.editions.edition import RuleBook, TableSheet
from companion.games.hare.board import FINISH, SQUARES, price, track
from companion.text.words import Announcement, Words
from sticker_codes import describe

_PRICED = range(1, 36)  # two pages on either paper, and 630 carrots for the last
# Any other number may be carrots in hand, or the number of a square.
_DISTANCE = re.compile(
    r"(?i)[0-9]\s*(sq|sp|step|ca[sz]|pas)|\b(of|for|pour)\s+[0-9]+\W*$"
    r"|\b(move|moving|go|forward|advance|aller|avancer? de|déplacement de)\s+[0-9]"
)


def _price_asked(question: str, topic: str, words: Words) -> Announcement | None:
    """Answer a question about the price of one distance. None for any other question."""
    distances = re.findall(r"\b[0-9]+\b", question)
    if topic != "price" or len(distances) != 1:
        return None
    distance = int(distances[0])
    if not 1 <= distance <= FINISH or not _DISTANCE.search(question):
        return None
    return words("rules-hare-price-worked", number=distance, price=price(distance))


def _squares(rules: str, words: Words) -> Iterator[Sequence[object]]:
    for n in SQUARES:
        kind = words.text(f"hare-kind-{track(rules)[n].name.lower()}")
        yield n, kind, describe(n, words.language)


BOOK = RuleBook(_price_asked)
SHEETS: dict[str, range | TableSheet] = {
    "board": SQUARES,
    "squares": TableSheet(("adapting", "textures"), ("square", "kind", "sticker"), _squares, True),
    "prices": TableSheet(
        ("going-back",), ("distance", "price"), lambda *_: ((n, price(n)) for n in _PRICED)
    ),
}
