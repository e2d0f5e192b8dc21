"""The services that the host supplies: the clock, threads, the serial port and natural voices.

The defaults start nothing, so that all of a game also runs where nothing can be started.
"""

import time
from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NoReturn, Protocol

from companion.text.words import RefusalError

if TYPE_CHECKING:
    from companion.speech.natural.library import VoiceLibrary
    from devices.link import Link, SerialPort


class InlineExecutor(Executor):
    """An executor that runs each job immediately, on the calling thread."""

    def submit(self, job: Callable[..., Any], /, *arguments: Any, **named: Any) -> Future[Any]:
        done: Future[Any] = Future()
        try:
            done.set_result(job(*arguments, **named))
        except Exception as error:
            done.set_exception(error)
        return done


class PortChooser(Protocol):
    """Asks a browser's user to grant the kit's port, and fetches the code that sensing needs."""

    is_supported: bool
    has_chosen: bool
    """Whether the user has answered. False while the browser's own list is open."""
    usb_id: str | None
    sensing: Literal["absent", "loading", "loaded"]

    def choose(self) -> None: ...

    def load_sensing(self) -> None: ...


def _no_port(url: str) -> NoReturn:
    raise RefusalError("kit-port-none")


@dataclass
class Platform:
    clock: Callable[[], float] = time.monotonic
    tick_seconds: float = 0.02
    new_worker: Callable[[], Executor] = InlineExecutor
    keep_awake: Callable[[], AbstractContextManager[None]] = nullcontext
    open_link: Callable[[str], "Link"] = _no_port
    port: str = "none"
    calibration: Path | None = None
    keeps_files: bool = True
    """Whether written files last. False while a browser refuses to store them."""
    voices: "VoiceLibrary | None" = None
    """The library of natural voices, or None where none can run, as in a browser."""
    open_port: Callable[[str], "SerialPort"] = _no_port
    port_chooser: PortChooser | None = None
    keeps_traces: bool = True
