"""What a table needs from whoever follows the real board."""

from collections.abc import Collection, Mapping, Sequence
from enum import Flag, auto
from typing import TYPE_CHECKING, Literal, Protocol

from companion.games.protocol import A, E, S
from companion.table.commands import Play, Press, Release, UseTray
from companion.table.events import Halted, Played, Remark, Undone

if TYPE_CHECKING:  # these load numpy and pyserial
    from devices.link import LinkChange
    from devices.sensing import Observation

BoardStatus = Literal["none", "agrees", "differs", "lost"]
Proposal = Play[A] | Remark


class Activity(Flag):
    """What is going on at the front ends."""

    NONE = 0
    SPEAKING = auto()
    KEYING = auto()
    WORKING_OUT = auto()


class Tracker(Protocol[S, A, E]):
    """Timed observations go in and proposals come out. It calls nothing, and has no clock."""

    expected: Mapping[int, float]
    """The level of each square that should be occupied, from which the sensors take their zero."""
    has_squares: bool
    """False for a dice tray alone, which feels no piece."""
    has_tray: bool
    """Whether this game's dice are meant to be sensed."""

    @property
    def ready(self) -> bool:
        """False until the board has been seen, or has failed to answer."""

    @property
    def status(self) -> BoardStatus: ...

    @property
    def doubted(self) -> Collection[int]:
        """The squares that disagree with the game."""

    @property
    def reads_dice(self) -> bool:
        """Whether the tray is being followed at this moment."""

    @property
    def left_for_keys(self) -> bool: ...

    @property
    def halt(self) -> Halted | None: ...

    def obey(self, command: Press | Release | UseTray, at: float) -> None:
        """What comes of it is proposed at the next poll. It may raise GameError."""

    def observe(self, seen: "Observation | LinkChange", at: float) -> None: ...

    def applied(self, event: Played[S, A, E] | Undone[S, A, E], at: float) -> None: ...

    def poll(self, now: float, quiet_since: float, activity: Activity) -> Sequence[Proposal[A]]:
        """A Play comes last: the table applies it, and polls again."""

    def check(self, now: float) -> Remark: ...

    def trust(self) -> Remark: ...
