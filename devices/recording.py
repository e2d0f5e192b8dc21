"""Raw frames with their times, kept in a JSON Lines file and played back as a kit."""

from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from typing import Annotated, BinaryIO, Final, Literal, Self

from pydantic import BaseModel, Field, ValidationError

from devices.protocol import FRAME_RATE, Frame, Identity
from devices.simulated.transmitter import Transmitter

FORMAT: Final = "mahe-recording"
VERSION: Final = 1
_MAX_LINE = 4096
_MAX_GAP = 60.0


class Problem(Enum):
    MISSING = "missing"
    UNREADABLE = "unreadable"
    NOT_A_RECORDING = "not-a-recording"
    NEWER_VERSION = "newer-version"
    EMPTY = "empty"


class RecordingError(Exception):
    def __init__(self, reason: Problem, path: Path) -> None:
        super().__init__(f"{path}: {reason.value}")
        self.reason = reason
        self.path = path


class _Header(BaseModel):
    format: Literal["mahe-recording"]
    version: Annotated[int, Field(ge=1)]


class _FullHeader(_Header):
    identity: Identity | None


class TimedFrame(BaseModel):
    time: Annotated[float, Field(ge=0, allow_inf_nan=False)]
    """Seconds since the first frame."""
    frame: Frame


class Recorder:
    """Writes a new file. Raises OSError, and FileExistsError rather than overwrite."""

    def __init__(self, path: str | Path, identity: Identity | None = None) -> None:
        self.frames = 0
        self._start = 0.0
        self._file = Path(path).open("x", encoding="utf-8", buffering=1)  # noqa: SIM115
        self._append(_FullHeader(format=FORMAT, version=VERSION, identity=identity))

    def write(self, now: float, frame: Frame) -> None:
        if not self.frames:
            self._start = now
        self._append(TimedFrame(time=round(max(0.0, now - self._start), 4), frame=frame))
        self.frames += 1

    def close(self) -> None:
        self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _append(self, line: BaseModel) -> None:
        self._file.write(line.model_dump_json() + "\n")


def read_recording(path: str | Path) -> list[TimedFrame]:
    """Raises RecordingError. A last line cut short, as by a crash, is left out."""
    path = Path(path)
    try:
        with path.open("rb") as file:
            header = file.readline(_MAX_LINE).removeprefix(b"\xef\xbb\xbf")
            if _Header.model_validate_json(header).version > VERSION:
                raise RecordingError(Problem.NEWER_VERSION, path)
            entries = list(_entries(file))
    except FileNotFoundError as error:
        raise RecordingError(Problem.MISSING, path) from error
    except ValidationError as error:
        raise RecordingError(Problem.NOT_A_RECORDING, path) from error
    except (OSError, ValueError) as error:
        raise RecordingError(Problem.UNREADABLE, path) from error
    if not entries:
        raise RecordingError(Problem.EMPTY, path)
    return entries


def _entries(file: BinaryIO) -> Iterator[TimedFrame]:
    while line := file.readline(_MAX_LINE):
        try:
            yield TimedFrame.model_validate_json(line)
        except ValidationError:
            if line.endswith(b"\n") or file.read(1):
                raise


class Replay:
    """A recording for `KitServer` to serve, with its own timing. At its end it falls silent."""

    def __init__(self, path: str | Path) -> None:
        self._entries = read_recording(path)
        self._next = 0
        self._transmitter = Transmitter()

    @property
    def finished(self) -> bool:
        return self._next == len(self._entries)

    def transmit(self) -> bytes:
        if self.finished:
            return b""
        self._next += 1
        return self._transmitter.lines(self._entries[self._next - 1].frame.readings)

    def pace(self) -> float:
        if self.finished or not self._next:
            return 1 / FRAME_RATE
        gap = self._entries[self._next].time - self._entries[self._next - 1].time
        return min(max(0.0, gap), _MAX_GAP)

    def reset(self) -> None:
        """Start again from the first frame."""
        self._next = 0
        self._transmitter = Transmitter()
