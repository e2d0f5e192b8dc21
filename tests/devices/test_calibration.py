import json
from pathlib import Path

import numpy as np
import pytest

from companion.kit.finding import load_calibration
from companion.storage.files import StorageError
from companion.storage.formats import read_model, write_model
from companion.text.words import RefusalError
from devices.calibration.model import Calibration
from devices.calibration.steady import Reading, SteadyDetector
from devices.calibration.steps import is_clear, learn_square
from devices.dice import ROTATIONS
from devices.protocol import Frame
from devices.sensing import Seated, Sensing, WellState
from devices.simulated.kit import SimulatedKit
from devices.simulated.physics import Cylinder
from devices.simulated.volunteer import calibrate, steady_reading
from tests.devices.bench import calibration_of

SAMPLES = Path(__file__).parent / "samples"
SAMPLE = SAMPLES / "calibration-v1.json"


def reason(path):
    with pytest.raises(RefusalError) as error:
        load_calibration(path)
    return error.value.topic


def test_version_1_still_opens_and_means_the_same():
    sensing = Sensing(read_model(Calibration, SAMPLE))
    readings = json.loads((SAMPLES / "frame-v1.json").read_text())
    (seen,) = filter(None, (sensing.observe(Frame(n, tuple(readings))) for n in range(5)))
    assert [square for square, level in seen.levels.items() if level] == [4, 19]
    assert seen.wells == {1: Seated(5, 3), 2: WellState.EMPTY, 3: Seated(1, 2)}


def test_saving_and_loading(tmp_path):
    path = tmp_path / "kits" / "kit.json"
    write_model(calibration_of(1), path)
    assert read_model(Calibration, path) == calibration_of(1)
    assert list(path.parent.iterdir()) == [path]
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes())
    assert read_model(Calibration, path) == calibration_of(1)


def test_a_failed_save_keeps_the_previous_file(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError("no space left")

    path = tmp_path / "kit.json"
    write_model(calibration_of(1), path)
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(StorageError):
        write_model(Calibration(), path)
    assert read_model(Calibration, path) == calibration_of(1)
    assert list(tmp_path.iterdir()) == [path]


def test_a_missing_or_unreadable_file(tmp_path):
    assert reason(tmp_path / "absent") == "file-missing"
    assert reason(tmp_path) == "file-folder"


@pytest.mark.parametrize("content", [b"", b"{}", b"[1]", b"\xff\x00\xfe", b"[" * 5000], ids=len)
def test_another_kind_of_file(tmp_path, content):
    (tmp_path / "file").write_bytes(content)
    assert reason(tmp_path / "file") == "board-calibration-damaged"


@pytest.mark.parametrize(
    "damage", [{"channel": 48}, {"channel": 1}, {"turtle": 0}, {"empty": float("nan")}]
)
def test_a_damaged_calibration(tmp_path, damage):
    data = json.loads(SAMPLE.read_text())
    data["board"]["squares"]["1"] |= damage
    (tmp_path / "file").write_text(json.dumps(data))
    assert reason(tmp_path / "file") == "board-calibration-damaged"


def test_a_newer_calibration(tmp_path):
    (tmp_path / "file").write_text('{"format": "mahe-calibration", "version": 2, "board": 7}')
    assert reason(tmp_path / "file") == "board-calibration-newer-version"


def test_a_reading_waits_for_the_hand_and_can_be_kept():
    kit, detector = SimulatedKit(1), SteadyDetector()
    kit.hover(3)
    assert not any(detector.feed(kit.frame()) for _ in range(200))
    kit.put(3)
    (reading,) = filter(None, (detector.feed(kit.frame()) for _ in range(30)))
    assert reading.mean == pytest.approx(steady_reading(kit).mean, abs=2)
    assert Reading.model_validate_json(reading.model_dump_json()) == reading


def test_a_square_is_learnt_only_once_the_turtle_has_moved_on():
    kit = SimulatedKit(1)
    baseline = steady_reading(kit)
    assert is_clear(baseline, steady_reading(kit))
    assert learn_square(baseline, steady_reading(kit)) is None
    kit.put(2)
    reading = steady_reading(kit)
    assert not is_clear(baseline, reading)
    assert learn_square(baseline, reading).channel == 1
    assert learn_square(baseline, reading, taken={1}) is None


def test_one_square_or_well_is_redone_alone():
    old, other = calibration_of(1), calibration_of(2)
    new = old.with_square(5, other.squares[5]).with_well(2, other.wells[2])
    assert new.squares == {**old.squares, 5: other.squares[5]}
    assert new.wells == {**old.wells, 2: other.wells[2]}
    assert 4 not in old.with_square(5, None).channels()
    with pytest.raises(ValueError):
        old.with_square(5, old.squares[6])


def test_the_simulated_volunteer_learns_the_cup_and_the_turtles():
    kit = SimulatedKit(1)
    kit.fit_magnet(3, Cylinder(10, 3))
    calibration = calibrate(kit)
    assert (calibration.cup.channel, calibration.cup.cup) == (44, pytest.approx(575, rel=0.35))
    strengths = {turtle: 1.5 if turtle == 3 else 1 for turtle in range(1, 8)}
    assert calibration.turtles == pytest.approx(strengths, rel=0.15)
    assert calibrate(SimulatedKit(1, board=False, cup=False)).cup is None


def test_the_die_is_right_handed():
    # With 3 on top and 1 in front, 2 is on the right.
    assert (ROTATIONS[3, 1] @ [0, 1, 0]).tolist() == [1, 0, 0]
    assert np.linalg.det(list(ROTATIONS.values())) == pytest.approx([1] * 24)
