"""A set-up that is half made."""

from typing import Any

from pydantic import BaseModel, ConfigDict

from companion.storage.journal import Seat


class Draft(BaseModel):
    """The answers so far. They last through going back, and on the page through a reload."""

    model_config = ConfigDict(defer_build=True)

    game: str = ""
    count: int = 0
    seats: list[Seat] = []
    options: dict[str, Any] = {}
    board: bool = True
    group: tuple[str, str] | None = None
