"""The entry point of the process that runs one Piper model.

Loading a model holds Python's lock for a second or more, which would starve the sound if the
voice process did it. It is sent sentences with their rates, and only ever works on the latest.
It sends back `None` once loaded, then each sentence with its clip, or the `Notice` it ends on.
"""

import contextlib
import os
import pickle
import queue
import sys
import threading
from pathlib import Path
from typing import IO, TYPE_CHECKING

from companion.speech.natural import MODEL_FILE
from companion.speech.process.starting import take_pipes
from companion.speech.voice import Notice

if TYPE_CHECKING:
    from companion.speech.natural.piper_engine import PiperEngine

Job = tuple[str, int]
"""A sentence and its rate."""


def main() -> None:
    requests, reports = take_pipes()
    folder, language = Path(sys.argv[1]), sys.argv[2]

    def report(message: object) -> None:
        pickle.dump(message, reports)
        reports.flush()

    # Or onnxruntime would report its use to Microsoft. It reads this as it is imported.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        from companion.speech.natural.piper_engine import PiperEngine
    except ModuleNotFoundError:
        return report(Notice.NO_PIPER)
    if not (folder / MODEL_FILE).is_file():
        return report(Notice.NATURAL_MISSING)
    engine = PiperEngine(folder, language)
    jobs: queue.SimpleQueue[tuple[Job, object]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, engine, jobs), daemon=True).start()
    report(None)
    while True:
        job, run = jobs.get()
        if (clip := engine.render(*job, run)) is not None:
            report((job, clip))


def _listen(
    requests: IO[bytes], engine: "PiperEngine", jobs: "queue.SimpleQueue[tuple[Job, object]]"
) -> None:
    # However the voice process ends, its end of the pipe closes.
    with contextlib.suppress(EOFError, pickle.UnpicklingError):
        while True:
            jobs.put((pickle.load(requests), engine.new_run()))
    os._exit(0)


if __name__ == "__main__":
    main()
