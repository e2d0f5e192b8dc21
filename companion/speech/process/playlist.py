"""The queue of utterances, and the mix of speech and earcons that the sound device pulls."""

import threading
from array import array
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from companion.speech.audio import SAMPLE_RATE, Clip, silence
from companion.speech.voice import Utterance, VoiceSettings

EARCON_UNDER_SPEECH = 0.5  # of its volume, so that it does not mask the first word
REWIND_FRAMES = SAMPLE_RATE // 2  # for a sentence that has already started again once


def pause_seconds(rate: int) -> float:
    """The pause between two sentences: about two thirds of a word."""
    return 40 / rate


@dataclass(eq=False)
class Item:
    """A queued utterance: its sentences to render, its clips, and how far they have played."""

    number: int
    utterance: Utterance
    settings: VoiceSettings
    unrendered: deque[str]
    earcon: Clip = field(default_factory=lambda: silence(0))
    clips: deque[Clip] = field(default_factory=deque)
    clip_played: int = 0
    clip_restarted: bool = False
    earcon_played: int = 0
    silent_since: float | None = None  # while a natural voice renders its next sentence

    def add(self, clip: Clip) -> None:
        """Take the sound of the first unrendered sentence."""
        if clip:
            self.clips.append(clip)
        self.unrendered.popleft()
        self.silent_since = None

    def rewind(self) -> None:
        """Step back after an interruption.

        Only once to the sentence's start, or a long one might never end.
        """
        self.clip_played = max(0, self.clip_played - REWIND_FRAMES) if self.clip_restarted else 0
        self.clip_restarted = True

    @property
    def has_speech(self) -> bool:
        return bool(self.unrendered or self.clips)

    @property
    def has_earcon(self) -> bool:
        return self.earcon_played < len(self.earcon)

    @property
    def wordless(self) -> bool:
        return not (self.utterance.text or self.has_speech)

    @property
    def goes_ahead(self) -> bool:
        return self.utterance.ahead and self.has_speech


class Playlist:
    """The thread-safe queue of utterances, which the audio thread reads as mixed sound.

    A cut item leaves the queue, so sound rendered late for it is never heard.
    """

    def __init__(self, on_progress: Callable[[], None]) -> None:
        self._on_progress = on_progress
        self._lock = threading.Condition()
        self._items: deque[Item] = deque()
        self._pause = 0  # frames before the next sentence
        self._mid_sentence: Item | None = None
        self._nudged = False

    def add(self, item: Item) -> None:
        with self._lock:
            if item.goes_ahead:
                self._add_ahead(item)
            else:
                self._items.append(item)
            self._lock.notify()

    def _add_ahead(self, item: Item) -> None:
        place = max((i + 1 for i, other in enumerate(self._items) if other.goes_ahead), default=0)
        if place == 0:
            self._interrupt()
        self._items.insert(place, item)

    def _interrupt(self) -> None:
        self._pause = 0
        if self._mid_sentence:
            self._mid_sentence.rewind()
            self._mid_sentence = None
        for item in self._items:
            if item.earcon_played and not item.wordless:
                item.earcon_played = len(item.earcon)  # its tail alone would mean nothing

    def extend(self, item: Item, clip: Clip) -> None:
        """Give an item the clip of its first unrendered sentence."""
        with self._lock:
            item.add(clip)
            self._lock.notify()

    def divide(self, item: Item, parts: tuple[str, ...]) -> None:
        """Put these in place of the first unrendered sentence."""
        with self._lock:
            item.unrendered.popleft()
            item.unrendered.extendleft(reversed(parts))

    def skip_speech(self, item: Item) -> None:
        with self._lock:
            item.unrendered.clear()
            self._lock.notify()

    def wait_for_sound(self, seconds: float) -> bool:
        """Wait, unless there is something to play; false if there still is nothing."""
        with self._lock:
            self._nudged = False
            self._lock.wait_for(lambda: self._nudged or self._has_sound(), seconds)
            return self._has_sound()

    def nudge(self) -> None:
        """End a `wait_for_sound` early."""
        with self._lock:
            self._nudged = True
            self._lock.notify()

    @property
    def at_rest(self) -> bool:
        return not (self._items or self._pause)

    def _has_sound(self) -> bool:
        if self._pause:
            return True
        first = self._items[0] if self._items else None
        return first is not None and bool(first.clips or first.has_earcon or not first.unrendered)

    def cut(self, spare_kept: bool) -> None:
        with self._lock:
            spared = deque(item for item in self._items if spare_kept and item.utterance.keep)
            if not spared or spared[0] is not self._items[0]:
                self._pause = 0
            self._items = spared
            self._lock.notify()
        self._on_progress()

    def numbers(self) -> list[int]:
        with self._lock:
            return [item.number for item in self._items]

    def first_unrendered(self) -> Item | None:
        with self._lock:
            return next((item for item in self._items if item.unrendered), None)

    def is_silent_until(self, item: Item) -> bool:
        """Whether no speech is left to play before this item's next sentence."""
        with self._lock:
            first = next((each for each in self._items if each.has_speech), None)
            return first is item and not item.clips

    def read(self, frames: int) -> Clip:
        """The next frames to play. Runs on the audio thread."""
        with self._lock:
            speaking = next((item for item in self._items if item.has_speech), None)
            chiming = self._due_earcons(speaking)
            sound = self._speech(speaking, frames)
            for item in chiming:
                _mix_earcon(item, sound, EARCON_UNDER_SPEECH if speaking else 1.0)
            queued = len(self._items)
            while self._items and not (self._items[0].has_speech or self._items[0].has_earcon):
                self._items.popleft()
            ended = len(self._items) < queued
        if ended:
            self._on_progress()
        return sound

    def _due_earcons(self, speaking: Item | None) -> list[Item]:
        """The items whose earcons sound now.

        One with no words is due at once. Any other waits for it, unless it goes ahead.
        """
        due = [item for item in self._items if item.has_earcon and item.wordless][:1]
        worded = self._due_worded_earcon(speaking)
        if worded and (worded.utterance.ahead or not due):
            due.append(worded)
        return due

    def _due_worded_earcon(self, speaking: Item | None) -> Item | None:
        """The item with words whose earcon is due, as it is once the speech before it is over."""
        for item in self._items:
            if item.has_earcon and not item.wordless:
                held = item is speaking and self._pause and not item.earcon_played
                return None if held else item
            if item is speaking:
                break
        return None

    def _speech(self, item: Item | None, frames: int) -> Clip:
        if self._pause or not (item and item.clips):
            self._pause = max(0, self._pause - frames)
            return silence(frames)
        sound = item.clips[0][item.clip_played : item.clip_played + frames]
        item.clip_played += frames
        self._mid_sentence = item
        if item.clip_played >= len(item.clips[0]):
            item.clips.popleft()
            item.clip_played = 0
            item.clip_restarted = False
            self._mid_sentence = None
            self._pause = round(pause_seconds(item.settings.rate) * SAMPLE_RATE)
        if item.settings.volume != 100:
            gain = item.settings.volume / 100
            sound = array("h", [int(sample * gain) for sample in sound])
        return sound + silence(frames - len(sound))


def _mix_earcon(item: Item, sound: Clip, share: float) -> None:
    gain = share * item.settings.earcon_volume / 100
    part = item.earcon[item.earcon_played : item.earcon_played + len(sound)]
    item.earcon_played += len(part)
    for index, sample in enumerate(part):
        sound[index] = max(-32768, min(32767, sound[index] + int(sample * gain)))
