"""Numbers to shapes and back."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

LOWEST = 1
HIGHEST = 99


class Problem(StrEnum):
    EMPTY = "empty"
    OUT_OF_RANGE = "out-of-range"
    UNKNOWN_WORD = "unknown-word"
    INCOMPLETE = "incomplete"
    AMBIGUOUS = "ambiguous"
    NO_SUCH_SHAPE = "no-such-shape"


class StickerError(ValueError):
    """A number, shape or description that cannot be a sticker. `text` is the part at fault."""

    def __init__(self, problem: Problem, text: str = "") -> None:
        super().__init__(problem, text)
        self.problem = problem
        self.text = text


class Outline(StrEnum):
    NONE = "none"
    CIRCLE = "circle"
    SQUARE = "square"


_WORTH_OF_A_DOT = {Outline.NONE: 1, Outline.CIRCLE: 5, Outline.SQUARE: 10}


@dataclass(frozen=True, slots=True)
class Shape:
    """An outline and the dots in it. Only a square holds more than one."""

    outline: Outline
    dots: int = 1

    def __post_init__(self) -> None:
        most = HIGHEST // 10 if self.outline is Outline.SQUARE else 1
        if not 1 <= self.dots <= most:
            raise StickerError(Problem.NO_SUCH_SHAPE, str(self.dots))

    @property
    def worth(self) -> int:
        return _WORTH_OF_A_DOT[self.outline] * self.dots


DOT = Shape(Outline.NONE)
CIRCLE = Shape(Outline.CIRCLE)
SQUARE = Shape(Outline.SQUARE)


def checked(number: int) -> int:
    """Return the number, or raise StickerError if no sticker can show it."""
    if not LOWEST <= number <= HIGHEST:
        raise StickerError(Problem.OUT_OF_RANGE, str(number))
    return number


def to_shapes(number: int) -> tuple[Shape, ...]:
    """The fewest shapes that write a number, largest first."""
    tens, units = divmod(checked(number), 10)
    circles, dots = divmod(units, 5)
    square = (Shape(Outline.SQUARE, tens),) if tens else ()
    return square + (CIRCLE,) * circles + (DOT,) * dots


def from_shapes(shapes: Iterable[Shape]) -> int:
    """What shapes add up to, in any order."""
    return checked(sum(shape.worth for shape in shapes))
