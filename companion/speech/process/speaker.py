"""Inside the voice process: turns requests into sound, or passes them to a screen reader."""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from companion.speech import earcons
from companion.speech.audio import Clip
from companion.speech.engines.native import Scratch
from companion.speech.engines.reader import Reader, ReaderError, find_reader
from companion.speech.natural.chosen import ChosenModels
from companion.speech.natural.model import Model
from companion.speech.process.deadline import Deadline
from companion.speech.process.device import Device
from companion.speech.process.messages import Cut, Prepare, Request, Say, Status
from companion.speech.process.playlist import Item, Playlist
from companion.speech.process.renderer import Renderer, find_engines
from companion.speech.text import sentences, split_first_clause
from companion.speech.voice import MAX_RATE, MIN_RATE, Earcon, Notice, Utterance, VoiceSettings

START_SECONDS = 12.0
JOB_SECONDS = 5.0
MAX_PREPARED = 64  # sentences; more would push each other out of the cache


class Speaker:
    """Serves the application's requests: queues utterances, and has them rendered or read out.

    `work` runs on the main thread and alone calls engines, so `handle` never waits for one.
    """

    def __init__(self, use_reader: bool, models: Path | None = None) -> None:
        self.changed = threading.Event()
        self._wake = threading.Condition()
        self._playlist = Playlist(on_progress=self.changed.set)
        self.device = Device(self._playlist, on_change=self._device_changed)
        self._scratch = Scratch(on_create=self.changed.set)
        self._renderer = Renderer(find_engines(self._scratch))
        self._natural = ChosenModels(models, on_change=self._wake_up)
        self._deadline = Deadline()
        self._use_reader = use_reader
        self._reader: Reader | None = None
        self._started = False
        self._settings = VoiceSettings()
        self._received = 0
        self._likely: list[tuple[str, str]] = []
        self._to_prepare: deque[tuple[str, str]] = deque()
        self._new_earcons = list(Earcon)
        self._reader_cut: Cut | None = None

    @property
    def stuck(self) -> bool:
        return self._deadline.missed or self.device.deadline.missed

    @property
    def _mute(self) -> bool:
        """Whether nothing can be heard.

        Known before the engine has started, since eSpeak too waits on a hung sound server.
        """
        may_use_reader = self._reader or (self._use_reader and not self._started)
        return self.device.present is False and not may_use_reader

    def status(self) -> Status:
        # Read in the order an utterance travels, so that none is missed on its way.
        received = self._received
        unfinished = self._playlist.numbers()
        reader = self._reader
        if reader:
            unfinished += reader.numbers()
        return Status(
            ready=self._mute or (self._started and self.device.present is not None),
            proven=reader is not None or self._renderer.proven,
            received=received,
            unfinished=frozenset(unfinished),
            faults=frozenset() if reader else self._faults(),
            voices=self._renderer.voices,
            scratch=self._scratch.folder,
        )

    def _faults(self) -> frozenset[Notice]:
        faults = {
            Notice.NO_DEVICE: self.device.present is False,
            Notice.NO_ENGINE: self._renderer.failed,
            Notice.NO_VOICE: self._renderer.lacked_voice,
            Notice.READER_UNAVAILABLE: self._use_reader,
        }
        return frozenset({each for each, holds in faults.items() if holds} | self._natural.faults)

    def clean_up(self) -> None:
        self._scratch.remove()

    def handle(self, request: Request) -> None:
        with self._wake:
            match request:
                case Say():
                    self._queue(request)
                case Cut(spare_kept):
                    self._playlist.cut(spare_kept)
                    if self._reader_cut is None or not spare_kept:
                        self._reader_cut = request
                case Prepare(utterances):
                    self._likely = _openings_first(utterances)[:MAX_PREPARED]
                    self._plan_preparing()
                case VoiceSettings():
                    self._configure(request)
            self._wake.notify()

    def _queue(self, request: Say) -> None:
        said = request.utterance
        unrendered = deque(sentences(said.text, said.as_written))
        item = Item(request.number, said, self._settings, unrendered)
        if said.earcon and self._settings.earcon_volume > 0:
            item.earcon = earcons.sound(said.earcon)
        # What is cached plays even while the engine is busy preparing.
        while item.unrendered and not self._reader:
            clip = self._cached(item)
            if not clip:
                break
            item.add(clip)
        self._playlist.add(item)
        self._received = request.number
        self._drop_if_mute()

    def _cached(self, item: Item) -> "Clip | None":
        sentence, language = item.unrendered[0], item.utterance.language
        if model := self._model(language):
            return model.cached(sentence, item.settings.rate)
        return self._renderer.cached(sentence, language, item.settings)

    def _model(self, language: str) -> Model | None:
        """A language's natural voice, but not before the usual voice, which speaks first, is up."""
        return self._natural.working(language) if self._started else None

    def _drop_if_mute(self) -> None:
        if self._mute:
            self._playlist.cut(spare_kept=False)  # it would be stale when sound comes back

    def _configure(self, settings: VoiceSettings) -> None:
        self._settings = replace(
            settings,
            rate=min(max(round(settings.rate), MIN_RATE), MAX_RATE),
            volume=min(max(settings.volume, 0), 100),
            earcon_volume=min(max(settings.earcon_volume, 0), 100),
        )
        self._natural.choose(settings.voices)
        self._plan_preparing()

    def _plan_preparing(self) -> None:
        """List what to render ahead.

        A natural voice is slow, so it does every first clause before any whole sentence.
        """
        clauses = [
            (split_first_clause(sentence)[0], language)
            for sentence, language in self._likely
            if self._natural.is_chosen(language)
        ]
        self._to_prepare = deque(clauses + self._likely)

    def _device_changed(self) -> None:
        self._drop_if_mute()
        self._wake_up()

    def _wake_up(self) -> None:
        self.changed.set()
        with self._wake:
            self._wake.notify()

    def work(self) -> None:
        """Start the engines, then run rendering and screen reader jobs for ever."""
        with self._deadline.within(START_SECONDS):
            self._reader = find_reader() if self._use_reader else None
            self._renderer.start()
        self._started = True
        self.changed.set()
        while True:
            with self._wake:
                while (job := self._next_job()) is None:
                    self._wake.wait()
            with self._deadline.within(JOB_SECONDS):
                try:
                    job()
                except ReaderError:
                    self._reader = None  # the utterance is still queued, for our own voice
                    self.changed.set()

    def _next_job(self) -> Callable[[], object] | None:
        self._drop_if_mute()
        item = self._playlist.first_unrendered()
        if self._reader:
            return self._next_reader_job(self._reader, item) or self._next_earcon_job()
        if item:
            return self._next_render_job(item)
        if not (self._renderer.proven or self._renderer.failed):
            return partial(self._renderer.prove, self._settings)
        return self._next_prepare_job() or self._next_earcon_job()

    def _next_render_job(self, item: Item) -> Callable[[], object]:
        model = self._model(item.utterance.language)
        if model is None:
            return partial(self._render, item)
        sentence, rate = item.unrendered[0], item.settings.rate
        if clip := model.cached(sentence, rate):
            return partial(self._playlist.extend, item, clip)
        if clip is not None:  # the model made nothing of it
            return partial(self._render, item)
        if not self._playlist.is_silent_until(item):
            item.silent_since = None
        else:
            item.silent_since = item.silent_since or time.monotonic()
            if model.is_late(sentence, item.silent_since):
                return partial(self._render, item)
            # A clause such as "Ana," is quick to render or already there, and covers the rest.
            if model.loaded and len(parts := split_first_clause(sentence)) > 1:
                return partial(self._playlist.divide, item, parts)
        model.ask(sentence, rate)
        return partial(self._await, model, item)

    def _await(self, model: Model, item: Item) -> None:
        """Wait for a model's clip, briefly: nothing tells us when the earlier speech ends."""
        with self._wake:
            missing = model.cached(item.unrendered[0], item.settings.rate) is None
            if missing and self._playlist.first_unrendered() is item:
                self._wake.wait(0.02)

    def _next_prepare_job(self) -> Callable[[], object] | None:
        while self._to_prepare:
            sentence, language = self._to_prepare[0]
            model = self._model(language)
            if model is None:
                return partial(self._renderer.render, *self._to_prepare.popleft(), self._settings)
            if model.cached(sentence, self._settings.rate) is None:
                model.ask(sentence, self._settings.rate)
                return None  # its answer wakes us
            self._to_prepare.popleft()
        return None

    def _next_earcon_job(self) -> Callable[[], object] | None:
        """Synthesising takes a few milliseconds, better spent before a key is pressed."""
        return partial(earcons.sound, self._new_earcons.pop()) if self._new_earcons else None

    def _next_reader_job(self, reader: Reader, item: Item | None) -> Callable[[], object] | None:
        cut, self._reader_cut = self._reader_cut, None
        if cut:
            return partial(reader.cut, cut.spare_kept)
        if item:
            return partial(self._hand_over, reader, item)
        if self.device.present is False:
            self._playlist.cut(spare_kept=False)  # only earcons are left, with nowhere to play
        return partial(self._follow, reader) if reader.numbers() else None

    def _render(self, item: Item) -> None:
        clip = self._renderer.render(item.unrendered[0], item.utterance.language, item.settings)
        self._playlist.extend(item, clip)

    def _hand_over(self, reader: Reader, item: Item) -> None:
        reader.say(item.number, item.utterance, item.settings)
        self._playlist.skip_speech(item)

    def _follow(self, reader: Reader) -> None:
        if reader.follow():
            self.changed.set()
        with self._wake:
            if not (self._reader_cut or self._playlist.first_unrendered()):
                self._wake.wait(0.02)


def _openings_first(utterances: tuple[Utterance, ...]) -> list[tuple[str, str]]:
    """Sentences with their language. A later one can be rendered while its first is heard."""
    placed = [
        (place > 0, sentence, said.language)
        for said in utterances
        for place, sentence in enumerate(sentences(said.text, said.as_written))
    ]
    return list(dict.fromkeys(each[1:] for each in sorted(placed, key=lambda each: each[0])))
