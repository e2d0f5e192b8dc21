"""Real speech, recorded from a null sink."""

import numpy as np
import pytest

from companion.speech import Earcon, Utterance, Voice, VoiceSettings, earcons, open_voice
from companion.speech.audio import SAMPLE_RATE
from tests.sink import RATE
from tests.speech.likeness import says

LONG = Utterance("This goes on for much longer than any test would wait. " * 40, "en")


def test_each_utterance_is_spoken_in_its_own_language(start, recorder):
    driven = start()
    french = driven.hear(recorder, Utterance("Case 17.", "fr"))
    english = driven.hear(recorder, Utterance("Square 17.", "en"))
    assert says(french, "Case 17.", "fr")
    assert says(english, "Square 17.", "en")
    assert not says(french, "Case 17.", "en")
    assert not says(english, "Square 17.", "fr")
    assert driven.notices == []
    assert driven.voice.voices("fr")[0].id == "roa/fr"
    assert driven.voice.voices("de") == []


def test_hush_cuts_everything_and_the_next_words_follow(start, recorder):
    driven = start()
    driven.voice.say(LONG)
    driven.voice.say(Utterance("News.", "en", keep=True))
    assert driven.voice.busy
    recorder.wait_for_sound(0)
    driven.voice.hush()
    assert not driven.voice.busy
    assert len(recorder.wait_for_silence(0, 0.4)) < 20 * RATE
    assert says(driven.hear(recorder, Utterance("Trop loin.", "fr")), "Trop loin.", "fr")


def test_a_stale_prompt_is_dropped_and_news_is_kept(start, recorder):
    driven = start()
    driven.voice.say(Utterance("Trop loin.", "fr", keep=True))
    driven.voice.say(LONG)
    recorder.wait_for_sound(0)
    driven.voice.drop_stale()
    driven.hear(recorder, Utterance("Case 12.", "fr"))
    assert says(recorder.wait_for_silence(0), "Trop loin. Case 12.", "fr")


def test_a_prepared_sentence_plays_while_the_engine_is_busy(start, recorder, in_child, tmp_path):
    in_child(
        "import pathlib, time\n"
        "from companion.speech.engines import espeak\n"
        "from companion.speech.process import speaker\n"
        "speaker.JOB_SECONDS = 60\n"
        "def respell(text, _):\n"
        "    if text == 'Slow.':\n"
        f"        pathlib.Path('{tmp_path}/busy').touch()\n"
        "        time.sleep(60)\n"
        "    return text\n"
        "espeak.respell = respell\n"
    )
    driven = start()
    words = Utterance("Case 17.", "fr")
    driven.voice.prepare([words, Utterance("Slow.", "en")])
    driven.until((tmp_path / "busy").exists, "the engine to be busy")
    assert len(recorder.audible(0)) == 0
    assert says(driven.hear(recorder, words), words.text, "fr")


def test_settings_change_rate_and_volume(start, recorder):
    driven = start()
    words = Utterance("Case 17.", "fr")
    normal = driven.hear(recorder, words)
    driven.voice.configure(VoiceSettings(rate=9000, volume=30, voices={"fr": "gone"}))
    changed = driven.hear(recorder, words)
    assert len(changed) < 0.7 * len(normal)
    assert 0.15 < np.abs(changed).max() / np.abs(normal).max() < 0.45


def test_an_earcon_plays_alone_at_its_own_volume(start, recorder):
    driven = start(volume=0, earcon_volume=50)
    heard = driven.hear(recorder, Utterance("", "fr", Earcon.BUST))
    expected = np.array(earcons.sound(Earcon.BUST))
    assert len(heard) / RATE > 0.98 * len(expected) / SAMPLE_RATE
    assert np.abs(heard).max() == pytest.approx(np.abs(expected).max() / 2, rel=0.2)


def test_close_can_wait_for_the_last_word(start, recorder):
    voice = start().voice
    voice.say(Utterance("Goodbye.", "en"))
    voice.close(wait=True)
    assert says(recorder.wait_for_silence(0), "Goodbye.", "en")
    voice.say(LONG)
    assert (voice.busy, voice.poll(), voice.pid) == (False, [], None)


def test_odd_text_does_not_upset_the_voice(start, recorder):
    driven = start(rate=450)
    pid = driven.voice.pid
    for text in ["", " ", "...", "\0", "\ud800", "\x019000S", "🐢"]:
        driven.voice.say(Utterance(text, "fr"))
    driven.until_done()
    assert len(recorder.wait_for_silence(0))
    assert (driven.notices, driven.voice.pid) == ([], pid)


def test_off_is_silent():
    voice = open_voice("off", VoiceSettings())
    voice.say(LONG)
    assert isinstance(voice, Voice)
    assert (voice.busy, voice.poll(), voice.voices("en")) == (False, [], [])
