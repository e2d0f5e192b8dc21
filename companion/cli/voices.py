"""`mahe voices`."""

import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TypeVar

import click

from companion.cli import bootstrap, options
from companion.cli.usage import Subcommand
from companion.dialogue.listener import Listener
from companion.dialogue.preferences import change_settings
from companion.dialogue.prompts import Dialogue
from companion.dialogue.session import Session
from companion.menus.voices import NaturalVoices
from companion.speech import Notice, VoiceInfo, VoiceSettings
from companion.speech.natural.library import NaturalVoice, VoiceLibrary, has_piper, title
from companion.speech.natural.offers import OFFERS, Offer
from companion.text.words import RefusalError, Said, excerpt, fold
from companion.ui.lines import write

V = TypeVar("V", NaturalVoice, Offer)

_LISTING_SECONDS = 10.0


@click.command(cls=Subcommand)
@click.option("--fetch", metavar="NAME")
@click.option("--from", "folder", type=options.FILE, metavar="DIR")
@click.option("--use", metavar="NAME")
@click.option("--remove", metavar="NAME")
@options.speaking
def voices(
    listener: Listener, fetch: str | None, folder: Path | None, use: str | None, remove: str | None
) -> None:
    if sum(given is not None for given in (fetch, folder, use, remove)) > 1:
        raise RefusalError("voices-one-thing")
    session = Session(listener, bootstrap.desktop_platform())
    library = session.platform.voices
    assert library
    natural = NaturalVoices(session, library, in_menu=False)

    def dialogue() -> Dialogue[None]:
        if fetch is not None:
            _need_piper(listener, natural)
            yield from natural.fetch(_named(fetch, OFFERS))
        elif folder is not None:
            _need_piper(listener, natural)
            yield from natural.copy(folder)
        elif remove is not None:
            yield from natural.remove(_named(remove, library.installed()))
        elif use is None:
            listener.say(*_listing(listener, natural, library))
        elif not _use_usual(listener, use):
            voice = _named(use, library.installed())
            _need_piper(listener, natural)
            natural.use(voice)

    with closing(session):  # which cancels a download, on Ctrl+C
        _run(session, dialogue())


def _run(session: Session, dialogue: Dialogue[None]) -> None:
    listener = session.listener
    try:
        session.start(dialogue)
        while not session.finished:
            _write_said(listener)
            time.sleep(session.platform.tick_seconds)
            session.tick()
    finally:
        _write_said(listener)


def _write_said(listener: Listener) -> None:
    for said in listener.take():
        write(said.shown)


def _need_piper(listener: Listener, natural: NaturalVoices) -> None:
    if not has_piper():
        listener.say(*natural.how_to_get_piper()[1:])
        raise RefusalError("voices-need-piper")


def _named(given: str, among: Sequence[V]) -> V:
    """Find a voice by its whole name, or else by its speaker or language if only one has that."""
    found = [each for each in among if fold(each.name) == fold(given)] or [
        each
        for each in among
        if fold(given) in (each.language, fold(title(each.name)).partition(" ")[0])
    ]
    if len(found) != 1:
        raise RefusalError("voices-unknown", name=excerpt(given))
    return found[0]


def _use_usual(listener: Listener, given: str) -> bool:
    """Select the system's voice of this name. False if there is none."""
    words = listener.words
    for voice in _usual_voices(words.language):
        if fold(voice.name) == fold(given):
            change_settings(listener, voices={**listener.settings.voices, words.language: voice.id})
            language = words.text(f"voices-language-{words.language}")
            listener.say("voices-chosen", language=language, title=voice.name)
            return True
    return False


def _usual_voices(language: str) -> list[VoiceInfo]:
    """List the system's voices for a language.

    It starts a voice process, since only that knows them and the listener has none when its voice
    is off.
    """
    deadline = time.monotonic() + _LISTING_SECONDS
    with closing(bootstrap.open_voice("system", VoiceSettings())) as voice:
        while not (voice.voices("en") or voice.voices("fr")) and time.monotonic() < deadline:
            if Notice.NO_ENGINE in voice.poll():
                break
            time.sleep(0.02)
        return voice.voices(language)


def _listing(listener: Listener, natural: NaturalVoices, library: VoiceLibrary) -> Said:
    words, chosen = listener.words, listener.settings.voices
    usual, installed = _usual_voices(words.language), library.installed()
    working = [each.id for each in installed] if has_piper() else []
    in_use = chosen.get(words.language)
    if usual and in_use not in (*working, *(each.id for each in usual)):
        in_use = usual[0].id
    lists = {
        "usual": [words("voices-entry-usual", name=v.name, chosen=v.id == in_use) for v in usual],
        "installed": [
            natural.about(
                "voices-entry-installed", v, chosen=v.id in working and v.id in chosen.values()
            )
            for v in installed
        ],
        "offered": [natural.about("voices-entry-offered", each) for each in library.offers()],
    }
    said, language = [], words.text(f"voices-language-{words.language}")
    for name, entries in lists.items():
        said.append(words(f"voices-list-{name}", language=language))
        said += entries or [words("voices-list-none")]
    return said if has_piper() else said + natural.how_to_get_piper()
