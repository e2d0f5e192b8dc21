"""Why a class list gives no names yet."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from companion.storage.files import StorageError

Doubt = Literal["sheet", "column", "class"]
Answers = Mapping[Doubt, int]


class RosterError(StorageError):
    """A file or a paste was read, but does not make a class list."""


class DoubtError(RosterError):
    """The teacher must choose a sheet, a column or a class. Read the list again with the answer."""

    def __init__(
        self, reason: str, path: Path, doubt: Doubt, choices: Mapping[int, Sequence[str]]
    ) -> None:
        super().__init__(reason, path)
        self.doubt: Doubt = doubt
        self.choices = choices
        """Each answer, with the cells by which it can be recognised."""
