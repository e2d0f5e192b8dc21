"""Screen-reader output: against a real speech-dispatcher, and a stand-in for the readers."""

import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from companion.speech import (
    Earcon,
    Notice,
    Utterance,
    VoiceSettings,
    detection,
    screen_reader_running,
)
from companion.speech.engines.reader import Reader, find_reader
from tests import needs
from tests.sink import RATE, end, wait_for
from tests.speech.likeness import says

WORDS = Utterance("Case 17.", "fr")


def test_speech_dispatcher_speaks_stops_and_is_replaced_when_it_goes(
    sink, start, recorder, in_child
):
    needs.package("prism")
    # Our own engine says another word, so the recording shows who spoke.
    in_child(
        "from companion.speech.engines import espeak\n"
        "from companion.speech.process import speaker\n"
        "speaker.START_SECONDS = 30\n"
        "espeak.respell = lambda *_: 'Trop loin.'\n"
    )
    with sink.speech_dispatcher():
        driven = start("reader", volume=50)  # its full volume is twice eSpeak's own
        driven.hear(recorder, WORDS, Utterance("À Ben.", "fr"))
        wait_for(lambda: says(recorder.wait_for_silence(0), "Case 17. À Ben.", "fr"), "both")

        mark = recorder.mark()
        for _ in range(20):
            driven.voice.say(Utterance("This goes on and on and on.", "en"))
        recorder.wait_for_sound(mark)
        driven.voice.hush()
        assert len(recorder.wait_for_silence(mark, 0.6)) < 20 * RATE

        assert len(driven.hear(recorder, Utterance("", "fr", Earcon.DIE)))
        assert driven.notices == []
    driven.voice.configure(VoiceSettings())
    assert says(driven.hear(recorder, WORDS), "Trop loin.", "fr")
    assert driven.notices == [Notice.READER_UNAVAILABLE]


@pytest.mark.parametrize("machine", ["", "import sys; sys.modules['prism'] = None"])
def test_with_no_reader_or_no_extra_our_own_voice_speaks(start, recorder, in_child, machine):
    in_child(machine)
    driven = start("reader")
    assert says(driven.hear(recorder, WORDS), WORDS.text, "fr")
    assert driven.notices == [Notice.READER_UNAVAILABLE]


def test_a_reader_that_crashes_the_process_is_given_up(start, recorder, in_child):
    in_child(
        "import os\nfrom companion.speech.engines import reader\n"
        "reader.find_reader = lambda: os._exit(1)\n"
    )
    driven = start("reader")
    driven.until_notice(Notice.RECOVERED)
    assert driven.notices == [Notice.READER_UNAVAILABLE, Notice.RECOVERED]
    assert says(driven.hear(recorder, WORDS), WORDS.text, "fr")


class Backend:
    def __init__(self, running=True):
        self.calls = []
        self.features = SimpleNamespace(
            is_supported_at_runtime=running, supports_braille=True, supports_stop=True
        )

    def speak(self, text, interrupt):
        self.calls.append(("speak", text))

    def braille(self, text):
        self.calls.append(("braille", text))

    def stop(self):
        self.calls.append(("stop",))


def test_braille_shows_news_and_prompt_together_and_nothing_is_respelled():
    backend = Backend()
    reader = Reader(backend, None, bare=False)
    reader.say(1, Utterance("Sur le dos de <Ben>.", "fr"), VoiceSettings())
    reader.say(2, Utterance("À Ana.", "fr"), VoiceSettings())
    assert backend.calls[0] == ("speak", "Sur le dos de (Ben).")
    assert backend.calls[-1] == ("braille", "Sur le dos de (Ben). À Ana.")


def test_only_a_hush_cuts_news():
    backend = Backend()
    reader = Reader(backend, None, bare=False)
    reader.say(1, Utterance("Trop loin.", "fr", keep=True), VoiceSettings())
    reader.cut(spare_kept=True)
    assert ("stop",) not in backend.calls
    assert reader.numbers() == [1]
    reader.cut(spare_kept=False)
    assert (backend.calls[-1], reader.numbers()) == (("stop",), [])


def test_a_reader_that_is_installed_but_not_running_is_passed_over(monkeypatch):
    needs.package("prism")
    import prism

    backends = {prism.BackendId.NVDA: Backend(running=False), prism.BackendId.JAWS: Backend()}
    monkeypatch.setattr(prism, "Context", lambda: SimpleNamespace(create=backends.get))
    find_reader().say(1, WORDS, VoiceSettings())
    assert [bool(backend.calls) for backend in backends.values()] == [False, True]


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["bash", "speech-dispatch", "sd_espeak-ng", "orca-slicer"], False),
        *((["bash", name], True) for name in ["orca", "nvda.exe", "jfw.exe", "Narrator.exe"]),
        (["VoiceOver"], True),
    ],
)
def test_which_processes_are_screen_readers(monkeypatch, names, expected):
    running(monkeypatch, names, psutil.Process().username)
    assert screen_reader_running() is expected


def running(monkeypatch, names, username):
    processes = [SimpleNamespace(name=name.__str__, username=username) for name in names]
    monkeypatch.setattr(psutil, "process_iter", lambda: processes)


def test_a_process_that_cannot_be_named_does_not_hide_the_others(monkeypatch):
    running(monkeypatch, ["Registry", "nvda.exe"], psutil.Process().username)
    psutil.process_iter()[0].name = Path("no such folder").stat
    assert screen_reader_running()


def denied():
    raise psutil.AccessDenied


@pytest.mark.parametrize("username", [lambda: "SCHOOL\\another pupil", denied])
def test_another_users_screen_reader_does_not_count(monkeypatch, username):
    monkeypatch.setattr(sys, "platform", "win32")
    running(monkeypatch, ["nvda.exe", "orca"], username)
    assert not screen_reader_running()


def test_a_hidden_list_of_processes_means_no_reader(monkeypatch):
    monkeypatch.setattr("psutil.process_iter", lambda: Path("no such folder").stat())
    assert not screen_reader_running()


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_running_processes_are_found_by_name(tmp_path, monkeypatch):
    # Not a real reader's name, which tests running beside this one would notice.
    monkeypatch.setattr(detection, "_READERS", {"mock-reader"})
    (tmp_path / "mock-reader").symlink_to(shutil.which("sleep"))
    assert not screen_reader_running()
    process = subprocess.Popen(["sleep", "60"], executable=tmp_path / "mock-reader")
    try:
        assert wait_for(screen_reader_running, "the process")
    finally:
        end(process)
