"""What crosses the pipes between the application and its voice process, pickled."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion.speech.voice import Notice, Utterance, VoiceInfo, VoiceSettings


@dataclass(frozen=True)
class Say:
    number: int
    utterance: Utterance


@dataclass(frozen=True)
class Cut:
    """Stop and drop what is queued, except the `keep` utterances if `spare_kept`."""

    spare_kept: bool


@dataclass(frozen=True)
class Prepare:
    """Render these utterances into the cache when idle."""

    utterances: tuple[Utterance, ...]


Request = Say | Cut | Prepare | VoiceSettings


@dataclass(frozen=True)
class Status:
    """The voice process's whole state. Sent on every change, and as a heartbeat."""

    ready: bool  # the engine and the sound device have both been tried
    proven: bool  # a sentence has been rendered, or a screen reader has answered
    received: int  # the number of the latest utterance
    unfinished: frozenset[int]  # of those received; they do not end in order
    faults: frozenset[Notice]
    voices: Mapping[str, list[VoiceInfo]]
    scratch: str | None  # a folder to delete if the process is killed
