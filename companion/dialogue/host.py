"""What every dialogue has to hand: the voice, the settings, the clock and the kit's address."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from companion.dialogue.listener import Speaker, voice_settings
from companion.dialogue.prompts import Prompt
from companion.speech import open_voice
from companion.storage.files import StorageError
from companion.storage.settings import Settings, SettingsFile
from companion.table.table import Table
from companion.text.errors import file_refusal
from companion.text.words import Announcement, Words


def waking_clock() -> float:
    """Seconds that also count the time asleep, so that waking up shows as a jump."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()


@dataclass
class Host:
    speaker: Speaker
    settings_file: SettingsFile
    clock: Callable[[], float] = waking_clock
    tick_seconds: float = 0.02
    port: str = "auto"
    calibration: Path | None = None
    keys: bool = False
    """Whether input comes key by key, rather than in lines."""
    table: Table | None = None
    """The game in progress. It is followed even while a menu is open."""
    last_table: Table | None = None

    @property
    def words(self) -> Words:
        return self.speaker.words

    @property
    def settings(self) -> Settings:
        return self.speaker.settings

    def say(self, topic: str, /, **facts: Any) -> None:
        self.speaker.say(self.words(topic, **facts))

    def tell(self, *announcements: Announcement) -> None:
        self.speaker.say(*announcements)

    @contextmanager
    def at(self, table: Table) -> Iterator[Table]:
        """Make this the game in progress, and close it afterwards."""
        self.table = self.last_table = table
        try:
            yield table
        finally:
            self.table = None
            table.close()

    def does(self, command: str, **facts: Any) -> Announcement:
        """What a key or a command is for, in the words of the game in progress."""
        game = self.table.edition.game.name if self.table else ""
        own = f"{game}-ask-{command}"
        return self.words(own if game and self.words.has(own) else f"key-does-{command}", **facts)

    def change(self, **changes: Any) -> None:
        """Apply settings now and remember them. They still apply if they cannot be saved."""
        settings = Settings.model_validate(self.settings.model_dump() | changes)
        if settings.voice != self.settings.voice:
            self.speaker.voice.close()
            self.speaker.voice = open_voice(settings.voice, voice_settings(settings))
            self.speaker.trouble = None
        self.speaker.configure(settings)
        try:
            self.settings_file.save(**changes)
        except StorageError as error:
            self.tell(self.words.refusal(file_refusal(error)), self.words("settings-unsaved"))


@dataclass(frozen=True)
class GamePrompt(Prompt):
    """Input goes to a table, until one of `commands` is given: its Line is then the answer."""

    table: Table
    commands: frozenset[str] = frozenset()
    poll: Callable[[], Any] | None = None
    """Called after each input and at every tick. Anything but None is the answer."""
    unattended: bool = False
    """The game plays itself, so the end of input does not end it."""
