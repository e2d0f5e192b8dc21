"""One natural voice, as the voice process holds it. Nothing here waits for Piper."""

import contextlib
import pickle
import subprocess
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO, cast

from companion.speech.audio import Clip
from companion.speech.cache import ClipCache
from companion.speech.process.starting import spawn
from companion.speech.voice import Notice

LOAD_SECONDS = 30.0
SILENCE_SECONDS = 2.0  # that a listener may be kept waiting for a sentence,
CHARACTER_SECONDS = 0.02  # and this for each of its characters: a quarter of the time to say it


class Model:
    """Runs one Piper model in a process of its own, and caches the clips that it renders."""

    def __init__(
        self, folder: Path, language: str, patience: float, on_change: Callable[[], None]
    ) -> None:
        """Start loading. For `patience` seconds it is waited for, rather than stood in for."""
        self.fault: Notice | None = None
        self._on_change = on_change
        self._cache = ClipCache()
        self._process: subprocess.Popen[bytes] | None = None
        self._asked: tuple[str, int] | None = None
        self._patience = patience
        self._started_at = time.monotonic()
        self._loaded_at: float | None = None
        threading.Thread(target=self._listen, args=(folder, language), daemon=True).start()

    @property
    def loaded(self) -> bool:
        return self._loaded_at is not None

    def cached(self, sentence: str, rate: int) -> "Clip | None":
        return self._cache.get((sentence, rate))

    def ask(self, sentence: str, rate: int) -> None:
        """Have this rendered into the cache now, in place of whatever was asked before."""
        if self._process and self.loaded and self._asked != (sentence, rate):
            self._asked = sentence, rate
            requests = cast(IO[bytes], self._process.stdin)
            with contextlib.suppress(OSError):  # `_listen` notices that it has ended
                pickle.dump(self._asked, requests)
                requests.flush()

    def is_late(self, sentence: str, silent_since: float) -> bool:
        """Whether the usual voice must say a sentence that is awaited in silence."""
        now = time.monotonic()
        if self._loaded_at is None:
            if now - self._started_at > LOAD_SECONDS:
                self.close(Notice.NATURAL_SLOW)
            return now - self._started_at >= self._patience
        allowed = SILENCE_SECONDS + CHARACTER_SECONDS * len(sentence)
        if now - max(silent_since, self._loaded_at) > allowed:
            self.close(Notice.NATURAL_SLOW)
        return self.fault is not None

    def close(self, fault: Notice = Notice.NATURAL_BROKEN) -> None:
        self.fault = self.fault or fault
        if self._process:
            self._process.kill()

    def _listen(self, folder: Path, language: str) -> None:
        # A message cut short by a crash can make pickle raise nearly anything.
        with contextlib.suppress(Exception):
            self._process = spawn("companion.speech.natural.piper_process", str(folder), language)
            while not self.fault:
                self._take(pickle.load(cast(IO[bytes], self._process.stdout)))
                self._on_change()
        self.close()
        self._on_change()
        if self._process:
            self._process.wait()

    def _take(self, report: Notice | tuple[tuple[str, int], Clip] | None) -> None:
        if report is None:
            self._loaded_at = time.monotonic()
        elif isinstance(report, Notice):
            self.fault = report
        else:
            self._cache.put(*report)
            if self._asked == report[0]:
                self._asked = None
