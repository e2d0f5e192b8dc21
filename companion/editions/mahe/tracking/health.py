"""What the kit can feel at present, and what to say when that changes."""

from companion.table.events import HowToRoll, LinkChanged, Remark, SensorsFailed
from devices.calibration.model import Calibration
from devices.link import LinkChange
from devices.link_news import LinkNews
from devices.sensing import Observation
from devices.wiring import WELLS


class Health:
    """Tracks the kit's link and failed sensors, and queues a remark for each change."""

    def __init__(self, calibration: Calibration, tray: bool) -> None:
        self._squares = calibration.squares.keys()
        self._wells = calibration.wells.keys() if tray else frozenset()
        self._cup = tray and calibration.cup is not None
        self._link = LinkNews()
        self._remarks: list[Remark] = []
        self._failed: set[tuple[str, int]] = set()
        self._seen = self._displaced = False
        self.ready = False
        """Whether the kit has been seen, or has failed to answer."""
        self.lost = False
        self.wells_work = False
        """Whether the dice are read from the tray, and none of its wells has failed."""

    def link_changed(self, change: LinkChange, at: float) -> None:
        self._link.changed(change, at)
        if change not in (LinkChange.CONNECTED, LinkChange.RESET):
            self.lost = self.ready = True

    def see(self, seen: Observation) -> None:
        if self._wells and not self._seen:
            self._remarks.append(HowToRoll(self._cup, seen.button is not None))
            if unlearnt := sorted(set(WELLS) - self._wells):
                self._remarks.append(SensorsFailed("unlearnt", unlearnt))
        self.wells_work = bool(self._wells) and self._wells <= seen.wells.keys()
        self.ready = self._seen = True
        self.lost = bool(self._squares) and not seen.levels
        if seen.displaced != self._displaced:
            self._displaced = seen.displaced
            self._remarks.append(LinkChanged("displaced" if seen.displaced else "replaced"))
        failed = {("square", n) for n in self._squares - seen.levels.keys() if not seen.displaced}
        failed |= {("well", n) for n in self._wells - seen.wells.keys()}
        if self._cup and seen.cup is None:
            failed.add(("cup", 1))
        for part in ("square", "well", "cup"):
            if numbers := sorted(n for each, n in failed - self._failed if each == part):
                self._remarks.append(SensorsFailed(part, numbers))
        self._failed |= failed
        if self.wells_work and (back := {each for each in self._failed if each[0] == "well"}):
            self._failed -= back
            self._remarks.append(LinkChanged("wells-back"))

    def news(self, now: float) -> list[Remark]:
        """Hand over the remarks that are due, each once."""
        if not self.ready:
            return []
        link = self._link.due(now)
        remarks, self._remarks = self._remarks, []
        return [LinkChanged(link), *remarks] if link else remarks
