import numpy as np
import pytest

from devices.simulated.physics import REMANENCE, UP, Cylinder
from tests import needs

needs.package("magpylib")

import magpylib  # noqa: E402

from tests.simulation import plug_in_physics as plug_in_tray  # noqa: E402
from tests.simulation import soldered_physics as sensing  # noqa: E402


def test_careful_kits_misread_nothing():
    tally = sensing.run(sensing.CAREFUL, kits=4, throws=100, layouts=10)
    assert (tally["dice"], tally["squares"]) == (1200, 840)
    assert tally["misread"] == tally["empty wells wrong"] == tally["occupancy wrong"] == 0
    assert tally["refused"] <= 2


def test_sloppy_kits_refuse_rather_than_misread():
    tally = sensing.run(sensing.SLOPPY, kits=4, throws=100, layouts=10)
    assert tally["misread"] <= 2 < tally["refused"]
    assert tally["occupancy wrong"] == 0


@pytest.mark.parametrize(("size", "height"), [((8, 3), 15.5), ((8, 3), 21.2), ((5, 3), 12)])
def test_the_simulated_field_agrees_with_magpylib(size, height):
    points = np.array([[0, 0, 0], [5, 5, 0], [-5, 5, 0], [35, 0, 0]], dtype=float)
    for axis in (UP, np.array([1, -2, 3]) / 14**0.5):
        turn = sensing.Rotation.align_vectors([axis], [UP])[0]
        magnet = magpylib.magnet.Cylinder(height * UP, turn, size, (0, 0, REMANENCE))
        exact = magnet.getB(points)[:, 2]
        ours = Cylinder(*size).field(height * UP, axis, points)
        assert ours == pytest.approx(exact, abs=0.01 * abs(exact).max())


@pytest.mark.parametrize("make", [sensing.CAREFUL, sensing.SLOPPY])
def test_plug_in_trays_misread_nothing(make):
    tally = plug_in_tray.run(make, kits=16, throws=12)
    assert tally["dice"] == 576
    assert tally["misread"] == tally["empty wells wrong"] == 0
    assert tally["refused"] < 0.02 * tally["dice"]
