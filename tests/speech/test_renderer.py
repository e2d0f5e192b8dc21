from array import array

from companion.speech import VoiceInfo, VoiceSettings
from companion.speech.process.renderer import MAX_FAILURES, Renderer

SETTINGS = VoiceSettings()


class Engine:
    def __init__(self, sample, voices=("first", "second")):
        self.sample = sample
        self.ids = voices
        self.asked = []

    def voices(self, language):
        return [VoiceInfo(voice, voice) for voice in self.ids]

    def render(self, sentence, language, voice, rate):
        self.asked.append((sentence, voice, rate))
        return array("h", [0, 0, *[self.sample] * 100, 0])


def started(*engines):
    made = Renderer([lambda engine=engine: engine for engine in engines])
    made.start()
    return made


def test_a_sentence_is_rendered_once_for_each_voice_and_rate():
    engine = Engine(500)
    cache = started(engine)
    for settings in [SETTINGS, VoiceSettings(rate=300), VoiceSettings(voices={"fr": "second"})] * 2:
        assert list(cache.render("Oui.", "fr", settings)) == [500] * 100
    assert engine.asked == [("Oui.", "first", 175), ("Oui.", "first", 300), ("Oui.", "second", 175)]


def test_the_cache_forgets_what_was_used_longest_ago(monkeypatch):
    monkeypatch.setattr("companion.speech.cache.CACHE_FRAMES", 250)
    cache = started(Engine(500))
    for sentence in "abac":
        cache.render(sentence, "fr", SETTINGS)
    assert [s for s in "abc" if cache.cached(s, "fr", SETTINGS)] == ["a", "c"]


def test_an_engine_that_stays_mute_is_stood_in_for_and_then_passed_over():
    mute = Engine(0)
    cache = started(mute, Engine(700))
    for number in range(10):
        assert cache.render(f"Case {number}.", "fr", SETTINGS)[0] == 700
    assert len(mute.asked) == MAX_FAILURES
    assert not cache.failed


def test_when_every_engine_stays_mute_that_is_a_failure():
    cache = started(Engine(0))
    cache.render("…", "fr", SETTINGS)
    assert not cache.failed
    for number in range(MAX_FAILURES):
        cache.render(f"Case {number}.", "fr", SETTINGS)
    assert cache.failed
