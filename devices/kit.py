"""A calibrated kit on a link: observations out."""

from collections.abc import Callable, Mapping

from devices.calibration.model import Calibration
from devices.link import Link, LinkChange
from devices.protocol import Frame
from devices.sensing import Observation, Sensing


class Kit:
    """Turns a link's frames into observations, using a calibration."""

    def __init__(self, link: Link, calibration: Calibration) -> None:
        self.link = link
        self.calibration = calibration
        self.on_poll: Callable[[float, list[Frame | LinkChange]], None] | None = None
        self._sensing = Sensing(calibration)

    def poll(
        self, now: float, expected: Mapping[int, float] | None = None
    ) -> list[Observation | LinkChange]:
        """The new observations and link changes, in order.

        Never blocks. After CONNECTED or RESET comes a fresh observation, changed or not.
        """
        events: list[Observation | LinkChange] = []
        received = self.link.poll(now)
        if self.on_poll:
            self.on_poll(now, received)
        for event in received:
            if isinstance(event, LinkChange):
                self._sensing.restart()
                events.append(event)
            elif observation := self._sensing.observe(event, expected):
                events.append(observation)
        return events

    def close(self) -> None:
        self.link.close()
