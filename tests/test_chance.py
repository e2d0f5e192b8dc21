"""No test may depend on chance that `conftest.py` has not seeded."""

import json
import re
from pathlib import Path

from tests.driving import launch

ROOT = Path(__file__).parents[1]
UNSEEDED = re.compile(r"\b(Random\(\)|default_rng\(\)|SystemRandom|secrets\.(rand|choice))")


def test_nothing_draws_on_chance_of_its_own():
    folders = ("companion", "devices", "sticker_codes", "tests")
    files = {path for folder in folders for path in (ROOT / folder).rglob("*.py")}
    files -= {Path(__file__), ROOT / "companion/storage/identities.py"}  # its `chance` is seeded
    assert [p for p in files if UNSEEDED.search(p.read_text("utf-8"))] == []


def test_a_launch_is_seeded_by_its_test_and_otherwise_by_chance(tmp_path, monkeypatch):
    def seed_of_a_game(name):
        launch("play", "--players", "Ana,Ben", "--save", tmp_path / name)
        return json.loads((tmp_path / name).read_text("utf-8").splitlines()[0])["seed"]

    assert seed_of_a_game("first") == seed_of_a_game("second")
    monkeypatch.delenv("PYTHONPATH")
    assert seed_of_a_game("third") != seed_of_a_game("fourth")
