"""Calibrating the older, soldered tray, by what the companion says alone."""

import re

import pytest

from companion.workshop.calibration.draft import draft_path
from devices.dice import Seated
from devices.ports import kit_id
from devices.simulated.electronics import SensorFault
from devices.simulated.magnets import MagnetFault
from tests.devices.bench import soldered_kit
from tests.workshop.kits import calibrated, faults, redoing, seen, soldered_tray, tray
from tests.workshop.volunteer import PORT, Volunteer, saved


@pytest.mark.parametrize(("language", "keys"), [("en", False), ("fr", True)])
def test_a_listener_calibrates_a_miswired_kit_with_one_key_for_each_swapped_square(language, keys):
    kit = soldered_kit(4)
    kit.swap_wires(2, 17)
    kit.swap_wires(33, 41)
    volunteer = Volunteer(kit, language, keys).work()
    assert len([line for line in volunteer.transcript if line.startswith(">")]) == 3
    assert not faults(volunteer)
    assert not draft_path(kit_id(PORT)).exists()
    kit.take(4)
    kit.put(18, 4)
    kit.seat(1, 6, 3)
    kit.seat(3, 2, 1)
    found = seen(kit, saved())
    assert {square for square, level in found.levels.items() if level} == {1, 2, 3, 5, 6, 7, 18}
    assert (len(found.levels), found.wells[1], found.wells[3]) == (21, Seated(6, 3), Seated(2, 1))


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("fault", SensorFault)
def test_a_failed_well_is_named_before_any_placement(language, fault):
    kit = calibrated(soldered_tray())
    kit.fail_well(2, fault, sensor=1)
    volunteer = redoing(kit, 3, 2, language=language).work(until="What now|Que fait")
    assert faults(volunteer) == {({"en": "Well 2", "fr": "Puits 2"}[language], fault.value)}
    assert re.search(r"multiplexe\w+ C, \w+ 5\.", volunteer.text)


def test_an_upside_down_first_die_is_outvoted():
    kit = soldered_tray()
    kit.spoil_die(1, MagnetFault.UPSIDE_DOWN)
    volunteer = Volunteer(kit).work()
    assert faults(volunteer) == {("Die 1", "upside-down")}
    kit.seat(1, 5, 3, die=2)
    assert seen(kit, saved()).wells[1] == Seated(5, 3)


def test_one_wrong_face_costs_one_placement():
    class Muddled(Volunteer):
        slips = 1

        def drop_in(self, well, top, front, die):
            if top == 4 and self.slips:
                self.slips, front = 0, 7 - front
            super().drop_in(well, top, front, die)

    volunteer = redoing(calibrated(soldered_tray()), 3, 1, kind=Muddled).work()
    assert "One placement does not fit" in volunteer.text
    assert "once more, from the first" not in volunteer.text
    assert not faults(volunteer)
    assert len(saved().wells) == 3


def test_it_replaces_a_plug_in_tray_whole():
    calibrated(tray())
    redoing(soldered_tray(), 3, 1).work()
    assert [len(well.sensors) for well in saved().wells.values()] == [4, 4, 4]
