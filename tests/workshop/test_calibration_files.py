"""A calibration that moves between two devices as a file."""

import pytest

from companion.menus.kit import kit_menu
from companion.storage.formats import read_model
from devices.calibration.model import Calibration
from tests.driving import Driver
from tests.workshop.kits import board, calibrated, tray
from tests.workshop.volunteer import remembered, saved, wired

SAVE, OPEN = 6, 7


@pytest.fixture
def menu():
    session, _ = wired(tray())
    return Driver(session, kit_menu(session))


def opening(menu, path):
    other = len(menu.type(OPEN)) - 1
    return menu.type(other, path)


def test_it_is_saved_and_opened_whole_and_replaces_nothing_unasked(menu):
    assert "not calibrated" in menu.type(SAVE)[0]
    calibrated(tray())
    first = saved()
    assert "mahe-calibration.json" in menu.type(SAVE)[0]
    path = menu.listener.front_end.documents / "mahe-calibration.json"
    assert read_model(Calibration, path) == first

    calibrated(board())
    second = saved()
    opening(menu, path)
    menu.type("no")
    assert saved() == second
    opening(menu, path)
    menu.type("yes")
    assert saved() == first


def test_another_kind_of_file_is_refused_and_nothing_is_written(menu, tmp_path):
    (path := tmp_path / "settings.json").write_text('{"language": "fr"}')
    assert "settings.json" in opening(menu, path)[0]
    assert not remembered().exists()
