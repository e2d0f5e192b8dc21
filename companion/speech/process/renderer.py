"""Choosing an engine and a voice for a sentence, and remembering how it sounded."""

import contextlib
import sys
from collections.abc import Callable, Iterator, Sequence

from companion.speech.audio import Clip, silence, trim
from companion.speech.cache import ClipCache
from companion.speech.engines.engine import LANGUAGES, Engine
from companion.speech.engines.espeak import Espeak
from companion.speech.engines.native import MacSpeech, Sapi, Scratch
from companion.speech.voice import VoiceInfo, VoiceSettings

MAX_FAILURES = 3  # in a row, after which an engine is tried last

_Key = tuple[str, str, str | None, int]


def find_engines(scratch: Scratch) -> list[Callable[[], Engine]]:
    """This platform's engines, best first, each still to be loaded."""
    system: dict[str, Callable[[], Engine]] = {
        "win32": lambda: Sapi(scratch),
        "darwin": lambda: MacSpeech(scratch),
    }
    return [system.get(sys.platform, lambda: Espeak(bundled=False)), lambda: Espeak(bundled=True)]


class Renderer:
    """Renders sentences with the first engine that works, and caches the clips.

    `cached` is for any thread; the rest for the one that called `start`.
    """

    def __init__(self, loaders: Sequence[Callable[[], Engine]]) -> None:
        self.voices: dict[str, list[VoiceInfo]] = {}
        self.failed = False  # no engine loaded, or all keep failing
        self.proven = False  # an engine has really given sound
        self.lacked_voice = False
        self._unloaded = list(loaders)
        self._failures: dict[Engine, int] = {}
        self._cache = ClipCache()

    def start(self) -> None:
        """Load engines until each language has a voice, or none is left to try."""
        voices = {}
        for language in LANGUAGES:
            offers = (engine.voices(language) for engine in self._engines())
            voices[language] = next(filter(None, offers), [])
        self.voices = voices
        self.failed = not self._failures

    def cached(self, sentence: str, language: str, settings: VoiceSettings) -> "Clip | None":
        return self._cache.get(_key(sentence, language, settings))

    def render(self, sentence: str, language: str, settings: VoiceSettings) -> Clip:
        """A sentence's clip, from the cache or an engine; empty if no engine can say it."""
        if (known := self.cached(sentence, language, settings)) is not None:
            return known
        for engine, spoken, voice in self._candidates(language, settings.voices.get(language)):
            try:
                clip = trim(engine.render(sentence, spoken, voice, settings.rate))
            except Exception:  # drivers let COM's, Objective-C's and ctypes' errors through
                self._failures[engine] += 1
                continue
            if clip:
                self._failures[engine] = 0
                self.failed, self.proven = False, True
                self._cache.put(_key(sentence, language, settings), clip)
                return clip
            if not any(character.isalnum() for character in sentence):
                return clip  # punctuation alone is rightly silent
            self._failures[engine] += 1
        self.failed = all(count >= MAX_FAILURES for count in self._failures.values())
        return silence(0)

    def prove(self, settings: VoiceSettings) -> None:
        """Render a word that nobody hears, since an engine that loads may still be mute."""
        language = next((language for language, found in self.voices.items() if found), None)
        if language:
            self.render("1", language, settings)
        else:
            self.failed = True

    def _engines(self) -> Iterator[Engine]:
        """Yield the engines, failing ones last, loading each only when it is reached."""
        loaded = dict(self._failures)
        yield from (engine for engine in loaded if loaded[engine] < MAX_FAILURES)
        while self._unloaded:
            engine = None
            with contextlib.suppress(Exception):  # not installed, or broken
                engine = self._unloaded.pop(0)()
            if engine:
                self._failures[engine] = 0
                yield engine
        yield from (engine for engine in loaded if loaded[engine] >= MAX_FAILURES)

    def _candidates(self, language: str, chosen: str | None) -> Iterator[tuple[Engine, str, str]]:
        """Yield each engine, language and voice id to try, best first."""
        found = False
        for engine in self._engines():
            if ids := [voice.id for voice in engine.voices(language)]:
                found = True
                yield engine, language, chosen if chosen and chosen in ids else ids[0]
        if found or not self._failures:
            return
        self.lacked_voice = True
        for engine in self._engines():  # a foreign accent is better than silence
            for other in LANGUAGES:
                yield from ((engine, other, voice.id) for voice in engine.voices(other)[:1])


def _key(sentence: str, language: str, settings: VoiceSettings) -> _Key:
    return sentence, language, settings.voices.get(language), settings.rate
