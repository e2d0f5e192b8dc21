"""How lines in plain speech are taken: `python -m tests.benchmarks.phrases [held-out] [--show]`.

Each row of a set is a moment, a line and its meaning. The line is given to a real game.
"""

import os
import sys
import tempfile
from collections import Counter, defaultdict

from companion.text.words import LANGUAGES
from tests.simulation.phrases import _OTHERS, MOVES, rows, verdict


def main(arguments):
    name = "held-out" if "held-out" in arguments else "tuning"
    for language in LANGUAGES:
        counts = defaultdict(Counter)
        for moment, line, meaning in rows(name, language):
            outcome, said = verdict(moment, line, meaning, language)
            kind = meaning.split()[0]
            counts["moves" if kind in MOVES else _OTHERS.get(kind, "questions")][outcome] += 1
            if outcome != "right" and "--show" in arguments:
                print(f"{outcome}: {moment}, {meaning}: {line} -> {said[0][:60]}")
        for kind, outcomes in sorted(counts.items()):
            print(f"{language}, {kind}: {dict(outcomes)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["MAHE_HOME"]:
        main(sys.argv[1:])
