"""How often the rule book gives the right answer.

    python -m tests.benchmarks.questions held-out [--update]   scores the answers that are heard
    python -m tests.benchmarks.questions tuning [--misses]     scores the topics that are found
    python -m tests.benchmarks.questions --topics              lists topics and answers, and no cue

The tuning set has a file for each game and language, such as `mahe-fr.txt`. A line is the expected
topic, or `none`, then a space and the question. Where two topics both answer it, join them with
`|`. An outcome is right, declined (a topic was expected, and none given) or wrong (a confident
miss).

The held-out set has files such as `mahe-fr.tsv`. A row is a question, the answer as shown (empty if
declined) and a verdict, parted by tabs; a new row needs only its question. The verdict is
`answers`, `declined`, `beside` (true and about the thing asked, but it does not settle the
question) or `misleading`. A row is unjudged if it has no verdict, or if today's answer is not the
one that was judged. `--update` writes today's answers, and blanks the verdicts of those that
changed.

In both sets, blank lines and lines that start with `#` are skipped.
"""

import argparse
import os
import tempfile
from itertools import product

from companion.editions import games_with
from companion.text.words import LANGUAGES
from tests.simulation.questions import SETS, score_heard, summary, topic_list, trials


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("set", nargs="?", default="tuning", help="a set's name, or a folder")
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--update", action="store_true")
    parser.add_argument("--topics", action="store_true")
    arguments = parser.parse_args()
    if arguments.topics:
        print(*topic_list(), sep="\n")
        return
    folder = SETS / arguments.set
    if any(folder.glob("*.tsv")):
        score_heard(folder, arguments.update)
        return
    if arguments.update or not any(folder.glob("*.txt")):
        parser.error(f"{folder} holds no .tsv files of questions")
    everything = []
    for game, language in product(games_with("book"), LANGUAGES):
        tried = list(trials(folder, game, language))
        everything += tried
        print(summary(f"{game}-{language}", tried))
        for trial in tried:
            if arguments.misses and trial.outcome != "right":
                expected = "|".join(trial.expected)
                print(f"  {trial.outcome}: {expected}, not {trial.found}: {trial.question}")
    print(summary("all", everything))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["MAHE_HOME"]:
        main()
