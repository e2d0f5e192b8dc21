import ast
import re

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse

from companion.dialogue.listener import notice_topic
from companion.editions import EDITIONS
from companion.input.lines import read_line
from companion.speech import Notice
from companion.text.words import CATALOGUES, LANGUAGES, Words, catalogue_texts
from devices.link import LinkChange
from sticker_codes import Problem as StickerProblem
from tests.speech.hearing import phonemes

SUBJECTS = sorted({path.stem for folder in CATALOGUES for path in folder.glob("*/*.ftl")})
SOURCE = sorted(EDITIONS["mahe"].folder.parents[1].rglob("*.py"))
# Printed or matched, never spoken.
UNSPOKEN = re.compile(
    r"cli-(command|option)-|\w+-flag-|word-(command-|locale)|\w+-footer$|\w+-screen-|web-early-"
)
# Formats, folders and themes.
NO_MESSAGE = re.compile(
    r"mahe-(companion|journal|register|group|preset|progress|calibration-draft|trace|archive|dark|light)"
    r"|settings-broken|group-gone|pupil-gone|erase-player"
)


def messages(language, subject):
    body = parse("\n".join(catalogue_texts(language, subject))).body
    assert not [entry.content for entry in body if isinstance(entry, ftl.Junk)]
    found = [entry for entry in body if isinstance(entry, ftl.Message)]
    assert len({entry.id.name for entry in found}) == len(found)
    return {entry.id.name: entry for entry in found}


def wording(pattern, variant):
    """One of a pattern's wordings, with 3 for every variable."""
    text = ""
    for element in pattern.elements:
        expression = getattr(element, "expression", None)
        if isinstance(element, ftl.TextElement):
            text += element.value
        elif isinstance(expression, ftl.SelectExpression):
            text += wording(expression.variants[variant % len(expression.variants)].value, variant)
        else:
            text += expression.value if isinstance(expression, ftl.StringLiteral) else "3"
    return text


def spoken_wordings(message):
    attributes = {each.id.name: each.value for each in message.attributes}
    patterns = [attributes["spoken"]] if "spoken" in attributes else [message.value]
    patterns += [
        attributes[level] for level in ("brief", "short", "teaching") if level in attributes
    ]
    return {wording(pattern, variant) for pattern in patterns for variant in range(6)}


@pytest.mark.parametrize("subject", SUBJECTS)
def test_the_languages_have_the_same_messages(subject):
    def outline(language):
        return {
            name: {each.id.name for each in message.attributes} - {"spoken"}
            for name, message in messages(language, subject).items()
        }

    assert outline("fr") == outline("en")
    assert all(name.partition("-")[0] == subject for name in outline("en"))


@pytest.mark.parametrize("subject", SUBJECTS)
def test_no_french_slips_into_english(subject):
    said = [
        text
        for name, message in messages("fr", subject).items()
        if not UNSPOKEN.match(name)
        for text in spoken_wordings(message)
    ]
    if "(en)" in phonemes(". ".join(said), "fr"):
        assert [text for text in said if "(en)" in phonemes(text, "fr")] == []


def test_an_english_word_would_be_noticed():
    assert "(en)" in phonemes("Le meeting de football.", "fr")


def test_every_message_that_the_code_names_exists():
    name = re.compile(rf"({'|'.join(SUBJECTS)})-[a-z0-9_-]*[a-z0-9]")
    named = {
        node.value
        for path in SOURCE
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and name.fullmatch(str(node.value))
        if not NO_MESSAGE.fullmatch(node.value)
    }
    assert len(named) > 500
    assert sorted(topic for topic in named if not Words("en").has(topic)) == []


def test_every_reason_from_a_lower_layer_has_words():
    topics = [notice_topic(notice) for notice in Notice]
    topics += [f"sticker-{problem}" for problem in StickerProblem]
    topics += [f"board-{change.value}" for change in LinkChange]
    assert [topic for topic in topics if not Words("en").has(topic)] == []


def test_no_typed_word_means_two_things():
    for language in LANGUAGES:
        for name in messages(language, "word"):
            if name.startswith("word-command-"):
                for word in Words(language).text(name).split(","):
                    assert read_line(word.upper()).is_only(name.removeprefix("word-command-"))
