"""Is a screen reader running? Asked at launch, so it loads no speech library."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress

_READERS = {"orca", "nvda.exe", "jfw.exe", "narrator.exe", "voiceover"}


def screen_reader_running() -> bool:
    """True for Orca, NVDA, JAWS, Narrator or VoiceOver; not for speech-dispatcher alone."""
    with suppress(OSError):  # a sandbox may hide the list of processes
        return any(name.lower() in _READERS for name in _process_names())
    return False


def _process_names() -> Iterator[str]:
    import psutil  # here, since not every platform has processes

    for process in psutil.process_iter():
        with suppress(psutil.Error):
            # Another user's Orca, such as the login screen's, does not read our terminal.
            if sys.platform == "win32" or process.uids().real == os.getuid():
                yield process.name()
