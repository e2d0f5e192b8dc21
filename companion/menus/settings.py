"""Settings: spoken, applied at once and remembered."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, get_args

from companion.dialogue.host import Host
from companion.dialogue.prompts import (
    BackError,
    Dialogue,
    KeyPrompt,
    Option,
    Task,
    ask,
    ask_number,
    browse,
    choose,
    confirm,
)
from companion.input import keymap
from companion.menus.help import key_names
from companion.setup.seats import tidy_name
from companion.speech import Earcon
from companion.storage.settings import PERCENTS, RATES, Command, Language, Theme
from companion.text.spelling import key_name
from companion.text.words import LANGUAGES, VERBOSITIES, Announcement, RefusalError, Words

_QUIETEST = 10
"""A voice at volume 0 could not be turned up again by ear."""


def settings_menu(host: Host) -> Dialogue[None]:
    def tasks() -> list[Option[Task]]:
        words = host.words
        return [
            Option(_setting(host, "language"), partial(choose_language, host)),
            Option(_setting(host, "verbosity"), partial(_choose, host, "verbosity", VERBOSITIES)),
            Option(_setting(host, "rate"), partial(_number, host, "rate", RATES)),
            Option(
                _setting(host, "volume"), partial(_number, host, "volume", PERCENTS[_QUIETEST:])
            ),
            Option(
                _setting(host, "earcon_volume"), partial(_number, host, "earcon_volume", PERCENTS)
            ),
            Option(words("settings-voice"), partial(_voice, host)),
            Option(words("settings-screen"), partial(_screen, host)),
            Option(words("settings-keys"), partial(_keys, host)),
            Option(words("settings-pronunciation"), partial(_pronunciation, host)),
        ]

    return browse(lambda: host.words("home-settings"), tasks)


def next_verbosity(host: Host) -> None:
    index = VERBOSITIES.index(host.settings.verbosity) + 1
    _set(host, "verbosity", VERBOSITIES[index % len(VERBOSITIES)])


def choose_language(host: Host, title: Announcement | None = None) -> Dialogue[None]:
    """Each language offers itself in its own words and voice."""
    options: list[Option[Language]] = [
        Option(Words(code)("word-language"), code) for code in LANGUAGES
    ]
    title = title or host.words("settings-language")
    _set(host, "language", (yield from choose(title, options, host.words.language)))


def check_keys(host: Host) -> Dialogue[None]:
    """Finds an AZERTY top row, where 6 types a minus, and a keypad with NumLock off."""
    question = host.words("key-check")
    while (key := (yield KeyPrompt(question))) not in ("6", "-", "escape", "/"):
        topic = "key-check-numlock" if key == "right" else "key-check-again"
        question = host.words(topic, key=key_name(key, host.words)).sounding(Earcon.REFUSED)
    host.change(minus_is_six=key == "-")
    host.say("key-check-done" if key in ("6", "-") else "key-check-skipped")


def _setting(host: Host, name: str) -> Announcement:
    words, value = host.words, getattr(host.settings, name)
    if name == "language":
        value = words.text("word-language")
    elif isinstance(value, bool):
        value = words.text("ask-yes" if value else "ask-no")
    elif isinstance(value, str):
        value = words.text(f"settings-{name}-{value}")
    return words("ask-setting", name=words.text(f"settings-{name}"), value=value)


def _set(host: Host, name: str, value: Any) -> None:
    host.change(**{name: value})
    said = _setting(host, name)
    host.tell(said.sounding(Earcon.LANDED) if name == "earcon_volume" else said)


def _choose(host: Host, name: str, values: Sequence[str]) -> Dialogue[None]:
    options = [Option(host.words(f"settings-{name}-{value}"), value) for value in values]
    title = host.words(f"settings-{name}")
    _set(host, name, (yield from choose(title, options, getattr(host.settings, name))))


def _number(host: Host, name: str, allowed: range) -> Dialogue[None]:
    label = host.words.text(f"settings-{name}")
    question = host.words("setup-number", option=label, least=allowed[0], most=allowed[-1])
    _set(host, name, (yield from ask_number(question, allowed, getattr(host.settings, name))))


def _voice(host: Host) -> Dialogue[None]:
    words = host.words
    options: list[Option[dict[str, Any]]] = [
        Option(words(f"settings-voice-{kind}"), {"voice": kind})
        for kind in ("system", "reader", "off")
    ]
    for voice in host.speaker.voice.voices(words.language):
        voices = {**host.settings.voices, words.language: voice.id}
        options.append(Option(words.quote(voice.name), {"voice": "system", "voices": voices}))
    changes = yield from choose(words("settings-voice"), options)
    if changes["voice"] != "off" or (yield from confirm(words, words("settings-really-off"))):
        host.change(**changes)
        host.tell(_setting(host, "voice"))


def _screen(host: Host) -> Dialogue[None]:
    def tasks() -> list[Option[Task]]:
        large = partial(_set, host, "large_view", not host.settings.large_view)
        return [
            Option(_setting(host, "theme"), partial(_choose, host, "theme", get_args(Theme))),
            Option(_setting(host, "large_view"), large),
        ]

    return browse(host.words("settings-screen"), tasks)


def _keys(host: Host) -> Dialogue[None]:
    def tasks() -> list[Option[Task]]:
        entries: dict[str, Callable[[Host], Dialogue[None] | None]] = {
            "settings-change-key": _change_key,
            "settings-usual-keys": _usual_keys,
            "settings-check-keys": check_keys,
        }
        return [Option(host.words(topic), partial(task, host)) for topic, task in entries.items()]

    return browse(host.words("settings-keys"), tasks)


def _binding(host: Host, command: Command) -> Announcement:
    does = host.words.text(f"key-does-{command}")
    return host.words("ask-setting", name=does, value=key_names(host, command))


def _change_key(host: Host) -> Dialogue[None]:
    words = host.words
    options = [Option(_binding(host, command), command) for command in keymap.COMMANDS]
    command = yield from choose(words("settings-which-command"), options)
    key = yield KeyPrompt(words("settings-which-key"))
    if key == "escape":
        raise BackError
    if len(key) != 1 or key == "-" or key in keymap.FIXED or keymap.digit(key, host.settings):
        raise RefusalError("settings-key-reserved")
    if (used := keymap.letters(host.settings).get(key)) not in (None, command):
        raise RefusalError("settings-key-taken", does=words.text(f"key-does-{used}"))
    host.change(keys={**host.settings.keys, command: key})
    host.tell(_binding(host, command))


def _usual_keys(host: Host) -> None:
    host.change(keys={})
    host.say("setup-noted")


def _pronunciation(host: Host) -> Dialogue[None]:
    words = host.words
    name = yield from ask(words("settings-which-name"), tidy_name)
    sound = yield from ask(words("settings-which-sound", name=name), lambda t: t and tidy_name(t))
    known = [player.name for player in host.table.state.players] if host.table else []
    name = next((each for each in known if each.casefold() == name.casefold()), name)
    others = {n: s for n, s in host.settings.pronunciations.items() if n != name}
    host.change(pronunciations={**others, name: sound} if sound else others)
    host.say("settings-pronounced", name=name)
