"""Which of a link's changes are worth announcing. It has no words and no clock."""

import math
from collections import deque

from devices.link import LinkChange

BACK_AFTER = 1.0
"""Seconds that a return must last before it is told, so that a quick flapping is one loss."""
STEADY_AFTER = 30.0
"""Trouble this soon after the last makes the link unsteady, until it is this long unchanged."""


class LinkNews:
    """Turns a link's changes into news to announce, holding back those of a flapping cable.

    Gives `connected`, `back`, `reset`, `unsteady`, or the value of the change that lost it.
    """

    def __init__(self) -> None:
        self._news: deque[str] = deque()
        self._status: LinkChange | None = None
        self._changed_at = -math.inf
        self._told: LinkChange | None = None
        """The status that the listeners believe."""
        self._has_worked = False
        self._unsteady = False
        self._recovered_at = -math.inf

    def changed(self, change: LinkChange, at: float) -> None:
        self._status = LinkChange.CONNECTED if change is LinkChange.RESET else change
        self._changed_at = at
        if change is LinkChange.CONNECTED:
            if not self._has_worked:
                self._tell("back" if self._told else "connected")
            self._has_worked = True
        elif change is LinkChange.INCOMPATIBLE:
            if self._told is not change:  # its remedy is not the cable's
                self._tell(change.value)
        elif self._told in (None, LinkChange.CONNECTED) and not self._unsteady:
            if at - self._recovered_at < STEADY_AFTER:
                self._unsteady = True
                self._news.append("unsteady")
            else:
                self._tell(change.value)
                if change is LinkChange.RESET:
                    self._recovered_at = at

    def due(self, now: float) -> str | None:
        """The next thing to announce, once."""
        status, lasted = self._status, now - self._changed_at
        if status is LinkChange.CONNECTED:
            untold = self._unsteady or self._told is not status
            if untold and lasted >= (STEADY_AFTER if self._unsteady else BACK_AFTER):
                self._tell("back")
                self._recovered_at = self._changed_at
        elif status and self._unsteady and lasted >= STEADY_AFTER:
            self._tell(status.value)
        return self._news.popleft() if self._news else None

    def _tell(self, news: str) -> None:
        self._news.append(news)
        self._told, self._unsteady = self._status, False
