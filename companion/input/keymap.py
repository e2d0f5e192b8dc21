"""What each key means. A key is the character typed, or the terminal's name for it."""

from dataclasses import dataclass
from typing import get_args

from companion.input.lines import Gesture
from companion.input.verbs import VERBS
from companion.storage.settings import KeyedVerb, Settings

REMAPPABLE: tuple[KeyedVerb, ...] = get_args(KeyedVerb)
LETTERS = {name: verb.letter for name, verb in VERBS.items() if verb.letter}
FIXED = {key: name for name, verb in VERBS.items() for key in verb.keys}
_AZERTY = dict(zip("&é\"'(è_çà", "123457890", strict=True))
_MODIFIERS = ("shift", "control", "ctrl", "alt", "super", "hyper", "meta", "lock")


@dataclass(frozen=True)
class Key:
    """A key as a front end passes it on."""

    name: str


def read_key(key: str, settings: Settings) -> Gesture:
    if (number := _digit(key, settings)) is not None:
        return Gesture(key, number=int(number))
    own = letters(settings)
    return Gesture(key, FIXED.get(key) or own.get(key) or own.get(key.lower()))


def _digit(key: str, settings: Settings) -> str | None:
    if len(key) == 1 and key in "0123456789":
        return key
    # The minus key is AZERTY's 6, but is also on every keypad.
    return "6" if key == "-" and settings.minus_is_six else _AZERTY.get(key)


def letters(settings: Settings) -> dict[str, str]:
    defaults = {key: verb for verb, key in LETTERS.items() if verb not in settings.keys}
    return defaults | {key: verb for verb, key in settings.keys.items()}


def keys_for(verb: str, settings: Settings) -> list[str]:
    """The keypad's first."""
    own = [key for key, meant in letters(settings).items() if meant == verb and key not in FIXED]
    return [*(key for key, meant in FIXED.items() if meant == verb), *own]


def is_modifier(key: str) -> bool:
    last = key.rpartition("+")[2]
    return len(last) > 1 and last.endswith(_MODIFIERS)
