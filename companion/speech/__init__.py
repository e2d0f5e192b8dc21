"""The voice. Cheap to import: engines and audio libraries load in the voice process only."""

from pathlib import Path
from typing import Literal

from companion.speech.detection import screen_reader_running
from companion.speech.supervisor import ProcessVoice
from companion.speech.voice import Earcon, Notice, Utterance, Voice, VoiceInfo, VoiceSettings

__all__ = [
    "Earcon",
    "Notice",
    "Utterance",
    "Voice",
    "VoiceInfo",
    "VoiceKind",
    "VoiceSettings",
    "open_voice",
    "screen_reader_running",
]

VoiceKind = Literal["system", "reader", "off"]


def open_voice(kind: VoiceKind, settings: VoiceSettings, models: Path | None = None) -> Voice:
    """Start a voice without waiting; what is said before it is ready is queued.

    `models` is the folder of the natural voices.
    """
    if kind == "off":
        return Voice()
    return ProcessVoice(settings, kind == "reader", models and models.absolute())
