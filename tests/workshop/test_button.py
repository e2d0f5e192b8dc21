"""The button, as the doctor checks it and as calibration ignores it."""

import pytest

from companion.storage.formats import write_model
from companion.workshop.doctor import Doctor
from devices.calibration.steady import measure
from devices.diagnosis import diagnose_sensors, fitted
from devices.protocol import Frame
from devices.simulated.kit import SimulatedKit
from devices.simulated.volunteer import calibrate
from devices.trays import PLUG_IN
from devices.wiring import BUTTON_CHANNEL
from tests.driving import Driver
from tests.workshop.kits import calibrated, tray
from tests.workshop.volunteer import Volunteer, remembered, saved, wired


def visit(kit, language="en", keys=False, scripted=False):
    """A doctor who has looked at the kit for as long as it takes, and whoever drives it."""
    session, _ = wired(kit, language, keys, voice="off")
    session.listener.update_front_end(scripted=scripted)
    doctor = Doctor(session)
    driver = Driver(session, doctor.consult(stay=False))
    driver.wait(3, 0.25)
    return doctor, driver


@pytest.mark.parametrize(
    ("language", "asked", "told"),
    [
        ("en", "Press the kit’s button, to try it.", "The button works."),
        ("fr", "Appuyez sur le bouton du kit, pour l’essayer.", "Le bouton fonctionne."),
    ],
)
def test_a_tap_between_two_polls_is_confirmed(language, asked, told):
    kit = calibrated(tray())
    doctor, driver = visit(kit, language)
    assert asked in driver.transcript and told not in driver.transcript
    kit.press()
    assert told in driver.wait(0.5, 0.5)
    assert doctor.healthy


@pytest.mark.parametrize("key", ["1", "enter", "0"])
def test_skipping_the_press_is_no_problem(key):
    doctor, driver = visit(calibrated(tray()), keys=True)
    assert driver.press(key)[-2].startswith("The button was not tried.")
    assert doctor.healthy


def test_a_press_that_is_not_felt_is_a_problem():
    doctor, driver = visit(calibrated(tray()))
    assert driver.type(2)[0].startswith("I do not feel the button.")
    assert doctor.problems == 1


def test_a_script_is_asked_nothing():
    doctor, driver = visit(calibrated(tray()), scripted=True)
    assert driver.session.finished and doctor.healthy
    assert "No button is stuck down." in driver.transcript


@pytest.mark.parametrize(
    ("language", "told"), [("en", "do not touch"), ("fr", "ne se touchent pas")]
)
def test_a_button_that_stays_down_is_the_only_problem(language, told):
    kit = calibrated(tray())
    kit.press(60)
    doctor, driver = visit(kit, language)
    assert driver.session.finished and doctor.problems == 1
    assert told in driver.transcript[-2]


@pytest.mark.parametrize(("language", "told"), [("en", "the 0 key serves"), ("fr", "touche 0")])
def test_firmware_with_no_button_is_no_problem(language, told):
    doctor, driver = visit(calibrated(SimulatedKit(1, board=False, button=False)), language)
    assert driver.session.finished and doctor.healthy
    assert told in driver.transcript[-2]


@pytest.mark.parametrize(("button", "problems"), [(False, 0), (True, 1)])
def test_a_square_that_was_wired_to_the_buttons_input_is_named(button, problems):
    kit = SimulatedKit(1, soldered=True, button=False)
    kit.swap_wires(4, BUTTON_CHANNEL)
    write_model(calibrate(kit), remembered())
    kit.has_button = button
    doctor, driver = visit(kit)
    assert doctor.problems == problems
    assert driver.transcript[-2].startswith("Square 5: a sensor was calibrated") == button


@pytest.mark.parametrize("values", [[0], [164], [3928], [164, 3928], [2046, 2048]])
def test_the_buttons_channel_is_no_sensor_and_no_tray(values):
    kit, frames = SimulatedKit(1, tray=False), []
    for value in values * 12:
        readings = list(kit.frame().readings)
        readings[BUTTON_CHANNEL] = value
        frames.append(Frame(0, tuple(readings)))
    assert fitted(measure(frames)) == (True, False)
    assert diagnose_sensors(measure(frames), PLUG_IN) == []


def test_pressing_all_through_a_calibration_changes_nothing():
    kit = tray()
    for _ in range(300):
        kit.press()
    pressing = Volunteer(kit).work()
    assert pressing.session.platform.clock.now < 50  # the presses last longer
    assert BUTTON_CHANNEL not in saved().channels()
    remembered().unlink()
    assert pressing.transcript == Volunteer(tray()).work().transcript
