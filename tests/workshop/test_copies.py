"""A kit with no serial number, among made-up USB devices that have the same chip."""

import time

import pytest
import serial
from serial.tools import list_ports

from companion.kit.finding import calibration_path, open_kit
from companion.storage.formats import write_model
from companion.workshop.calibration.draft import draft_path
from companion.workshop.doctor import Doctor
from companion.workshop.kit_connection import KitConnection
from devices.link import Link, LinkChange
from devices.ports import kit_at, kit_id
from devices.simulated.kit import SimulatedKit
from tests.devices.bench import calibration_of
from tests.devices.test_ports import usb
from tests.driving import Driver, new_session
from tests.workshop.volunteer import Cable

RELEASED_ID = "1a86-7523-COM5-a4227bb1"
"""What the released version called a CH340 on COM5."""
KIT_SOCKET, OTHER_SOCKET = "1-2", "1-3"


def ch340(name, socket=KIT_SOCKET):
    return usb(name, 0x1A86, 0x7523, location=socket)


class Desk:
    def __init__(self, monkeypatch):
        self.ports, self.opened, self.answers = [], [], True
        monkeypatch.setattr(list_ports, "comports", lambda: list(self.ports))
        monkeypatch.setattr(serial, "serial_for_url", self._open)

    def launch(self, *ports, port="auto"):
        self.ports, self.opened = list(ports), []
        self.session = new_session(voice="off")
        self.session.platform.port, self.session.platform.open_link = port, Link
        return self.session

    def play(self, *ports, port="auto"):
        """The ports that a game opens."""
        self.kit = open_kit(self.launch(*ports, port=port))
        self.said = " ".join(each.shown for each in self.session.listener.take())
        if self.kit:
            assert self.kit.calibration == calibration_of(1)
            self.until(self.kit.link, lambda link: link.status)
        return self.opened

    def until(self, link, done):
        for _ in range(5000):
            self.session.platform.clock.now += 0.02
            link.poll(self.session.platform.clock())
            if done(link):
                return
            time.sleep(0.001)  # ports open on a thread
        pytest.fail("it never happened")

    def hear(self, driver, words):
        for _ in range(5000):
            if any(words in line for line in driver.transcript):
                return
            driver.wait(0.02)
            time.sleep(0.001)
        pytest.fail(str(driver.transcript))

    def _open(self, url, **settings):
        self.opened.append(url)
        self.cable = Cable(SimulatedKit(1), self.session.platform.clock)
        self.cable.plugged = self.answers
        return self.cable


@pytest.fixture
def desk(monkeypatch):
    return Desk(monkeypatch)


@pytest.fixture
def calibrated(desk):
    desk.ports = [ch340("COM5")]
    write_model(calibration_of(1), calibration_path(kit_id("COM5")))


@pytest.fixture
def released():
    write_model(calibration_of(1), calibration_path(RELEASED_ID))


def test_it_is_found_under_a_new_name_and_its_old_one_is_left_alone(desk, calibrated):
    twin = ch340("COM5", OTHER_SOCKET)
    assert desk.play(twin, ch340("COM6")) == ["COM6"]
    assert desk.play(twin) == []
    assert "I am not sure" in desk.said


def test_it_is_followed_during_a_game(desk, calibrated):
    desk.play(ch340("COM5"))
    desk.cable.plugged, desk.ports = False, [ch340("COM5", OTHER_SOCKET)]
    desk.until(desk.kit.link, lambda _: desk.session.platform.clock() > 10)
    desk.ports.append(ch340("COM6"))
    desk.until(desk.kit.link, lambda link: link.status is LinkChange.CONNECTED)
    assert desk.opened == ["COM5", "COM6"]


def test_another_product_in_its_socket_is_left_alone(desk, calibrated):
    display = ch340("COM5")
    display.product = "Braille display"
    assert desk.play(display) == []


def test_a_name_that_changes_hands_after_the_listing_is_not_opened(desk):
    session = desk.launch(ch340("COM5"))
    port = kit_at("COM5")
    desk.ports = [ch340("COM5", OTHER_SOCKET), ch340("COM6")]
    desk.until(KitConnection(session, port).link, lambda link: link.status)
    assert desk.opened == ["COM6"]


def test_files_under_a_ports_name_pass_to_the_socket_once_it_is_said_to_be_the_same(desk, released):
    draft_path(RELEASED_ID).parent.mkdir()
    draft_path(RELEASED_ID).write_text("draft")
    assert desk.play(ch340("COM5")) == []
    session = desk.launch(ch340("COM5"))
    driver = Driver(session, Doctor(session).consult(stay=False))
    driver.type(3, 1)
    desk.hear(driver, "Is it the same?")
    driver.type(1)
    assert desk.play(ch340("COM6")) == ["COM6"]
    assert draft_path(kit_id("COM6")).read_text() == "draft"


def test_with_no_socket_to_go_by_a_name_is_not_trusted_beside_a_twin(desk, released):
    assert desk.play(ch340("COM5", None)) == ["COM5"]
    assert desk.play(ch340("COM5", None), ch340("COM6", None)) == []


def test_a_named_port_borrows_the_calibration_of_a_kit_that_is_away(desk, calibrated):
    moved = ch340("COM7", OTHER_SOCKET)
    assert desk.play(moved, port="COM7") == ["COM7"]
    assert "another USB socket" in desk.said
    assert desk.play(moved, ch340("COM5"), port="COM7") == []


@pytest.mark.parametrize("same", [True, False])
def test_the_doctor_asks_whether_the_kit_has_moved(desk, calibrated, same):
    moved = ch340("COM7", OTHER_SOCKET)
    session = desk.launch(moved)
    driver = Driver(session, Doctor(session).consult(stay=False))
    assert desk.opened == []
    driver.type(3, 1)
    desk.hear(driver, "Is it the same?")
    driver.type(1 if same else 2)
    session.close()
    assert desk.play(moved) == ["COM7"] * same
    assert desk.play(ch340("COM5")) == ["COM5"] * (not same)
