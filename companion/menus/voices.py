"""Choosing the voice, and fetching, copying or removing a natural one."""

import errno
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from companion.dialogue import prompts
from companion.dialogue.preferences import change_settings, use_settings
from companion.dialogue.prompts import BackError, Dialogue, Menu, Option, Task
from companion.dialogue.session import Session
from companion.speech.natural.library import NaturalVoice, VoiceLibrary, has_piper, models_in, title
from companion.speech.natural.offers import Offer
from companion.speech.natural.transfer import Transfer, VoiceError
from companion.storage.files import StorageError
from companion.storage.locations import typed_path
from companion.text.errors import file_refusal
from companion.text.words import Announcement, RefusalError, Said, Wording


def voice_menu(session: Session) -> Dialogue[None]:
    listener, words = session.listener, session.words
    options: list[Option[dict[str, Any] | NaturalVoices]] = [
        Option(f"settings-voice-{kind}", {"voice": kind}) for kind in ("system", "reader", "off")
    ]
    if library := session.platform.voices:
        options.append(Option("voices-natural", NaturalVoices(session, library)))
    for voice in listener.voice.voices(words.language):
        voices = {**listener.settings.voices, words.language: voice.id}
        options.append(Option(words.quote(voice.name), {"voice": "system", "voices": voices}))
    changes = yield from prompts.choose("settings-voice", options)
    if isinstance(changes, NaturalVoices):
        yield from changes.menu()
    elif changes["voice"] != "off" or (yield from prompts.confirm("settings-really-off")):
        if changes["voice"] == "off" and not listener.front_end.keys:
            changes["plain"] = True  # or the next launch would be a silent screen
        change_settings(listener, **changes)
        kind = words.text(f"settings-voice-{listener.settings.voice}")
        listener.say("ask-setting", name=words.text("settings-voice"), value=kind)


class NaturalVoices:
    """Fetches, copies, selects and removes natural voices, for the settings and `mahe voices`."""

    def __init__(self, session: Session, library: VoiceLibrary, in_menu: bool = True) -> None:
        """Set `in_menu` to False to skip confirmations, since a command has said what to do."""
        self._session, self._listener = session, session.listener
        self._library = library
        self._in_menu = in_menu

    def menu(self) -> Dialogue[None]:
        if not has_piper():
            self._listener.say(*self.how_to_get_piper())
            if not self._library.installed():
                return
        yield from prompts.browse("voices-natural", self._options)

    def how_to_get_piper(self) -> Said:
        topics = ["voices-need-piper", *["voices-not-in-download"] * (sys.platform == "win32")]
        return [self._listener.words(topic) for topic in topics]

    def about(self, topic: str, voice: NaturalVoice | Offer, **facts: Any) -> Announcement:
        """Word a message with a voice's name and language, and an offer's size and licence."""
        words = self._listener.words
        if isinstance(voice, Offer):
            licence = words.text(f"voices-licence-{voice.licence}")
            facts |= {"megabytes": voice.megabytes, "licence": licence}
        language = words.text(f"voices-language-{voice.language}")
        return words(topic, name=voice.name, title=title(voice.name), language=language, **facts)

    def fetch(self, offer: Offer) -> Dialogue[None]:
        self._listener.say(self.about("voices-terms", offer))
        if (yield from self._confirm("voices-really-fetch")):
            voice = yield from self._watch("voices-fetching", partial(self._library.fetch, offer))
            self._listener.say("voices-fetched")
            self.use(voice)

    def copy(self, folder: Path) -> Dialogue[None]:
        with self._refusing(folder):
            models = models_in(folder)
        for model in models:
            doing = self._listener.words("voices-copying", title=title(model.stem))
            self.use((yield from self._watch(doing, partial(self._library.copy, model))))

    def use(self, voice: NaturalVoice) -> None:
        others = self._chosen_but(voice)
        use_settings(self._listener, voices=others)  # so that one which has failed is tried afresh
        kind = {"voice": "system"} if self._in_menu else {}
        change_settings(self._listener, voices={**others, voice.language: voice.id}, **kind)
        self._listener.say(self.about("voices-chosen", voice))

    def remove(self, voice: NaturalVoice) -> Dialogue[None]:
        if (yield from self._confirm(self.about("voices-really-remove", voice))):
            change_settings(self._listener, voices=self._chosen_but(voice))
            with self._refusing(self._library.folder / voice.name):
                self._library.remove(voice)
            self._listener.say(self.about("voices-removed", voice))

    def _options(self) -> list[Option[Task]]:
        def each(topic: str, task: Callable[..., Any], voices: list[Any]) -> list[Option[Task]]:
            voices.sort(key=lambda voice: voice.language != self._listener.words.language)
            return [Option(self.about(topic, voice), partial(task, voice)) for voice in voices]

        installed = self._library.installed()
        adding: list[Option[Task]] = [
            *each("voices-use", self.use, installed),
            *each("voices-fetch", self.fetch, self._library.offers()),
            Option("voices-copy", self._ask_for_folder),
        ]
        return (adding if has_piper() else []) + each("voices-remove", self.remove, installed)

    def _confirm(self, question: Wording) -> Dialogue[bool]:
        return not self._in_menu or (yield from prompts.confirm(question))

    def _ask_for_folder(self) -> Dialogue[None]:
        if text := (yield from prompts.ask("voices-which-folder", str)):
            yield from self.copy(typed_path(text, ()))

    def _chosen_but(self, voice: NaturalVoice) -> dict[str, str]:
        """The voice chosen for each language, leaving this one out."""
        chosen = self._listener.settings.voices
        return {language: each for language, each in chosen.items() if each != voice.id}

    def _watch(
        self, doing: Wording, work: Callable[[Transfer], NaturalVoice]
    ) -> Dialogue[NaturalVoice]:
        """Run a transfer on a worker, and tell each new tenth unless the voice is busy."""
        transfer, tenths = Transfer(), 0
        worker = self._session.platform.new_worker()
        job = worker.submit(work, transfer)

        def poll() -> str | None:
            moved = tenths < transfer.percent // 10 < 10 and not self._listener.voice.busy
            return "done" if job.done() else "moved" if moved else None

        cancel = [Option("voices-cancel", "cancel")] if self._in_menu else []
        try:
            menu = Menu(doing, cancel, poll=poll, progress=(0, 10))
            while (answer := (yield menu)) == "moved":
                tenths = transfer.percent // 10
                doing = self._listener.words("voices-percent", percent=10 * tenths)
                menu = Menu(doing, cancel, terse=True, poll=poll, progress=(tenths, 10))
        except BackError:
            answer = "cancel"
        finally:  # however the dialogue ends. A stalled connection must not hold up the keys.
            transfer.cancelled = True
            worker.shutdown(wait=False)
        if answer == "cancel" and not job.done():
            self._listener.say("voices-cancelled")
            raise BackError
        with self._refusing(self._library.folder):
            return job.result()

    @contextmanager
    def _refusing(self, path: Path) -> Iterator[None]:
        """Turn voice and file errors into refusals."""
        try:
            yield
        except VoiceError as error:
            raise RefusalError(f"voices-{error.reason}", name=error.name) from error
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EFBIG):
                raise RefusalError("voices-full") from error
            raise file_refusal(StorageError.of(error, Path(error.filename or path))) from error
