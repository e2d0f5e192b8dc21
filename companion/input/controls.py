"""How a game's own keys and lines become its actions."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic

from companion.games.protocol import A, S
from companion.input.lines import Gesture
from companion.table.commands import Play
from companion.table.history import History
from companion.text.words import Announcement, Said, Words


class Controls(ABC, Generic[S, A]):
    """Turns one session's keys and lines into a game's actions."""

    verbs: ClassVar[frozenset[str]] = frozenset()
    """The optional verbs that the game uses, besides the narrator's questions."""
    entry = ""
    """What has been keyed and not yet confirmed."""
    withholding = False
    """Whether echoes must hide what the child is to work out."""
    scripted = False
    """Whether lines come from a script, which may count on an earlier release's prompts."""
    sayings: ClassVar[Path | None] = None
    """The game's own words for `plain_speech`."""

    def __init__(self, history: History[S, A, Any]) -> None:
        self.history = history

    @abstractmethod
    def read(self, gesture: Gesture, state: S) -> A | str | None:
        """The action that a number or a verb asks for, or the message that answers it.

        None if it is not about this game.
        """

    def press(self, key: Gesture, state: S, words: Words) -> Play[A] | Said | None:
        """Read a digit, an arrow or Enter as a command or an echo. None if it means nothing."""
        action = None if key.number is None else self.read(key, state)
        return None if action is None or isinstance(action, str) else Play(action)

    def for_a_sticker(self, number: int, state: S) -> A | None:
        """The action that a sticker stands for, if one is awaited."""
        return None

    def is_followed_by_enter(self, action: A) -> bool:
        """Whether people press Enter after its digit by habit. That Enter does nothing."""
        return False

    def keyed(self, state: S) -> A | None:
        """The legal action that Enter would play."""
        return None

    def likely_echoes(self, state: S, words: Words) -> list[Said]:
        """The echoes that the next key may need, worth rendering to sound ahead of time."""
        return []

    def clear(self) -> None:
        """Forget what has been keyed and not yet confirmed."""
        self.entry = ""

    @abstractmethod
    def plays(self, state: S, words: Words) -> Sequence[tuple[Announcement, A]]:
        """What can be played now, for the menu."""
