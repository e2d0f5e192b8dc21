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
    """Follows the real board: timed observations go in, and plays and remarks come out.

    It calls nothing, and has no clock.
    """

    expected: Mapping[int, float]
    """The level of each square that should be occupied, from which the sensors take their zero."""
    has_squares: bool
    """Whether the kit senses pieces. False for a dice tray alone."""
    has_tray: bool
    """Whether this game's dice are meant to be sensed."""

    @property
    def ready(self) -> bool:
        """Whether the board has been seen, or has failed to answer."""

    @property
    def status(self) -> BoardStatus: ...

    @property
    def doubted(self) -> Collection[int]:
        """The squares that disagree with the game."""

    @property
    def reads_dice(self) -> bool:
        """Whether the tray is being followed at this moment."""

    @property
    def left_for_keys(self) -> bool:
        """Whether the players have switched from the tray to the keys."""

    @property
    def halt(self) -> Halted | None: ...

    def obey(self, command: Press | Release | UseTray, at: float) -> None:
        """Take a tray command, whose outcome comes at the next poll. May raise GameError."""

    def observe(self, seen: "Observation | LinkChange", at: float) -> None: ...

    def applied(self, event: Played[S, A, E] | Undone[S, A, E], at: float) -> None:
        """Take note of a step that the table has played or undone."""

    def poll(self, now: float, quiet_since: float, activity: Activity) -> Sequence[Proposal[A]]:
        """The remarks and plays now due. A Play comes last: the table applies it and polls anew."""

    def check(self, now: float) -> Remark:
        """Compare the real board with the game, because the players asked."""

    def trust(self) -> Remark:
        """Stop complaining about the real board until the next check."""
