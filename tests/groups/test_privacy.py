"""Children's files are their owner's alone, and a deleted group leaves no name behind."""

import os
import sys

import pytest

from companion.cli.main import main
from companion.storage import saved_games
from companion.storage.files import data_folder, write_log
from companion.storage.settings import SettingsFile
from tests.school import (
    WHOLE_GAME,
    at_home,
    choose,
    class_of,
    games_of,
    mentions,
    played,
    record_sum,
)

ERASE = ("Export", "Erase the group", "Yes, for good")
PAIR = "Anaëlle,Bertrand"
posix = pytest.mark.skipif(sys.platform == "win32", reason="it has no such modes")


def shared(folder):
    return [p.name for p in (folder, *folder.rglob("*")) if p.stat().st_mode & 0o077]


@posix
def test_every_new_file_is_private_whatever_the_umask(tmp_path):
    out, usual = tmp_path / "out", os.umask(0)
    try:
        out.mkdir(0o700)
        class_of()
        played(*WHOLE_GAME)
        played(save=out / "game.jsonl")
        record_sum("Ana")
        SettingsFile().save(pronunciations={"Ana": "Ahna"})
        for call in (["export", "--out"], ["report", "--html"], ["report", "--csv"]):
            assert main([*call, str(out / call[1][2:]), "--group", "CM1", "--voice", "off"]) == 0
    finally:
        os.umask(usual)
    assert shared(data_folder()) == shared(out) == [] and len(list(out.iterdir())) == 4


@posix
def test_the_first_releases_files_become_private_at_the_next_launch():
    class_of()
    played()
    SettingsFile().save(pronunciations={"Ana": "Ahna"})
    for path in data_folder().rglob("*"):
        if "index" not in path.parts and path.name != ".lock":
            path.chmod(0o755 if path.is_dir() else 0o644)
    main(["sticker", "3", "--voice", "off"])
    assert shared(data_folder()) == []


def test_a_deleted_group_leaves_no_name_anywhere(tmp_path, home):
    class_of(["Anaëlle", "Bertrand", "Chloé"], "Écureuils")
    class_of(["Chloé", "Zélie"], "CP")
    kept = played(players="Chloé,Zélie", group="CP")
    games = [played(3, players=PAIR, group="Écureuils", seed=n) for n in range(5)]
    apart = played(players="Anaëlle,Gontran", group="Écureuils", save=tmp_path / "bertrand.jsonl")
    played(players=PAIR, group="Écureuils", save=tmp_path / "Anaëlle.jsonl").unlink()
    for n in range(210):  # the first release forgot all but the last 200
        saved_games.remember(tmp_path / f"other-{n}.jsonl")
    choose(at_home(), "Groups", "Écureuils", "Pupils", "Gontran", "Take out", "Yes")
    games[0].write_bytes(games[0].read_bytes()[:90])
    games[1].write_bytes(b"\xff junk\n" + games[1].read_bytes())
    games[2].write_bytes(games[2].read_text("utf-8").encode("utf-16"))
    games[3].write_bytes(games[3].read_bytes().replace(b'"version":2', b'"version":9'))
    write_log("KeyError: 'Bertrand'")
    sounds = '[pronunciations]\n"Anaëlle" = "Anaël"\nGontran = "Gontrand"\n"Chloé" = "Kloé"\n'
    (home / "settings-broken.toml").write_bytes(f"rate = x\n{sounds}".encode("cp1252"))
    (home / "settings.toml").write_text(f"rate = 200 # for Bertrand\n{sounds}", "utf-8")

    choose(at_home(), "Groups", "Écureuils", *ERASE)
    assert [mentions(name) for name in ("Anaëlle", "Bertrand", "Gontran", "Écureuils")] == [[]] * 4
    assert not apart.exists() and games_of("CP") == [kept]
    settings = SettingsFile().load().settings
    assert (settings.rate, settings.pronunciations) == (200, {"Chloé": "Kloé"})
    assert "rate = x" in (home / "settings-broken.toml").read_text("utf-8")


def test_names_on_the_broken_lines_of_the_settings_go_too(home):
    class_of(["Anaëlle"])
    (home / "settings.toml").write_text("rate = 200\n[pronunciations]\nAnaëlle = Anaël\n", "utf-8")
    choose(at_home(), "Groups", "CM1", *ERASE)
    assert mentions("Anaëlle") == [] and SettingsFile().load().settings.rate == 200


def test_a_file_that_has_taken_a_games_place_is_left_alone(tmp_path):
    class_of(["Anaëlle"])
    path = played(players=PAIR, save=tmp_path / "game.jsonl")
    path.write_text("Dear parents of Anaëlle", "utf-8")
    choose(at_home(), "Groups", "CM1", *ERASE)
    assert path.exists()


@pytest.mark.parametrize("answer", ["Yes", "No"])
def test_their_names_in_games_outside_the_group_go_only_on_request(answer):
    class_of(PAIR.split(","))
    family = played(3, players="Anaëlle,Mamie", group=None)
    user = at_home()
    assert "also in 1 game outside" in " ".join(choose(user, "Groups", "CM1", *ERASE))
    choose(user, answer)
    assert mentions("Anaëlle") == [family.name] * (answer == "No")
    assert mentions("Mamie") == [family.name]
