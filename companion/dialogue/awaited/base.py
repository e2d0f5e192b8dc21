"""The base class of everything that a game can wait for."""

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
"""The page's buttons, each a label and the input that it gives."""


class Awaited(ABC):
    """One thing that a game waits for. It has the first say on what a key or a line means."""

    refusal: str | None = None
    """The message that turns down a move meanwhile."""
    ending_verbs: Sequence[str] = ()
    """The verbs that end this wait, even those that would otherwise open a menu."""
    keypad: Sequence[str] = ()
    """The digits and verbs that the page must offer for it."""
    wanted_keys: Sequence[str] = ()
    """The keys of the page's pad that are of use meanwhile. Ignored when a move is awaited."""
    adds_digits = False
    """Whether a digit only adds to what is being keyed, rather than answering at once."""

    def __init__(self, game: "AnyGameSession") -> None:
        self.game = game
        self.listener = game.listener
        self.piece: Passage[Any] | None = None
        """The computer's move whose piece is being moved."""
        self.follows_news = False
        """Whether the prompt was last said straight after news, and so in fewer words."""
        self.reflex: Gesture | None = None
        """A key to treat as a double tap or a habit if it is the next one pressed."""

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
        """The full prompt, for someone who may have lost the thread."""
        return [self.prompt()]

    @abstractmethod
    def help(self) -> Said:
        """Instructions on how to give what is awaited."""

    def buttons(self, lists_plays: bool) -> Buttons:
        """What the page lists beside its pad."""
        return ()

    @abstractmethod
    def take_key(self, key: Gesture) -> bool:
        """Handle a key, or return False to leave it to its verb's handler."""

    @abstractmethod
    def take_line(self, line: Gesture) -> bool:
        """Handle a typed line, or return False to leave it to its verb's handler."""

    def play(self, gesture: Gesture) -> None:
        """Play input that no verb has handled as a move. By default it is refused."""
        raise RefusalError(self.refusal or "")
