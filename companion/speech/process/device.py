"""One miniaudio stream, kept open: opening takes time, and Bluetooth clips a first word."""

import threading
import time
from collections import deque
from collections.abc import Callable, Generator

import miniaudio

from companion.speech.audio import SAMPLE_RATE, Clip, silence
from companion.speech.process.deadline import Deadline
from companion.speech.process.playlist import Playlist

PERIOD_MS = 9  # what is still heard after a cut, and how late we may be without a gap
MAX_PERIOD_MS = 36
LATE_CALLS = 4  # within LATE_SECONDS, after which the period doubles
LATE_SECONDS = 5.0

IDLE_SECONDS = 0.5
TAIL_SECONDS = 0.2  # of silence after a sound, by when the device has played all of it
CHECK_SECONDS = 0.1
QUIET_CHECKS = 20  # without a call for sound, after which the device counts as lost
RETRY_SECONDS = 0.5
FIRST_OPEN_SECONDS = 5.0  # after which we report no device, and go on waiting
OPEN_SECONDS = 60.0
CLOSE_SECONDS = 2.0


class Device:
    """Feeds the playlist to the sound device, and reopens the stream if it dies or stutters."""

    def __init__(self, playlist: Playlist, on_change: Callable[[], None]) -> None:
        self.present: bool | None = None  # None until the first try
        self.period_ms = PERIOD_MS
        self.deadline = Deadline()
        self._playlist = playlist
        self._on_change = on_change
        self._calls = 0
        self._replace = False
        self._late: deque[float] = deque()

    def keep_open(self) -> None:
        threading.Timer(FIRST_OPEN_SECONDS, lambda: self._report(bool(self.present))).start()
        while True:
            self.run_stream()

    def run_stream(self) -> None:
        """Open a stream and play until the device is lost or needs a longer period."""
        with self.deadline.within(OPEN_SECONDS):
            stream = self._open()
        alive = False
        if stream:
            alive = self._watch(stream)
            self._playlist.nudge()
            with self.deadline.within(CLOSE_SECONDS):
                stream.close()
        if alive:
            self.period_ms *= 2
        else:
            self._report(present=False)
            time.sleep(RETRY_SECONDS)

    def _report(self, present: bool) -> None:
        if present != self.present:
            self.present = present
            self._on_change()

    def _open(self) -> miniaudio.PlaybackDevice | None:
        # Left to itself miniaudio falls back on its null backend, and plays to nobody.
        backends = miniaudio.get_enabled_backends() - {miniaudio.Backend.NULL}
        self._calls, self._replace = 0, False
        self._late.clear()
        try:
            stream = miniaudio.PlaybackDevice(
                nchannels=1,
                sample_rate=SAMPLE_RATE,
                buffersize_msec=self.period_ms,
                backends=sorted(backends, key=lambda backend: backend.value),
                app_name="Mahé Companion",
            )
            feed = self._feed(may_run_dry=stream.backend == "PulseAudio")
            next(feed)
            stream.start(feed)
        except miniaudio.MiniaudioError:
            return None
        return stream

    def _feed(self, may_run_dry: bool) -> Generator[Clip, int, None]:
        """The generator from which miniaudio pulls sound."""
        frames, tail = (yield silence(0)), 0.0
        while not (self._choppy and tail <= 0 and self._playlist.at_rest):
            self._calls += 1
            # A sound server plays its own silence while we give it none, and then a first
            # word has no buffer to wait behind. A sound card must be fed without fail.
            # So must a stream that is about to be replaced, until its last sound is out.
            idles = may_run_dry and not self._choppy
            sounding = self._playlist.wait_for_sound(IDLE_SECONDS if idles else 0)
            tail = TAIL_SECONDS if sounding else tail - frames / SAMPLE_RATE
            fed = time.monotonic()
            frames = yield self._playlist.read(frames)
            if sounding and time.monotonic() - fed > 2 * self.period_ms / 1000:
                self._note_late(fed)
        self._replace = True
        while True:  # what is fed from now on may be lost with the stream
            frames = yield silence(frames)

    @property
    def _choppy(self) -> bool:
        return len(self._late) == LATE_CALLS and self.period_ms < MAX_PERIOD_MS

    def _note_late(self, when: float) -> None:
        if len(self._late) < LATE_CALLS:
            while self._late and when - self._late[0] > LATE_SECONDS:
                self._late.popleft()
            self._late.append(when)

    def _watch(self, stream: miniaudio.PlaybackDevice) -> bool:
        """Wait until the stream needs a longer period (True) or is dead (False).

        miniaudio does not always say that it is dead, so count its calls.
        """
        quiet = calls = 0
        while stream.running and quiet < QUIET_CHECKS:
            time.sleep(CHECK_SECONDS)
            quiet = quiet + 1 if calls == self._calls else 0
            calls = self._calls
            if not quiet:
                self._report(present=True)
            if self._replace:
                return True
        return False
