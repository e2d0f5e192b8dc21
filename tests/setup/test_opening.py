import contextlib
import errno
import json
import os
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.menus import home
from companion.setup.replay import read_game, unfinished_games
from companion.storage import journal_writer
from companion.text.words import RefusalError, Words
from tests.driving import Driver, new_session, playing
from tests.simulation.killing import kill_once

SAMPLE = Path(__file__).parents[1] / "storage" / "samples" / "journal-1-mahe.jsonl"


@pytest.fixture
def saved(tmp_path):
    """A journal of four lines: the header, then 2, 3 and stop."""
    playing(save=tmp_path / "game.jsonl").type(2, 3, "stop", "quit")
    return tmp_path / "game.jsonl"


def resumed(path=None):
    session = new_session()
    return Driver(session, home.resume(session, path))


def test_resume_takes_the_latest_unfinished_game_wherever_it_was_saved(saved):
    playing("Cy,Di", deck=1).type(1, 2, 4, 3, 1, 2, 4, "quit")
    game = resumed()
    assert game.said == [
        "Game resumed.",
        "Square 10: Ana.",
        "Raft: Ben.",
        "Ana: 0 eggs.",
        "Ben: 0 eggs.",
        "20 cards left.",
        "Ben to roll.",
    ]
    game.type("undo")
    assert game.state.dice == (2, 3)


def test_a_journal_cut_at_any_byte_resumes_with_all_its_whole_lines(saved):
    data = saved.read_bytes()
    for size in range(data.index(b"\n"), len(data) + 1):
        saved.write_bytes(data[:size])
        game = resumed(saved)
        whole = data[: size + 1].count(b"\n") - 1
        torn = b"\n" not in data[size - 1 : size + 1]
        assert len(game.table.history.steps) == whole
        assert ("The last entry was cut short, so I dropped it." in game.said) == torn
        game.type(1, "quit")
        again = read_game(saved, Words("en"))
        assert (again.history.state, again.contents.damaged_line) == (game.state, None)


@pytest.mark.parametrize("bad", [b"garbage", b'{"entry":"redo"}', b'{"entry":"play"}'])
def test_damage_further_up_offers_the_good_part_and_leaves_the_file(saved, bad):
    lines = saved.read_bytes().splitlines()
    damaged = b"\n".join([*lines[:2], bad, *lines[2:]])
    saved.write_bytes(damaged)
    game = resumed(saved)
    assert game.said[0].startswith("game.jsonl is damaged at line 3.")
    game.type(1, 5, "quit")
    assert saved.read_bytes() == damaged
    assert resumed().state.square_of(1) == 14


def test_two_copies_cannot_write_one_journal(saved):
    first = resumed(saved)
    with pytest.raises(RefusalError, match="file-in-use"):
        resumed(saved)
    first.type("quit")
    assert resumed(saved).state == first.state


@pytest.mark.skipif(os.name == "nt", reason="Windows renames no open file")
def test_the_lock_follows_a_journal_that_is_renamed(saved):
    first = resumed(saved)
    with pytest.raises(RefusalError, match="file-in-use"):
        resumed(saved.rename(saved.with_name("x" * 246 + ".jsonl")))
    first.type("quit")


def test_on_windows_the_lock_is_beside_the_journal_while_it_is_open(saved, monkeypatch):
    monkeypatch.setattr(journal_writer, "sys", SimpleNamespace(platform="win32"))
    beside = saved.with_name(".game.jsonl.lock")
    resumed(saved).type("quit")
    assert not beside.exists()
    first = resumed(saved)
    assert beside.exists()
    with pytest.raises(RefusalError, match="file-in-use"):
        resumed(saved)
    first.type("quit")


def test_a_newer_journal_is_refused_by_name(saved):
    saved.write_text(saved.read_text().replace('"version":2', '"version":3'))
    with pytest.raises(RefusalError) as refused:
        resumed(saved)
    assert (
        new_session()
        .listener.words.of(refused.value)
        .shown.startswith("game.jsonl comes from a newer version, format 3.")
    )


def test_a_full_disk_is_told_once_and_nothing_is_lost_when_there_is_room_again(monkeypatch):
    game, write = playing(), os.write

    def half_then_full(file, data):
        write(file, data[:10])
        raise OSError(errno.ENOSPC, "full")

    with monkeypatch.context() as patch:
        patch.setattr(os, "write", half_then_full)
        assert game.type(2)[1] == "The game goes on, but is not being saved."
        assert game.type(3)[0] == "Ana, second die: 3."
    assert game.type("stop")[0] == "The game is being saved again, with nothing lost."
    assert read_game(game.table.journal.path, Words("en")).history.state == game.state


def test_a_read_only_folder_is_told_and_the_game_goes_on(monkeypatch, tmp_path):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "read-only")

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", refuse)
        game = playing(save=tmp_path / "game.jsonl")
        assert "The game goes on, but is not being saved." in game.said
        assert game.type(4, "quit")[0] == "The game could not be saved in full."


def test_a_data_folder_that_cannot_be_made_does_not_stop_the_game(home):
    home.write_text("a file where the folder should be")
    game = playing()
    assert "The game goes on, but is not being saved." in game.said
    assert game.type(4)[0] == "Ana rolls 4."


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"\n", b"\n\n"),
        bytes.rstrip,
    ],
)
def test_a_journal_survives_an_editor(saved, resave):
    saved.write_bytes(resave(saved.read_bytes()))
    resumed(saved).type(5, "stop", "quit")
    assert read_game(saved, Words("en")).history.state.stacks[5] == (2,)


def test_a_version_1_journal_opens_whole():
    saved = read_game(SAMPLE, Words("en"))
    kinds = {a["action"] for _, entry in saved.contents.entries for a in entry.actions or ()}
    assert kinds >= {"die", "stop", "later", "place", "correct-card", "skip", "leave"}
    assert saved.contents.damaged_line is None
    assert saved.history.game.summary(saved.history.state) == json.loads(
        SAMPLE.with_suffix(".state.json").read_text(encoding="utf-8")
    )


VALUES = st.sampled_from(["null", "-1", "99", "1.5", '"x"', "[]", "{}", "true", "[[9]]", "1e999"])


@given(st.data())
def test_a_mangled_journal_is_refused_or_read_up_to_the_damage(tmp_path, data):
    content = SAMPLE.read_bytes()
    starts = [index + 1 for index, byte in enumerate(content) if byte == ord(":")]
    start = data.draw(st.sampled_from(starts))
    end = min(content.index(mark, start) for mark in (b"}", b"\n"))
    end = data.draw(st.sampled_from([start + 1, end, max(start, content.find(b",", start))]))
    junk = data.draw(st.one_of(VALUES.map(str.encode), st.binary(max_size=4)))
    path = tmp_path / "mangled.jsonl"
    path.write_bytes(content[:start] + junk + content[end:])
    with contextlib.suppress(RefusalError):
        assert (
            len(read_game(path, Words("en")).contents.entries) >= content[:start].count(b"\n") - 1
        )


@pytest.mark.parametrize("seed", range(3))
def test_whatever_was_announced_survives_a_kill(tmp_path, seed):
    announced, whole = kill_once(tmp_path / "killed.jsonl", seed)
    assert announced > 0
    assert whole


def test_two_games_of_the_same_players_are_told_apart():
    playing().type(3, "stop", "quit")
    playing(seed=2).type("quit")
    labels = [saved.label(Words("en")).shown for saved in unfinished_games(Words("en"), 9).games]
    assert sorted(label.rpartition(", ")[2] for label in labels) == ["1 move", "not begun"]
