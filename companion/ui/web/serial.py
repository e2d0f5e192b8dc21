"""The kit's port in a browser. The script holds the real one, and passes its bytes along."""

import errno
from typing import TYPE_CHECKING, Literal

from companion.dialogue.platform import Platform
from companion.ui.web.messages import PortCommand, PortNews

if TYPE_CHECKING:
    from devices.link import Link

_NAME = "USB"
"""The name of the page's only port. A browser tells no serial number, so the page knows one kit."""
_ERRORS = {"busy": errno.EBUSY, "gone": errno.ENOENT}


class BrowserPort:
    """The kit's serial port and its chooser, worked by commands that the script carries out."""

    timeout: float | None = 0

    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self._commands: list[PortCommand] = []
        self._received = bytearray()
        self._failure = ""
        self._dtr = True
        self._is_open = False
        self.is_supported = self.has_chosen = False
        self.disabled_by_link = False
        """Whether the page's link has said to use no kit."""
        self.usb_id: str | None = None
        self.sensing: Literal["absent", "loading", "loaded"] = "absent"
        platform.port_chooser, platform.keeps_traces = self, False
        platform.open_port, platform.open_link = self._open, self._open_link

    def take_news(self, news: PortNews) -> None:
        if "bytes" in news and self._is_open:
            self._received += news["bytes"].encode("latin-1")
        if "failure" in news:  # what came before this answer is from an earlier opening
            self._failure, self._is_open = news["failure"], not news["failure"]
        self.sensing = news.get("sensing", self.sensing)
        if "device" in news:
            self.is_supported = self.has_chosen = True
            self.usb_id = news["device"]
        usable = self.usb_id is not None and self.sensing == "loaded" and not self.disabled_by_link
        self._platform.port = _NAME if usable else "none"

    def take_commands(self) -> list[PortCommand]:
        commands, self._commands = self._commands, []
        return commands

    def choose(self) -> None:
        self.has_chosen = self.disabled_by_link = False
        self._commands.append({"do": "choose"})

    def load_sensing(self) -> None:
        self.sensing = "loading"
        self._commands.append({"do": "load"})

    def _open(self, name: str) -> "BrowserPort":
        self._received, self._failure, self._is_open = bytearray(), "", False
        self._commands.append({"do": "open"})
        return self

    def _open_link(self, name: str) -> "Link":
        from devices.link import Link

        return Link(self._open(name))

    def read(self, size: int) -> bytes:
        if self._failure:
            raise OSError(_ERRORS[self._failure], self._failure)
        data, self._received = self._received[:size], self._received[size:]
        return bytes(data)

    def write(self, data: bytes) -> int:
        self._commands.append({"do": "write", "bytes": data.decode("latin-1")})
        return len(data)

    @property
    def dtr(self) -> bool:
        return self._dtr

    @dtr.setter
    def dtr(self, level: bool) -> None:
        self._dtr = level
        self._commands.append({"do": "raise" if level else "lower"})

    def close(self) -> None:
        self._is_open = False
        self._commands.append({"do": "close"})
