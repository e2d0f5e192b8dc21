"""A group goes to another device whole, and comes back without loss."""

import shutil
import zipfile

import pytest

from companion.groups.group import existing_group
from companion.groups.pupils import edit_pupil
from companion.groups.records import archives
from companion.groups.records.progress import progress_path
from companion.setup.replay import read_game
from companion.storage.files import data_folder
from companion.storage.presets import Preset, read_presets, save_preset
from companion.storage.settings import SettingsFile
from companion.text.words import Words
from tests.driving import run
from tests.school import (
    SAMPLES,
    WHOLE_GAME,
    at_home,
    choose,
    class_of,
    contents,
    games_of,
    mahe,
    members,
    mentions,
    played,
    progress_of,
    pupil,
    record_sum,
    released_progress,
    titles,
)


@pytest.fixture
def archive(tmp_path):
    edit_pupil(class_of(["Ana", "Chloé"]), pupil("Chloé").id, sound="Kloé")
    class_of(["Zélie"], "CP")
    released_progress()
    SettingsFile().save(pronunciations={"Zélie": "Zéli"})
    played(*WHOLE_GAME)
    played(3, seed=2, save=tmp_path / "apart.jsonl")
    played(players="Zélie,Yves", group="CP")
    mahe("export", "--group", "cm1", "--out", tmp_path / "cm1.zip")
    return tmp_path / "cm1.zip"


def everything():
    group, games = existing_group("CM1"), sorted(path.read_bytes() for path in games_of())
    return group.members, group.record.last, [*map(progress_of, members())], games


def test_a_group_arrives_whole_and_alone_and_twice_is_once(archive, on):
    there = everything()
    on("second")
    assert mahe("import", archive).splitlines() == [
        "New group: CM1, with Ana and Chloé.",
        "Mahé, with Ana and Chloé: not finished.",
        "Mahé, with Ana and Chloé: finished.",
    ]
    assert everything() == there and len(games_of()) == 2 and progress_of("Ana").undated
    assert mentions("Zélie") == []
    once = contents()
    assert mahe("import", archive) == "2 games were already here.\n" and contents() == once


def test_everything_includes_other_groups_ungrouped_games_and_presets(archive, on, tmp_path):
    played(players="Papa,Mamie", group=None)
    save_preset(Preset(name="Récré", game="mahe"))
    assert "2 groups and 4 games" in mahe("export", "--out", tmp_path / "all.zip")
    on("second")
    mahe("import", tmp_path / "all.zip")
    assert titles() == ["CM1", "CP"] and mentions("Mamie") and read_presets()[0]
    assert pupil("Zélie", "CP").sound == "Zéli"


def test_into_joins_the_groups_and_each_device_keeps_what_it_has_done(archive, on, tmp_path):
    record_sum("Ana")
    on("second")
    class_of(["Chloe", "Omar"])
    record_sum("Omar")
    mahe("import", archive, "--into", "CM1")
    assert (titles(), sorted(members())) == (["CM1"], ["Ana", "Chloe", "Omar"])
    mahe("export", "--group", "CM1", "--out", tmp_path / "back.zip")
    on("home")
    assert "New in CM1: Omar." in mahe("import", tmp_path / "back.zip")
    assert progress_of("Ana").sums and progress_of("Omar").sums and len(members()) == 3


def go_on(*lines):
    user = at_home()
    choose(user, "Go on")
    user.type(*lines, "quit")
    return user.session.last_table.journal.path


def test_a_game_that_went_on_is_continued_and_one_that_went_two_ways_counts_once(on):
    class_of()
    ours = played(3)
    on("second")
    mahe("import", ours)
    assert members() == ["Ana", "Chloé"]
    theirs = go_on("stop")
    on("home")
    mahe("import", theirs)
    assert ours.read_bytes() == theirs.read_bytes()
    go_on(2)
    on("second")
    go_on(5)
    on("home")
    assert "went one way here" in mahe("import", theirs)
    mahe("import", theirs)
    dice = [read_game(path, Words("en")).history.state.dice for path in games_of()]
    assert sorted(dice) == [(2,), (5,)] and "CM1: 1 game." in mahe("report", "--group", "CM1")


def test_the_first_releases_journal_comes_through(on, tmp_path):
    old = SAMPLES / "storage/samples/journal-1-mahe.jsonl"
    mahe("import", old)
    mahe("export", "--out", tmp_path / "all.zip")
    on("second")
    mahe("import", tmp_path / "all.zip")
    assert old.read_bytes() in contents().values()


def repacked(archive, change):
    with zipfile.ZipFile(archive) as old:
        files = {name: old.read(name) for name in old.namelist()}
    change(files)
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as new:
        for name, data in files.items():
            new.writestr(name, data)


def newer(ending):
    def change(files):
        name = next(name for name in files if name.endswith(ending))
        files[name] = files[name].replace(b'"version"', b'"version": 9, "was"', 1)

    return change


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        *((newer(n), "newer version") for n in ("archive.json", "register.json", "l")),
        (lambda files: files.pop("games/2.jsonl"), "is damaged"),
        (lambda files: files.update({"games/2.jsonl": files["games/2.jsonl"][:-9]}), "is damaged"),
        (lambda files: files.update({"../../evil.txt": b"x"}), "is damaged"),
        (lambda files: files.pop("archive.json"), "not one of the companion’s"),
        (lambda files: files.update(padding=bytes(2**20 + 1)), "too big"),
    ],
)
def test_a_bad_archive_changes_nothing(archive, on, monkeypatch, change, cause):
    monkeypatch.setattr(archives, "MOST_MEGABYTES", 1)
    repacked(archive, change)
    on("second")
    result = run("import", archive)
    assert (result.returncode, contents()) == (2, {}) and cause in result.stderr


def test_no_cut_or_flipped_byte_is_imported_wrongly(archive, tmp_path):
    whole, good = archive.read_bytes(), archives.read_archive(archive)
    for at in range(0, len(whole), 7):
        for data in (whole[:at], whole[:at] + bytes([whole[at] ^ 0x41]) + whole[at + 1 :]):
            archive.write_bytes(data)
            try:
                assert archives.read_archive(archive) == good
            except archives.StorageError as error:
                assert error.reason in ("damaged-archive", "not-archive", "not-journal", "too-big")


def test_nothing_is_imported_over_damaged_progress(archive):
    progress_path(pupil("Ana").id).write_text("{")
    before = contents()
    assert run("import", archive).returncode == 2 and contents() == before


def test_export_overwrites_nothing_and_names_what_it_leaves_out(archive, tmp_path):
    assert "already exists" in run("export", "--out", archive).stderr
    assert run("export", "--group", "CE2", "--out", tmp_path / "x.zip").returncode == 2
    path = played(seed=9)
    path.write_bytes(path.read_bytes().replace(b'"version":2', b'"version":7'))
    said = mahe("export", "--group", "CM1", "--out", tmp_path / "x.zip")
    assert path.name in said and "not in the archive" in said


def test_the_menus_export_and_import(archive, on, downloads):
    said = choose(at_home(), "Groups", "CM1", "Export", "Export")
    [file] = data_folder().glob("*.zip")
    assert file.name in said[1]
    shutil.move(file, downloads)
    on("second")
    said = choose(at_home(), "For educators", "Files", "Open", "mahe-cm1")
    assert said[0] == "New group: CM1, with Ana and Chloé."
