"""The live view and its voice, against the simulator's faults."""

import pytest

from companion.speech.voice import TONES
from companion.workshop.watching import watch_sensors
from devices.simulated.electronics import SensorFault
from devices.simulated.kit import SimulatedKit
from devices.simulated.magnets import MagnetFault
from devices.wiring import square_channel, well_channels
from tests.driving import Driver
from tests.workshop.kits import calibrated
from tests.workshop.volunteer import wired

WITHIN = 3
"""Simulated seconds."""
SEEDS = [1, 2]


class Bench(Driver):
    def __init__(self, kit, language="en"):
        session, self.cable = wired(kit, language, keys=True)
        super().__init__(session, watch_sensors(session))
        self.hears()

    def hears(self):
        return " ".join(self.wait(WITHIN, 0.1))

    @property
    def marks(self):
        return {d.name: d.fault for d in self.session.view().sensors.dials if d.fault}

    def choose(self, name):
        while not self.press("1")[0].startswith(name):
            pass


@pytest.fixture(params=[(seed, known) for seed in SEEDS for known in (False, True)], ids=str)
def kit(request):
    seed, is_calibrated = request.param
    return calibrated(SimulatedKit(seed)) if is_calibrated else SimulatedKit(seed)


def test_a_sound_kit_shows_no_fault_whatever_stands_on_it(kit):
    bench = Bench(kit)
    for well in (1, 2, 3):
        kit.seat(well, 2 * well, seconds=0.5)
    for square in (4, 4, 4, 5, 17):
        kit.put(square, seconds=0.5)
    said = bench.hears()
    assert all(f"{name}: " in said for name in ("Well 1", "Well 3", "Square 4", "Square 17"))
    assert bench.marks == {}
    assert bench.press("4")[0] == "I see no fault."
    assert "36 readings a second" in bench.said[1]


@pytest.mark.parametrize("fault", SensorFault)
def test_a_broken_sensor_is_marked_in_place_and_told(kit, fault):
    bench = Bench(kit)
    kit.fail_square(9, fault)
    assert "Square 9" in bench.hears()
    assert bench.marks == {"Square 9": fault.value}


def test_a_well_is_told_as_it_is_unplugged_and_plugged_in(kit):
    bench = Bench(kit)
    kit.fail_well(2, SensorFault.DEAD)
    assert "Well 2" in bench.hears()
    assert bench.marks == {"Well 2": "dead"}
    kit.fail_well(2, None)
    assert bench.hears() == "Well 2: the sensor answers."


@pytest.mark.parametrize(
    ("fault", "mark"), [(MagnetFault.WEAK, "weak"), (MagnetFault.UPSIDE_DOWN, "reversed")]
)
def test_a_bad_turtle_is_told(kit, fault, mark):
    bench = Bench(kit)
    kit.spoil_turtle(1, fault)
    kit.put(6, 1)
    assert f"Square 6: {mark}." in bench.hears()
    assert bench.marks == {"Square 6": mark}


def test_a_weak_die_is_told(kit):
    bench = Bench(kit)
    kit.spoil_die(2, MagnetFault.WEAK)
    kit.seat(2, 5)
    assert "Well 2: weak." in bench.hears()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_calibrated_well_tells_the_face_and_a_reversed_magnet(seed):
    bench = Bench(kit := calibrated(SimulatedKit(seed)))
    kit.spoil_die(2, MagnetFault.UPSIDE_DOWN)
    kit.seat(1, 5)
    kit.seat(2, 5)
    said = bench.hears()
    assert "Well 1: face 5, strength" in said
    assert "Well 2: reversed." in said


@pytest.mark.parametrize("part", ["Square", "Well"])
def test_swapped_cables_are_told_at_the_chosen_sensor(part):
    kit = SimulatedKit(1)
    pairs = zip(well_channels(1), well_channels(2), strict=True)
    for pair in pairs if part == "Well" else [(square_channel(1), square_channel(2))]:
        kit.swap_wires(*pair)
    bench = Bench(kit)
    bench.choose(f"{part} 1")
    kit.seat(1, 3) if part == "Well" else kit.put(1)
    assert f"{part} 2 feels that, and {part} 1 does not." in bench.hears()


def test_the_tone_rises_as_a_turtle_comes_down_on_the_chosen_square():
    bench = Bench(kit := SimulatedKit(1))
    bench.choose("Square 3")
    kit.hold([1], 3, gap=30)
    kit.hold([1], 3, gap=0, seconds=2 * WITHIN)
    bench.hears(), bench.hears()
    tones = [TONES.index(u.earcon) for u in bench.listener.voice.heard if u.earcon in TONES]
    assert tones == sorted(tones)
    assert len(set(tones)) >= 4


def test_the_button_is_told_and_a_pulled_cable_empties_the_view():
    bench = Bench(kit := SimulatedKit(1))
    kit.press()
    assert bench.hears() == "The button works."
    bench.cable.plugged = False
    bench.hears()
    view = bench.session.view().sensors
    assert (view.dials, view.notes) == ([], ["The kit sends nothing."])
    assert bench.press("4") == ["The kit sends nothing."]


def test_the_first_sensor_of_a_half_built_tray_is_said_to_answer():
    kit = SimulatedKit(1, board=False, cup=False)
    for well in (2, 3):
        kit.fail_well(well, SensorFault.DEAD)
    assert "Well 1: the sensor answers." in Bench(kit).transcript
