"""What a table publishes. No event holds words: each listener finds its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Literal

from companion.games.protocol import A, E, S
from companion.storage.files import StorageError
from companion.table.history import Step


@dataclass(frozen=True)
class Played(Generic[S, A, E]):
    step: Step[S, A, E]
    redone: bool = False


@dataclass(frozen=True)
class Undone(Generic[S, A, E]):
    step: Step[S, A, E]
    rewriting: bool = False


@dataclass(frozen=True)
class SavingChanged:
    """Writing the journal has begun to fail, or works again."""

    trouble: StorageError | None
    """Why the journal cannot be written. None once it is being written again."""


class Remark:
    """What a tracker notices on the real board. A game adds its own to those below."""

    recalls_prompt = False
    """Whether the prompt is said again after this remark."""


@dataclass
class LinkChanged(Remark):
    change: str
    """`connected`, `back`, `reset`, `replaced`, `wells-back`, or why the board is lost."""


@dataclass
class SensorsFailed(Remark):
    part: Literal["square", "well", "cup", "unlearnt"]
    numbers: Sequence[int]


@dataclass
class BoardChecked(Remark):
    """The answer to CheckBoard or TrustBoard, when there is nothing to mend."""

    outcome: Literal["agrees", "in-hand", "lost", "trusted"]


@dataclass
class BoardMatched(Remark):
    """The pieces have come to stand where the game has them."""

    corrected: bool
    overtaken: bool
    """Whether the next player has already begun."""


class PieceLanded(Remark):
    """One square has been put right, though others have not."""


@dataclass
class HowToRoll(Remark):
    """The tray has been seen, and the players are to hear how it is used."""

    cup: bool
    button: bool
    """Whether the kit's firmware can read a button."""


class Pressed(Remark):
    """The button has been felt, and had no move to end."""


@dataclass
class Halted(Remark):
    """Sensed play is paused: no sensor plays anything until someone says whose turn it is."""

    reason: str
    well: int
    uncounted: Sequence[int]
    """The wells that must be emptied first."""
    recalls_prompt = True


class HaltEnded(Remark):
    """A halt is over, and play goes on from the recorded state."""


@dataclass
class TraySwitched(Remark):
    in_use: bool


Event = Played[S, A, E] | Undone[S, A, E] | SavingChanged | Remark
