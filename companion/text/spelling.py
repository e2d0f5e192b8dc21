"""Letters and keys by name, since voices pass over punctuation and run letters together."""

import unicodedata
from dataclasses import replace

from companion.text.words import Announcement, Words

_ACCENTS = {
    "\u0300": "grave",
    "\u0301": "acute",
    "\u0302": "circumflex",
    "\u0303": "tilde",
    "\u0308": "diaeresis",
    "\u0327": "cedilla",
}


def key_name(key: str, words: Words) -> str:
    """The spoken name of a character, or of a key as the terminal names it."""
    if len(key) > 1:
        topic = f"key-name-{key}"
        return words.text(topic) if words.has(topic) else words.text("key-name-other")
    letter, *marks = list(unicodedata.normalize("NFD", key))
    if marks and marks[0] in _ACCENTS:
        return words.text(f"key-accent-{_ACCENTS[marks[0]]}", letter=letter.upper())
    topic = f"key-character-{ord(key):x}"
    if words.has(topic):
        return words.text(topic)
    return key.upper() if key.isalnum() else words.text("key-name-symbol")


def echo(character: str, words: Words) -> Announcement:
    """A typed character, shown as it is and spoken by name."""
    return replace(words.quote(character), spoken=key_name(character, words), in_history=False)


def spell(name: str, words: Words) -> Announcement:
    return words.quote(", ".join(key_name(letter, words) for letter in name) + ".")
