"""Settings: spoken, applied at once and remembered."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from companion.dialogue import prompts
from companion.dialogue.keyboard_check import check_keyboard
from companion.dialogue.listener import Listener
from companion.dialogue.names import tidy_name
from companion.dialogue.preferences import change_settings
from companion.dialogue.prompts import BackError, Dialogue, KeyPrompt, Option, Task
from companion.dialogue.session import Session
from companion.groups.group import load_group
from companion.groups.pupils import edit_pupil
from companion.input import keymap
from companion.menus.help import key_names
from companion.menus.voices import voice_menu
from companion.speech import Earcon
from companion.storage.journal import Seat
from companion.storage.names import same_name
from companion.storage.settings import PERCENTS, RATES, KeyedVerb, Language, PageTheme, Theme
from companion.text.words import LANGUAGES, VERBOSITIES, Announcement, RefusalError, Words

_QUIETEST = 10
"""The lowest volume offered, since a voice at 0 could not be turned up again by ear."""


def settings_menu(session: Session) -> Dialogue[None]:
    listener = session.listener
    values: dict[str, Task] = {
        "language": partial(choose_language, listener),
        "verbosity": partial(_detail, listener),
        "rate": partial(_number, listener, "rate", RATES),
        "volume": partial(_number, listener, "volume", PERCENTS[_QUIETEST:]),
        "earcon_volume": partial(_number, listener, "earcon_volume", PERCENTS),
    }
    more: list[Option[Task]] = [
        Option("settings-voice", partial(voice_menu, session)),
        Option("settings-screen", partial(_screen, listener)),
        Option("settings-keys", partial(_keys, listener)),
        Option("settings-pronunciation", partial(_pronunciation, session)),
    ]
    return prompts.browse("home-settings", lambda: _with_values(listener, values) + more)


def _with_values(listener: Listener, tasks: dict[str, Task]) -> list[Option[Task]]:
    return [Option(_setting(listener, name), task) for name, task in tasks.items()]


def next_verbosity(listener: Listener) -> None:
    index = VERBOSITIES.index(listener.settings.verbosity) + 1
    _set(listener, "verbosity", VERBOSITIES[index % len(VERBOSITIES)])


def choose_language(listener: Listener, title: Announcement | None = None) -> Dialogue[None]:
    """Ask for the language. Each language offers itself in its own words and voice."""
    options: list[Option[Language]] = [
        Option(Words(code)("word-language"), code) for code in LANGUAGES
    ]
    title = title or listener.words("settings-language")
    _set(listener, "language", (yield from prompts.choose(title, options, listener.words.language)))


def _setting(listener: Listener, name: str) -> Announcement:
    """A setting's name and current value, in words."""
    words, value = listener.words, getattr(listener.settings, name)
    if name == "language":
        value = words.text("word-language")
    elif isinstance(value, bool | None):
        value = words.text("ask-yes" if value else "ask-no")
    elif isinstance(value, str):
        value = words.text(f"settings-{name}-{value}")
    return words("ask-setting", name=words.text(f"settings-{name}"), value=value)


def _set(listener: Listener, name: str, value: Any) -> None:
    """Change a setting, save it and say its new value."""
    change_settings(listener, **{name: value})
    earcon = Earcon.LANDED if name == "earcon_volume" else None
    listener.say(replace(_setting(listener, name), earcon=earcon))


def _choose(listener: Listener, name: str, values: Sequence[str]) -> Dialogue[None]:
    options = {f"settings-{name}-{value}": value for value in values}
    title = listener.words(f"settings-{name}")
    value = yield from prompts.choose(title, options, getattr(listener.settings, name))
    _set(listener, name, value)


def _detail(listener: Listener) -> Dialogue[None]:
    """Ask for the verbosity, in a menu that also switches the story on or off."""
    now = listener.settings
    options = [Option[str](f"settings-verbosity-{level}", level) for level in VERBOSITIES]
    options.append(Option(_setting(listener, "story"), "story"))
    chosen = yield from prompts.choose("settings-verbosity", options, now.verbosity)
    _set(listener, *(("story", not now.story) if chosen == "story" else ("verbosity", chosen)))


def _number(listener: Listener, name: str, allowed: range) -> Dialogue[None]:
    label = listener.words.text(f"settings-{name}")
    question = listener.words("setup-number", option=label, least=allowed[0], most=allowed[-1])
    value = yield from prompts.ask_number(question, allowed, getattr(listener.settings, name))
    _set(listener, name, value)


def _screen(listener: Listener) -> Dialogue[None]:
    theme, themes = ("page_theme", PageTheme) if listener.front_end.page else ("theme", Theme)
    tasks: dict[str, Task] = {
        theme: partial(_choose, listener, theme, get_args(themes)),
        "large_view": lambda: _set(listener, "large_view", not listener.settings.large_view),
    }
    if not listener.front_end.page:
        tasks["plain"] = lambda: _set(listener, "plain", not listener.settings.plain)
    return prompts.browse("settings-screen", partial(_with_values, listener, tasks))


def _keys(listener: Listener) -> Dialogue[None]:
    tasks: dict[str, Task] = {
        "settings-change-key": partial(_change_key, listener),
        "settings-usual-keys": partial(_usual_keys, listener),
    }
    if not listener.front_end.touch:
        tasks["settings-check-keys"] = partial(check_keyboard, listener)
    return prompts.browse("settings-keys", tasks)


def _binding(listener: Listener, verb: KeyedVerb) -> Announcement:
    """What a verb does and which keys give it, in words."""
    does = listener.words.text(f"key-does-{verb}")
    return listener.words("ask-setting", name=does, value=key_names(listener, verb))


def _change_key(listener: Listener) -> Dialogue[None]:
    words = listener.words
    options = [Option(_binding(listener, verb), verb) for verb in keymap.REMAPPABLE]
    verb = yield from prompts.choose("settings-which-command", options)
    key = yield KeyPrompt("settings-which-key")
    if key == "escape":
        raise BackError
    meant = keymap.read_key(key, listener.settings)
    if len(key) != 1 or key == "-" or key in keymap.FIXED or meant.number is not None:
        raise RefusalError("settings-key-reserved")
    if meant.verb not in (None, verb):
        raise RefusalError("settings-key-taken", does=words.text(f"key-does-{meant.verb}"))
    change_settings(listener, keys={**listener.settings.keys, verb: key.lower()[0]})
    listener.say(_binding(listener, verb))


def _usual_keys(listener: Listener) -> None:
    change_settings(listener, keys={})
    listener.say("setup-noted")


def _pronunciation(session: Session) -> Dialogue[None]:
    name = yield from prompts.ask("settings-which-name", tidy_name)
    history = session.game and session.game.table.history
    seats = {seat.name: seat for seat in history.seats()} if history else {}
    seat = seats.get(same_name(name, seats) or "") or Seat(name=name)
    yield from pronounce(session.listener, seat, history.header.group_id if history else None)


def pronounce(listener: Listener, seat: Seat, group_id: str | None) -> Dialogue[None]:
    """Ask how a name is pronounced, and save the answer.

    A pupil's pronunciation is kept with her, and any other name's in the settings.
    """
    name, group = seat.name, load_group(group_id) if group_id and seat.pupil else None
    question = listener.words("settings-which-sound", name=name)
    sound = yield from prompts.ask(question, lambda text: text and tidy_name(text))
    sounds = {n: s for n, s in listener.settings.pronunciations.items() if n != name}
    if group and seat.pupil and group.register.pupil(seat.pupil):
        listener.pupil_sounds = edit_pupil(group, seat.pupil, sound=sound or None).sounds
    elif sound:
        sounds[name] = sound
    if sounds != listener.settings.pronunciations:
        change_settings(listener, pronunciations=sounds)
    listener.say("settings-pronounced", name=name)
