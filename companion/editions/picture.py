"""What a game gives the page: its board as SVG shapes, its scores and its buttons.

Colours are the classes of the page's style sheet. Nothing may be told by colour alone.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from companion.editions.standings import Standings
from companion.text.words import Words

S = TypeVar("S")
Point = tuple[float, float]


class SvgShape(NamedTuple):
    tag: str
    attributes: dict[str, str | float]
    children: Sequence["SvgShape | str"]


class Tile(NamedTuple):
    """A move as the page shows it at a glance: a sign, a main figure and a price."""

    sign: Sequence[SvgShape]
    """The shapes of its icon, within 25 units of the origin."""
    main: str
    price: str
    square: int | None
    risky: bool = False


def shape(tag: str, kind: str, *children: SvgShape | str, **attributes: str | float) -> SvgShape:
    """An SVG element whose CSS class is `kind`."""
    return SvgShape(tag, {"class": kind, **attributes}, children)


def at(x: float, y: float, *children: SvgShape, scale: float = 1, **data: str | int) -> SvgShape:
    """A group of shapes placed at a point, with `data` as its data attributes.

    A named `piece` is seen to move. A `square` says what it is when it is touched.
    """
    placed = f"translate({x:.0f} {y:.0f}) scale({scale:.2f})"
    return SvgShape(
        "g", {"transform": placed, **{f"data-{n}": v for n, v in data.items()}}, children
    )


def box(kind: str, width: float, height: float, rounded: float = 10) -> SvgShape:
    """A rounded rectangle, centred on the origin like the other shapes."""
    return shape("rect", kind, x=-width / 2, y=-height / 2, width=width, height=height, rx=rounded)


def label(text: object, size: int, kind: str = "", x: float = 0, y: float = 0) -> SvgShape:
    return SvgShape("text", {"class": kind, "x": x, "y": y, "font-size": size}, [str(text)])


@dataclass(frozen=True)
class Picture(ABC, Generic[S]):
    """Draws one state of a game for the page."""

    state: S
    words: Words
    visited: int | None
    """The square that the arrows have walked to."""
    doubted: Collection[int] = ()
    """The squares whose sensors disagree."""

    size: ClassVar[tuple[int, int]]
    buttons: ClassVar[Sequence[str]] = ()
    """The game's digit and verb buttons, three to a row, above the row that every game has."""
    move_buttons: ClassVar[Sequence[str]] = ()
    """The buttons that play a move, and so are dimmed when they cannot."""
    score_icons: ClassVar[Sequence[str]] = ()
    """The icon for each of the first values of the standings."""

    @abstractmethod
    def ground(self) -> Sequence[SvgShape]:
        """The shapes that stay as they are all through a game."""

    @abstractmethod
    def pieces(self) -> Sequence[SvgShape]:
        """The shapes that change with the state, drawn over the ground."""

    @abstractmethod
    def standings(self) -> Standings: ...

    def squares(self) -> dict[str, int]:
        """Where each named piece is."""
        return {}

    def route(self, origin: int, target: int) -> Sequence[Point]:
        """The squares that a piece passes between these two."""
        return ()

    def centre(self) -> Point | None:
        """The centre of the visited square, or else of the piece in play."""
        return None

    def wanted_buttons(self) -> Sequence[str]:
        """The move buttons that can be used now."""
        return self.move_buttons

    def tile(self, action: Any, withholding: bool) -> Tile | None:
        """The tile that shows an action, or None to list it as its sentence."""
        return None

    def lists_plays(self) -> bool:
        """Whether what can be played now needs a list, as the buttons cannot give it all."""
        return True
