"""A number's sticker, in French or English."""

from collections import Counter
from dataclasses import dataclass

from sticker_codes.shapes import Outline, Shape, to_shapes


@dataclass(frozen=True)
class Vocabulary:
    numbers: str
    dot: str
    dots: str
    circle: str
    square: str
    square_with_dots: str
    conjunction: str

    def name(self, shape: Shape, count: int) -> str:
        numbers = self.numbers.split()
        if shape.outline is Outline.NONE:
            return self.dot if count == 1 else self.dots.format(numbers[count - 1])
        if shape.outline is Outline.CIRCLE:
            return self.circle
        if shape.dots == 1:
            return self.square
        return self.square_with_dots.format(numbers[shape.dots - 1])


VOCABULARIES = {
    "en": Vocabulary(
        numbers="one two three four five six seven eight nine ten eleven twelve thirteen "
        "fourteen fifteen sixteen seventeen eighteen nineteen twenty",
        dot="a dot",
        dots="{} dots",
        circle="a pointed circle",
        square="a pointed square",
        square_with_dots="a square with {} dots in it",
        conjunction="and",
    ),
    "fr": Vocabulary(
        numbers="un deux trois quatre cinq six sept huit neuf dix onze douze treize "
        "quatorze quinze seize dix-sept dix-huit dix-neuf vingt",
        dot="un point",
        dots="{} points",
        circle="un rond pointé",
        square="un carré pointé",
        square_with_dots="un carré pointé à {} points",
        conjunction="et",
    ),
}
LANGUAGES = tuple(VOCABULARIES)


def describe(number: int, language: str = "en") -> str:
    """Name the shapes of a number in words, largest first."""
    if language not in VOCABULARIES:
        raise ValueError(f"language must be one of {LANGUAGES}, not {language!r}")
    words = VOCABULARIES[language]
    *first, last = (words.name(*group) for group in Counter(to_shapes(number)).items())
    return f"{', '.join(first)} {words.conjunction} {last}" if first else last
