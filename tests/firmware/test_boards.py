"""Draws the ring's circuit boards, then reads the files back as a fab or a meter would."""

import csv
import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

import numpy as np
import pytest
from pytest import approx

from tests.firmware import fabrication
from tests.firmware.emulator import SOURCE

pytestmark = pytest.mark.hardware

BOARDS = ["sensor", "hub", "plug"]
# The makers' pin numbers.
HALL = {"VCC": 1, "OUT": 2, "GND": 3}
MULTIPLEXER = {"COM": 1, "S0": 10, "S1": 11, "GND": 12, "S3": 13, "S2": 14, "E": 15, "VCC": 24}
INPUTS = [9, 8, 7, 6, 5, 4, 3, 2, 23, 22, 21, 20, 19, 18, 17, 16]
# The Uno's sockets from above, with its USB socket on the left, in mm from its near left corner.
UNO = {"5V": (38.1, 2.54), "GND": (40.64, 2.54), "other GND": (43.18, 2.54), "VIN": (45.72, 2.54)}
UNO |= {f"A{n}": (50.8 + 2.54 * n, 2.54) for n in range(6)}
UNO |= {f"D{n}": (63.5 - 2.54 * n, 50.8) for n in range(8)}


class Pad(NamedTuple):
    net: str | None
    at: tuple[float, float]  # y is upwards


@pytest.fixture(scope="module")
def folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return fabrication.build(tmp_path_factory, "boards") / "boards"


def read(folder: Path, name: str) -> dict[str, dict[int, Pad]]:
    """The numbered pads of each component."""
    place = r"\(at ([-\d.]+) ([-\d.]+) ?([-\d.]*)\)"
    components = {}
    for text in (folder / f"{name}.kicad_pcb").read_text().split("(footprint ")[1:]:
        x, y, turn = (float(each or 0) for each in re.search(place, text).groups())
        pads = components[re.search(r'reference "(\w+)"', text)[1]] = {}
        for number, pad in re.findall(r'(?s)\(pad "(\d+)"(.*?)\(tstamp', text):
            right, down, _ = re.search(place, pad).groups()
            at = complex(x, -y) + complex(float(right), -float(down)) * 1j ** (turn / 90)
            net = re.search(r'\(net \d+ "(.+?)"', pad)
            pads[int(number)] = Pad(net and net[1], (at.real, at.imag))
    return components


def nets(component: dict[int, Pad]) -> list[str | None]:
    return [component[number].net for number in sorted(component)]


def uno_on_the_hub(folder: Path) -> dict[str, set[str]]:
    """The nets of the hub that each socket of the Uno reaches, through the plug and the ribbon."""
    plug, hub = read(folder, "plug"), read(folder, "hub")
    ribbon = list(zip(nets(plug.pop("J4")), nets(hub["J22"]), strict=True))
    reached = {}
    for pad in (pad for strip in plug.values() for pad in strip.values()):
        [socket] = [name for name, at in UNO.items() if at == approx(pad.at, abs=0.01)]
        reached[socket] = {far for near, far in ribbon if near == pad.net}
    return reached


def test_each_square_reaches_the_channel_on_which_the_firmware_reads_it(folder: Path) -> None:
    hub, uno = read(folder, "hub"), uno_on_the_hub(folder)
    used = [name for name in UNO if uno[name]]
    assert used == ["5V", "GND", "other GND", "A0", "A1", "D2", "D3", "D4", "D5"]
    [supply], [ground] = uno["5V"], uno["GND"] | uno["other GND"]
    sockets = [nets(hub[f"J{square}"]) for square in range(1, 22)]
    readings = [socket[2] for socket in sockets]
    assert sockets == [[ground, supply, reading, None] for reading in readings]
    assert len({*readings, supply, ground, None}) == 24

    for chip, output, squares in (("1", "A0", readings[:16]), ("2", "A1", readings[16:])):
        pins = hub[f"U{chip}"]
        wiring = {"COM": output, "VCC": "5V", "GND": "GND", "E": "GND"}
        wiring |= {"S0": "D2", "S1": "D3", "S2": "D4", "S3": "D5"}
        for pin, socket in wiring.items():
            assert {pins[MULTIPLEXER[pin]].net} == uno[socket], pin
        assert [pins[pin].net for pin in INPUTS] == squares + [ground] * (16 - len(squares))
        assert set(nets(hub[f"R{chip}"])) == {*uno[output], ground}
        assert set(nets(hub[f"C{chip}"])) == {supply, ground}


def test_the_sensor_is_wired_to_its_cable_and_lies_where_the_post_expects(folder: Path) -> None:
    board = read(folder, "sensor")
    hall = board["U1"]
    ground, supply, reading, spare = nets(board["J1"])
    assert len({ground, supply, reading, None}) == 4
    assert spare is None
    assert [hall[HALL[pin]].net for pin in ("GND", "VCC", "OUT")] == [ground, supply, reading]
    assert set(nets(board["C1"])) == {supply, ground}

    [placed] = [row for row in rows(folder / "sensor-placement.csv") if row["Designator"] == "U1"]
    assert (placed["Mid X"], placed["Mid Y"]) == ("6.000mm", "11.000mm")
    with ZipFile(folder / "sensor-gerbers.zip") as files:
        corners = re.findall(r"X(-?\d+)Y(-?\d+)D01", files.read("sensor-Edge_Cuts.gm1").decode())
    assert {(int(x) / 1e6, int(y) / 1e6) for x, y in corners} == {
        (0, 0),
        (12, 0),
        (12, 16),
        (0, 16),
    }


def test_the_ribbon_doubles_the_supply_and_is_harmless_back_to_front(folder: Path) -> None:
    ribbon = nets(read(folder, "hub")["J22"])
    assert ribbon.count("5V") == ribbon.count("GND") == 2
    kinds = [net[0] for net in ribbon]
    assert kinds == kinds[::-1]


def test_the_plugs_socket_is_where_the_box_has_its_window(folder: Path) -> None:
    pads = read(folder, "plug")["J4"]
    near, far = (np.mean([pads[n].at for n in range(first, 11, 2)], axis=0) for first in (1, 2))
    mouth = near + (far - near) * 13.28 / 2.54
    assert mouth == approx([51.28, 69.28], abs=0.01)


def rows(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text().splitlines())) if path.exists() else []


def listed(path: Path) -> list[str]:
    return sorted(name for row in rows(path) for name in row["Designator"].split(","))


@pytest.mark.parametrize(("name", "joints"), [("sensor", 0), ("hub", 10), ("plug", 28)])
def test_a_fab_has_every_file_and_leaves_few_joints(folder: Path, name: str, joints: int) -> None:
    board = read(folder, name)
    assembled, by_hand = listed(folder / f"{name}-bom.csv"), listed(folder / f"{name}-by-hand.csv")
    assert sorted(assembled + by_hand) == sorted(board)
    assert listed(folder / f"{name}-placement.csv") == assembled
    assert all(row["MPN"] and row["LCSC"] for row in rows(folder / f"{name}-bom.csv"))
    assert sum(len(board[each]) for each in by_hand) == joints

    with ZipFile(folder / f"{name}-gerbers.zip") as archive:
        files = {Path(each).suffix: archive.read(each).decode() for each in archive.namelist()}
    assert set(files) == {".gtl", ".gbl", ".gts", ".gbs", ".gtp", ".gto", ".gm1", ".drl"}
    assert all("G36*" in files[copper] for copper in (".gtl", ".gbl")), "both pours are filled"
    vias = (folder / f"{name}.kicad_pcb").read_text().count("(via ")
    assert len(re.findall(r"(?m)^X[\d.]+Y[\d.]+$", files[".drl"])) == vias + joints


def check(path: Path) -> subprocess.CompletedProcess[str]:
    command = [fabrication.KICAD_PYTHON, "-B", "-m", "boards.check", path]
    return subprocess.run(command, cwd=SOURCE, capture_output=True, text=True)


@pytest.mark.parametrize("name", BOARDS)
def test_kicad_finds_no_fault(folder: Path, name: str) -> None:
    report = (folder / f"{name}-rules.txt").read_text()
    assert "Found 0 DRC violations" in report
    assert "Found 0 unconnected pads" in report


@pytest.mark.parametrize(
    ("planted", "complaint"),
    [
        (r"\g<0>", None),
        ("", "[unconnected_items]"),
        (r"\1(width 3)\2", "[clearance]"),
    ],
    ids=["untouched", "a cut track", "a short circuit"],
)
def test_the_check_catches_a_planted_fault(
    folder: Path, tmp_path: Path, planted: str, complaint: str | None
) -> None:
    text = (folder / "sensor.kicad_pcb").read_text()
    text, changes = re.subn(r"(\(segment \(start 0\.5 .*)\(width 0\.25\)(.*)", planted, text)
    assert changes == 1
    (tmp_path / "sensor.kicad_pcb").write_text(text)
    shutil.copy(folder / "sensor.kicad_pro", tmp_path)
    done = check(tmp_path / "sensor.kicad_pcb")
    assert done.returncode == (1 if complaint else 0), done.stderr
    assert not complaint or complaint in done.stderr


def test_one_command_zips_every_file_that_the_guides_name(
    tmp_path_factory: pytest.TempPathFactory,
) -> None:
    with ZipFile(fabrication.build(tmp_path_factory, "fabrication") / "fabrication.zip") as archive:
        files = {Path(name).name for name in archive.namelist()}
    for guide in ("kit.md", "fr/kit.md"):
        text = (SOURCE.parent / "docs" / guide).read_text(encoding="utf-8")
        named = set(re.findall(r"`([a-z][a-z\d-]+\.(?:stl|csv|zip|scad))`", text))
        assert {"box.stl", "hub-gerbers.zip", "kit.scad"} <= named <= files
