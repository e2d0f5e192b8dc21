"""How long a game will take, for the games that can tell."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from companion.editions.mahe.length import minutes

SHORT_MINUTES = 15


@dataclass(frozen=True)
class Length:
    option: str
    """The option that makes the game shorter or longer."""
    minutes: Callable[[Any], float]
    """From the opening state."""


LENGTHS = {"mahe": Length("deck", minutes)}
