"""What a game gives the terminal to show. Nothing may be told by colour alone."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from companion.editions.drawing.blocks import Block
from companion.editions.drawing.scores import Scores
from companion.editions.standings import Standings
from companion.text.words import Words

S = TypeVar("S")


class Figure(NamedTuple):
    """A labelled number in the large view."""

    label: str
    value: str
    """The number as text, or empty while there is none."""
    digits: int
    """The most digits that the value can have."""


@dataclass(frozen=True)
class Drawing(ABC, Generic[S]):
    """Draws one state of a game for the terminal."""

    state: S
    words: Words
    visited: int | None
    """The square that the arrows have walked to."""
    doubted: Collection[int] = ()
    """The squares whose sensors disagree."""

    @abstractmethod
    def board(self, width: int, height: int) -> Block | None:
        """The largest board, with its scores, that fits in so many cells. None if none does."""

    @abstractmethod
    def standings(self) -> Standings: ...

    def scores(self) -> Scores:
        standings = self.standings()
        return Scores(standings.headings, standings.players)

    @abstractmethod
    def figures(self) -> Sequence[Figure]:
        """The labelled numbers of the large view."""

    def dice(self) -> str:
        """The dice of this turn, in a few cells."""
        return ""
