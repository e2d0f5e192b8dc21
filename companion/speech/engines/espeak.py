"""eSpeak NG through pyttsx3's driver: the system's library, or espeakng-loader's."""

import ctypes
import importlib
import os
import sys
from array import array
from functools import partial
from pathlib import Path
from typing import Any

from companion.speech.audio import Clip
from companion.speech.engines.engine import DriverListener, voices_for
from companion.speech.french.respelling import respell
from companion.speech.voice import VoiceInfo

_DONT_EXIT = 0x8000  # without it eSpeak ends the process when its data is missing
_SYNCHRONOUS = 2  # the builds for Windows and ARM have no thread to end a sentence any other way


class Espeak:
    """Renders sentences in memory with eSpeak NG."""

    def __init__(self, bundled: bool) -> None:
        module = _load_driver(bundled)
        self._driver, self._library = module.buildDriver(DriverListener()), module._espeak
        self._samples = bytearray()
        self._library.SetSynthCallback(self._collect)
        self._voices = [
            (VoiceInfo(voice.id, voice.name), voice.languages[0])
            for voice in self._driver.getProperty("voices")
            if voice.languages
        ]
        self._chosen: str | None = None

    def voices(self, language: str) -> list[VoiceInfo]:
        return voices_for(language, self._voices)

    def render(self, sentence: str, language: str, voice: str, rate: int) -> Clip:
        if voice != self._chosen:
            self._chosen = None
            self._driver.setProperty("voice", voice)
            self._chosen = voice
        self._driver.setProperty("rate", rate)
        self._samples.clear()
        flags = self._library.ENDPAUSE | self._library.CHARS_UTF8
        self._library.Synth(respell(sentence, language).encode(), flags=flags)
        return array("h", self._samples)

    def _collect(self, samples: Any, count: int, events: object) -> int:
        if count > 0:
            self._samples += ctypes.string_at(samples, 2 * count)
        return 0  # go on


def _load_driver(bundled: bool) -> Any:
    """A fresh copy of the driver, since importing it binds it to one library for good."""
    for name in ("_espeak", "espeak"):
        sys.modules.pop(f"pyttsx3.drivers.{name}", None)
    binding: Any = (
        _bind_bundled() if bundled else importlib.import_module("pyttsx3.drivers._espeak")
    )
    path = b"." if bundled else None
    binding.Initialize = partial(_initialize, binding.Initialize, path)
    return importlib.import_module("pyttsx3.drivers.espeak")


def _initialize(initialize: Any, path: bytes | None, output: int, buffer_ms: int) -> int:
    sample_rate = initialize(_SYNCHRONOUS, buffer_ms, path, _DONT_EXIT)
    return int(sample_rate) if sample_rate > 0 else -1


def _bind_bundled() -> Any:
    """Import pyttsx3's eSpeak binding, bound to the bundled library."""
    import espeakng_loader

    library = ctypes.CDLL(espeakng_loader.get_library_path())
    # eSpeak keeps its data path in a short buffer of bytes: a relative one always fits.
    os.chdir(Path(espeakng_loader.get_data_path()).parent)
    # pyttsx3 only looks in fixed places, so answer its first look with our library.
    vars(ctypes.cdll)["LoadLibrary"] = lambda _: library
    try:
        return importlib.import_module("pyttsx3.drivers._espeak")
    finally:
        del vars(ctypes.cdll)["LoadLibrary"]
