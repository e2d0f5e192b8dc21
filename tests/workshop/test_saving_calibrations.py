"""What a calibration leaves on the disk: its draft, and its file."""

import json
import re

import pytest

from companion.storage.files import StorageError
from companion.storage.formats import read_model, write_model
from companion.text.words import RefusalError
from companion.workshop.calibration.draft import Draft, draft_path
from devices.calibration.model import Calibration
from devices.ports import kit_id
from devices.simulated.electronics import SensorFault
from devices.simulated.kit import SimulatedKit
from tests.workshop.kits import SAMPLE, board, calibrated, faults, redoing, soldered_tray, tray
from tests.workshop.volunteer import PORT, Volunteer, remembered, saved


def test_a_released_draft_is_finished():
    write_model(read_model(Draft, SAMPLE), draft_path(kit_id(PORT)))
    volunteer = Volunteer(soldered_tray()).work(until="unfinished")
    volunteer.key(1)
    assert "Calibration saved: 3 wells." in volunteer.work().text


@pytest.mark.parametrize(
    ("leave", "build", "die"), [("0", tray, 2), ("quit", soldered_tray, 1), (None, tray, 2)]
)
def test_leaving_keeps_the_draft_and_the_previous_calibration(leave, build, die):
    kit = calibrated(build())
    before = remembered().read_bytes()
    first = redoing(kit, 3, 2).work(until="Now 2 on top")
    if leave:
        assert "What is done is kept" in first.type(leave)[0]
    else:
        first.session.close()
    assert remembered().read_bytes() == before

    second = Volunteer(kit).work(until="unfinished")
    second.key(1)
    second.work()
    assert re.search("Die . in well.*", second.text)[0].startswith(f"Die {die} in well 2: 2 on top")
    assert remembered().read_bytes() != before
    assert saved().wells[1] == Calibration.model_validate_json(before).wells[1]


def test_a_pulled_cable_loses_nothing():
    kit = board()
    volunteer = Volunteer(kit).work(until="On to square 3")
    volunteer.cable.plugged = False
    volunteer.pause(30)
    assert volunteer.said == ["The kit is lost. Check its cable: I will go on from here."]
    volunteer.cable.plugged = True
    kit.reset()
    volunteer.work(until="On to square 4")
    assert volunteer.transcript[-3:] == ["The kit is back.", "On to square 3.", "On to square 4."]


def test_one_square_is_enough_to_begin_with():
    kit = board()
    for square in range(2, 22):
        kit.fail_square(square, SensorFault.DEAD)
    volunteer = Volunteer(kit).work(until="On to square 2")
    volunteer.key(4)
    volunteer.work()
    assert faults(volunteer) == {("Squares 2 to 21", "dead")}
    assert list(saved().squares) == [1]


def test_an_unplugged_half_keeps_its_calibration():
    calibrated(SimulatedKit(1))
    before = saved()
    redoing(board(), 1).work()
    assert saved().tray == before.tray
    assert saved().board != before.board


def test_a_file_of_another_kind_is_never_overwritten(tmp_path):
    (tmp_path / "notes.txt").write_text("precious")
    with pytest.raises(RefusalError, match="calibration-damaged"):
        Volunteer(board(), calibration=tmp_path / "notes.txt")


def test_a_calibration_that_cannot_be_written_stays_a_draft(tmp_path):
    (tmp_path / "file").touch()
    volunteer = Volunteer(board(), calibration=tmp_path / "file" / "kit.json").work()
    assert volunteer.transcript[-1].startswith("What is done is kept")
    assert len(read_model(Draft, draft_path(kit_id(PORT))).calibration.squares) == 21


def test_the_version_1_draft_opens():
    draft = read_model(Draft, SAMPLE)
    assert (draft.step.number, len(draft.placements), list(draft.calibration.wells)) == (2, 1, [1])


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"version": 2}, "newer"),
        ({"at": 99}, "bad-field"),
        ({"steps": [["well", 4]], "at": 0}, "bad-field"),
    ],
)
def test_a_bad_draft_is_refused(tmp_path, change, reason):
    path = tmp_path / "draft.json"
    path.write_text(json.dumps(json.loads(SAMPLE.read_text()) | change))
    with pytest.raises(StorageError, match=reason):
        read_model(Draft, path)
