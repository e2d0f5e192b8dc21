"""Mahé on the page: the ring anticlockwise round the island, and the raft below square 1."""

import math
from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from companion.editions.mahe.standings import faces, place, standings
from companion.editions.picture import Picture, Point, SvgShape, at, box, label, shape
from companion.editions.standings import Standings
from companion.games.mahe import Awaiting, State, board
from companion.games.mahe.state import CARDS_IN_BOX, FACES, LAST_PRIZE
from companion.text.words import Words

_CENTRE = 340 + 252j
_ACROSS, _DOWN = 268, 180
_SQUARE = 31
_RIDER = 43
"""How far towards the island each rider is drawn, so that every number shows."""
_TALL = 3
_RAFT, _PILE = 215 + 540j, 642 + 538j
_PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}
"""Each face's pips, as places in a grid of three by three."""
_LIMBS = (
    "M19-7C38-11 38 11 19 7ZM12-15Q16-35-2-33Q2-24 0-18ZM12 15Q16 35-2 33Q2 24 0 18Z"
    "M-12-15Q-24-26-28-17L-18-8ZM-12 15Q-24 26-28 17L-18 8Z"
)
_LEAVES = (
    "M4-34Q-14-54-32-32Q-14-40 4-34Q-20-34-22-12Q-12-28 4-34Q22-54 38-34Q22-40 4-34"
    "Q26-32 28-12Q18-26 4-34Z"
)


class _Spot(NamedTuple):
    centre: complex
    inwards: complex


class MahePicture(Picture[State]):
    """Draws the island, the turtles, the dice and the cards on the page."""

    size = (680, 580)
    buttons = (*"123456", "stop", "ok", "roll")
    move_buttons = buttons
    score_icons = ("egg",)

    def ground(self) -> Sequence[SvgShape]:
        return _ground(self.words)

    def pieces(self) -> Sequence[SvgShape]:
        shown = faces(self.state)
        dice = [at(78 * n - 39 * len(shown[1:]), -4, *_die(face)) for n, face in enumerate(shown)]
        shapes = [_at(_CENTRE + 14j, *dice), *self._cards()]
        if self.visited is not None:
            shapes.append(_at(_spots()[self.visited].centre, box("visited", 78, 78)))
        shapes += (_at(_spots()[n].centre, box("doubted", 76, 76)) for n in self.doubted)
        return [*shapes, *self._turtles()]

    def standings(self) -> Standings:
        return standings(self.state, self.words)

    def lists_plays(self) -> bool:
        choosing = self.state.awaiting is Awaiting.TURTLE
        return choosing and any(str(turtle) not in self.buttons for turtle in self.state.to_move)

    def squares(self) -> dict[str, int]:
        return {str(n): square for square, stack in enumerate(self.state.stacks) for n in stack}

    def route(self, origin: int, target: int) -> Sequence[Point]:
        passed = range(origin + 1, target + board.BEACH * (target <= origin))
        ring = [_spots()[(square - 1) % board.BEACH + 1].centre for square in passed]
        return [] if target == board.RAFT else [(each.real, each.imag) for each in ring]

    def centre(self) -> Point | None:
        turtle = self.state.turtle
        square = self.state.square_of(turtle) if self.visited is None and turtle else self.visited
        spot = _CENTRE if square is None else _spots()[square].centre
        return spot.real, spot.imag

    def wanted_buttons(self) -> Sequence[str]:
        state = self.state
        dice = ["roll", *(map(str, FACES) if state.options.dice != "virtual" else ())]
        wanted = {
            Awaiting.DIE: dice,
            Awaiting.CHOICE: [*dice, "stop"],
            Awaiting.TURTLE: [*map(str, state.to_move)],
            Awaiting.CARD: [*map(str, CARDS_IN_BOX), *["ok"] * (state.drawing is not None)],
        }
        return wanted[state.awaiting] if state.awaiting else ()

    def _cards(self) -> Iterator[SvgShape]:
        """The pile with its count, and beside it the eggs that are known to be next."""
        state = self.state
        if state.cards_left:
            pile = at(-6, -6, box("card", 52, 64, 8)), box("card", 52, 64, 8)
            yield _at(_PILE, *pile, label(state.cards_left, 30, "on-piece"))
        if eggs := state.face_up if state.cards_left else LAST_PRIZE * (state.seven is None):
            egg = shape("ellipse", "card", rx=25, ry=32)
            yield _at(_PILE - 66, egg, label(eggs, 33, "on-piece"))

    def _turtles(self) -> Iterator[SvgShape]:
        """The turtles' shapes. The halo goes under them all, and only a top one has flippers."""
        state, turtles = self.state, []
        for square, stack in enumerate(state.stacks):
            centre, inwards = _spots()[square]
            if stack and square != board.RAFT:
                yield _at(centre - 54 * inwards, label(square, 29), square=square)
            for height, turtle in enumerate(stack):
                if square == board.RAFT:
                    where, heading, scale = centre + 54 * (turtle - 4), -1j, 0.86
                else:
                    where = centre + _rider_offset(height, len(stack)) * inwards
                    heading = inwards if stack[1:] else inwards * 1j
                    scale = 0.9 if stack[_TALL:] else 1.0 if stack[1:] else 1.1
                if turtle == state.turtle and state.awaiting not in (None, Awaiting.CARD):
                    yield _at(where, shape("circle", "in-play", r=34), scale=scale)
                whole = square == board.RAFT or turtle == stack[-1]
                parts = self._turtle(turtle, heading, whole)
                turtles.append(_at(where, *parts, scale=scale, piece=str(turtle), square=square))
        yield from reversed(turtles)

    def _turtle(self, turtle: int, heading: complex, whole: bool) -> list[SvgShape]:
        colour = f"piece seat{self.state.owner(turtle)}"
        degrees = math.degrees(math.atan2(heading.imag, heading.real))
        limbs = shape("path", colour, d=_LIMBS, transform=f"rotate({degrees:.0f})")
        return [*[limbs] * whole, shape("circle", colour, r=22), label(turtle, 33, "on-piece")]


def _rider_offset(height: int, turtles: int) -> complex:
    """A turtle's offset from its square, by height. A tall stack zigzags to clear the dice."""
    if turtles <= _TALL:
        return complex(_RIDER * height)
    return complex(
        0.9 * _RIDER * ((height + 1) // 2), 0.47 * _RIDER * (-1) ** height * bool(height)
    )


def _at(centre: complex, *children: SvgShape, scale: float = 1, **data: str | int) -> SvgShape:
    return at(centre.real, centre.imag, *children, scale=scale, **data)


def _die(face: int | None) -> list[SvgShape]:
    if face is None:
        return [box("awaited", 64, 64, 12)]
    places = (divmod(int(pip), 3) for pip in _PIPS[face])
    pips = (shape("circle", "pip", cx=18 * x - 18, cy=18 * y - 18, r=7) for y, x in places)
    return [box("die", 66, 66, 12), *pips]


def _shore(turn: float) -> complex:
    """The point at this fraction of a lap of the shore, a rounded oblong. 0 is at bottom left."""
    angle = math.tau * (0.385 - turn)
    x, y = (math.copysign(abs(n) ** 0.74, n) for n in (math.cos(angle), math.sin(angle)))
    return _CENTRE + complex(_ACROSS * x, _DOWN * y)


@cache
def _spots() -> list[_Spot]:
    """Where the raft and then each square is drawn, with the squares evenly along the shore."""
    points = [_shore(n / 600) for n in range(602)]
    walked = list(accumulate(abs(b - a) for a, b in pairwise(points[:-1])))
    steps = [bisect(walked, walked[-1] * (n % board.BEACH) / board.BEACH) for n in board.SQUARES]
    onwards = [points[step + 1] - points[step] for step in steps]
    ring = [_Spot(points[n], way / abs(way) * -1j) for n, way in zip(steps, onwards, strict=True)]
    return [_Spot(_RAFT, -1j), *ring]


@cache
def _ground(words: Words) -> list[SvgShape]:
    def outline(kind: str, scale: float) -> SvgShape:
        points = (_CENTRE + scale * (_shore(n / 84) - _CENTRE) for n in range(84))
        return shape("polygon", kind, points=" ".join(f"{p.real:.0f},{p.imag:.0f}" for p in points))

    palm = shape("path", "trunk", d="M-2 14Q6-8 4-34"), shape("path", "leaves", d=_LEAVES)
    first, beach = _spots()[1].centre, _spots()[board.BEACH].centre
    shapes = [
        outline("shallows", 1),
        outline("sand", 0.8),
        outline("island", 0.69),
        at(_CENTRE.real - 34, _CENTRE.imag - 52, *palm),
        at(_CENTRE.real + 30, _CENTRE.imag - 48, *palm, scale=0.8),
        shape("path", "rope", d=f"M{first.real - 60:.0f} 510L{first.real:.0f} {first.imag:.0f}"),
        _at(
            _RAFT,
            box("raft", 396, 64, 16),
            label(place(board.RAFT, words), 30, x=268),
            square=board.RAFT,
        ),
        _at(beach, label(words.text("mahe-screen-beach"), 28, x=-48, y=80)),
    ]
    for square in board.SQUARES:
        ring = shape("circle", "square beach" if square == board.BEACH else "square", r=_SQUARE)
        marked = box("square", 2 * _SQUARE - 8, 2 * _SQUARE - 8, 8)
        base = marked if square in board.STICKERS else ring
        shapes.append(_at(_spots()[square].centre, base, label(square, 31), square=square))
    return shapes
