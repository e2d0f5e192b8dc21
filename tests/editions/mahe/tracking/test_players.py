"""Short seeded games of the simulated players. See docs/sensing.md."""

from dataclasses import replace

import pytest

from companion.games import mahe
from companion.table.commands import Play
from tests.simulation.kits import FastKit, FullKit
from tests.simulation.players import play_game
from tests.simulation.repairs import Setup
from tests.simulation.room import Room
from tests.simulation.tuning import TABLES

SHORT = Setup(deck=4)


@pytest.mark.parametrize("setup", [SHORT, replace(SHORT, ring=True), replace(SHORT, cup=False)])
def test_novices_are_halted_and_their_record_stays_right(setup):
    counts = play_game(5, TABLES, setup, "novice").counts
    assert counts["moves"] > 15
    assert counts["halts"] > 0
    assert (counts["wrong"], counts["stuck"]) == (0, 0)


def test_a_tidy_table_is_left_in_peace():
    counts = play_game(1, TABLES, replace(SHORT, ring=True), "tidy").counts
    assert [counts[name] for name in ("wrong", "needless prompts", "board differs")] == [0] * 3


def test_the_fast_path_plays_the_game_that_physics_does():
    tables = {"clumsy": replace(TABLES["novice"], wrong_well=0.15, askew=0.15)}
    fast, full = (play_game(5, tables, Setup(kit, deck=1)) for kit in (FastKit, FullKit))
    assert fast.plays == full.plays
    assert fast.counts["halts"] == full.counts["halts"] > 0
    assert sorted(full.latencies)[len(full.latencies) // 2] < 0.1


def test_the_judge_catches_a_companion_that_misreads_a_die(monkeypatch):
    seat = FastKit.seat

    def upside_down(kit, well, face, *rest):
        seat(kit, well, 7 - face if well == 3 else face, *rest)

    monkeypatch.setattr(FastKit, "seat", upside_down)
    counts = play_game(1, TABLES, SHORT, "tidy").counts
    assert counts["wrong"] == counts["untold"] > 0


def test_the_judge_catches_a_stop_that_nobody_made(monkeypatch):
    def stop_for_her(room):
        while not room.table.state.dice:
            yield 0.1
        room.table.submit(Play(mahe.Stop()))

    run = Room.run
    monkeypatch.setattr(Room, "run", lambda room: (room.start(stop_for_her(room)), run(room)))
    assert play_game(1, TABLES, Setup(deck=1), "tidy").counts["wrong"] == 1


def test_players_must_make_slips():
    with pytest.raises(ValueError, match="forgets_cup"):
        replace(TABLES["tidy"], forgets_cup=0)
    with pytest.raises(ValueError, match="forgets_press"):
        replace(TABLES["hasty"], forgets_press=0.01)
