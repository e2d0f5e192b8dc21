"""Speech and braille through the user's screen reader, by way of prismatoid."""

import contextlib
import sys
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from companion.speech.engines.dispatcher import Dispatcher
from companion.speech.engines.native import run_mac_events
from companion.speech.text import plain
from companion.speech.voice import Utterance, VoiceSettings

# Left to choose, prismatoid may pick a bare speech engine, or a reader that is not running.
_BACKENDS = ("NVDA", "JAWS", "ZOOM_TEXT", "VOICE_OVER", "ORCA", "SPEECH_DISPATCHER")
_LETTERS_A_WORD = 5
# A reader may be slower than we estimate, and what is stopped too early is lost.
_NEWS_MARGIN_SECONDS = 1.0
_AHEAD_MARGIN_SECONDS = 0.3  # shorter, since the next die's face waits for it
_MAX_REPEATS = 2


class ReaderError(Exception):
    """The screen reader has gone."""


@dataclass(frozen=True)
class _Message:
    """An utterance for the screen reader, with an estimate of when it is spoken."""

    number: int
    utterance: Utterance
    settings: VoiceSettings
    starts: float  # an estimate; until it is sent, when it was asked for
    repeats: int = 0
    stale: bool = False  # dropped by us, but still in the reader's queue

    @property
    def text(self) -> str:
        return plain(self.utterance.text)

    @property
    def ends(self) -> float:
        return self.starts + 60 * (len(self.text) / _LETTERS_A_WORD + 1) / self.settings.rate

    @property
    def surely_ends(self) -> float:
        if self.utterance.ahead:
            return self.ends + _AHEAD_MARGIN_SECONDS
        return self.ends + (_NEWS_MARGIN_SECONDS if self.utterance.keep else 0)


def find_reader() -> "Reader | None":
    """Connect to a running screen reader, or else to speech-dispatcher; None if neither."""
    try:
        import prism

        context = prism.Context()
    except (ImportError, OSError, RuntimeError):
        return None
    for name in _BACKENDS:
        with contextlib.suppress(prism.PrismError, ValueError):
            backend = context.create(prism.BackendId[name])
            if backend.features.is_supported_at_runtime:
                return Reader(backend, context, bare=name == "SPEECH_DISPATCHER")
    return None


class Reader:
    """Sends utterances to a screen reader, and estimates when each has been said.

    A screen reader keeps its own voice and rate. Bare speech-dispatcher takes ours.
    """

    def __init__(self, backend: Any, context: object, bare: bool) -> None:
        self._backend = backend
        self._context = context  # must outlive the backend
        self._features = backend.features
        self._dispatcher = Dispatcher(backend) if bare else None
        # Each is replaced whole, since another thread reads them.
        self._waiting: tuple[_Message, ...] = ()  # to go ahead, once the reader may be stopped
        self._sent: tuple[_Message, ...] = ()

    def numbers(self) -> list[int]:
        """The numbers of the utterances that the reader has probably not finished."""
        return [message.number for message in self._waiting + self._sent]

    def say(self, number: int, utterance: Utterance, settings: VoiceSettings) -> None:
        message = _Message(number, utterance, settings, time.monotonic())
        if utterance.ahead:
            self._waiting += (message,)
            self._forget_finished()
            self._go_ahead()
        else:
            self._send([message], behind=self._sent)
        self._show_braille()

    def cut(self, spare_kept: bool) -> None:
        """Stop speaking, unless `spare_kept` is set and a `keep` utterance is unfinished."""
        # A reader can only drop its whole queue. Better a stale prompt than lost news.
        if spare_kept and any(each.utterance.keep for each in self._waiting + self._sent):
            self._sent = tuple(replace(sent, stale=not sent.utterance.keep) for sent in self._sent)
            return
        self._stop()
        self._waiting = self._sent = ()

    def follow(self) -> bool:
        """Forget what should have been said by now, and send what waited. True if any ended."""
        if sys.platform == "darwin":
            run_mac_events()
        before = self.numbers()
        self._forget_finished()
        if self._waiting:
            self._go_ahead()
        return self.numbers() != before

    def _forget_finished(self) -> None:
        self._sent = tuple(sent for sent in self._sent if sent.surely_ends > time.monotonic())

    def _go_ahead(self) -> None:
        """Stop the reader, send what is waiting, then send again what was unfinished."""
        if all(sent.utterance.ahead for sent in self._sent):
            self._send(self._waiting, behind=self._sent)
        else:
            again = []
            for sent in self._sent:
                repeats = sent.repeats + (sent.starts <= self._waiting[0].starts)
                if sent.utterance.ahead or (sent.utterance.keep and repeats > _MAX_REPEATS):
                    return  # it may be neither repeated nor lost, so it must finish first
                if not sent.stale and repeats <= _MAX_REPEATS:
                    again.append(replace(sent, repeats=repeats))
            self._stop()
            self._send([*self._waiting, *again], behind=())
        self._waiting = ()

    def _send(self, messages: Iterable[_Message], behind: tuple[_Message, ...]) -> None:
        queue = behind
        for message in messages:
            with _reader_errors():
                if self._dispatcher:
                    language = message.utterance.language
                    self._dispatcher.speak(message.text, language, message.settings)
                else:
                    self._backend.speak(message.text, False)
            starts = max([time.monotonic(), *(sent.ends for sent in queue[-1:])])
            queue += (replace(message, starts=starts),)
        self._sent = queue

    def _stop(self) -> None:
        with _reader_errors():
            if self._dispatcher and self._sent:
                self._dispatcher.cancel()
            elif self._features.supports_stop:
                self._backend.stop()

    def _show_braille(self) -> None:
        """Show all current messages as one, so that the prompt does not wipe out the news."""
        if self._features.supports_braille:
            current = (each for each in self._sent + self._waiting if not each.stale)
            in_turn = sorted(current, key=lambda each: not each.utterance.ahead)
            with contextlib.suppress(Exception):  # speech goes on without a display
                self._backend.braille(" ".join(each.text for each in in_turn))


@contextlib.contextmanager
def _reader_errors() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # prismatoid's classes cannot be named: it is optional
        raise ReaderError from error
