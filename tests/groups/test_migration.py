"""A release's data folder gains identities, whatever cuts that short."""

import shutil

import pytest

from companion.groups.records.changing import open_register
from tests.driving import run
from tests.groups.failing import failing_at_each_write
from tests.released import stored
from tests.released.test_stored import DESCRIBED, SAMPLES, assert_holds
from tests.school import games_of, mahe, members, mentions, progress_of, titles


@pytest.fixture(autouse=True)
def released(home):
    shutil.copytree(SAMPLES / "data", home)


@pytest.mark.parametrize("how", ["kill", "full"])
def test_nothing_is_lost_or_doubled(how, home):
    for _ in failing_at_each_write(home, how, lambda: run("report", "--group", "CM1")):
        open_register(problems := [])
        assert_holds(stored.club(), DESCRIBED["club"])
        assert (problems, titles(), len(members())) == ([], ["CM1"], 6)
        assert not list(home.glob("groups/*/group.json"))


def test_two_devices_that_migrate_the_same_group_still_share_it(on, tmp_path):
    answers, games = progress_of("Ana").count_answers(), len(games_of())
    shutil.copytree(SAMPLES / "data", tmp_path / "laptop")
    on("laptop")
    mahe("group", "CM1", "rename-player", "Bram", "Abraham")
    mahe("export", "--out", tmp_path / "laptop.zip")
    on("home")
    assert "Bram is now called Abraham." in mahe("import", tmp_path / "laptop.zip")
    assert (titles(), len(members()), len(games_of())) == (["CM1"], 6, games)
    assert progress_of("Ana").count_answers() == answers > 0


def test_a_releases_archive_brings_nobody_back():
    mahe("group", "CM1", "erase-player", "Bram")
    for archive in ("everything.zip", "table.zip"):
        result = run("import", SAMPLES / archive)  # a table is refused on the day it was made
        assert result.returncode == 0 or "left this device" in result.stderr
    assert (titles(), len(members()), mentions("Bram")) == (["CM1"], 5, [])
