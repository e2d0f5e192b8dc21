"""The name of the key to press for a verb."""

from companion.dialogue.listener import Listener
from companion.input import keymap
from companion.text.spelling import key_name


def verb_key(verb: str, listener: Listener) -> str:
    """The spoken name of a verb's key, or of the menu key if the settings leave it with none."""
    return key_name(next(iter(keymap.keys_for(verb, listener.settings)), "/"), listener.words)
