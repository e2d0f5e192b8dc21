"""Giving a dialogue to the front end that suits the call."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from companion.cli.bootstrap import desktop_platform, listening
from companion.cli.usage import CallError
from companion.dialogue.listener import Listener
from companion.dialogue.platform import Platform
from companion.dialogue.preferences import change_settings, use_settings
from companion.dialogue.prompts import Dialogue, choose
from companion.speech import VoiceKind
from companion.storage.settings import Language, SettingsFile, Verbosity
from companion.text.errors import file_refusal
from companion.text.words import Said

if TYPE_CHECKING:
    from companion.dialogue.session import Session

_ANSWERED = 1
"""The exit code by which `_offer_plain_mode` tells a choice from quitting."""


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
    """Run a dialogue in the full screen or a line mode, and return the exit code.

    The keywords are those of `options.conversing` and `options.sensing`.
    """
    if plain and json:
        raise CallError("cli-two-modes")
    file = SettingsFile()
    with listening(lang, voice, verbosity, file) as listener:
        from companion.dialogue.session import Session  # while the voice process starts

        session = Session(listener, desktop_platform(port, calibration), _look_up)
        keys = on_terminal() and not (plain or json or listener.settings.plain)
        listener.update_front_end(keys=keys, json_mode=json, scripted=json or not on_terminal())
        if keys and listener.front_end.reader_reads_lines and listener.settings.voice == "off":
            if file.settings.voice == "off":  # the full screen would be silent
                listener.update_front_end(keys=listener.settings.plain is False)
            else:
                session.start(_offer_plain_mode(listener))
                _converse(session, json=False)
                if session.exit_code != _ANSWERED:
                    return session.exit_code
        listener.say(*map(file_refusal, file.problems))
        # The first words are on their way before Textual is even imported.
        session.start(dialogue(session))
        try:
            if listener.front_end.keys:
                from companion.ui.terminal.app import show

                show(session)
            else:
                _converse(session, json)
        finally:
            session.close()
        return session.exit_code


def ask_in_lines(listener: Listener, dialogue: Dialogue[None]) -> int:
    """Run a dialogue for a command that only prints, reading lines if it has a question."""
    from companion.dialogue.session import Session
    from companion.ui.lines import write

    session = Session(listener, Platform())
    session.start(dialogue)
    if session.finished:
        for said in listener.take():
            write(said.shown)
    else:
        _converse(session, json=False)
    return session.exit_code


def _look_up(session: "Session", question: str) -> Said:
    from companion.learning.rulebook.asking import look_up  # late, to speak sooner

    return look_up(session, question)


def on_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _converse(session: "Session", json: bool) -> None:
    """Run the session in the line mode that suits the call and the terminal."""
    from companion.ui import line_editor, lines, plain_terminal

    if not json and on_terminal() and line_editor.available():
        plain_terminal.converse(session)
    else:
        lines.converse(session, lines.Json(session) if json else lines.Plain(session))


def _offer_plain_mode(listener: Listener) -> Dialogue[int]:
    """Ask a screen reader's user to choose plain mode or the full screen with its own voice.

    The full screen is not remembered, since the reader must be put to sleep each time.
    """
    options = {"voice-offer-plain": False, "voice-offer-own": True}
    listener.update_front_end(keys=False)
    listener.update_front_end(
        keys=(yield from choose("voice-reader-running", options, default=False))
    )
    if listener.front_end.keys:
        use_settings(listener, voice="system")
    else:
        change_settings(listener, plain=True)
    return _ANSWERED
