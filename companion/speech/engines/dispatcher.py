"""What speech-dispatcher needs when no screen reader stands between us and it."""

import contextlib
import ctypes
from collections.abc import Callable
from functools import partial
from typing import Any

from companion.speech.engines.engine import LANGUAGES, voices_for
from companion.speech.french.respelling import respell
from companion.speech.voice import MAX_RATE, MIN_RATE, VoiceInfo, VoiceSettings

_MIDDLE_RATE = 175  # words a minute in the middle of its scale


class Dispatcher:
    """Speaks through speech-dispatcher, setting its voice, rate and volume."""

    def __init__(self, backend: Any) -> None:
        self._backend = backend
        self._tuned: tuple[str, int, int] | None = None
        self.cancel: Callable[[], object] = _find_cancel() or backend.stop
        voices = [
            (VoiceInfo(str(index), backend.get_voice_name(index)), locale)
            for index in range(backend.voices_count)
            if (locale := backend.get_voice_language(index)).startswith(tuple(LANGUAGES))
        ]
        self._voices = {language: voices_for(language, voices) for language in LANGUAGES}

    def speak(self, text: str, language: str, settings: VoiceSettings) -> None:
        voice = next(iter(self._voices.get(language, ())), None)
        if (wanted := (language, settings.rate, settings.volume)) != self._tuned:
            if voice:
                self._backend.voice = int(voice.id)
            faster = settings.rate - _MIDDLE_RATE
            span = MAX_RATE - _MIDDLE_RATE if faster > 0 else _MIDDLE_RATE - MIN_RATE
            self._backend.rate = 0.5 + faster / span / 2
            self._backend.volume = settings.volume / 100
            self._tuned = wanted
        espeak = voice is not None and "espeak" in voice.name.lower()
        self._backend.speak(respell(text, language) if espeak else text, False)


def _find_cancel() -> Callable[[], object] | None:
    """A function that cancels all queued speech, if libspeechd can be reached.

    prismatoid's `stop` ends one message and lets the next begin; this empties the queue.
    """
    with contextlib.suppress(OSError, AttributeError):
        library = ctypes.CDLL("libspeechd.so.2")
        library.spd_open.restype = ctypes.c_void_p
        if connection := library.spd_open(b"mahe", b"cancel", None, 0):
            return partial(library.spd_cancel_all, ctypes.c_void_p(connection))
    return None
