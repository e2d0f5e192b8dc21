"""What the speech engines have in common.

We call pyttsx3's drivers without its `Engine`, whose queue and loops poll with sleeps and lose
requests. That leans on the drivers' insides, which is why pyttsx3 is pinned to one version.
"""

import threading
from collections.abc import Iterable
from typing import Protocol

from companion.speech.audio import Clip
from companion.speech.voice import VoiceInfo

LANGUAGES = {"fr": "fr-fr", "en": "en-gb"}  # each with the accent used unless one is chosen


class Engine(Protocol):
    """A synthesiser that renders sentences to clips."""

    def voices(self, language: str) -> list[VoiceInfo]:
        """The voices for a language, the default first."""

    def render(self, sentence: str, language: str, voice: str, rate: int) -> Clip: ...


class DriverListener:
    """Stands where a driver expects pyttsx3's `DriverProxy`."""

    def __init__(self) -> None:
        self.finished = threading.Event()

    def notify(self, topic: str, **details: object) -> None:
        if topic == "finished-utterance":
            self.finished.set()

    def setBusy(self, busy: bool) -> None:  # noqa: N802
        """Do nothing, since there is no queue to run."""


def voices_for(
    language: str, voices: Iterable[tuple[VoiceInfo, str]], default: str | None = None
) -> list[VoiceInfo]:
    """Pick a language's voices by locale: the system's default first, then the usual accent."""
    tagged = [(voice, locale.lower().replace("_", "-")) for voice, locale in voices]
    tagged.sort(key=lambda pair: (pair[0].id != default, pair[1] != LANGUAGES.get(language)))
    return [voice for voice, locale in tagged if locale.partition("-")[0] == language]
