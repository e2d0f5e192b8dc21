"""What the rest of the application knows of a voice."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

MIN_RATE = 80
MAX_RATE = 450


class Earcon(StrEnum):
    """A short sound that signals an event."""

    DIE = auto()
    CHOICE = auto()
    LANDED = auto()
    STACKED = auto()
    BUST = auto()
    EGGS = auto()
    REFUSED = auto()
    BOARD_LOST = auto()
    CARD = auto()
    TURTLE = auto()
    FANFARE = auto()
    HALT = auto()
    BUTTON = auto()
    TONE_1 = auto()
    TONE_2 = auto()
    TONE_3 = auto()
    TONE_4 = auto()
    TONE_5 = auto()
    TONE_6 = auto()
    TONE_7 = auto()
    TONE_8 = auto()


TONES = [earcon for earcon in Earcon if earcon.startswith("tone")]
"""A rising scale, which follows a sensor's field."""


class Notice(StrEnum):
    """A change in the voice's health, reported once."""

    NO_DEVICE = auto()
    NO_ENGINE = auto()
    NO_VOICE = auto()
    RECOVERED = auto()
    READER_UNAVAILABLE = auto()
    # The usual voice has taken over from a natural one.
    NO_PIPER = auto()
    NATURAL_MISSING = auto()
    NATURAL_BROKEN = auto()
    NATURAL_SLOW = auto()


@dataclass(frozen=True)
class Utterance:
    text: str
    language: str
    earcon: Earcon | None = None
    keep: bool = False  # survives `drop_stale`
    ahead: bool = False  # interrupts the others, which then go on; implies `keep`
    as_written: tuple[str, ...] = ()  # the user's own pronunciations, which are not respelled

    def __post_init__(self) -> None:
        if self.ahead:
            object.__setattr__(self, "keep", True)


@dataclass(frozen=True)
class VoiceSettings:
    rate: int = 175  # words a minute
    volume: int = 100  # percent
    earcon_volume: int = 60
    voices: Mapping[str, str] = field(default_factory=dict)  # language to voice id


@dataclass(frozen=True)
class VoiceInfo:
    id: str
    name: str


class Voice:
    """The interface of every voice.

    By itself, the silent voice of `--voice off`. No method raises, and only `close` blocks.
    """

    @property
    def busy(self) -> bool:
        """True from `say` until the sound has ended."""
        return False

    def say(self, utterance: Utterance) -> None:
        """Queue an utterance, last unless it goes `ahead`. An earcon alone sounds at once."""

    def hush(self) -> None:
        """Cut everything short."""

    def drop_stale(self) -> None:
        """Cut and drop all but the `keep` utterances."""

    def prepare(self, utterances: Iterable[Utterance]) -> None:
        """Render these ahead when idle, likeliest first, in place of the previous list."""

    def configure(self, settings: VoiceSettings) -> None:
        """Apply settings to what is said from now on."""

    def voices(self, language: str) -> list[VoiceInfo]:
        """The voices last reported for a language, the default first."""
        return []

    def poll(self) -> list[Notice]:
        """Supervise the voice and return what changed. Call it about every 20 ms."""
        return []

    def close(self, wait: bool = False) -> None:
        """Stop for good; with `wait`, after letting the queue finish for a bounded time."""
