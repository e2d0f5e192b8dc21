"""The voice process's entry point: it takes over the pipes and runs a `Speaker`."""

import contextlib
import gc
import os
import pickle
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import IO, TYPE_CHECKING, NoReturn

from companion.speech.process.scheduling import request_short_time_slice
from companion.speech.process.starting import take_pipes

if TYPE_CHECKING:
    from companion.speech.process.speaker import Speaker

HEARTBEAT_SECONDS = 0.25


def main() -> NoReturn:
    requests, reports = take_pipes()
    # The audio callback must not wait Python's usual 5 ms for its turn.
    sys.setswitchinterval(0.0005)
    # miniaudio imports numpy if it can. We need none, and it would delay the first word.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    gc.disable()  # nor should collecting during the imports
    from companion.speech.process.speaker import Speaker

    kind, models = sys.argv[1:]
    speaker = Speaker(kind == "reader", Path(models) if models else None)
    request_short_time_slice()
    gc.freeze()  # keeps collections too short to be heard
    gc.enable()
    for job in (
        lambda: _handle(speaker, requests),
        lambda: _report(speaker, reports),
        speaker.device.keep_open,
    ):
        threading.Thread(target=_exit_after, args=(job, speaker), daemon=True).start()
    _exit_after(speaker.work, speaker)  # macOS and SAPI want their engine on this thread


def _handle(speaker: "Speaker", requests: IO[bytes]) -> None:
    # However the application ends, its end of the pipe closes.
    with contextlib.suppress(EOFError):
        while True:
            speaker.handle(pickle.load(requests))


def _report(speaker: "Speaker", reports: IO[bytes]) -> None:
    while not speaker.stuck:
        pickle.dump(speaker.status(), reports)
        reports.flush()
        speaker.changed.wait(HEARTBEAT_SECONDS)
        speaker.changed.clear()


def _exit_after(job: Callable[[], None], speaker: "Speaker") -> NoReturn:
    """Run a job, then end the process: it needs all its threads, and another may be stuck."""
    try:
        job()
    finally:
        speaker.clean_up()
        os._exit(0)


if __name__ == "__main__":
    main()
