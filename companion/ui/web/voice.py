"""The page's voice: it notes what the page's script is to sound."""

from collections.abc import Sequence

from companion.speech import Notice, Utterance, Voice, VoiceInfo, VoiceKind, VoiceSettings
from companion.speech.text import sentences
from companion.storage.settings import RATES
from companion.ui.web.messages import DeviceFacts, DeviceVoice, Sounds

_USUAL_RATE = VoiceSettings().rate
_USUAL_REGIONS = ("fr-fr", "en-gb")
_NOVELTIES = ("com.apple.eloquence.", "com.apple.speech.synthesis.voice.")
"""The id prefixes of novelty voices, such as Grandma and Bad News, which are ranked last.

An iPhone calls every voice its default.
"""


class PageVoice(Voice):
    """A voice that queues sounds and speech for the page's script to play.

    Sounds play with any kind but `off`. Words are left to the screen reader unless `speaks`.
    """

    def __init__(self) -> None:
        self.kind: VoiceKind = "off"
        self.language = ""
        self.offered: Sequence[DeviceVoice] = ()
        self.device: DeviceFacts = {}
        self.is_silent = False
        """Whether the device's voice fails to start, although it has one."""
        self.speaking = False
        self._settings = VoiceSettings()
        self._utterances: list[Utterance] = []
        self._hushed = False
        self._lacking = False

    def open(self, kind: VoiceKind, settings: VoiceSettings) -> "PageVoice":
        self.kind, self._settings = kind, settings
        return self

    @property
    def speaks(self) -> bool:
        """Whether the page speaks by itself, rather than through a screen reader."""
        return self.kind == "system" and not self.is_silent and self._has_voice

    @property
    def _has_voice(self) -> bool:
        return any(_tag(each["language"])[:2] == self.language for each in self.offered)

    @property
    def busy(self) -> bool:
        return self.speaking

    @property
    def has_sounds(self) -> bool:
        return bool(self._utterances)

    def say(self, utterance: Utterance) -> None:
        self._utterances.append(utterance)

    def hush(self) -> None:
        self._utterances, self._hushed, self.speaking = [], True, False

    def configure(self, settings: VoiceSettings) -> None:
        self._settings = settings

    def voices(self, language: str) -> list[VoiceInfo]:
        """The device's voices for a language, the likeliest first."""
        own = (each for each in self.offered if _tag(each["language"])[:2] == language)
        return [VoiceInfo(each["id"], each["name"]) for each in sorted(own, key=self._rank)]

    def _rank(self, voice: DeviceVoice) -> tuple[bool, ...]:
        tag, own = _tag(voice["language"]), [*map(_tag, self.device.get("languages", ()))]
        novelty = voice["id"].startswith(_NOVELTIES)
        return novelty, tag not in own, tag not in _USUAL_REGIONS, not voice.get("default")

    def poll(self) -> list[Notice]:
        lacked, self._lacking = self._lacking, self.kind == "system" and not self._has_voice
        return [Notice.NO_VOICE] if self._lacking and not lacked else []

    def take(self) -> Sounds | None:
        """What to sound since the last call, if anything."""
        utterances = [] if self.kind == "off" else self._utterances
        hush, self._utterances, self._hushed = self._hushed, [], False
        if not (utterances or hush):
            return None
        speaks, settings = self.speaks, self._settings
        self.speaking = self.speaking or (speaks and any(each.text for each in utterances))
        return {
            "hush": hush,
            "rate": self._rate(),
            "volume": settings.volume / 100,
            "earconVolume": settings.earcon_volume / 100,
            "utterances": [
                {
                    "earcon": each.earcon,
                    "sentences": sentences(each.text) if speaks else [],
                    "voice": self._voice_for(each.language) if speaks else "",
                }
                for each in utterances
            ],
        }

    def _rate(self) -> float:
        """The speech rate on the browser's scale, where 1 is usual.

        WebKit is at its fastest at 2, so there the whole scale ends at 2.
        """
        rate = self._settings.rate
        if self.device.get("apple") and rate > _USUAL_RATE:
            return 1 + (rate - _USUAL_RATE) / (RATES[-1] - _USUAL_RATE)
        return rate / _USUAL_RATE

    def _voice_for(self, language: str) -> str:
        """The id of the voice for a language, or for the page's own if the device has none.

        The fallback lets the menu of languages still be read.
        """
        ids = [each.id for each in self.voices(language) or self.voices(self.language)]
        chosen = self._settings.voices.get(language, "")
        return chosen if chosen in ids else ids[0]


def _tag(language: str) -> str:
    """Normalise a language tag to the form `fr-fr`.

    Android writes `fr_FR`, and may add a script.
    """
    return language.lower().replace("_", "-")[:5]
