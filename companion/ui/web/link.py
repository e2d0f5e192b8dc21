"""The link's fragment: the options of `mahe play`, which are never sent to the host."""

from collections.abc import Mapping
from typing import Any, get_args
from urllib.parse import parse_qsl, urlencode

from companion.dialogue.listener import Listener
from companion.dialogue.preferences import use_settings
from companion.dialogue.prompts import Dialogue
from companion.dialogue.session import Session
from companion.editions import EDITIONS
from companion.input.lines import whole_number
from companion.menus import home, new_game
from companion.menus.kit import kit_task
from companion.menus.play_options import full_plan
from companion.setup.option_names import PLAN_OPTIONS
from companion.speech import VoiceKind
from companion.storage.files import data_folder
from companion.text.words import LANGUAGES, VERBOSITIES, RefusalError, excerpt

_SETTINGS = {"lang": "language", "voice": "voice", "verbosity": "verbosity"}
_KEPT = (*_SETTINGS, "plain")
_FLAGS = ("no-board", "again")
_PLAN = [name for name in PLAN_OPTIONS if name not in ("roster", "save")] + [*_FLAGS]
_KIT_TASKS = ("calibrate", "watch")
_NUMBERS = ("deck", "seed")


def read_link(fragment: str, listener: Listener) -> dict[str, str]:
    """Parse and check the link's fragment, and return its options.

    Its settings apply at once, the language first, so that a refusal is understood.
    """
    link = dict(parse_qsl(fragment, keep_blank_values=True))
    choices = {"lang": LANGUAGES, "voice": get_args(VoiceKind), "verbosity": VERBOSITIES}
    for name, allowed in {**choices, "game": tuple(EDITIONS)}.items():
        if name in link and link[name] not in allowed:
            listed = listener.words.join(allowed, "or")
            raise RefusalError("cli-not-a-choice", name=name, choices=listed)
        if name in link and name in _SETTINGS:
            use_settings(listener, **{_SETTINGS[name]: link[name]})
    for name, value in link.items():
        if name not in (*_KEPT, *_PLAN, "resume", *_KIT_TASKS) and (name, value) != (
            "port",
            "none",
        ):
            raise RefusalError("cli-no-such-option", name=excerpt(name))
        if name in _FLAGS and value:
            raise RefusalError("cli-no-value", name=name)
        if "\ufffd" in value:
            raise RefusalError("web-link-garbled")
        if name in _NUMBERS and whole_number(value) is None:
            raise RefusalError("cli-not-a-number", name=name)
    return link


def starts_a_game(link: Mapping[str, str]) -> bool:
    """Whether the link asks for a new game, a saved one or a task of the kit's."""
    return any(name in link for name in (*_PLAN, "resume", *_KIT_TASKS))


def linked_game(session: Session, link: Mapping[str, str]) -> Dialogue[None]:
    """Run the new game, the saved game or the kit's task that the link asks for."""
    if task := next((name for name in _KIT_TASKS if name in link), None):
        yield from kit_task(session, task)
        return
    if "resume" in link:
        name = link["resume"].rpartition("/")[2]
        yield from home.resume(session, data_folder() / "games" / name if name else None)
        return
    asked: dict[str, Any] = {name: link.get(name) for name in PLAN_OPTIONS}
    asked |= {name: whole_number(link[name]) for name in _NUMBERS if name in link}
    asked |= {name: name in link for name in _FLAGS}
    yield from new_game.start(session, (yield from full_plan(session.listener, asked)))


def current_fragment(session: Session, link: Mapping[str, str]) -> str:
    """The fragment for the address bar, so that a reload resumes this game and starts no other."""
    journal = session.game and session.game.table.journal
    kept = {name: link[name] for name in _KEPT if name in link}
    for name, setting in _SETTINGS.items():  # or a reload would undo what the user has chosen since
        if kept.get(name) != getattr(session.listener.settings, setting):
            kept.pop(name, None)
    return urlencode({"resume": journal.path.name, **kept} if journal else kept)
