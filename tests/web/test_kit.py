"""The kit in the page: real Chromium, and the real firmware in the emulator."""

import pytest

from companion.storage.formats import read_model
from devices.calibration.model import Calibration
from tests.firmware.conftest import build  # noqa: F401
from tests.firmware.emulator import Uno
from tests.web.browser import Tab
from tests.web.kit import PageVolunteer

pytestmark = pytest.mark.web
LAPTOP = {"viewport": {"width": 1366, "height": 768}}


@pytest.fixture
def laptop(browser):
    with browser.new_context(**LAPTOP) as context:
        yield context


def choose(tab, entry):
    tab.act(tab.page.get_by_role("button", name=entry).click)


def test_a_blank_uno_is_flashed_calibrated_and_played_then_unplugged_and_reloaded(
    laptop,
    host,
    build,  # noqa: F811
):
    with Uno(build, firmware=None) as uno:
        ana = PageVolunteer(laptop, host.url, uno)
        tab = ana.tab
        ana.open("lang=en&voice=off")
        choose(tab, "No thank you")
        choose(tab, "The sensing kit")
        assert not any("kit.bin" in path for path in host.requests)
        choose(tab, "Put the firmware")
        ana.hear("Go ahead")
        uno.pace(20)  # stretches the bootloader's one second of patience, for a busy machine
        choose(tab, "Yes")
        ana.hear("verified")
        uno.pace(100)
        ana.hear("The kit answers")

        choose(tab, "Calibrate")
        ana.hear("Calibration saved", obeying=True)
        ana.finish_move()
        with tab.page.expect_download() as download:
            choose(tab, "Save the calibration")
        assert read_model(Calibration, download.value.path()).has_tray

        choose(tab, "Watch the sensors")
        ana.kit.seat(2, 5)
        ana.hear("Well 2: face 5")
        uno.fault(0, "unplugged")
        ana.hear("Well 1")
        tab.showing("dead")
        uno.fault(0, "none")
        ana.hear("Well 1: the sensor answers")
        ana.finish_move()

        tab.follow("players=Ana,Ben,Chloé,Dan&deck=1&cards=virtual&voice=off")
        ana.hear("Dice tray connected")
        ana.roll(1, 5)
        ana.hear("5, for Ana")
        ana.finish_move()
        ana.hear("Ben to roll")

        ana.cable.plugged = False
        ana.hear("Tray lost")
        ana.cable.plugged = True
        ana.hear("The tray is back")

        tab.page.evaluate("navigator.serviceWorker.ready")
        host.down = True
        ana.reload()
        ana.hear("Dice tray connected")
        while not tab.state["over"]:
            ana.roll(1, 6)
            ana.hear("6, for ")
            ana.roll(2, 1)
            ana.finish_move()
            assert "Pause" not in ana.text
        assert tab.state["winners"]
    assert (ana.cable.requests, tab.errors) == (1, [])


def test_a_browser_with_no_web_serial_says_so_and_still_tries_a_game(phone, host):
    tab = Tab(phone, host.url, "delete Navigator.prototype.serial")
    assert any("cannot reach a kit" in line for line in tab.open("calibrate&lang=en&voice=off"))
    assert "cannot reach a kit" in tab.tap("The sensing kit")[0]
    tab.tap("Try a game")
    tab.showing("Here is how we play")
    tab.pad("roll", "3")
    tab.showing("3, for Ana")
    assert tab.errors == []


def test_a_port_that_is_not_chosen_is_not_opened(laptop, host, build):  # noqa: F811
    with Uno(build) as uno:
        ana = PageVolunteer(laptop, host.url, uno)
        ana.cable.picks = False
        ana.open("watch&lang=en&voice=off")
        ana.hear("No port is chosen")
