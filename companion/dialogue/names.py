"""Tidying and checking the names that people type."""

import unicodedata
from collections.abc import Iterable

from companion.storage.journal import LONGEST_NAME
from companion.storage.names import same_name
from companion.text.words import RefusalError, Words, excerpt, fold, printable, typed_verbs


def tidy_name(text: str) -> str:
    """Normalise a name's spaces and accents. Refuse one that is empty or too long."""
    name = " ".join(unicodedata.normalize("NFC", printable(text)).split())
    if not name:
        raise RefusalError("setup-empty-name")
    if len(name) > LONGEST_NAME:
        raise RefusalError("setup-long-name", name=excerpt(name), limit=LONGEST_NAME)
    return name


def new_name(text: str, taken: Iterable[str]) -> str:
    """Tidy a new player's name. Refuse one that reads as a command or sounds like a taken one."""
    name = tidy_name(text)
    is_said_to_us = "?" in name or fold(name) in typed_verbs()
    if is_said_to_us or name.startswith("@") or not any(map(str.isalpha, name)):
        raise RefusalError("table-not-a-name", text=excerpt(name))
    if same_name(name, taken):
        raise RefusalError("table-refused-same-name", name=name)
    return name


def spare_name(taken: Iterable[str], words: Words) -> str:
    """An unused ready-made name, for someone with a keypad and no letters."""
    taken, names = list(taken), words.text("setup-spare-names").split()
    numbered = (f"{names[0]} {n + 2}" for n in range(len(taken)))
    return next(name for name in (*names, *numbered) if not same_name(name, taken))
