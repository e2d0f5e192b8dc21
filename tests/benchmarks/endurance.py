"""Kills at random moments, memory over many games, and the speed of a very long journal."""

import argparse
import gc
import os
import statistics
import subprocess
import tempfile
import time
import tracemalloc
from pathlib import Path
from random import Random

from companion.menus import new_game
from tests.driving import MAHE, Driver, new_session, plan, playing
from tests.editions.mahe.test_narrator import FOUR, next_line, played_out
from tests.simulation.killing import kill_once

USUAL_INPUTS = 230


def memory(games: int) -> list[int]:
    """Bytes held after each game that one session plays."""
    session, held = new_session(), []
    tracemalloc.start()
    for seed in range(games):
        played_out(Driver(session, new_game.start(session, plan(session, FOUR))), seed).type("quit")
        session.listener.voice.heard.clear()
        gc.collect()
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    return held


def long_journal(path: Path) -> dict[str, float]:
    """Ten times the usual inputs, none undone: a game in which nearly everyone busts."""
    game, rng = playing(FOUR, save=path), Random(1)

    def undo_ms() -> float:
        times = []
        for _ in range(50):
            began = time.perf_counter()
            game.type("undo")
            times.append(time.perf_counter() - began)
            game.type("redo")
        return 1000 * statistics.median(times)

    game.type(6, 6)
    early = undo_ms()
    while len(game.table.history.steps) < 10 * USUAL_INPUTS:
        game.type(next_line(game.state, rng) if rng.random() < 0.05 else 6)
    late = undo_ms()
    game.type("quit")
    began = time.perf_counter()
    subprocess.run(
        [*MAHE, "resume", path, "--voice=off"], input=b"", capture_output=True, check=True
    )
    return {
        "undo early, ms": early,
        "undo late, ms": late,
        "resume, s": time.perf_counter() - began,
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    kills = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MAHE_HOME"] = folder
        for name, figure in long_journal(Path(folder, "long.jsonl")).items():
            print(f"{name}: {figure:.2f}")
        held = memory(50)
        print("kB held after games 5, 25 and 50:", *(held[n - 1] // 1000 for n in (5, 25, 50)))
        results = [kill_once(Path(folder, f"{seed}.jsonl"), seed) for seed in range(kills)]
        moments = len({announced for announced, _ in results})
        print(
            f"{sum(whole for _, whole in results)} of {kills} whole, at {moments} different inputs"
        )
