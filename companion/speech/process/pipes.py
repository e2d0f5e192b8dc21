"""One voice process and the pipes to it. Nothing here waits for the process but `join`."""

import contextlib
import os
import pickle
import queue
import shutil
import sys
import threading
from pathlib import Path
from typing import IO, cast

from companion.speech.process.messages import Request, Status
from companion.speech.process.starting import spawn

# Python 3.11 cannot make a Windows pipe non-blocking, so there a thread does the writing.
# Elsewhere we write at once: a thread would wait its turn behind the screen's redraw.
_WRITE_IN_THREAD = sys.platform == "win32"


class Pipes:
    """Starts a voice process, sends it requests and holds its latest status."""

    def __init__(self, use_reader: bool, models: Path | None = None) -> None:
        self.status: Status | None = None  # the latest
        self.ended = False
        self._process = spawn(
            "companion.speech.process.child",
            "reader" if use_reader else "system",
            str(models or ""),
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._backlog = bytearray()
        self._outbox: queue.SimpleQueue[bytes] | None = None
        if _WRITE_IN_THREAD:
            self._outbox = queue.SimpleQueue()
            threading.Thread(target=self._write, args=(self._outbox,), daemon=True).start()
        elif sys.platform != "win32":
            os.set_blocking(self._requests.fileno(), False)
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    @property
    def pid(self) -> int:
        return self._process.pid

    def send(self, request: Request) -> None:
        if self._outbox:
            self._outbox.put(pickle.dumps(request))
        else:
            self._backlog += pickle.dumps(request)
            self.flush()

    def flush(self) -> None:
        """Write what a full pipe held back."""
        if self._backlog:
            with contextlib.suppress(OSError):  # still full, or broken: `ended` tells which
                del self._backlog[: os.write(self._requests.fileno(), self._backlog)]

    def kill(self) -> None:
        with contextlib.suppress(OSError):
            self._process.kill()
        if self._outbox:
            self._outbox.put(b"")
        else:
            self._requests.close()

    def join(self, timeout: float) -> None:
        self._listener.join(timeout)

    def _write(self, outbox: queue.SimpleQueue[bytes]) -> None:
        with contextlib.suppress(OSError), self._requests:
            while data := outbox.get():
                while data:
                    data = data[os.write(self._requests.fileno(), data) :]

    def _listen(self) -> None:
        # A message cut short by a crash can make pickle raise nearly anything.
        with contextlib.suppress(Exception), cast(IO[bytes], self._process.stdout) as reports:
            while True:
                self.status = pickle.load(reports)
        self.ended = True
        self._process.wait()
        if self.status and self.status.scratch:
            shutil.rmtree(self.status.scratch, ignore_errors=True)
