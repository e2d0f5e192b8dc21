"""Resume names what it passes over, trusts no file's date, and reads a finished game once."""

import os
import re
import shutil

import pytest

from companion.setup import replay
from companion.storage.files import data_folder
from companion.storage.identities import new_identity
from companion.text.words import Words
from tests.driving import objects, run
from tests.school import WHOLE_GAME, at_home, choose, played

EN = Words("en")


def game(players, *lines):
    return played(*lines, players=players, group=None)


def dated(path, day, name):
    """A copy that began on another day."""
    header, _, rest = path.read_text("utf-8").partition("\n")
    header = re.sub(r'"id":"\w+"', f'"id":"{new_identity()}"', header)
    before, _, after = header.partition('"started":"')
    copy = path.with_name(f"{name}.jsonl")
    copy.write_text(f'{before}"started":"{day}{after[10:]}\n{rest}', "utf-8")
    return copy


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [('"version":2', '"version":3', "newer version"), ('"seed"', "seed", "first line")],
)
def test_a_damaged_or_newer_latest_game_is_named(old, new, cause):
    game("Ana,Ben", 3)
    latest = game("Eva,Dan", 4)
    latest.write_text(latest.read_text("utf-8").replace(old, new), "utf-8")
    said = objects(run("resume", "--json", "--lang", "en"))[0]["said"]
    assert latest.name in said[0] and cause in said[0]
    assert said[1] == "I go on to an older game." and "Ana" in said[-1]
    game("Liam,Zoé").write_text(latest.read_text("utf-8"), "utf-8")
    assert cause in choose(at_home(), "Resume")[0]


def test_with_nothing_else_to_resume_it_is_the_reason():
    path = game("Ana,Ben")
    path.write_bytes(b"")
    result = run("resume", "--json", "--lang", "en")
    assert result.returncode == 2 and path.name in result.stderr


def test_the_latest_is_the_last_opened_here_or_else_the_last_begun(tmp_path):
    first, second = game("Ana,Ben", 3), game("Eva,Dan", 4)
    run("resume", first)
    os.utime(first, (1, 1))
    assert [each.path for each in replay.unfinished_games(EN, 9).games] == [first, second]
    early, late = dated(second, "2020-01-05", "z"), dated(first, "2020-03-05", "a")
    os.utime(late, (1, 1))
    assert [each.path for each in replay.unfinished_games(EN, 9).games][2:] == [late, early]


@pytest.fixture
def replays(monkeypatch):
    read, counted = replay.read_game, []
    monkeypatch.setattr(replay, "read_game", lambda p, *more: counted.append(p) or read(p, *more))
    return counted


def test_a_finished_game_is_not_replayed_until_it_changes(replays):
    finished = game("Ana,Ben", *WHOLE_GAME)
    assert replay.unfinished_games(EN, 9).games == replays == []
    run("resume", finished, lines=["undo"])
    assert [each.path for each in replay.unfinished_games(EN, 9).games] == [finished]


def test_the_first_releases_games_are_replayed_once(replays):
    finished, waiting = game("Ana,Ben", *WHOLE_GAME), game("Eva,Dan", 4)
    for n in range(40):
        dated(finished, "2021-01-05", f"old-{n}")
    dated(waiting, "2020-01-05", "forgotten")
    user = at_home()
    assert "5 January" in choose(user, "Another", "Resume")[-1]
    replays.clear()
    assert len(replay.unfinished_games(EN, 9).games) == len(replays) == 2


def test_a_lost_or_damaged_index_loses_no_game():
    game("Ana,Ben", *WHOLE_GAME)
    waiting = game("Eva,Dan", 4)
    for path in (data_folder() / "index").iterdir():
        path.write_bytes(b"\xff\0 x y z")
    assert [each.path for each in replay.unfinished_games(EN, 9).games] == [waiting]
    shutil.rmtree(data_folder() / "index")
    assert [each.path for each in replay.unfinished_games(EN, 9).games] == [waiting]


def test_an_earlier_game_is_not_hidden_for_being_newer_nor_called_unbegun_for_being_damaged():
    newer, damaged = game("Ana,Ben", 3), game("Eva,Dan", 4, "stop")
    game("Liam,Zoé", 2)
    newer.write_text(newer.read_text("utf-8").replace('"version":2', '"version":3'), "utf-8")
    header, *lines = damaged.read_text("utf-8").splitlines(keepends=True)
    damaged.write_text("".join([header, "?\n", *lines]), "utf-8")
    said = choose(at_home(), "Another", "Resume")
    assert "newer version" in said[0]
    assert any("Eva" in line and line.endswith("damaged") for line in said)
