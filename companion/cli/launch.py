"""Giving a dialogue to the front end that suits the call."""

import sys
from collections.abc import Callable
from pathlib import Path

from companion.cli.bootstrap import hosted
from companion.cli.usage import CallError
from companion.dialogue.host import Host
from companion.dialogue.listener import voice_settings
from companion.dialogue.prompts import Dialogue, Option, choose
from companion.dialogue.session import Conversation
from companion.speech import VoiceKind, open_voice
from companion.storage.settings import Language, Verbosity
from companion.text.errors import file_refusal
from companion.ui import lines


def launch(
    dialogue: Callable[[Host], Dialogue[int | None]],
    *,
    lang: Language | None,
    voice: VoiceKind | None,
    verbosity: Verbosity | None,
    plain: bool,
    json: bool,
    port: str = "auto",
    calibration: Path | None = None,
) -> int:
    """The keywords are those of `options.conversing` and `options.sensing`."""
    if plain and json:
        raise CallError("cli-two-modes")
    with hosted(lang, voice, verbosity) as host:
        host.port, host.calibration = port, calibration
        if json:  # a program's numbers are moves, whatever a teacher has left switched on
            host.speaker.settings = host.settings.model_copy(update={"work_it_out": False})
        terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
        host.keys = terminal and not (plain or json)
        # `hosted` silences our voice when it finds a screen reader.
        if host.keys and voice is None and host.settings.voice != host.settings_file.settings.voice:
            offer = Conversation(host, _offer_plain_mode(host))
            lines.converse(offer, lines.Plain(host))
            if not offer.exit_code:
                return 0
        host.tell(*(host.words.refusal(file_refusal(p)) for p in host.settings_file.problems))
        # The first words are on their way before Textual is even imported.
        conversation = Conversation(host, dialogue(host))
        try:
            if host.keys:
                from companion.ui.terminal.app import show

                show(conversation)
            else:
                lines.converse(conversation, lines.Json(host) if json else lines.Plain(host))
        finally:
            conversation.close()
        return conversation.exit_code


def _offer_plain_mode(host: Host) -> Dialogue[int]:
    """Gives 1 once answered, so that quitting here can be told from choosing."""
    words = host.words
    options = [Option(words("voice-offer-plain"), False), Option(words("voice-offer-own"), True)]
    host.keys = False
    host.keys = yield from choose(words("voice-reader-running"), options, default=False)
    if host.keys:
        settings = host.settings.model_copy(update={"voice": "system"})
        host.speaker.voice = open_voice("system", voice_settings(settings))
        host.speaker.configure(settings)
    return 1
