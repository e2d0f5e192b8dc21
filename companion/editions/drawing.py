"""What every game's board in the terminal has in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from companion.text.words import Words

S = TypeVar("S")


def fitted(text: str, width: int) -> str:
    """Exactly so many cells wide."""
    if cell_len(text) > width:
        text = set_cell_size(text, width - 1) + "…"
    return set_cell_size(text, width)


@dataclass(frozen=True)
class Drawing(ABC, Generic[S]):
    """One state drawn in 80 columns by 15 rows. Nothing may be told by colour alone."""

    state: S
    words: Words
    visited: int | None
    """The square that the arrows have walked to."""

    @abstractmethod
    def board(self) -> Text: ...

    @abstractmethod
    def figures(self) -> Sequence[tuple[str, int | None]]:
        """The two labelled numbers of the large view."""
