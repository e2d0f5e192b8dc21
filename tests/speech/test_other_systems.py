"""pyttsx3's real Windows and macOS drivers, over imitations of the systems beneath them."""

import io
import os
import signal
import struct
import sys
import tempfile
import wave
from functools import partial
from pathlib import Path
from types import SimpleNamespace as Space

import numpy as np
import pytest

from companion.speech import Utterance, VoiceSettings
from companion.speech.audio import SAMPLE_RATE, decode
from companion.speech.engines import native
from companion.speech.engines.native import MacSpeech, Sapi, Scratch
from companion.speech.process.renderer import Renderer
from tests.speech.hearing import system_espeak

TONE = (8000 * np.cos(np.arange(2205) / 10)).astype(np.int16)


def wav(samples, rate=SAMPLE_RATE, channels=1):
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes(np.repeat(samples, channels).tobytes())
    return data.getvalue()


def aiff(samples, codec=b"twos"):
    """As Core Audio writes it, with a filler chunk before the sound."""

    def chunk(name, body):
        return name + struct.pack(">I", len(body)) + body

    sound = {b"sowt": samples.astype("<i2"), b"fl32": (samples / 32768).astype(">f4")}.get(
        codec, samples.astype(">i2")
    )
    rate = struct.pack(">HQ", 16383 + 14, SAMPLE_RATE << 49)  # an 80-bit float
    common = struct.pack(">hIh", 1, len(samples), 8 * sound.itemsize) + rate
    head = b"AIFF" + chunk(b"COMM", common)
    if codec:
        version = chunk(b"FVER", struct.pack(">I", 0xA2805140))
        head = b"AIFC" + version + chunk(b"COMM", common + codec + b"\x0bLinear PCM.")
    body = chunk(b"FLLR", bytes(3900)) + chunk(b"SSND", bytes(8) + sound.tobytes())
    return chunk(b"FORM", head + body)


@pytest.mark.parametrize("codec", [None, b"NONE", b"twos", b"sowt", b"fl32"])
def test_aiff_is_decoded(codec):
    assert np.abs(np.array(decode(aiff(TONE, codec)))[: len(TONE)] - TONE).max() <= 1


def test_another_rate_and_layout_is_converted():
    assert len(decode(wav(TONE, 44100, channels=2))) == pytest.approx(len(TONE) / 2, abs=2)


@pytest.mark.parametrize("data", [b"", b"FORM", aiff(TONE)[:40], aiff(TONE[:0]), wav(TONE[:0])])
def test_an_empty_or_broken_file_is_an_empty_clip(data):
    assert not any(decode(data))


@pytest.fixture
def system(monkeypatch, tmp_path):
    """Installs imitation modules, and forgets the drivers that were bound to them."""
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))

    def install(modules):
        for name, module in modules.items():
            monkeypatch.setitem(sys.modules, name, module)

    yield install
    for driver in ("sapi5", "nsss"):
        sys.modules.pop(f"pyttsx3.drivers.{driver}", None)


def token(name, language):
    return Space(Id=name, GetDescription=name.title, GetAttribute={"Language": language}.get)


def windows(system, *tokens):
    spoken = []
    voice = Space(Voice=tokens[0], AudioOutputStream=None, GetVoices=lambda: tokens)
    stream = Space(close=lambda: None, Open=lambda path, _: setattr(stream, "path", Path(path)))

    def speak(text):
        spoken.append((text, voice.Voice.Id, voice.Rate))
        voice.AudioOutputStream.path.write_bytes(wav(TONE))

    voice.Speak = speak
    objects = {"SAPI.SPVoice": voice, "SAPI.SPFileStream": stream}
    client = Space(CreateObject=objects.get, GetEvents=lambda *_: None)
    system(
        {
            "comtypes": Space(client=client),
            "comtypes.client": client,
            "comtypes.gen": Space(SpeechLib=Space(SSFMCreateForWrite=3)),
            "pythoncom": Space(PumpWaitingMessages=lambda: None),
        }
    )
    return spoken


def started(engine_class):
    scratch = Scratch(on_create=lambda: None)
    renderer = Renderer([lambda: engine_class(scratch), system_espeak])
    renderer.start()
    return renderer


def test_windows_speaks_again_and_again_without_respelling(system, tmp_path):
    tokens = token("zira", "409;9"), token("odd", None), token("hortense", "40C")
    spoken = windows(system, *tokens, token("hazel", "809"))
    renderer = started(Sapi)
    assert list(renderer.render("1 carte.", "fr", VoiceSettings())) == list(TONE)
    renderer.render("1 card.", "en", VoiceSettings(rate=450))
    renderer.render("2 cards.", "en", VoiceSettings(rate=80, voices={"en": "hazel"}))
    assert spoken == [
        ("1 carte.", "hortense", 1),
        ("1 card.", "zira", 10),
        ("2 cards.", "hazel", -6),
    ]
    assert list(tmp_path.glob("*/*")) == []


def test_windows_without_a_french_voice_speaks_french_through_espeak(system):
    spoken = windows(system, token("zira", "409"))
    renderer = started(Sapi)
    assert len(renderer.render("Case 17.", "fr", VoiceSettings())) > SAMPLE_RATE / 2
    assert spoken == []
    assert [renderer.voices[language][0].id for language in ("fr", "en")] == ["roa/fr", "zira"]


def mac(system, files):
    """`files` is what the synthesiser writes, in turn; None never finishes."""
    locales = {
        "com.apple.speech.synthesis.voice.Albert": "en_US",
        "com.apple.voice.compact.en-US.Samantha": "en_US",
        "com.apple.voice.compact.fr-CA.Amelie": "fr_CA",
        "com.apple.voice.compact.fr-FR.Thomas": "fr_FR",
    }
    state, pending = {"voice": "the default"}, []

    class NSObject:
        alloc = classmethod(lambda cls: cls())

        def init(self):
            return self

    def run_loop(_):
        if pending and (data := files.pop(0)) is not None:
            Path(pending.pop()).write_bytes(data)
            state["delegate"].speechSynthesizer_didFinishSpeaking_(None, True)
        pending.clear()

    synthesiser = Space(startSpeakingString_toURL_=lambda _, url: pending.append(url))
    for name in ("delegate", "voice", "rate", "volume"):
        setattr(synthesiser, name, partial(state.get, name))
        setattr(synthesiser, f"set{name.title()}_", partial(state.__setitem__, name))
    speech = Space(
        alloc=lambda: Space(initWithVoice_=lambda _: synthesiser),
        availableVoices=locales.keys,
        attributesForVoice_=lambda v: {"VoiceIdentifier": v, "VoiceLocaleIdentifier": locales[v]},
    )
    foundation = Space(
        NSObject=NSObject,
        NSURL=Space(fileURLWithPath_=str),
        NSDate=Space(dateWithTimeIntervalSinceNow_=float),
        NSRunLoop=Space(currentRunLoop=lambda: Space(runUntilDate_=run_loop)),
        NSDefaultRunLoopMode=None,
        NSTimer=None,
    )
    helper = Space(PyObjCAppHelperRunLoopStopper=NSObject)
    system(
        {
            "objc": Space(python_method=lambda method: method, super=super),
            "AppKit": Space(NSSpeechSynthesizer=speech),
            "Foundation": foundation,
            "PyObjCTools": Space(AppHelper=helper),
            "PyObjCTools.AppHelper": helper,
        }
    )
    return state


def test_macos_tries_again_after_an_empty_file(system, tmp_path):
    state = mac(system, [aiff(TONE[:0]), aiff(TONE)])
    renderer = started(MacSpeech)
    assert list(renderer.render("Oui.", "fr", VoiceSettings(rate=200))) == list(TONE)
    assert (state["voice"].rpartition(".")[2], state["rate"]) == ("Thomas", 200)
    assert renderer.voices["en"][0].id.endswith("Samantha")
    assert list(tmp_path.glob("*/*")) == []


@pytest.mark.parametrize("files", [[b"", b""], [None]])
def test_macos_falls_back_on_espeak_when_it_gives_nothing(system, monkeypatch, files):
    monkeypatch.setattr(native, "MAC_SECONDS", 0.05)
    mac(system, list(files))
    assert len(started(MacSpeech).render("Case 17.", "fr", VoiceSettings())) > SAMPLE_RATE / 2


def test_the_file_of_a_process_killed_in_mid_sentence_is_removed(
    start, in_child, tmp_path, monkeypatch
):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    in_child(
        "import time\n"
        "from companion.speech.process import speaker\n"
        "def render(self, item):\n"
        "    with self._scratch.file('sentence.wav') as path:\n"
        "        path.touch()\n"
        "        time.sleep(60)\n"
        "speaker.Speaker._render = render\n"
    )
    driven = start()
    driven.voice.say(Utterance("Oui.", "fr"))
    driven.until(lambda: list(tmp_path.glob("mahe-voice-*/*")), "the file")
    driven.until(lambda: getattr(driven.voice._pipes.status, "scratch", None), "the report")
    os.kill(driven.voice.pid, signal.SIGKILL)
    driven.until(lambda: not list(tmp_path.glob("mahe-voice-*")), "its removal")
    assert [path.name for path in tmp_path.iterdir()] == ["site"]
