"""What a session shows, for a terminal or a page to draw."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.games import GameState


@dataclass(frozen=True)
class BoardView:
    game: str
    state: GameState
    cursor: int | None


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
