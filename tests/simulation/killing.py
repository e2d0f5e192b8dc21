"""Kills a game at a random moment, and checks what was saved."""

import json
import subprocess
import threading
from pathlib import Path
from random import Random

from companion.setup.replay import read_game
from companion.text.words import Words
from tests.driving import MAHE, playing
from tests.editions.mahe.test_narrator import FOUR, played_out


def kill_once(path: Path, seed: int) -> tuple[int, bool]:
    """Kill a game as it takes lines. Gives the inputs announced, and whether all are saved."""
    rng = Random(seed)
    rehearsal = played_out(playing(FOUR), seed)
    lines = [line[2:] for line in rehearsal.transcript if line.startswith("> ")]
    rehearsal.type("quit")
    call = [
        *MAHE,
        "play",
        "--players",
        FOUR,
        "--json",
        "--voice=off",
        "--port=none",
        "--save",
        path,
    ]
    with subprocess.Popen(call, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdin.write("".join(f"{line}\n" for line in lines).encode())
        game.stdin.flush()
        answers = [game.stdout.readline() for _ in range(rng.randrange(1, len(lines)))]
        threading.Timer(rng.uniform(0, 0.003), game.kill).start()
        answers += [line for line in game.stdout if line.endswith(b"\n")]
    announced, course = len(answers) - 1, read_game(path, Words("en")).history
    states = [course.opening, *(step.after for step in course.steps)]
    last = json.loads(answers[-1])["state"]
    return announced, len(states) > announced and course.game.summary(states[announced]) == last
