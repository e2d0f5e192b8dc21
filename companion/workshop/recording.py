"""Recording a kit's raw frames, for `mahe simulate --replay`."""

import os
from datetime import datetime
from pathlib import Path

from companion.dialogue.host import Host
from companion.dialogue.prompts import Dialogue, Menu, Option
from companion.storage.files import StorageError, data_folder, unused
from companion.text.errors import file_refusal
from companion.text.words import RefusalError
from companion.workshop.kit_connection import KitConnection, with_kit
from devices.recording import Recorder

SECONDS = 30
_TELL_EVERY = 10


def check_free(path: Path) -> None:
    if os.path.lexists(path):
        raise RefusalError("file-exists", file=path.name or str(path))
    if not os.path.isdir(path.parent):  # noqa: PTH112 (Path.is_dir raises on too long a name)
        raise RefusalError("file-no-folder", file=path.name)


def record_kit(host: Host) -> Dialogue[bool]:
    return with_kit(host, record)


def record(
    connection: KitConnection, path: Path | None = None, seconds: int = SECONDS
) -> Dialogue[bool]:
    host = connection.host
    name = f"{datetime.now():%Y-%m-%d-%H%M%S}.jsonl"
    path = path or unused(data_folder() / "recordings" / name)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        recorder = Recorder(path, connection.link.identity)
    except OSError as error:
        raise file_refusal(StorageError.of(error, path)) from error
    start, told = host.clock(), 0

    def finished() -> OSError | bool | None:
        nonlocal told
        try:
            connection.listen()
        except OSError as error:
            return error
        elapsed = host.clock() - start
        if told + _TELL_EVERY < min(elapsed, seconds):
            told += _TELL_EVERY
            host.tell(host.words("doctor-record-left", seconds=seconds - told).in_passing())
        return elapsed >= seconds or None

    connection.on_frame = lambda frame: recorder.write(host.clock(), frame)
    stop = [Option(host.words("doctor-record-stop"), True)] if host.keys else []
    try:
        with recorder:
            title = host.words("doctor-recording", seconds=seconds)
            outcome = yield Menu(title, stop, poll=finished, busy=True)
    except OSError as error:
        outcome = error
    finally:
        connection.on_frame = None
    if isinstance(outcome, OSError):
        host.tell(host.words.refusal(file_refusal(StorageError.of(outcome, path))))
        return False
    host.say("doctor-recorded", frames=recorder.frames, file=str(path))
    return recorder.frames > 0
