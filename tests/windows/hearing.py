"""Telling what Windows has said."""

from companion.speech.french.respelling import respell
from tests.sink import wait_for
from tests.speech.likeness import says
from tests.windows.wine import PATIENCE


def first_sound(recorder, mark):
    wait_for(lambda: len(recorder.audible(mark)), "sound", PATIENCE)
    return recorder.audible(mark)[0]


def heard(recorder, mark, text, language):
    """Whether all the sound since a mark is this text. A busy machine may leave long gaps."""
    first_sound(recorder, mark)
    spoken = respell(text, language)
    return any(says(recorder.wait_for_silence(mark, gap), spoken, language) for gap in (1, 8))
