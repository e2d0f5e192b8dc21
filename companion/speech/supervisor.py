"""The voice as the application holds it: it forwards requests and keeps the process alive."""

import threading
import time
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from companion.speech.process.messages import Cut, Prepare, Request, Say, Status
from companion.speech.process.pipes import Pipes
from companion.speech.voice import Notice, Utterance, Voice, VoiceInfo, VoiceSettings

STALL_SECONDS = 2.0  # without a heartbeat
START_SECONDS = 15.0  # before the first one
CLOSE_SECONDS = 60.0  # the most that `close(wait=True)` waits
DRAIN_SECONDS = 0.15  # for the last syllable to leave the device's buffers
RESTART_DELAYS = (0.0, 0.0, 1.0, 2.0, 5.0)  # by failures in a row
STEADY_SECONDS = 30.0  # a process that lasts this long ends the row

_MUTE = frozenset({Notice.NO_DEVICE, Notice.NO_ENGINE})


class ProcessVoice(Voice):
    """A thread-safe voice that speaks through a child process, and restarts it if it fails."""

    def __init__(
        self, settings: VoiceSettings, use_reader: bool = False, models: Path | None = None
    ) -> None:
        self._lock = threading.RLock()
        self._settings = replace(settings, voices=dict(settings.voices))
        self._use_reader = use_reader
        self._models = models
        self._pipes: Pipes | None = None
        self._closed = False

        self._number = 0
        self._unfinished: dict[int, Utterance] = {}
        self._prepared = Prepare(())

        self._status: Status | None = None
        self._voices: Mapping[str, list[VoiceInfo]] = {}
        self._faults: frozenset[Notice] = frozenset()
        self._notices: list[Notice] = []
        self._interrupted = False  # RECOVERED is due once there is sound again

        self._failures = 0
        self._silence = 0.0
        self._polled_at = self._started_at = self._restart_at = time.monotonic()
        self._start()

    @property
    def pid(self) -> int | None:
        pipes = self._pipes
        return pipes.pid if pipes else None

    @property
    def busy(self) -> bool:
        with self._lock:
            self._read_status()
            return bool(self._unfinished)

    def say(self, utterance: Utterance) -> None:
        with self._lock:
            if self._pipes:
                self._number += 1
                self._unfinished[self._number] = utterance
                self._pipes.send(Say(self._number, utterance))

    def hush(self) -> None:
        with self._lock:
            self._unfinished.clear()
            self._send(Cut(spare_kept=False))

    def drop_stale(self) -> None:
        with self._lock:
            self._unfinished = {n: said for n, said in self._unfinished.items() if said.keep}
            self._send(Cut(spare_kept=True))

    def prepare(self, utterances: Iterable[Utterance]) -> None:
        with self._lock:
            self._prepared = Prepare(tuple(utterances))
            self._send(self._prepared)

    def configure(self, settings: VoiceSettings) -> None:
        with self._lock:
            self._settings = replace(settings, voices=dict(settings.voices))
            self._send(self._settings)

    def voices(self, language: str) -> list[VoiceInfo]:
        with self._lock:
            self._read_status()
            return list(self._voices.get(language, ()))

    def poll(self) -> list[Notice]:
        with self._lock:
            self._supervise()
            notices, self._notices = self._notices, []
            return notices

    def close(self, wait: bool = False) -> None:
        try:
            if wait:
                self._finish()
        finally:
            with self._lock:
                pipes, self._pipes = self._pipes, None
                self._closed = True
                self._unfinished.clear()
            if pipes:
                pipes.kill()
                pipes.join(timeout=2)

    def _finish(self) -> None:
        if not self.busy:
            return
        deadline = time.monotonic() + CLOSE_SECONDS
        while self.busy and time.monotonic() < deadline:
            with self._lock:
                self._supervise()
            time.sleep(0.01)
        time.sleep(DRAIN_SECONDS)

    def _send(self, request: Request) -> None:
        if self._pipes:
            self._pipes.send(request)

    def _start(self) -> None:
        self._status = None
        self._silence = 0.0
        self._started_at = time.monotonic()
        try:
            self._pipes = Pipes(self._use_reader, self._models)
        except (OSError, RuntimeError):  # out of processes, descriptors or threads
            self._fail()
            return
        self._send(self._settings)
        self._send(self._prepared)

    def _supervise(self) -> None:
        """Read the process's status, and restart it if it has ended or stalled."""
        now = time.monotonic()
        # Capped, so that time spent suspended with the whole computer is no stall.
        self._silence += min(now - self._polled_at, 0.25)
        self._polled_at = now
        self._read_status()
        if self._pipes:
            self._pipes.flush()
            patience = STALL_SECONDS if self._status and self._status.ready else START_SECONDS
            if self._pipes.ended or self._silence > patience:
                self._replace(self._pipes)
        elif not self._closed and now >= self._restart_at:
            self._start()

    def _replace(self, pipes: Pipes) -> None:
        """Kill the process. If a new one starts at once, say the unfinished news again."""
        news = [said for said in self._unfinished.values() if said.keep]
        pipes.kill()
        self._fail()
        if self._restart_at <= time.monotonic():
            self._start()
            for utterance in news:
                self.say(utterance)

    def _fail(self) -> None:
        """Record that the process is gone, and schedule its restart."""
        now = time.monotonic()
        if now - self._started_at > STEADY_SECONDS:
            self._failures = 0
        delay = RESTART_DELAYS[min(self._failures, len(RESTART_DELAYS) - 1)]
        self._failures += 1
        self._restart_at = now + delay
        self._pipes = None
        self._unfinished.clear()
        self._interrupted = True
        if self._use_reader and self._failures > 1:
            self._set_faults(self._faults | {Notice.READER_UNAVAILABLE})
        if delay:
            self._set_faults(self._faults | {Notice.NO_ENGINE})

    def _read_status(self) -> None:
        """Update the unfinished utterances, voices and faults from the latest status."""
        status = self._pipes.status if self._pipes else None
        if status is None or status is self._status:
            return
        self._status = status
        self._silence = 0.0
        self._unfinished = {
            n: said
            for n, said in self._unfinished.items()
            if n > status.received or n in status.unfinished
        }
        if not status.ready:
            return
        self._voices = status.voices
        # A new process has only loaded its engine, which may hang just as the last one did.
        doubted = frozenset() if status.proven else self._faults & {Notice.NO_ENGINE}
        self._set_faults(status.faults | doubted)
        if self._faults & _MUTE:
            self._interrupted = True
        elif self._interrupted and status.proven:
            self._interrupted = False
            self._notices.append(Notice.RECOVERED)

    def _set_faults(self, faults: frozenset[Notice]) -> None:
        self._notices += sorted(faults - self._faults)
        self._faults = faults
        if Notice.READER_UNAVAILABLE in faults:
            self._use_reader = False  # changing voices back and forth would confuse
