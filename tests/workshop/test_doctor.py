import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest

from companion.menus.kit import kit_menu
from companion.speech import Notice, VoiceInfo
from companion.storage.formats import write_model
from companion.text.words import Words
from companion.workshop.doctor import Doctor
from companion.workshop.recording import read_recording
from devices import protocol
from devices.flashing import FIRMWARE_VERSION
from devices.simulated import transmitter
from devices.simulated.electronics import SensorFault
from devices.simulated.kit import SimulatedKit
from devices.simulated.magnets import MagnetFault
from devices.simulated.ring import Lie
from devices.simulated.server import KitServer
from devices.simulated.volunteer import calibrate
from tests.driving import Driver, new_session, objects, run
from tests.workshop.volunteer import remembered, saved, wired


def consulted(session):
    session.listener.update_front_end(scripted=True)
    doctor = Doctor(session)
    driver = Driver(session, doctor.consult(stay=False))
    driver.wait(12, 0.25)
    assert driver.session.finished
    return doctor.problems, "\n".join(driver.transcript)


@pytest.fixture
def kit():
    kit = SimulatedKit(1)
    write_model(calibrate(kit), remembered())
    return kit


def examined(kit, language="en"):
    return consulted(wired(kit, language, voice="off")[0])


def test_a_sound_kit_with_a_turtle_on_it(kit):
    kit.put(7)
    problems, text = examined(kit)
    assert problems == 0
    assert "21 squares and 3 wells" in text
    assert "I feel a turtle here: Square 7." in text


@pytest.mark.parametrize(("language", "place"), [("en", "Square 12:"), ("fr", "Case 12")])
@pytest.mark.parametrize("fault", SensorFault)
def test_a_failed_sensor_is_named(kit, language, place, fault):
    kit.fail_square(12, fault)
    problems, text = examined(kit, language)
    remedy = Words(language).text(f"diagnosis-sensor-{fault.value}", place="")
    assert problems == 1
    assert any(line.startswith(place) and line.endswith(remedy) for line in text.splitlines())


def test_an_upside_down_turtle_is_noticed(kit):
    kit.spoil_turtle(2, MagnetFault.UPSIDE_DOWN)
    kit.put(3, 2)
    assert "Square 3: the field is the wrong way" in examined(kit)[1]


@pytest.mark.parametrize("lie", [Lie(height=1), Lie(right=4)])
def test_a_board_that_has_moved_a_little_is_no_problem(kit, lie):
    kit.lay(lie)
    problems, text = examined(kit)
    assert problems == 0
    assert "I allow for that" in text
    assert "Square" not in text


@pytest.mark.parametrize(("language", "remedy"), [("en", "lay it flat"), ("fr", "posez-le à plat")])
def test_a_board_that_is_out_of_reach_is_one_problem(kit, language, remedy):
    kit.lay(Lie(height=5))
    problems, text = examined(kit, language)
    assert problems == 1
    assert remedy in text


@pytest.mark.parametrize(
    ("deed", "problems", "finding"),
    [
        (lambda kit: None, 0, "The cup is on its coaster."),
        (lambda kit: kit.lift_cup(), 0, "I do not feel the cup"),
        (lambda kit: kit.fail_cup(SensorFault.DEAD), 1, "socket 3 of the multiplexer"),
        (lambda kit: (kit.spoil_cup(MagnetFault.UPSIDE_DOWN), kit.set_cup()), 1, "wrong way"),
        (lambda kit: write_model(saved().with_cup(None), remembered()), 0, "choose the dice cup"),
    ],
)
def test_the_cup_is_checked(deed, problems, finding):
    kit = SimulatedKit(1)
    write_model(calibrate(kit), remembered())
    deed(kit)
    found, text = examined(kit)
    assert found == problems
    assert finding in text


def test_a_hand_in_the_air_is_not_a_noisy_sensor(kit):
    kit.hover(4)
    _, text = examined(kit)
    assert "Something keeps moving" in text
    assert "Square" not in text


def test_old_firmware_and_no_calibration_are_two_problems(monkeypatch):
    monkeypatch.setattr(transmitter, "FIRMWARE", "0.9.0")
    problems, text = examined(SimulatedKit(1))
    assert problems == 2
    assert "Its firmware is 0.9.0" in text
    assert "not calibrated" in text


def test_the_first_firmware_is_no_problem_on_a_soldered_kit(kit, monkeypatch):
    monkeypatch.setattr(transmitter, "FIRMWARE", "1.0.0")
    problems, text = examined(kit)
    assert problems == 0
    assert "1.0.0, is fine for a soldered kit" in text
    assert "mahe flash" not in text
    assert "supply" not in text


@pytest.mark.parametrize(("firmware", "flash"), [("1.0.0", True), (FIRMWARE_VERSION, False)])
def test_the_first_firmware_is_suspected_when_no_sensor_works(kit, monkeypatch, firmware, flash):
    monkeypatch.setattr(transmitter, "FIRMWARE", firmware)
    monkeypatch.setattr(kit, "transmit", partial(transmitter.Transmitter().lines, (0,) * 48))
    problems, text = examined(kit)
    assert problems == 1
    assert ("mahe flash" in text) == flash


@pytest.mark.parametrize(
    ("supply", "language", "problems", "finding"),
    [
        (4500, "en", 0, "supply is about 4.5 volts"),
        (4499, "en", 0, "may be low: about 4.4 volts"),
        (4130, "fr", 0, "peut-être faible"),
        (4120, "en", 1, "too low: about 4.1 volts"),
        (4120, "fr", 1, "environ 4,1 volts"),
    ],
)
def test_a_low_supply_is_a_problem_only_beyond_doubt(
    kit, monkeypatch, supply, language, problems, finding
):
    identity = protocol.encode(protocol.Identity(1, FIRMWARE_VERSION, protocol.MAX_UPTIME, supply))
    monkeypatch.setattr(kit, "transmit", lambda: identity + protocol.encode(kit.frame()))
    found, text = examined(kit, language)
    assert found == problems
    assert finding in text


def test_a_silent_board_is_sent_to_flashing(kit):
    session, cable = wired(kit, voice="off")
    cable.plugged = False
    problems, text = consulted(session)
    assert problems == 1
    assert "mahe flash" in text


@pytest.mark.parametrize(
    ("notices", "voices", "problems", "finding"),
    [
        ([], 1, 0, "The voice and the sound work"),
        ([Notice.NO_DEVICE], 1, 1, "Plug in a speaker"),
        ([Notice.NO_ENGINE], 0, 1, "The voice does not start"),
        ([Notice.NO_VOICE], 0, 1, "Add one"),
    ],
)
def test_the_voice_is_tried(notices, voices, problems, finding):
    session = new_session()
    session.listener.voice.notices = notices
    session.listener.voice.voices = lambda language: [VoiceInfo("en", "English")] * voices
    found, text = consulted(session)
    assert found == problems
    assert finding in text


def test_the_menu_records_until_told_to_stop(kit, home):
    session, _ = wired(kit, keys=True)
    driver = Driver(session, kit_menu(session))
    driver.press("8")
    driver.wait(3, 0.25)
    assert driver.press("1")[-1] == "The sensing kit"
    [path] = (home / "recordings").iterdir()
    assert read_recording(path)[-1].time == pytest.approx(2.5, abs=0.6)


def test_the_menu_loads_no_numpy():
    code = "import sys, companion.menus.kit; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_command_records_and_exits_by_its_findings(tmp_path):
    kit, calibration, recording = SimulatedKit(1), tmp_path / "kit.json", tmp_path / "raw.jsonl"
    write_model(calibrate(kit), calibration)
    with closing(KitServer(kit)) as server:
        call = ("doctor", "--json", "--port", server.url)
        recorded = ("--calibration", calibration, "--record", recording, "--seconds", 1)
        assert "Nothing is wrong." in objects(run(*call, *recorded))[-1]["said"]
        assert run(*call, *recorded).returncode == 2
        assert run(*call).returncode == 1
    assert read_recording(recording)[0].frame.readings[0] > 2400
