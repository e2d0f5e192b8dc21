"""What a session shows, for a terminal or a page to draw."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from companion.games import GameState


@dataclass(frozen=True)
class BoardView:
    game: str
    state: GameState
    cursor: int | None
    doubted: Collection[int] = ()
    """The squares whose sensors disagree with the game."""


_AROUND = [(n, 4) for n in range(2, 8)] + [(7, 3), (7, 2), (7, 1)] + [(7 - n, 0) for n in range(8)]
RING = dict(enumerate([*_AROUND, (0, 1), (0, 2), (0, 3), (1, 4)], 1))
"""Each sensed square's column and row, as the kit lies."""


@dataclass(frozen=True)
class Dial:
    """One sensor, as it now reads."""

    part: str
    """Where the sensor is: `square`, `well` or `cup`."""
    number: int
    name: str
    strength: float
    good: tuple[float, float]
    history: Sequence[float]
    noise: float
    face: int | None = None
    fault: str = ""
    chosen: bool = False


@dataclass(frozen=True)
class SensorsView:
    dials: Sequence[Dial]
    notes: Sequence[str]
    """Lines on the frame rate, the supply and the button, and then each fault with its remedy."""


@dataclass(frozen=True)
class View:
    awaited: str
    typed: str = ""
    takes_text: bool = False
    entries: Sequence[str] = ()
    current: int | None = None
    """The index of the entry that Enter takes."""
    progress: tuple[int, int] | None = None
    bars: Sequence[tuple[str, float]] = ()
    board: BoardView | None = None
    status: Sequence[str] = ()
    """What stays in view: a voice that cannot be heard, and what the sensors think."""
    sensors: SensorsView | None = None
