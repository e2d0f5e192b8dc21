"""Recording a kit's raw frames, and reading them back for `mahe simulate --replay`."""

import os
from contextlib import closing
from datetime import datetime
from pathlib import Path

from pydantic import ValidationError

from companion.dialogue.prompts import Dialogue, Menu, Option
from companion.kit.trace.reading import is_trace, read_trace
from companion.storage.files import (
    StorageError,
    check_new,
    check_writable,
    data_folder,
    file_errors,
    read_bytes,
    unused,
)
from companion.storage.formats import parse_model
from companion.text.errors import file_refusal, storing
from companion.text.words import RefusalError
from companion.workshop.kit_connection import KitConnection
from devices.recording import Recorder, RecordingHeader, TimedFrame

SECONDS = 30
_TELL_EVERY = 10
_MOST_MEGABYTES = 100
"""The largest recording that is read. The longest, of an hour, takes about 35."""


def check_free(path: Path) -> None:
    """Refuse a path unless a new file can be written there."""
    with storing():
        check_new(path)
        check_writable(path)
    if not os.path.isdir(path.parent):  # noqa: PTH112 (Path.is_dir raises on too long a name)
        raise RefusalError("file-no-folder", file=path.name)


def read_recording(path: Path) -> list[TimedFrame]:
    """The frames of a recording or of a trace."""
    frames = _traced_frames(path) if is_trace(path) else _recorded_frames(path)
    if not frames:
        raise RefusalError("workshop-recording-empty", file=path.name)
    return frames


def _traced_frames(path: Path) -> list[TimedFrame]:
    _, lines = read_trace(path)
    return [TimedFrame(time=line.time, frame=line.frame) for line in lines if line.frame]


def _recorded_frames(path: Path) -> list[TimedFrame]:
    """Read a recording's frames. A last line cut short, as by a crash, is left out."""
    with storing(damaged="workshop-recording-damaged", newer="workshop-recording-newer-version"):
        header, *lines = read_bytes(path, _MOST_MEGABYTES).splitlines(keepends=True) or [b""]
        parse_model(RecordingHeader, header, path)
    frames = []
    for line in filter(bytes.strip, lines):
        try:
            frames.append(TimedFrame.model_validate_json(line))
        except ValidationError as error:
            if line.endswith((b"\n", b"\r")):
                raise RefusalError("workshop-recording-damaged", file=path.name) from error
    return frames


def record(
    connection: KitConnection, path: Path | None = None, seconds: int = SECONDS
) -> Dialogue[bool]:
    """Record the kit's frames to a new file. False if none came, or writing failed."""
    listener, clock = connection.listener, connection.clock
    name = f"{datetime.now():%Y-%m-%d-%H%M%S}.jsonl"
    path = path or unused(data_folder() / "recordings" / name)
    with storing(), file_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        recorder = Recorder(path, connection.link.identity)
    start, told = clock(), 0

    def finished() -> OSError | bool | None:
        nonlocal told
        try:
            connection.listen()
        except OSError as error:
            return error
        elapsed = clock() - start
        if told + _TELL_EVERY < min(elapsed, seconds):
            told += _TELL_EVERY
            listener.say("doctor-record-left", in_history=False, seconds=seconds - told)
        return elapsed >= seconds or None

    connection.on_frame = lambda frame: recorder.write(clock(), frame)
    stop = [Option("doctor-record-stop", True)] if listener.front_end.keys else []
    try:
        with closing(recorder):
            title = listener.words("doctor-recording", seconds=seconds)
            outcome = yield Menu(title, stop, poll=finished, busy=True)
    except OSError as error:
        outcome = error
    finally:
        connection.on_frame = None
    if isinstance(outcome, OSError):
        listener.say(file_refusal(StorageError.of(outcome, path)))
        return False
    listener.say("doctor-recorded", frames=recorder.frames, file=str(path))
    return recorder.frames > 0
