"""The state of an unfinished game set-up."""

from typing import Any

from pydantic import BaseModel, ConfigDict

from companion.storage.journal import Seat


class Draft(BaseModel):
    """The set-up's answers so far. They survive going back, and on the page a reload."""

    model_config = ConfigDict(defer_build=True)

    game: str = ""
    count: int = 0
    seats: list[Seat] = []
    options: dict[str, Any] = {}
    board: bool = True
    group: tuple[str, str] | None = None
