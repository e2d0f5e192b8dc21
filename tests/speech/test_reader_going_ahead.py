"""An utterance that goes ahead, through a reader that can only drop its whole queue."""

from types import SimpleNamespace

import pytest

from companion.speech import Utterance, VoiceSettings
from companion.speech.engines import reader
from tests import needs
from tests.sink import RATE
from tests.speech.test_going_ahead import FACE, NEWS, assert_cut_by_the_face_then_whole
from tests.speech.test_reader import Backend

NEWS_SECONDS = 4.6  # as the reader estimates it
OTHER_FACE = Utterance("Deux.", "fr", ahead=True)
PROMPT = Utterance("À Ben de lancer le premier dé, ou de demander de l'aide.", "fr")
STOP = "stop"


class Clocked:
    """A reader's stand-in, on a clock that the test moves."""

    def __init__(self):
        self.now = 0.0
        self.backend = Backend()
        self.reader = reader.Reader(self.backend, None, bare=False)
        self._number = 0

    def say(self, *utterances):
        for utterance in utterances:
            self._number += 1
            self.reader.say(self._number, utterance, VoiceSettings())

    def wait(self, seconds):
        for _ in range(round(seconds / 0.02)):
            self.now += 0.02
            self.reader.follow()

    def take(self):
        """What was spoken, and the stops, since the last call."""
        calls, self.backend.calls = self.backend.calls, []
        return [call[-1] for call in calls if call[0] != "braille"]


@pytest.fixture
def ear(monkeypatch):
    ear = Clocked()
    monkeypatch.setattr(reader, "time", SimpleNamespace(monotonic=lambda: ear.now))
    return ear


def test_the_reader_is_stopped_for_the_face_and_given_the_rest_again(ear):
    ear.say(NEWS, PROMPT)
    ear.wait(1)
    ear.say(FACE)
    assert ear.backend.calls[-1] == ("braille", f"{FACE.text} {NEWS.text} {PROMPT.text}")
    assert ear.take()[2:] == [STOP, FACE.text, NEWS.text, PROMPT.text]
    ear.wait(2)
    assert ear.reader.numbers() == [1, 2]


def test_a_stale_prompt_is_neither_left_before_the_face_nor_sent_again(ear):
    ear.say(PROMPT, NEWS, PROMPT)
    ear.reader.cut(spare_kept=True)
    ear.say(FACE)
    assert ear.backend.calls[-1] == ("braille", f"{FACE.text} {NEWS.text}")
    assert ear.take()[3:] == [STOP, FACE.text, NEWS.text]


@pytest.mark.parametrize(("late", "again"), [(0.8, [NEWS.text]), (1.2, [])])
def test_news_is_repeated_if_it_should_only_just_have_ended(ear, late, again):
    ear.say(NEWS, PROMPT)
    ear.wait(NEWS_SECONDS + late)
    ear.reader.cut(spare_kept=True)
    ear.say(FACE)
    assert ear.take()[2:] == [STOP, FACE.text, *again]


def test_news_is_repeated_twice_then_left_to_finish_and_no_face_is_lost(ear):
    ear.say(NEWS)
    for _ in range(2):
        ear.wait(2)
        ear.say(FACE)
    assert ear.take() == [NEWS.text, *[STOP, FACE.text, NEWS.text] * 2]
    ear.wait(2)
    ear.say(OTHER_FACE)
    assert ear.backend.calls == [("braille", f"{OTHER_FACE.text} {NEWS.text}")]
    ear.wait(NEWS_SECONDS - 1)
    assert (ear.take(), ear.reader.numbers()) == ([], [4, 1])
    ear.wait(1)
    assert ear.take() == [OTHER_FACE.text]


def test_a_prompt_is_repeated_twice_then_dropped(ear):
    ear.say(PROMPT)
    for _ in range(3):
        ear.wait(2)
        ear.say(FACE)
    assert ear.take() == [PROMPT.text, *[STOP, FACE.text, PROMPT.text] * 2, STOP, FACE.text]


def test_a_face_waits_for_another_and_news_not_yet_begun_does_not_count_as_cut(ear):
    ear.say(NEWS, FACE)
    ear.take()
    for _ in range(4):
        ear.say(OTHER_FACE)
        ear.reader.cut(spare_kept=True)
        assert ear.take() == []
        ear.wait(1.14 if ear.now == 0 else 1.0)  # the face before it, and its margin
        assert ear.take() == [STOP, OTHER_FACE.text, NEWS.text]


def test_faces_alone_follow_each_other_without_a_stop(ear):
    ear.say(FACE, OTHER_FACE)
    assert ear.take() == [FACE.text, OTHER_FACE.text]


def test_a_hush_drops_a_waiting_face(ear):
    ear.say(NEWS, FACE, OTHER_FACE)
    ear.take()
    ear.reader.cut(spare_kept=False)
    ear.wait(2)
    assert (ear.take(), ear.reader.numbers()) == ([STOP], [])


def test_speech_dispatcher_says_the_face_then_the_news_whole(sink, start, recorder, in_child):
    needs.package("prism")
    in_child("from companion.speech.process import speaker; speaker.START_SECONDS = 30")
    with sink.speech_dispatcher():
        driven = start("reader", volume=50)  # its full volume is twice eSpeak's own
        driven.hear(recorder, Utterance("Oui.", "fr"))  # its first word is slow to come
        mark = recorder.mark()
        driven.voice.say(NEWS)
        driven.voice.say(PROMPT)
        first = recorder.wait_for_sound(mark)
        driven.until(lambda: recorder.mark() > first + RATE // 2, "the first words")
        asked = recorder.mark() - first
        driven.voice.drop_stale()
        driven.hear(recorder, FACE)
        assert_cut_by_the_face_then_whole(recorder.wait_for_silence(mark, 1), asked)
        assert driven.notices == []
