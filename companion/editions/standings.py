"""The players' scores as plain data, for a terminal or a page to draw."""

from collections.abc import Sequence
from dataclasses import dataclass

PLAYING = "▶"
WINNER = "★"


@dataclass(frozen=True)
class Score:
    mark: str
    """PLAYING, WINNER or a space."""
    piece: str
    """What stands for the player on the board."""
    name: str
    values: Sequence[str]
    note: str = ""
    """What else the player holds, to go under a big score."""


@dataclass(frozen=True)
class Standings:
    headings: Sequence[str]
    """A heading for each value. The first is the score, and the last is dropped first for room."""
    players: Sequence[Score]
