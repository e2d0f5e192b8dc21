import errno
import os
import sys

import pytest

from companion.cli.bootstrap import desktop_platform
from companion.menus import voices
from companion.speech.natural import download
from companion.storage.settings import SettingsFile
from tests.driving import Driver, new_session
from tests.sink import wait_for
from tests.speech.hub import MODEL, serving, voice_folder

FETCH = "Fetch ljspeech medium, in English"
NAME = "en_US-ljspeech-medium"


@pytest.fixture(autouse=True)
def hub(monkeypatch):
    monkeypatch.setattr(voices, "has_piper", lambda: True)
    with serving(monkeypatch) as hub:
        yield hub


def natural_menu(language="en"):
    session = new_session(language)
    session.platform = desktop_platform("none")
    menu = Driver(session, voices.voice_menu(session))
    menu.type(4)
    return menu


def until(menu, text):
    def said():
        menu.session.tick()
        menu.transcript += [each.shown for each in menu.listener.take()]
        return any(text in line for line in menu.transcript)

    wait_for(said, text)


def chosen():
    return SettingsFile().load().settings.voices


def kept(home):
    return [path.name for path in home.glob("voices/*")]


def test_size_and_licence_come_before_any_request(hub, home):
    menu = natural_menu()
    said = menu.type(FETCH)
    assert "64 megabytes" in said[0] and "public domain" in said[0]
    menu.type("no")
    assert (hub.asked, kept(home)) == ([], [])


def test_a_voice_is_fetched_with_progress_then_chosen_and_removed(hub, home):
    hub.go_on.clear()
    menu = natural_menu()
    menu.type(FETCH, "yes")
    until(menu, "50 percent.")
    assert menu.session.view().progress == (5, 10)
    assert NAME not in kept(home)
    hub.go_on.set()
    until(menu, "I now speak English with ljspeech medium.")
    assert "50 percent." in [said.text for said in menu.listener.voice.heard]
    assert (home / "voices" / NAME / "model.onnx").read_bytes() == MODEL
    assert (home / "voices" / NAME / "MODEL_CARD").read_text() == "A licence."
    assert (chosen(), kept(home)) == ({"en": f"piper:{NAME}"}, [NAME])

    assert "ljspeech medium is removed." in menu.type("Remove ljspeech medium", "yes")
    assert (chosen(), kept(home)) == ({}, [])


@pytest.mark.parametrize("how", ["0", "1", "quit"])
def test_a_download_can_be_cancelled_even_while_it_is_stalled(hub, home, how):
    hub.go_on.clear()
    menu = natural_menu()
    menu.type(FETCH, "yes")
    until(menu, "50 percent.")
    said = menu.type(how)
    assert menu.session.finished if how == "quit" else "Cancelled. Nothing was installed." in said
    hub.go_on.set()
    wait_for(lambda: not kept(home), "the draft to go")
    assert chosen() == {}


@pytest.mark.parametrize(
    ("fault", "english", "french"),
    [
        ("cut", "was cut short", "a été coupé"),
        ("stalled", "was cut short", "a été coupé"),
        ("corrupt", "checksum is wrong", "somme de contrôle est fausse"),
        ("long", "checksum is wrong", "somme de contrôle est fausse"),
        ("absent", "does not give this voice", "ne fournit pas cette voix"),
        ("filtered", "does not give this voice", "ne fournit pas cette voix"),
        ("offline", "cannot reach", "n’arrive pas à joindre"),
        ("full", "The disk is full", "Le disque est plein"),
    ],
)
def test_a_failed_download_is_explained_and_leaves_nothing(
    hub, home, monkeypatch, fault, english, french
):
    def no_room(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    hub.fault = fault
    if fault == "full":
        monkeypatch.setattr(os, "fsync", no_room)
    elif fault == "stalled":
        hub.go_on.clear()
        monkeypatch.setattr(download, "TIMEOUT_SECONDS", 1)
    elif fault == "offline":
        hub.shutdown()
        hub.socket.close()
    for language, reason in (("en", english), ("fr", french)):
        menu = natural_menu(language)
        menu.type(1, 1)
        until(menu, reason)
        assert (chosen(), kept(home), menu.session.finished) == ({}, [], False)


def test_what_a_power_cut_left_is_no_voice_and_is_swept_away(home):
    voice_folder(home / "voices" / ".draft-1", "model")
    menu = natural_menu()
    assert not any("Remove" in line for line in menu.said)
    menu.type(FETCH, "yes")
    until(menu, "I now speak")
    assert kept(home) == [NAME]


def test_a_voice_is_copied_from_a_folder_and_again_over_itself(hub, home, tmp_path):
    for model in (b"old", b"new"):
        stick = voice_folder(tmp_path / "clé usb", model=model)
        menu = natural_menu()
        menu.type("Take a voice from a folder", f'"{stick}"')
        until(menu, "I now speak French with test low.")
        assert (home / "voices/fr_FR-test-low/model.onnx").read_bytes() == model
    assert (chosen(), kept(home)) == ({"fr": "piper:fr_FR-test-low"}, ["fr_FR-test-low"])
    assert hub.asked == []


def test_without_piper_the_menu_says_how_to_get_it(hub, monkeypatch):
    monkeypatch.setattr(voices, "has_piper", lambda: False)
    monkeypatch.setattr(voices, "sys", type(sys)("sys"))
    voices.sys.platform = "win32"
    menu = natural_menu()
    assert '".[piper]"' in menu.said[0] and "Windows installer" in menu.said[1]
    assert "need Piper" in menu.listener.voice.heard[-2].text
    assert hub.asked == []


def test_the_page_offers_no_natural_voice():
    session = new_session()
    assert len(Driver(session, voices.voice_menu(session)).session.view().entries) == 3
