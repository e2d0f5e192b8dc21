"""The voice comes back, and the application never waits for it."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from companion.speech import Notice, Utterance, supervisor
from companion.speech.process import pipes
from tests.sink import wait_for
from tests.speech.likeness import says

PROMPT = Utterance("Case 12.", "fr")
NEWS = Utterance("Trop loin.", "fr", keep=True)


def gone(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].startswith("Z")
    except OSError:
        return True


def test_no_device_is_reported_once_and_sound_comes_when_one_does(sink, start):
    sink.stop()
    driven = start()
    driven.voice.say(NEWS)
    driven.until_notice(Notice.NO_DEVICE)
    driven.until_done()
    sink.start()
    with sink.recording() as recorder:
        driven.until_notice(Notice.RECOVERED)
        driven.hear(recorder, PROMPT)
        assert says(recorder.wait_for_silence(0), PROMPT.text, "fr")
    assert driven.notices == [Notice.NO_DEVICE, Notice.RECOVERED]


def test_the_device_goes_away_in_mid_sentence_and_comes_back(sink, start):
    driven = start()
    with sink.recording() as recorder:
        driven.voice.say(Utterance("Une phrase sans fin. " * 100, "fr"))
        recorder.wait_for_sound(0)
    sink.stop()
    driven.until_notice(Notice.NO_DEVICE)
    driven.until_done()
    sink.start()
    driven.until_notice(Notice.RECOVERED)
    with sink.recording() as recorder:
        assert says(driven.hear(recorder, PROMPT), PROMPT.text, "fr")
    assert driven.notices == [Notice.NO_DEVICE, Notice.RECOVERED]


def test_a_sound_server_that_does_not_answer_is_no_device(sink, start, in_child):
    in_child("from companion.speech.process import device; device.FIRST_OPEN_SECONDS = 0.1")
    sink.signal(signal.SIGSTOP)
    driven = start()
    driven.voice.say(PROMPT)
    driven.until_notice(Notice.NO_DEVICE)
    driven.until_done()
    sink.signal(signal.SIGCONT)
    driven.until_notice(Notice.RECOVERED)
    assert driven.notices == [Notice.NO_DEVICE, Notice.RECOVERED]


def test_a_killed_process_is_replaced_with_the_same_settings(start, recorder):
    driven = start(rate=250)
    driven.until_ready()
    os.kill(driven.voice.pid, signal.SIGKILL)
    driven.until_notice(Notice.RECOVERED)
    assert says(driven.hear(recorder, PROMPT), PROMPT.text, "fr", rate=250)
    assert driven.notices == [Notice.RECOVERED]


@pytest.mark.parametrize("as_on_windows", [False, True])
def test_a_frozen_process_blocks_nothing_and_news_survives_it(
    start, recorder, monkeypatch, as_on_windows
):
    monkeypatch.setattr(pipes, "_WRITE_IN_THREAD", as_on_windows)
    driven = start()
    driven.until_ready()
    frozen = driven.voice.pid
    os.kill(frozen, signal.SIGSTOP)
    driven.voice.say(NEWS)
    for _ in range(50):  # far more than a pipe holds
        driven.voice.say(Utterance("À qui le tour ? " * 1000, "fr"))
    with monkeypatch.context() as impatient:
        impatient.setattr(supervisor, "STALL_SECONDS", 0.2)
        driven.until(lambda: driven.voice.pid != frozen, "a new process")
    driven.until_notice(Notice.RECOVERED)
    driven.until_done()
    assert says(recorder.wait_for_silence(0), NEWS.text, "fr")
    assert driven.notices == [Notice.RECOVERED]
    assert wait_for(lambda: gone(frozen), "the frozen process to end")


HANGING = """
import os, threading, time
from companion.speech.engines import espeak
from companion.speech.process import speaker

def once_ready(self, work=speaker.Speaker.work):
    while not self.device.present:
        time.sleep(0.01)
    work(self)

if os.path.exists({flag!r}):
    speaker.Speaker.work = once_ready
    speaker.JOB_SECONDS = 0.3
    espeak.Espeak.render = lambda *_: threading.Event().wait()
"""


def test_a_hanging_engine_is_replaced_and_sound_is_back_only_once_it_is(
    start, recorder, in_child, tmp_path, monkeypatch
):
    monkeypatch.setattr(supervisor, "RESTART_DELAYS", (0.0, 0.1))
    (flag := tmp_path / "hanging").touch()
    in_child(HANGING.format(flag=str(flag)))
    driven, tried = start(), set()

    def tried_four():
        tried.add(driven.voice.pid)
        driven.voice.say(PROMPT)
        return len(tried - {None}) == 4

    driven.until(tried_four, "four processes")
    assert driven.notices == [Notice.NO_ENGINE]
    driven.voice.hush()
    flag.unlink()
    driven.until_notice(Notice.RECOVERED)
    assert says(driven.hear(recorder, PROMPT), PROMPT.text, "fr")
    assert driven.notices == [Notice.NO_ENGINE, Notice.RECOVERED]


def test_an_engine_that_loads_but_is_mute_is_reported_unasked(start, in_child):
    in_child("from companion.speech.engines import espeak; espeak.Espeak._collect = lambda *_: 0")
    driven = start()
    driven.until_notice(Notice.NO_ENGINE)
    assert driven.notices == [Notice.NO_ENGINE]


def test_a_python_file_in_the_working_folder_does_not_reach_the_voice(
    start, recorder, tmp_path, monkeypatch
):
    (tmp_path / "pickle.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)  # as `python -m` does
    driven = start()
    assert says(driven.hear(recorder, PROMPT), PROMPT.text, "fr")
    assert driven.notices == []


def test_a_process_that_cannot_start_is_reported_and_tried_again(start, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(sys, "executable", "/no/such/python")
        driven = start()
        driven.voice.say(NEWS)
        driven.until_notice(Notice.NO_ENGINE)
        assert not driven.voice.busy
    driven.until_notice(Notice.RECOVERED)
    assert driven.notices == [Notice.NO_ENGINE, Notice.RECOVERED]


APPLICATION = """
import sys, time
from companion.speech import Utterance, VoiceSettings, open_voice
voice = open_voice("system", VoiceSettings())
voice.say(Utterance("On and on. " * 200, "en"))
try:
    print(voice.pid, *{"numpy", "pyttsx3", "miniaudio", "prism"} & set(sys.modules), flush=True)
    time.sleep(60)
except KeyboardInterrupt:
    pass
"""


@pytest.mark.parametrize("ending", ["SIGKILL", "SIGHUP", "SIGINT"])
def test_the_voice_ends_with_the_application_and_leaves_nothing(sink, recorder, tmp_path, ending):
    application = subprocess.Popen(
        [sys.executable, "-c", APPLICATION],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        start_new_session=True,
    )
    pid, *heavy_imports = application.stdout.readline().split()
    recorder.wait_for_sound(0)
    os.killpg(application.pid, signal.Signals[ending])  # as a terminal does
    printed, _ = application.communicate(timeout=30)
    wait_for(lambda: gone(int(pid)), "the voice process to end")
    assert (printed, heavy_imports, list(tmp_path.iterdir())) == (b"", [], [])
