"""Speech output and its history."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from companion.dialogue.front_end import FrontEnd
from companion.speech import Earcon, Notice, Utterance, Voice, VoiceKind, VoiceSettings
from companion.storage.settings import Settings
from companion.text.language import system_language
from companion.text.words import (
    Announcement,
    Priority,
    RefusalError,
    Said,
    Wording,
    Words,
    as_prompt,
)

_HISTORY = 500
_KEPT = (Priority.NEWS, Priority.AHEAD)


@dataclass
class _LastReply:
    """What was said in reply to the last input or event, without its prompt."""

    said: Said = field(default_factory=list)
    ended_by: Literal["input", "time"] | None = None

    def add(self, each: Announcement) -> None:
        # A prompt that comes by itself, such as a reminder, replaces nothing.
        if self.ended_by == "input" or (self.ended_by and not each.is_prompt):
            self.said, self.ended_by = [], None
        self.said += [] if each.is_prompt else [each]


class Listener:
    """Gives all that is said to the voice, the history and the front end."""

    def __init__(
        self,
        settings: Settings,
        front_end: FrontEnd,
        open_voice: Callable[[VoiceKind, VoiceSettings], Voice],
    ) -> None:
        self.settings = settings
        self.front_end = front_end
        self.voice = open_voice(settings.voice, _voice_settings(settings))
        self.history: deque[Said] = deque(maxlen=_HISTORY)
        """What can be heard again, a move or a reply at a time."""
        self.trouble: Notice | None = None
        """Why nothing can be heard, for the screen to keep in view."""
        self.pupil_sounds: Mapping[str, str] = {}
        """How to pronounce the names of the current group's pupils. It overrules the settings."""
        self._open_voice = open_voice
        self._fresh: Said = []
        self._reply: Said = []
        self._last_reply = _LastReply()
        self._steps_back = 0

    @property
    def words(self) -> Words:
        """The message catalogue for the current language, verbosity and front end."""
        language, front = self.settings.language or system_language(), self.front_end
        return Words(language, self.settings.verbosity, front.keys, front.page, front.touch)

    def say(
        self,
        *said: Wording | RefusalError,
        priority: Priority = Priority.NORMAL,
        in_history: bool = True,
        passage: Said | None = None,
        **facts: Any,
    ) -> None:
        """Say these in turn. `facts` go with those that are given by name.

        In the history they join `passage`, or else the reply to the last input.
        """
        if passage is not None:
            self._reply = []
        if priority is Priority.URGENT:
            self.voice.hush()
        elif priority is Priority.NOW:
            self.voice.drop_stale()
        for given in said:
            each = self.words.of(given, **facts)
            if priority in _KEPT and each.priority is not Priority.AHEAD:
                each = replace(each, priority=priority)
            if not in_history:
                each = replace(each, in_history=False)
            if each.spoken or each.earcon:
                self.voice.say(self._utterance(each))
                self._fresh.append(each)
            if each.shown:
                self._last_reply.add(each)
            if each.shown and each.in_history:
                self._remember(each, self._reply if passage is None else passage)

    def say_stored(self, *said: Wording, **facts: Any) -> None:
        """Say that something is saved or erased, which a browser may yet refuse to do."""
        self.say(*(replace(self.words.of(each, **facts), claims_storage=True) for each in said))

    def retract_claims(self, instead: str) -> None:
        """Replace the pending reply's claims of having stored something with `instead`."""
        if any(each.claims_storage for each in self._fresh):
            reply = [each for each in self.take() if not each.claims_storage]
            for passage in self.history:
                passage[:] = [each for each in passage if not each.claims_storage]
            self.history = deque(filter(None, self.history), _HISTORY)
            self.on_input()
            self.say(instead, earcon=Earcon.REFUSED)
            self.say(*reply, in_history=False)

    def _remember(self, said: Announcement, passage: Said) -> None:
        if not passage:
            self.history.append(passage)
        passage.append(said)
        self._steps_back = 0

    def chime(self, earcon: Earcon, priority: Priority = Priority.NORMAL) -> None:
        """Play a sound with no words."""
        self.say(replace(self.words.quote(""), earcon=earcon), priority=priority)

    def on_input(self) -> None:
        """Cut the voice short and begin a new reply, as any key or line does."""
        self.voice.hush()
        self._reply = []
        self._last_reply.ended_by = "input"

    def on_tick(self) -> None:
        self._last_reply.ended_by = "time"

    def repeat(self, then: Said) -> None:
        """Say the last reply again, followed by `then`."""
        coming, self._last_reply.ended_by = {each.shown for each in then}, "time"
        again = (each for each in self._last_reply.said if each.shown not in coming)
        self.say(*as_prompt([*again, *then]))

    def prepare(self, announcements: Iterable[Announcement]) -> None:
        """Have the voice render announcements ahead of time, without saying them."""
        utterances = (self._utterance(each) for each in announcements if each.spoken)
        self.voice.prepare(list(dict.fromkeys(utterances)))

    @property
    def has_spoken(self) -> bool:
        """Whether anything has been said since the last `take`."""
        return bool(self._fresh)

    def take(self) -> Said:
        """What has been said since the last call."""
        fresh, self._fresh = self._fresh, []
        return fresh

    def recall(self, steps: int) -> None:
        """Say again what was said before (1) or after (-1) what was last recalled."""
        wanted = self._steps_back + steps
        if not 1 <= wanted <= len(self.history):
            self.say("ask-history-start" if steps > 0 else "ask-history-end", in_history=False)
            return
        self._steps_back = wanted
        self.say(*self.history[-wanted], in_history=False)

    def apply(self, settings: Settings) -> None:
        """Use these settings from now on, reopening the voice if its kind has changed."""
        if settings.voice != self.settings.voice:
            self.voice.close()
            self.voice = self._open_voice(settings.voice, _voice_settings(settings))
            self.trouble = None
        self.settings = settings
        self.voice.configure(_voice_settings(settings))

    def update_front_end(self, **changes: Any) -> None:
        """Change fields of `front_end`, as when a page's user goes from its buttons to its line."""
        self.front_end = replace(self.front_end, **changes)

    def check_voice(self) -> bool:
        """Report the voice's troubles. True when what was awaited must be said again."""
        notices = self.voice.poll()
        for notice in notices:
            if notice in (Notice.NO_DEVICE, Notice.NO_ENGINE, Notice.RECOVERED):
                self.trouble = None if notice is Notice.RECOVERED else notice
            self.say(notice_topic(notice))
        return Notice.RECOVERED in notices or Notice.READER_UNAVAILABLE in notices

    def _utterance(self, said: Announcement) -> Utterance:
        front = self.front_end
        twice = front.reader_reads_lines and not front.keys and self.settings.voice == "reader"
        text = "" if twice else said.spoken
        if sounds := {**self.settings.pronunciations, **self.pupil_sounds}:
            names = "|".join(map(re.escape, sorted(sounds, key=len, reverse=True)))
            text = re.sub(rf"(?<!\w)(?:{names})(?!\w)", lambda name: sounds[name[0]], text)
        keep, ahead = said.priority in _KEPT, said.priority is Priority.AHEAD
        return Utterance(text, said.language, said.earcon, keep, ahead, tuple(sounds.values()))


def notice_topic(notice: Notice) -> str:
    return "voice-" + notice.name.lower().replace("_", "-")


def _voice_settings(settings: Settings) -> VoiceSettings:
    voices = {str(language): voice for language, voice in settings.voices.items()}
    return VoiceSettings(settings.rate, settings.volume, settings.earcon_volume, voices)
