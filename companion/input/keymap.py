"""What each key means. A key is the character typed, or the terminal's name for it."""

from dataclasses import dataclass
from typing import get_args

from companion.input.lines import Gesture
from companion.input.verbs import VERBS
from companion.storage.settings import DIGIT_ROW, KeyedVerb, Settings

REMAPPABLE: tuple[KeyedVerb, ...] = get_args(KeyedVerb)
LETTERS = {name: verb.letter for name, verb in VERBS.items() if verb.letter}
FIXED = {key: name for name, verb in VERBS.items() for key in verb.keys}
ARROWS = ("left", "right", "up", "down")
NUM_LOCK_OFF = {"insert", "end", "pagedown", "home", "pageup", "delete"}
"""What a keypad sends with Num Lock off. Most terminals give 2, 4, 6 and 8 as ordinary arrows."""
NUM_LOCK_OFF |= {f"kp_{name}" for name in (*ARROWS, "begin")}
"""What a keypad then sends. Most terminals give its 2, 4, 6 and 8 as ordinary arrows."""
KEYPAD_SIGNS = {
    "add": "+",
    "subtract": "-",
    "multiply": "*",
    "divide": "/",
    "decimal": ".",
    "separator": ",",
    "equal": "=",
}
_MODIFIERS = ("shift", "control", "ctrl", "alt", "super", "hyper", "meta", "lock")
_NO_CHARACTER = "ctrl+@"  # Shift alone or a dead key, on Windows


@dataclass(frozen=True)
class Key:
    """A key as a front end passes it on."""

    name: str


def character(key: str) -> str:
    """What a key of the keypad types. Any other key is given back as it is."""
    return KEYPAD_SIGNS.get(key, key)


def read_key(key: str, settings: Settings) -> Gesture:
    if (number := _digit(key, settings)) is not None:
        return Gesture(key, number=number)
    own, key = letters(settings), character(key)
    # The keypad's one spare key, unless a terminal could mistake it for the top row's 6.
    if key == "-" and checked(settings) and key not in _top_row(settings):
        return Gesture(key, "where")
    return Gesture(key, FIXED.get(key) or own.get(key) or own.get(key.swapcase()))


def _digit(key: str, settings: Settings) -> int | None:
    # The keypad's signs keep their jobs, since a terminal may not tell them from the top row's.
    if len(key) != 1 or key in FIXED:
        return None
    for row in (DIGIT_ROW, _top_row(settings)):
        for sign, digit in zip(row, DIGIT_ROW, strict=True):
            if key.lower() == sign.lower():
                return int(digit)
    return None


def _top_row(settings: Settings) -> str:
    """The characters that this keyboard's digit row types, as far as they are known."""
    if settings.top_row or settings.minus_is_six is None:
        return settings.top_row or DIGIT_ROW
    return "&é\"'(-è_çà" if settings.minus_is_six else "&é\"'(6è_çà"


def checked(settings: Settings) -> bool:
    """Whether the settings know what this keyboard's digit row types."""
    return settings.top_row is not None or settings.minus_is_six is not None


def may_be_a_digit(key: str) -> bool:
    """Whether some layout could have this character where a digit is printed."""
    return len(key) == 1 and not key.isspace() and not (key.isascii() and key.isalnum())


def letters(settings: Settings) -> dict[str, str]:
    """The verb of each remappable key: the defaults, with the user's own in their place."""
    defaults = {key: verb for verb, key in LETTERS.items() if verb not in settings.keys}
    return defaults | {key: verb for verb, key in settings.keys.items()}


def keys_for(verb: str, settings: Settings) -> list[str]:
    """The keys that give a verb, with the fixed ones, such as the keypad's, first."""
    own = [key for key, meant in letters(settings).items() if meant == verb and key not in FIXED]
    return [*(key for key, meant in FIXED.items() if meant == verb), *own]


def is_modifier(key: str) -> bool:
    last = key.rpartition("+")[2]
    return key == _NO_CHARACTER or (len(last) > 1 and last.endswith(_MODIFIERS))
