"""A voice for the length of a command, and the last word when it goes wrong."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

import click

from companion.dialogue.host import Host
from companion.dialogue.listener import Speaker, voice_settings
from companion.speech import VoiceKind, open_voice, screen_reader_running
from companion.storage.files import StorageError, data_folder, write_text
from companion.storage.settings import Language, SettingsFile, Verbosity
from companion.text.words import Announcement, RefusalError

EXIT_FAULT = 1
EXIT_BAD_CALL = 2


@contextmanager
def hosted(
    language: Language | None, voice: VoiceKind | None, verbosity: Verbosity | None = None
) -> Iterator[Host]:
    """Options override the settings for this run only. A RefusalError is said, and exits 2."""
    file = SettingsFile().load()
    if voice is None and file.settings.voice == "system" and screen_reader_running():
        voice = "off"  # it reads the terminal, and the user must hear only one voice
    given = {"language": language, "voice": voice, "verbosity": verbosity}
    settings = file.settings.model_copy(update={k: v for k, v in given.items() if v})
    host = Host(Speaker(open_voice(settings.voice, voice_settings(settings)), settings), file)
    try:
        try:
            yield host
        except (click.exceptions.Exit, click.UsageError, BrokenPipeError):
            raise
        except RefusalError as error:
            _leave(host, host.words.refusal(error), EXIT_BAD_CALL)
        except Exception as error:
            _leave(host, _logged(host, error), EXIT_FAULT)
        host.speaker.voice.close(wait=True)
    finally:
        host.speaker.voice.close()


def _leave(host: Host, reason: Announcement, code: int) -> None:
    print(reason.shown, file=sys.stderr, flush=True)
    host.speaker.voice.hush()
    host.tell(reason)
    host.speaker.voice.close(wait=True)
    raise click.exceptions.Exit(code)


def _logged(host: Host, error: Exception) -> Announcement:
    path = data_folder() / "errors" / f"{datetime.now():%Y-%m-%d-%H%M%S}.log"
    try:
        write_text(path, "".join(traceback.format_exception(error)))
    except StorageError:
        return host.words("cli-fault-unlogged", error=repr(error))
    return host.words("cli-fault", file=str(path))
