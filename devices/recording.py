"""Raw frames with their times, kept in a JSON Lines file and played back as a kit."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from devices.protocol import FRAME_RATE, Frame, Identity
from devices.simulated.transmitter import Transmitter

_MAX_GAP = 60.0


class RecordingHeader(BaseModel):
    format: Literal["mahe-recording"] = "mahe-recording"
    version: Literal[1] = 1
    identity: Identity | None = None


class TimedFrame(BaseModel):
    time: Annotated[float, Field(ge=0, allow_inf_nan=False)]
    """Seconds since the first frame."""
    frame: Frame


class Recorder:
    """Writes timed frames to a new file. Raises OSError; FileExistsError rather than overwrite."""

    def __init__(self, path: str | Path, identity: Identity | None = None) -> None:
        self.frames = 0
        self._start = 0.0
        self._file = Path(path).open("x", encoding="utf-8", buffering=1)  # noqa: SIM115
        self._append(RecordingHeader(identity=identity))

    def write(self, now: float, frame: Frame) -> None:
        if not self.frames:
            self._start = now
        self._append(TimedFrame(time=round(max(0.0, now - self._start), 4), frame=frame))
        self.frames += 1

    def close(self) -> None:
        self._file.close()

    def _append(self, line: BaseModel) -> None:
        self._file.write(line.model_dump_json() + "\n")


class Replay:
    """A recording for `KitServer` to serve, with its own timing. At its end it falls silent."""

    def __init__(self, entries: Sequence[TimedFrame]) -> None:
        self._entries = entries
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
