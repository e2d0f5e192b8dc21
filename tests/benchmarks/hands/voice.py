"""A voice on simulated time, which remembers what was heard and what was cut."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.speech import Utterance, Voice, earcons
from companion.speech.audio import SAMPLE_RATE
from companion.speech.playlist import pause_seconds

RATE = 175
LETTERS_A_WORD = 6  # with its space


@dataclass(eq=False)
class Sound:
    seconds: float
    keep: bool
    start: float
    cut_at: float | None = None

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def began(self, now: float) -> bool:
        return self.start <= now and (self.cut_at is None or self.start < self.cut_at)

    def finished(self, now: float) -> bool:
        return self.cut_at is None and self.end <= now


class SimulatedVoice(Voice):
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._queue: list[Sound] = []
        self._fresh: list[Sound] = []
        self.silent_from = 0.0

    @property
    def busy(self) -> bool:
        return self._clock() < self.silent_from

    def say(self, utterance: Utterance) -> None:
        seconds = len(utterance.text) / LETTERS_A_WORD * 60 / RATE
        if utterance.earcon:  # it plays under the first words
            seconds = max(seconds, len(earcons.sound(utterance.earcon)) / SAMPLE_RATE)
        if not utterance.text:  # it sounds at once, over any speech
            self._fresh.append(Sound(seconds, utterance.keep, self._clock()))
            return
        if not self.busy:
            self._queue = []
        start = self.silent_from + pause_seconds(RATE) if self.busy else self._clock()
        sound = Sound(seconds, utterance.keep, start)
        self._queue.append(sound)
        self._fresh.append(sound)
        self.silent_from = sound.end

    def hush(self) -> None:
        self._cut(spare_kept=False)

    def drop_stale(self) -> None:
        self._cut(spare_kept=True)

    def take(self) -> list[Sound]:
        fresh, self._fresh = self._fresh, []
        return fresh

    def _cut(self, spare_kept: bool) -> None:
        if not self.busy:
            return
        now = self.silent_from = self._clock()
        unfinished, self._queue = [each for each in self._queue if each.end > now], []
        for sound in unfinished:
            if not (spare_kept and sound.keep):
                sound.cut_at = now
                continue
            if sound.start > now:
                sound.start = self.silent_from + (pause_seconds(RATE) if self._queue else 0)
            self._queue.append(sound)
            self.silent_from = sound.end
