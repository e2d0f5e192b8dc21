"""A voice on simulated time, which remembers what was heard and what was cut."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.speech import Utterance, Voice
from companion.speech.audio import SAMPLE_RATE
from companion.speech.process.playlist import REWIND_FRAMES, pause_seconds

RATE = 175
LETTERS_A_WORD = 6  # with its space
_PAUSE = pause_seconds(RATE)


@dataclass(eq=False)
class Sound:
    seconds: float
    keep: bool
    ahead: bool
    start: float = 0.0
    end: float = 0.0
    left: float | None = None
    """What is still to be said, once it has been interrupted."""
    cut_at: float | None = None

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
        now, seconds = self._clock(), len(utterance.text) / LETTERS_A_WORD * 60 / RATE
        sound = Sound(seconds, utterance.keep, getattr(utterance, "ahead", False), now, now)
        self._fresh.append(sound)
        if not utterance.text:  # an earcon sounds at once, over any speech
            return
        queue = [each for each in self._queue if each.end > now]
        place = sum(each.ahead for each in queue) if sound.ahead else len(queue)
        if place == 0 and queue and (first := queue[0]).start < now:
            rewound = first.end - now + REWIND_FRAMES / SAMPLE_RATE
            first.left = first.seconds if first.left is None else min(first.seconds, rewound)
        self._lay(queue[:place], [sound, *queue[place:]])

    def hush(self) -> None:
        self._cut(spare_kept=False)

    def drop_stale(self) -> None:
        self._cut(spare_kept=True)

    def take(self) -> list[Sound]:
        fresh, self._fresh = self._fresh, []
        return fresh

    def _cut(self, spare_kept: bool) -> None:
        now = self._clock()
        queue = [each for each in self._queue if each.end > now]
        for sound in queue:
            if not (spare_kept and sound.keep):
                sound.cut_at = now
        kept = [each for each in queue if each.cut_at is None]
        going_on = int(bool(kept) and kept[0] is queue[0])
        if queue:
            self._lay(kept[:going_on], kept[going_on:])

    def _lay(self, settled: list[Sound], after: list[Sound]) -> None:
        at = settled[-1].end + _PAUSE if settled else self._clock()
        for sound in after:
            if sound.left is None:
                sound.start = at
            sound.end = at + (sound.left or sound.seconds)
            at = sound.end + _PAUSE
        self._queue = settled + after
        self.silent_from = self._queue[-1].end if self._queue else self._clock()
