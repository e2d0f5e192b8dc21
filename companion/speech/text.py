"""Making any text safe for any engine, and cutting it into sentences."""

import re
import textwrap
import unicodedata
from collections.abc import Iterable

MAX_SENTENCE = 400  # characters rendered in one go
AS_WRITTEN = "\N{WORD JOINER}"  # before a word that is not to be respelled

# SAPI obeys <tags>, macOS and eSpeak [[commands]], and Eloquence `codes.
_MARKUP = str.maketrans("<>[]`", "()()'")
_SENTENCE_END = re.compile(r"(?<=[.!?…]) (?![»”!?])")
_FIRST_CLAUSE = re.compile(r"(.{1,40}?[,:;]) (.*\w.*)")


def plain(text: str) -> str:
    """Reduce text to one line with no markup or control character: a name may hold anything."""
    kept = (
        " " if category in ("Cc", "Cs") else character
        for character in unicodedata.normalize("NFC", text)
        if (category := unicodedata.category(character)) != "Cf"
    )
    return " ".join("".join(kept).translate(_MARKUP).split())


def sentences(text: str, as_written: Iterable[str] = ()) -> list[str]:
    """Split text into the units that are rendered and cached, so that the first plays early."""
    found, text = [], plain(text)
    if spared := {word for each in as_written for word in re.findall(r"\w+", plain(each))}:
        text = re.sub(r"\w+", lambda word: AS_WRITTEN * (word[0] in spared) + word[0], text)
    for sentence in _SENTENCE_END.split(text):
        if len(sentence) > MAX_SENTENCE:
            found += textwrap.wrap(sentence, MAX_SENTENCE)
        elif sentence:
            found.append(sentence)
    return found


def split_first_clause(sentence: str) -> tuple[str, ...]:
    """A short first clause and the rest, or the sentence alone if it has none."""
    match = _FIRST_CLAUSE.fullmatch(sentence)
    return match.groups() if match else (sentence,)
