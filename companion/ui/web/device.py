"""Warnings about the browser's limits: storage that may be lost, and a screen that dims."""

from contextlib import suppress

from companion.dialogue.session import Session
from companion.speech import Earcon
from companion.storage.files import StorageError, data_folder, write_text
from companion.ui.web.messages import DeviceFacts, Parts, Screen

_WARNED = "index/warned-of-erasing"


class Device:
    """Holds the facts about the browser, and warns the user of its limits."""

    def __init__(self, session: Session) -> None:
        self._session, self._listener = session, session.listener
        self.facts: DeviceFacts = {}
        self._told_of_dimming = False

    def warn(self, screen: Screen) -> None:
        """Warn once that the browser may erase saved data, and once that the screen dims."""
        marker = data_folder() / _WARNED
        if screen == "home" and self._at_risk() and not marker.exists():
            self._listener.say("web-erasable", in_history=False)
            with suppress(StorageError):
                write_text(marker, "")
        if screen == "game" and self.facts.get("dims") and not self._told_of_dimming:
            self._told_of_dimming = True
            self._listener.say("web-dims", in_history=False)

    def report_saving(self, trouble: str) -> None:
        """Say when saving starts to fail or works again. `trouble` is empty if it worked."""
        listener, platform = self._listener, self._session.platform
        if trouble:
            listener.retract_claims("web-not-kept")
        if trouble and platform.keeps_files:
            listener.say(f"web-storage-{trouble}", earcon=Earcon.REFUSED)
        elif not trouble and not platform.keeps_files:
            listener.say("web-storage-back")
        platform.keeps_files = not trouble

    def parts(self, screen: Screen) -> Parts:
        text, keeps = self._session.words.text, self._session.platform.keeps_files
        at_rest = screen in ("home", "welcome", "cards")
        copy = screen == "home" and (self._at_risk() or (not keeps and _has_something_to_lose()))
        return {
            "warning": "" if keeps else text("web-note-unsaved"),
            "note": text("web-note-offline") if at_rest and self.facts.get("offline") else "",
            "copy": text("web-save-a-copy") if copy else "",
        }

    def _at_risk(self) -> bool:
        """Whether there are saved games or groups that the browser may erase."""
        keeps = self._session.platform.keeps_files
        return bool(self.facts.get("erasable")) and keeps and _has_something_to_lose()


def _has_something_to_lose() -> bool:
    return any(any(data_folder().glob(f"{folder}/*.json*")) for folder in ("games", "groups"))
