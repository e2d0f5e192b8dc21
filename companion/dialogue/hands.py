"""What works a simulated kit from the keys, in front of a game."""

from collections.abc import Sequence
from typing import Protocol

from companion.input.lines import Gesture
from companion.text.words import Said


class Hands(Protocol):
    @property
    def busy(self) -> bool:
        """A gesture is under way, or the sensors have yet to feel it."""

    def knows(self, gesture: Gesture) -> bool: ...

    def do(self, gesture: Gesture) -> None: ...

    def help(self) -> Said: ...

    def status(self) -> str:
        """How the kit now lies."""

    def buttons(self) -> Sequence[tuple[str, Gesture]]:
        """Those that the page's pad lacks."""
