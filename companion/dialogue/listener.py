"""Everything said goes through here: to the voice, the history and the front end."""

import re
from collections import deque
from collections.abc import Iterable

from companion.speech import Earcon, Notice, Utterance, Voice, VoiceSettings
from companion.storage.settings import Settings
from companion.text.language import system_language
from companion.text.words import Announcement, Words

_HISTORY = 500


class Speaker:
    def __init__(self, voice: Voice, settings: Settings) -> None:
        self.voice = voice
        self.settings = settings
        self.history: deque[Announcement] = deque(maxlen=_HISTORY)
        self.trouble: Notice | None = None
        """Why nothing can be heard, for the screen to keep in view."""
        self._fresh: list[Announcement] = []
        self._steps_back = 0

    @property
    def words(self) -> Words:
        return Words(self.settings.language or system_language(), self.settings.verbosity)

    def configure(self, settings: Settings) -> None:
        self.settings = settings
        self.voice.configure(voice_settings(settings))

    def say(self, *announcements: Announcement) -> None:
        for announcement in announcements:
            if announcement.spoken or announcement.earcon:
                self.voice.say(self._utterance(announcement))
                self._fresh.append(announcement)
            if announcement.shown and not announcement.fleeting:
                self.history.append(announcement)
                self._steps_back = 0

    def chime(self, earcon: Earcon) -> None:
        """A sound that waits for no sentence."""
        self.say(self.words.quote("").sounding(earcon))

    def prepare(self, announcements: Iterable[Announcement]) -> None:
        utterances = (self._utterance(each) for each in announcements if each.spoken)
        self.voice.prepare(list(dict.fromkeys(utterances)))

    def take(self) -> list[Announcement]:
        """What has been said since the last call."""
        fresh, self._fresh = self._fresh, []
        return fresh

    def recall(self, steps: int) -> None:
        """Say again what was said before (1) or after (-1) the line last recalled."""
        wanted = self._steps_back + steps
        if not 1 <= wanted <= len(self.history):
            end = "ask-history-start" if steps > 0 else "ask-history-end"
            self.say(self.words(end).in_passing())
            return
        self._steps_back = wanted
        self.say(self.history[-wanted].in_passing())

    def check_voice(self) -> bool:
        """Report the voice's troubles. True when what was awaited must be said again."""
        notices = self.voice.poll()
        for notice in notices:
            if notice in (Notice.NO_DEVICE, Notice.NO_ENGINE, Notice.RECOVERED):
                self.trouble = None if notice is Notice.RECOVERED else notice
            self.say(self.words(notice_topic(notice)))
        return Notice.RECOVERED in notices or Notice.READER_UNAVAILABLE in notices

    def _utterance(self, announcement: Announcement) -> Utterance:
        text = announcement.spoken
        if sounds := self.settings.pronunciations:
            names = "|".join(map(re.escape, sorted(sounds, key=len, reverse=True)))
            text = re.sub(rf"(?<!\w)(?:{names})(?!\w)", lambda name: sounds[name[0]], text)
        return Utterance(text, announcement.language, announcement.earcon, announcement.keep)


def notice_topic(notice: Notice) -> str:
    return "voice-" + notice.name.lower().replace("_", "-")


def voice_settings(settings: Settings) -> VoiceSettings:
    voices = {str(language): voice for language, voice in settings.voices.items()}
    return VoiceSettings(settings.rate, settings.volume, settings.earcon_volume, voices)
