"""What each key means. One table feeds play, help, learn mode and remapping.

A key is the character typed, or the terminal's name for it.
"""

from collections.abc import Mapping
from typing import get_args

from companion.storage.settings import Command, Settings

COMMANDS: tuple[Command, ...] = get_args(Command)

LETTERS: Mapping[Command, str] = {
    "roll": "r",
    "stop": "b",
    "undo": "u",
    "redo": "U",
    "turn": "t",
    "scores": "s",
    "positions": "p",
    "last": "l",
    "odds": "o",
    "stack": "a",
    "distance": "d",
    "cards": "c",
    "hint": "h",
    "check": "k",
    "verbosity": "v",
    "previous": ",",
    "next": ".",
    "help": "?",
    "quit": "q",
}
"""Each can be replaced in the settings."""

FIXED: Mapping[str, str] = {
    "+": "roll",
    "*": "repeat",
    " ": "repeat",
    "/": "menu",
    "escape": "menu",
    "enter": "ok",
    "backspace": "erase",
    "left": "left",
    "right": "right",
    "up": "up",
    "down": "down",
    "f1": "help",
}
"""These always work, so that no setting can lock a keypad out."""

_AZERTY = dict(zip("&é\"'(è_çà", "123457890", strict=True))
_MODIFIERS = ("shift", "control", "ctrl", "alt", "super", "hyper", "meta", "lock")


def digit(key: str, settings: Settings) -> str | None:
    if len(key) == 1 and key in "0123456789":
        return key
    # The minus key is AZERTY's 6, but is also on every keypad.
    return "6" if key == "-" and settings.minus_is_six else _AZERTY.get(key)


def letters(settings: Settings) -> dict[str, Command]:
    defaults = {key: command for command, key in LETTERS.items() if command not in settings.keys}
    return defaults | {key: command for command, key in settings.keys.items()}


def meaning(key: str, settings: Settings) -> str | None:
    """A digit or a command."""
    own = letters(settings)
    return digit(key, settings) or FIXED.get(key) or own.get(key) or own.get(key.lower())


def keys_for(command: str, settings: Settings) -> list[str]:
    """The keypad's first."""
    own = [key for key, meant in letters(settings).items() if meant == command and key not in FIXED]
    return [*(key for key, meant in FIXED.items() if meant == command), *own]


def is_modifier(key: str) -> bool:
    last = key.rpartition("+")[2]
    return len(last) > 1 and last.endswith(_MODIFIERS)
