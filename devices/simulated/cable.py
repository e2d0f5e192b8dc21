"""A simulated kit's serial port, in the same program."""

from collections.abc import Callable

from devices.protocol import FRAME_RATE
from devices.simulated.kit import SimulatedKit

_FRAMES_TO_SETTLE = 6


class SimulatedCable:
    """A serial port that gives the bytes of the simulated frames that are due by a clock."""

    timeout: float | None = 0
    dtr = True

    def __init__(self, kit: SimulatedKit, clock: Callable[[], float]) -> None:
        self.plugged = True
        self._kit, self._clock = kit, clock
        self._sent_until: float | None = None

    def read(self, size: int) -> bytes:
        now = self._clock()
        since = now if self._sent_until is None else self._sent_until
        due = int((now - since) * FRAME_RATE)
        self._sent_until = since + due / FRAME_RATE
        # After a leap of time the rest are lost, which costs nothing.
        sent = min(due, _FRAMES_TO_SETTLE) * self.plugged
        data = b"".join(self._next() for _ in range(sent))
        self._kit.advance((due - sent) / FRAME_RATE)
        return data

    def _next(self) -> bytes:
        self._kit.pace()
        return self._kit.transmit()

    def write(self, data: bytes) -> int:
        """Discard the data, since the firmware reads nothing."""
        return len(data)

    def close(self) -> None:
        self.plugged = False
