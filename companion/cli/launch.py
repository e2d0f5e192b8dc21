"""Giving a dialogue to the front end that suits the call."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from companion.cli.bootstrap import listening, this_computer
from companion.cli.usage import CallError
from companion.dialogue.listener import Listener
from companion.dialogue.prompts import Dialogue, choose
from companion.speech import VoiceKind
from companion.storage.settings import Language, Verbosity
from companion.text.errors import file_refusal

if TYPE_CHECKING:
    from companion.dialogue.session import Session


def launch(
    dialogue: Callable[["Session"], Dialogue[int | None]],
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
    with listening(lang, voice, verbosity) as listener:
        from companion.dialogue.session import Session  # while the voice process starts
        from companion.ui import lines

        session, file = Session(listener, this_computer(port, calibration)), listener.settings_file
        if json:  # a program's numbers are moves, whatever a teacher has left switched on
            listener.use(work_it_out=False)
        terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
        listener.keys = terminal and not (plain or json)
        # `listening` silences our voice when it finds a screen reader.
        if listener.keys and voice is None and listener.settings.voice != file.settings.voice:
            session.start(_offer_plain_mode(listener))
            lines.converse(session, lines.Plain(session))
            if not session.exit_code:
                return 0
        listener.say(*map(file_refusal, file.problems))
        # The first words are on their way before Textual is even imported.
        session.start(dialogue(session))
        try:
            if listener.keys:
                from companion.ui.terminal.app import show

                show(session)
            else:
                lines.converse(session, lines.Json(session) if json else lines.Plain(session))
        finally:
            session.close()
        return session.exit_code


def _offer_plain_mode(listener: Listener) -> Dialogue[int]:
    """Gives 1 once answered, so that quitting here can be told from choosing."""
    options = {"voice-offer-plain": False, "voice-offer-own": True}
    listener.keys = False
    listener.keys = yield from choose("voice-reader-running", options, default=False)
    if listener.keys:
        listener.use(voice="system")
    return 1
