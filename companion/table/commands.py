"""What can be asked of a table, whether by a key, a line, a menu or a sensor."""

from dataclasses import dataclass
from typing import Generic

from companion.games.protocol import A


@dataclass(frozen=True)
class Play(Generic[A]):
    action: A


class Undo:
    """Take back the last input."""


class Redo:
    """Play again what was last undone."""


@dataclass(frozen=True)
class Rewrite(Generic[A]):
    """Take back the last inputs, and play these in their place. They must be legal."""

    undos: int
    actions: tuple[A, ...]


@dataclass(frozen=True)
class Press:
    """The 0 key, while the dice are sensed. On an empty tray it stands for the kit's button."""

    stops: bool = True


@dataclass(frozen=True)
class Release:
    """End a halt of the dice tray by saying whose turn it is."""

    seat: int


@dataclass(frozen=True)
class UseTray:
    """Leave the dice tray for the keys, or come back to it."""

    in_use: bool


class CheckBoard:
    """Compare the real board with the game now."""


class TrustBoard:
    """Stop complaining about the real board."""


@dataclass(frozen=True)
class Ask:
    """A question. It changes nothing, so the session that asks also answers it."""

    question: str
    about: int | None = None
    """The square or the seat that the question is about."""


KitCommand = Press | Release | UseTray | CheckBoard | TrustBoard
Command = Play[A] | Undo | Redo | Rewrite[A] | Ask | KitCommand
