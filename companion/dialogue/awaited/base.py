"""What every awaited thing tells, and decides."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from companion.dialogue.passages import Passage
from companion.input.lines import Gesture
from companion.table.commands import Play
from companion.text.words import Announcement, RefusalError, Said

if TYPE_CHECKING:
    from companion.dialogue.game_session import AnyGameSession

Buttons = Sequence[tuple[str, Gesture | Play[Any]]]
"""Each with its label."""


class Awaited(ABC):
    """One thing that a game waits for. It has the first say on what a key or a line means."""

    refusal: str | None = None
    """The message that turns down a move meanwhile."""
    left_by: Sequence[str] = ()
    """The verbs that end it, even those that would open a menu."""
    keypad: Sequence[str] = ()
    """The digits and verbs that the page must offer for it."""
    wanted_keys: Sequence[str] = ()
    """Those of the page's pad that it has a use for, unless it is a move."""
    adds_digits = False
    """A digit only adds to what is being keyed."""

    def __init__(self, game: "AnyGameSession") -> None:
        self.game = game
        self.listener = game.listener
        self.piece: Passage[Any] | None = None
        """The computer's move whose piece is being moved."""
        self.follows_news = False
        """It was last put straight after news, and so in fewer words."""
        self.reflex: Gesture | None = None
        """A key that would only be a double tap or a habit, until another is pressed."""

    @property
    def entry(self) -> str:
        """What has been keyed and not yet confirmed."""
        return ""

    @property
    def shown(self) -> Any:
        """The state that the screen may show."""
        return self.game.told

    @abstractmethod
    def prompt(self) -> Announcement: ...

    def in_full(self) -> Said:
        """For someone who may have lost the thread."""
        return [self.prompt()]

    @abstractmethod
    def help(self) -> Said:
        """How to give it."""

    def buttons(self, lists_plays: bool) -> Buttons:
        """What the page lists beside its pad."""
        return ()

    @abstractmethod
    def take_key(self, key: Gesture) -> bool:
        """False leaves it to its verb."""

    @abstractmethod
    def take_line(self, line: Gesture) -> bool:
        """False leaves it to its verb."""

    def play(self, gesture: Gesture) -> None:
        """What no verb has taken."""
        raise RefusalError(self.refusal or "")
