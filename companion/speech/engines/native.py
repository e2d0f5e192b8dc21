"""The voices of Windows and macOS through pyttsx3's drivers, which can only write files."""

import contextlib
import importlib
import locale
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from companion.speech.audio import Clip, decode
from companion.speech.engines.engine import DriverListener, voices_for
from companion.speech.text import plain
from companion.speech.voice import VoiceInfo

MAC_SECONDS = 3.0  # for one sentence; under the limit at which the whole process is replaced


class Scratch:
    """A temporary folder, made only if an engine needs a file."""

    def __init__(self, on_create: Callable[[], None]) -> None:
        self.folder: str | None = None
        self._on_create = on_create

    @contextlib.contextmanager
    def file(self, name: str) -> Iterator[Path]:
        if self.folder is None or not Path(self.folder).is_dir():
            self.folder = tempfile.mkdtemp(prefix="mahe-voice-")
            self._on_create()
        path = Path(self.folder, name)
        try:
            yield path
        finally:
            with contextlib.suppress(OSError):
                path.unlink()

    def remove(self) -> None:
        if self.folder:
            shutil.rmtree(self.folder, ignore_errors=True)


class _DriverEngine:
    """What the engines built on a pyttsx3 driver share: the choice of voice and rate."""

    _voices: list[tuple[VoiceInfo, str]]

    def __init__(self, name: str, scratch: Scratch) -> None:
        self._scratch, self._listener = scratch, DriverListener()
        module = importlib.import_module(f"pyttsx3.drivers.{name}")
        self._driver = module.buildDriver(self._listener)
        self._chosen = self._default = self._driver.getProperty("voice")

    def voices(self, language: str) -> list[VoiceInfo]:
        return voices_for(language, self._voices, self._default)

    def _use(self, voice: str, rate: int) -> None:
        if voice != self._chosen:
            self._driver.setProperty("voice", voice)
            self._chosen = voice
        self._driver.setProperty("rate", rate)


class Sapi(_DriverEngine):
    """Renders sentences with Windows' SAPI 5 voices."""

    def __init__(self, scratch: Scratch) -> None:
        super().__init__("sapi5", scratch)
        self._voices = list(self._list_voices())

    def _list_voices(self) -> Iterator[tuple[VoiceInfo, str]]:
        # The driver's own list raises if any voice has several languages, as in "409;9".
        for token in self._driver._tts.GetVoices():
            with contextlib.suppress(Exception):  # COM's errors: a voice may lack the attribute
                code = int(token.GetAttribute("Language").partition(";")[0], 16)
                yield VoiceInfo(token.Id, token.GetDescription()), locale.windows_locale[code]

    def render(self, sentence: str, language: str, voice: str, rate: int) -> Clip:
        self._use(voice, rate)
        with self._scratch.file("sentence.wav") as path:
            self._driver.save_to_file(plain(sentence), str(path))  # returns when the file is whole
            next(self._driver.iterate())  # or SAPI's events would pile up unread
            return decode(path.read_bytes())


class MacSpeech(_DriverEngine):
    """Renders sentences with macOS's voices."""

    def __init__(self, scratch: Scratch) -> None:
        super().__init__("nsss", scratch)
        # Plain strings, since Objective-C's cannot be sent to the application.
        voices = [
            (VoiceInfo(str(voice.id), str(voice.name)), str(voice.languages[0]))
            for voice in self._driver.getProperty("voices")
        ]
        # By name alone the default would be a novelty voice, such as Albert or Bad News.
        self._voices = sorted(voices, key=lambda pair: "com.apple.voice." not in pair[0].id)

    def render(self, sentence: str, language: str, voice: str, rate: int) -> Clip:
        self._use(voice, rate)
        return self._write(sentence) or self._write(sentence)  # a first file is sometimes empty

    def _write(self, sentence: str) -> Clip:
        with self._scratch.file("sentence.aiff") as path:
            self._listener.finished.clear()
            self._driver.save_to_file(plain(sentence), str(path))
            deadline = time.monotonic() + MAC_SECONDS
            while not self._listener.finished.is_set():
                if time.monotonic() > deadline:
                    raise TimeoutError
                run_mac_events()
            return decode(path.read_bytes() if path.exists() else b"")


def run_mac_events() -> None:
    """Run the main thread's run loop briefly: macOS delivers speech callbacks through it."""
    foundation = importlib.import_module("Foundation")
    soon = foundation.NSDate.dateWithTimeIntervalSinceNow_(0.002)
    foundation.NSRunLoop.currentRunLoop().runUntilDate_(soon)
