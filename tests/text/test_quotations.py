"""What the manual quotes in bold, and what one message names of another, is in the catalogues."""

import re
from functools import cache

import pytest

from companion.text.words import LANGUAGES
from tests.test_docs import PAGES
from tests.text.test_catalogues import SUBJECTS, messages, wording

NAMING = {
    "en": r"\b(?:[Tt]ap|[Cc]hoose|[Uu]se|[Uu]nder|then|or) ([A-Z][a-z][^.,:;?!]*)",
    "fr": r"\b(?:[Tt]ouche|[Cc]hoisis|[Cc]hoisissez|[Dd]ans|[Ss]ous) ([A-ZÉ][a-zéè][^.,:;?!]*)",
}
NOT_ENTRIES = (
    "Chrome",
    "Edge",
    "Firefox",
    "Excel",
    "Mahé",
    "Windows",
    "Linux",
    "Escape",
    "Backspace",
)


def plain(text):
    return " ".join(text.replace("’", "'").split())


@cache
def wordings(language):
    return {
        plain(wording(pattern, variant))
        for subject in SUBJECTS
        for message in messages(language, subject).values()
        for pattern in (message.value, *(each.value for each in message.attributes))
        for variant in range(6)
    } - {""}


def is_quoted(text, language):
    """Whether a message, or a sentence of one, begins so."""
    text = plain(text).rstrip(" .…")
    return any(each.startswith(text) or f". {text}" in each for each in wordings(language))


def names_an_entry(text, language):
    """Whether these words, which may run on, begin with a short message or are its beginning."""
    labels = (each for each in wordings(language) if not each.endswith((".", "?", "!")))
    text = plain(text)
    return any(f"{text} ".startswith(f"{each} ") or each.startswith(text) for each in labels)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: f"{page.parent.name}/{page.name}")
def test_the_manual_quotes_real_messages(page):
    language = "fr" if page.parent.name == "fr" else "en"
    quoted = re.findall(r"(?s)\*\*(.+?)\*\*", page.read_text("utf-8"))
    assert [text for text in quoted if not is_quoted(text, language)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_messages_name_real_entries(language):
    named = {name for text in wordings(language) for name in re.findall(NAMING[language], text)}
    named = {name for name in named if not name.startswith(NOT_ENTRIES)}
    assert len(named) > 10
    assert sorted(name for name in named if not names_an_entry(name, language)) == []


def test_a_wrong_quotation_would_be_noticed():
    assert is_quoted("Resume a game", "en") and not is_quoted("Resume the game", "en")
    assert names_an_entry("Save a copy before", "en") and not names_an_entry("Keep a copy", "en")
