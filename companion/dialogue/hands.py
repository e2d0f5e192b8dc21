"""The interface for working a simulated kit from the keyboard."""

from collections.abc import Sequence
from typing import Protocol

from companion.input.lines import Gesture
from companion.text.words import Said


class Hands(Protocol):
    """Turns keys and lines into a player's gestures on a simulated kit."""

    @property
    def busy(self) -> bool:
        """Whether a gesture is under way, or the sensors have yet to feel it."""

    def knows(self, gesture: Gesture) -> bool:
        """Whether this key or line stands for a gesture at the kit."""

    def do(self, gesture: Gesture) -> None: ...

    def help(self) -> Said: ...

    def status(self) -> str:
        """A status line that describes how the kit now lies."""

    def buttons(self) -> Sequence[tuple[str, Gesture]]:
        """Labelled buttons for the gestures that the page's pad lacks."""
