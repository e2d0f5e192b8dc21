import re

import pytest

from companion.storage.formats import read_model, write_model
from companion.workshop.calibration.draft import Draft, draft_path
from devices.calibration.model import Calibration
from devices.ports import kit_id
from devices.simulated.builds import SLOPPY
from devices.simulated.electronics import SensorFault
from devices.simulated.kit import SimulatedKit
from devices.simulated.magnets import MagnetFault
from devices.simulated.physics import Cylinder
from devices.simulated.ring import Lie
from tests.devices.bench import soldered_kit
from tests.workshop.kits import (
    SAMPLE,
    board,
    calibrated,
    faults,
    redoing,
    seen,
    soldered_tray,
    tray,
)
from tests.workshop.volunteer import PORT, Volunteer, remembered, saved

LANGUAGES = ["en", "fr"]
SMALL, TINY = Cylinder(5, 2), Cylinder(3, 2)


def test_a_sloppy_tray_alone_goes_to_the_named_file(tmp_path):
    kit, path = SimulatedKit(2, SLOPPY, board=False), tmp_path / "new" / "kit.json"
    volunteer = Volunteer(kit, calibration=path).work()
    assert "I feel the dice tray, and no board." in volunteer.transcript
    assert set(read_model(Calibration, path).wells) == {1, 2, 3}
    assert not remembered().exists()


@pytest.mark.parametrize("language", LANGUAGES)
def test_failed_squares_are_named_and_passed_by(language):
    kit, broken = board(), dict(zip([1, 9, 10, 21], SensorFault, strict=True))
    for square, fault in broken.items():
        kit.fail_square(square, fault)
    volunteer = Volunteer(kit, language).work()
    name = {"en": "Square", "fr": "Case"}[language]
    assert faults(volunteer) == {(f"{name} {n}", fault.value) for n, fault in broken.items()}
    assert set(range(1, 22)) - set(saved().squares) == set(broken)


@pytest.mark.parametrize(("language", "name"), [("en", "Turtle"), ("fr", "Tortue")])
def test_bad_turtles_are_named(language, name):
    kit = calibrated(board())
    kit.spoil_turtle(3, MagnetFault.UPSIDE_DOWN)
    kit.fit_magnet(5, Cylinder(12, 5))
    kit.fit_magnet(6, SMALL)
    volunteer = redoing(kit, 6, language=language).work()
    assert faults(volunteer) == {
        (f"{name} {n}", kind) for n, kind in {3: "upside-down", 5: "strong", 6: "weak"}.items()
    }


@pytest.mark.parametrize("fault", [MagnetFault.UPSIDE_DOWN, MagnetFault.WEAK])
def test_a_bad_walking_turtle_is_named_on_the_first_square(fault):
    kit = board()
    kit.fit_magnet(1, TINY) if fault is MagnetFault.WEAK else kit.spoil_turtle(1, fault)
    volunteer = Volunteer(kit).work(until="try again with another turtle")
    assert faults(volunteer) == {("Turtle 1", fault.value)}


@pytest.mark.parametrize(("language", "die", "build"), [("en", 2, tray), ("fr", 3, soldered_tray)])
@pytest.mark.parametrize("fault", MagnetFault)
def test_a_bad_die_is_named(language, die, build, fault):
    kit = calibrated(build())
    kit.spoil_die(die, fault)
    volunteer = redoing(kit, 6, language=language).work()
    assert faults(volunteer) == {({"en": "Die 2", "fr": "Dé 3"}[language], fault.value)}


@pytest.mark.parametrize("fault", [MagnetFault.WEAK, MagnetFault.LOOSE])
@pytest.mark.parametrize("build", [tray, soldered_tray])
def test_a_bad_first_die_teaches_no_well(build, fault):
    kit = build()
    kit.spoil_die(1, fault)
    volunteer = Volunteer(kit).work(until="try again with another die")
    assert faults(volunteer) == {("Die 1", fault.value)}


def test_a_hand_in_the_air_is_no_fault():
    class Hesitant(Volunteer):
        def set_down(self, turtle, square):
            self.kit.hover(square)
            self.pause(4)
            super().set_down(turtle, square)

        def drop_in(self, well, *placement):
            self.kit.seat_askew(well)
            self.pause(1.5)
            super().drop_in(well, *placement)

    kit = calibrated(soldered_kit(1))
    for keys in [(2, 12), (3, 2)]:
        volunteer = redoing(kit, *keys, kind=Hesitant).work()
        assert not faults(volunteer)
        assert "Calibration saved: 21 squares and 3 wells." in volunteer.text
        assert "once more, from the first" not in volunteer.text


def test_a_faint_steady_turtle_is_doubted_but_not_blamed():
    kit = calibrated(board())
    proper = saved().squares[8].turtle
    kit.spoil_turtle(2, MagnetFault.WEAK)
    volunteer = redoing(kit, 2, 8).work(until="Put turtle")
    kit.put(8, 2)  # as faint as a turtle in the air
    volunteer.work(until="does not feel right yet")
    assert not faults(volunteer)
    kit.take(8)
    kit.put(8, 1)
    volunteer.heard.clear()
    volunteer.work()
    assert saved().squares[8].turtle == pytest.approx(proper, rel=0.1)


def test_a_turtle_left_on_the_empty_board_is_no_fault():
    kit = calibrated(board())
    volunteer = redoing(kit, 2, 5).work(until="Take every")
    kit.put(5, 1)
    volunteer.type(1)
    volunteer.work(until="Put turtle 1 on square 5").work(until="Put turtle 1 on square 5").work()
    assert not faults(volunteer)
    assert saved().squares[5].turtle > 200


def test_a_die_left_in_a_well_is_noticed():
    kit = tray()
    kit.seat(2, 3, 1)
    volunteer = Volunteer(kit).work(until="Take the dice")
    volunteer.type(1)
    volunteer.work(until="There seems to be a die in well 2").work(until="Die 1 in well 1")


def channels_so_far(volunteer):
    volunteer.key(0)
    squares = read_model(Draft, draft_path(kit_id(PORT))).calibration.squares
    return [sensor.channel for sensor in squares.values()]


def test_a_turtle_left_on_the_wrong_square_is_not_learnt():
    volunteer = Volunteer(board()).work(until="On to square 3")
    volunteer.walk(4)
    volunteer.pause(20)
    assert volunteer.said[0].startswith("That feels like square 4.")
    volunteer.heard.clear()
    volunteer.walk(3)
    assert channels_so_far(volunteer.work(until="square 6")) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize(("language", "keys"), [("en", False), ("fr", True)])
def test_a_wrong_square_that_was_confirmed_is_gone_back_to(language, keys):
    volunteer = Volunteer(board(), language, keys).work(until="(square|case) 3")
    volunteer.walk(4)
    volunteer.key(1)
    volunteer.work(until="not wired as drawn|pas câblée").heard.clear()
    volunteer.key(2)
    assert re.match("One step back: Square 3|On revient d’une étape.: Case 3", volunteer.said[0])
    assert channels_so_far(volunteer.work(until="(square|case) 6")) == [0, 1, 2, 3, 4]


def test_the_same_key_goes_back_from_a_fault():
    volunteer = Volunteer(board()).work(until="On to square 3")
    volunteer.key(1)
    volunteer.work(until="Square 3 answers as square 2").heard.clear()
    volunteer.key(2)
    volunteer.key(2)
    assert list(volunteer.heard)[-2:] == ["One step back: Square 1.", "Put turtle 1 on square 1."]
    assert channels_so_far(volunteer.work(until="On to square 4")) == [0, 1, 2]


def test_the_last_square_can_be_gone_back_to():
    volunteer = redoing(calibrated(board()), 2, 8).work(until="Take the turtle off")
    volunteer.key(2)
    assert volunteer.said[0] == "One step back: Square 8."
    assert "Calibration saved: 21 squares" in volunteer.work().text


def test_a_ring_wired_backwards_is_confirmed_only_at_its_start():
    kit = board()
    for channel in range(10):
        kit.swap_wires(channel, 20 - channel)
    assert Volunteer(kit).work().text.count("not wired as drawn") == 2
    assert [sensor.channel for sensor in saved().squares.values()] == list(range(20, -1, -1))


def test_a_die_in_the_wrong_well_is_not_learnt():
    kit = tray()
    volunteer = Volunteer(kit).work(until="Die 1 in well 1")
    volunteer.seat(1, 2, 1, 2)
    volunteer.work(until="That feels like well 2").heard.clear()
    volunteer.seat(1, 1, 1, 2)
    assert "not wired as drawn" not in volunteer.work(until="Die 2 in well 2").text


def test_small_magnets_are_accepted_with_one_word_of_advice():
    kit = SimulatedKit(1, tray=False, turtle_magnet=SMALL)
    volunteer = Volunteer(kit).work()
    assert volunteer.text.count("> ") == volunteer.text.count("tolerates a warped board") == 1
    assert faults(volunteer) == {("Turtles 1 to 7", "small")}
    kit.put(12)
    assert [n for n, level in seen(kit, saved()).levels.items() if level] == [*range(1, 8), 12]


def test_unlike_turtles_are_measured_even_on_a_board_that_has_risen():
    kit = calibrated(board())
    kit.fit_magnet(2, Cylinder(6, 3))
    kit.fit_magnet(7, Cylinder(10, 4))
    kit.lay(Lie(height=1))
    redoing(kit, 6).work()
    expected = dict.fromkeys(range(1, 8), 1) | {2: 0.57, 7: 2}
    assert saved().turtles == pytest.approx(expected, rel=0.15)


def test_a_faint_square_is_kept_on_the_volunteers_word():
    kit = calibrated(board())
    kit.fit_magnet(1, SMALL)
    volunteer = redoing(kit, 2, 8).work()
    assert faults(volunteer) == {("Square 8", "weak")}
    assert 8 in saved().squares


@pytest.mark.parametrize(("language", "down"), [("en", True), ("fr", False)])
def test_a_cup_is_added_to_a_released_calibration(language, down):
    released = SAMPLE.parents[2] / "devices" / "samples" / "calibration-v1.json"
    before = read_model(Calibration, released)
    write_model(before, remembered())
    kit = SimulatedKit(1, soldered=True)
    if not down:
        kit.lift_cup()
    redoing(kit, 7, language=language).work()
    assert saved().with_cup(None) == before
    assert seen(kit, saved()).cup is True
    kit.lift_cup()
    assert seen(kit, saved()).cup is False


def test_a_first_calibration_learns_the_cup_and_is_not_misled_by_it():
    kit = SimulatedKit(1)
    kit.spoil_cup(MagnetFault.UPSIDE_DOWN)
    volunteer = Volunteer(kit).work(until="Put turtle 1")
    kit.lift_cup()
    volunteer.put(1, 1)
    volunteer.work(until="On to square 2").key(0)
    learnt = read_model(Draft, draft_path(kit_id(PORT))).calibration
    assert (learnt.cup.channel, learnt.cup.cup < 0, learnt.squares[1].channel) == (44, True, 0)


@pytest.mark.parametrize("fault", SensorFault)
def test_a_failed_cup_is_named_and_done_without(fault):
    kit = calibrated(SimulatedKit(1, board=False))
    kit.fail_cup(fault)
    volunteer = redoing(kit, 7).work()
    assert faults(volunteer) == {("The cup", fault.value)}
    assert (saved().cup, len(saved().wells)) == (None, 3)


def test_the_live_view_follows_the_turtle():
    volunteer = Volunteer(board()).work(until="On to square 4")
    assert [d.number for d in volunteer.session.view().sensors.dials if d.strength > 0.2] == [3]
    assert volunteer.session.responder.prompt.progress == (3, 28)
