"""What Mahé's tracker notices, besides what any tracker may."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.games.mahe.board import Stacks
from companion.table.events import Remark


@dataclass
class DieWaits(Remark):
    """A roll waits in the tray until a card is read or a turtle chosen."""

    face: int
    recalls_prompt = True


class DieAskew(Remark):
    """A roll lies tilted in the awaited well."""


@dataclass
class MoveDie(Remark):
    """A roll was seated in the wrong well, and is to be moved to `well`."""

    well: int


@dataclass
class TakeOut(Remark):
    """Dice lie in these wells and do not count. With none named, the button was pressed."""

    wells: Sequence[int] = ()
    undone: bool = False


class StopByKey(Remark):
    """The button was pressed in a move whose dice the tray has not held."""

    recalls_prompt = True


class StopNeedsKey(Remark):
    """A halt has ended in a move that the button cannot stop."""


class StillHalted(Remark):
    """A die was seated or the button pressed during a halt."""

    recalls_prompt = True


@dataclass
class HaltGoesOn(Remark):
    """What ends the halt has changed, or is to be said again."""

    after_silence: bool = False
    recalls_prompt = True


class NotYet(Remark):
    """A player was named while dice that did not count were still in the tray."""

    recalls_prompt = True


class OtherPlayer(Remark):
    """The player who was named is not the one whose turn the record has."""


class PressAwaited(Remark):
    """A turtle stands where stopping leads, and its move has not been ended."""


@dataclass(frozen=True)
class Remedy:
    """Take turtles from `source` (None: wherever they are) to `square`. They may be unknown."""

    turtles: tuple[int, ...]
    source: int | None
    square: int
    left_behind: bool = False
    """Whether only some of these turtles are still on `source`."""
    astray: bool = False
    """Whether the turtles are probably on the board, though nothing tells where."""


@dataclass
class WrongBoard(Remark):
    """The real board differs from the game, and `remedy` is the next step to mend it."""

    remedy: Remedy
    wanted: Stacks
    spilled: bool
    """Whether a spill has just been noticed."""
