"""Ports, permissions and flashing, on made-up USB devices that are never really opened."""

import io
import sys

import pytest
from serial import SerialException
from serial.tools import list_ports

from companion.dialogue.preferences import use_settings
from companion.text.words import Words, catalogue_texts
from companion.workshop import firmware
from companion.workshop.calibration import wizard
from companion.workshop.doctor import Doctor
from companion.workshop.ports import permission_advice
from devices import flashing
from devices.flashing import UDEV_RULES, FlashError, FlashFailure
from devices.link import Link
from devices.simulated.kit import SimulatedKit
from tests.devices.test_ports import braille, clone, uno
from tests.driving import Driver, new_session
from tests.speech.hearing import phonemes
from tests.workshop.volunteer import Cable


class Desk:
    def __init__(self, monkeypatch):
        self.session = new_session(voice="off")
        self.session.platform.port = "auto"
        self.ports, self.opened, self.flashed = [], [], []
        self.failure = None
        monkeypatch.setattr(list_ports, "comports", lambda: list(self.ports))
        self.session.platform.open_link = self._open
        monkeypatch.setattr(flashing, "flash", self._flash)
        self.session.platform.open_port = self._open_port

    def _open(self, url):
        self.opened.append(url)
        return Link(Cable(SimulatedKit(1), self.session.platform.clock))

    def _open_port(self, url):
        self.flashed.append(url)
        if isinstance(self.failure, OSError):
            raise self.failure
        return io.BytesIO()

    def _flash(self, port, clock):
        yield 0.0
        raise FlashError(self.failure)


@pytest.fixture
def desk(monkeypatch):
    return Desk(monkeypatch)


def test_a_copy_is_picked_by_plugging_it_in_and_nothing_else_is_opened(desk):
    desk.ports.append(braille("COM3"))
    driver = Driver(desk.session, wizard.calibrate(desk.session))
    desk.ports.append(clone("COM5"))
    assert driver.wait(2)[0] == "Number 2 has just been plugged in."
    assert desk.opened == []
    driver.type(2)
    assert driver.wait(1)[0].startswith("Calibration takes")
    assert desk.opened == ["COM5"]


def test_the_doctor_opens_an_unknown_port_only_when_asked(desk):
    desk.ports.append(clone("COM5"))
    driver = Driver(desk.session, Doctor(desk.session).consult(stay=False))
    assert "Nothing is wrong." in driver.said
    assert desk.opened == []
    driver.type(3, 1)
    assert "It is a simulated kit." in driver.wait(2)


@pytest.mark.parametrize("answer", ["no", "0", "quit"])
def test_nothing_is_flashed_without_a_yes(desk, answer):
    desk.ports.append(uno("COM4"))
    driver = Driver(desk.session, firmware.install_firmware(desk.session))
    assert "erases the program of the Arduino on COM4" in driver.said[0]
    driver.type("ok", answer)
    assert driver.session.finished
    assert desk.flashed == desk.opened == []


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("reason", FlashFailure)
def test_each_failure_to_flash_has_a_remedy(desk, language, reason):
    use_settings(desk.session.listener, language=language)
    desk.ports.append(uno("COM4"))
    desk.failure = reason
    driver = Driver(desk.session, firmware.install_firmware(desk.session))
    driver.type(1)
    while not driver.session.finished:
        driver.wait(0.02)
    assert desk.flashed == ["COM4"]
    assert driver.said[0] == Words(language).text("flash-failed")
    assert driver.said[1:]


@pytest.mark.parametrize(
    ("windows_error", "remedy"),
    [
        ("PermissionError(13, 'Accès refusé.', None, 5)", "Another program"),
        ("PermissionError(13, 'A device attached is not functioning.', None, 31)", "3.5.2019.1"),
    ],
)
def test_a_port_in_use_is_told_from_a_bad_driver(desk, windows_error, remedy):
    desk.ports.append(uno("COM4"))
    desk.failure = SerialException(f"could not open port 'COM4': {windows_error}")
    driver = Driver(desk.session, firmware.install_firmware(desk.session))
    assert remedy in " ".join(driver.type(1))


@pytest.mark.parametrize("product", [0x0069, 0x1002], ids=["Minima", "WiFi"])
def test_an_uno_r4_is_refused_at_once_and_never_opened(desk, product):
    desk.ports.append(port := uno("COM4"))
    port.pid, desk.session.platform.port = product, "COM4"
    driver = Driver(desk.session, firmware.install_firmware(desk.session))
    assert driver.said[1].startswith("This is an Uno R4")
    assert desk.flashed == desk.opened == []


@pytest.mark.skipif(sys.platform != "linux", reason="groups and udev are Linux's")
def test_a_refused_port_explains_the_group_and_the_rule(desk):
    shown = [said.shown for said in permission_advice(Words("en"), "/dev/ttyACM0")]
    assert "sudo usermod -aG dialout $USER" in shown
    assert UDEV_RULES.name in shown[-1]


def test_the_french_stays_french_and_says_vous():
    facts = dict.fromkeys(
        [
            "square",
            "well",
            "turtle",
            "die",
            "top",
            "front",
            "done",
            "total",
            "parts",
            "count",
            "input",
        ],
        2,
    )
    facts |= dict.fromkeys(
        ["squares", "wells", "problems", "seconds", "frames", "number", "first", "last", "other"], 3
    )
    facts |= dict.fromkeys(
        ["place", "places", "numbers", "port", "ports", "name", "description", "file"], "Case 4"
    )
    facts |= {"keys": True, "part": 1, "letter": "B", "system": "linux", "group": "dialout"}
    facts |= {"version": "1.0.0", "wanted": "1.0.0", "rule": "r"}
    facts |= {"kit": "tray", "each": 2, "socket": 1}
    spoken = [
        Words("fr")(line.split()[0], **facts).spoken
        for subject in ("calibrate", "diagnosis", "doctor", "flash", "kit")
        for line in "".join(catalogue_texts("fr", subject)).splitlines()
        if line.startswith(subject)
    ]
    text = " ".join(spoken)
    assert not {"tu", "ton", "ta", "tes"} & set(text.lower().split())
    assert "(en)" not in phonemes(text, "fr"), [s for s in spoken if "(en)" in phonemes(s, "fr")]
