"""What a command runs on: the listener, the platform, and the reporting of errors."""

import sys
import time
import traceback
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from companion import speech
from companion.dialogue.front_end import FrontEnd
from companion.dialogue.listener import Listener
from companion.dialogue.platform import Platform
from companion.speech import Voice, VoiceKind, VoiceSettings, screen_reader_running
from companion.storage.files import data_folder, write_log
from companion.storage.privacy import make_private
from companion.storage.settings import Language, SettingsFile, Verbosity
from companion.text.words import Announcement, Priority, RefusalError
from companion.ui.awake import kept_awake

if TYPE_CHECKING:
    from devices.link import Link, SerialPort

EXIT_FAULT = 1
EXIT_BAD_CALL = 2


@contextmanager
def listening(
    language: Language | None,
    voice: VoiceKind | None,
    verbosity: Verbosity | None = None,
    file: SettingsFile | None = None,
) -> Iterator[Listener]:
    """Open a Listener for a command, and say any error that the command raises.

    Options override the settings for this run only. A RefusalError exits 2, and a fault 1.
    """
    make_private()
    file = (file or SettingsFile()).load()
    reader = voice in (None, "reader") and screen_reader_running()
    if reader and voice is None and file.settings.voice == "system":
        voice = "off"  # it reads the terminal, and the user must hear only one voice
    given = {"language": language, "voice": voice, "verbosity": verbosity}
    settings = file.settings.model_copy(update={k: v for k, v in given.items() if v})
    reads_lines = reader and bool(sys.stdout and sys.stdout.isatty())
    listener = Listener(settings, FrontEnd(reader_reads_lines=reads_lines), open_voice)
    try:
        try:
            yield listener
        except (click.exceptions.Exit, click.UsageError, BrokenPipeError):
            raise
        except RefusalError as error:
            _leave(listener, listener.words.of(error), EXIT_BAD_CALL)
        except Exception as error:
            _leave(listener, _log_fault(listener, error), EXIT_FAULT)
        listener.voice.close(wait=True)
    finally:
        listener.voice.close()


def open_voice(kind: VoiceKind, settings: VoiceSettings) -> Voice:
    return speech.open_voice(kind, settings, _voices_folder())


def desktop_platform(port: str = "auto", calibration: Path | None = None) -> Platform:
    """The platform of a desktop computer, with real threads, serial ports and natural voices."""
    from companion.speech.natural.library import VoiceLibrary  # once the voice is starting

    worker, voices = partial(ThreadPoolExecutor, 1), VoiceLibrary(_voices_folder())
    return Platform(
        _waking_clock,
        0.02,
        worker,
        kept_awake,
        _open_link,
        port,
        calibration,
        voices=voices,
        open_port=_open_port,
    )


def _voices_folder() -> Path:
    return data_folder() / "voices"


def _open_link(url: str) -> "Link":
    from devices.link import Link

    return Link(url)


def _open_port(url: str) -> "SerialPort":
    from devices.connection import open_port

    return open_port(url)


def _waking_clock() -> float:
    """Seconds that also count the time asleep, so that waking up shows as a jump."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()


def _leave(listener: Listener, reason: Announcement, code: int) -> None:
    """Print and say the reason, and exit with the code."""
    print(reason.shown, file=sys.stderr, flush=True)
    listener.say(reason, priority=Priority.URGENT)
    listener.voice.close(wait=True)
    raise click.exceptions.Exit(code)


def _log_fault(listener: Listener, error: Exception) -> Announcement:
    """Write an error's traceback to the log, and return the message that reports it."""
    if path := write_log("".join(traceback.format_exception(error))):
        return listener.words("cli-fault", file=str(path))
    return listener.words("cli-fault-unlogged", error=repr(error))
