"""Gives lines in plain speech to real games, and judges how they are taken."""

from dataclasses import replace
from pathlib import Path

from companion.games import hare, mahe
from tests.driving import playing

SETS = Path(__file__).parent / "phrase_sets"
PLAYERS = "Léa,Tom,Papa"
ROUND = [mahe.Die(5), mahe.Stop(), mahe.Die(4), mahe.Stop(), mahe.Die(6), mahe.Stop()]
MOMENTS = {
    "die": ROUND,
    "choice": [*ROUND, mahe.Die(2)],
    "card": [*ROUND, mahe.Die(1), mahe.Die(2), mahe.Die(4)],
    "move": [hare.Go(2), hare.Go(4), hare.Go(5), hare.PlacePawn(0, 1, 13)],
}
EXACT = {"where": "where {}", "again": None, "rule": None, "nothing": None, "go": "go {}"}
EXACT |= {"die": "{}", "card": "{}", "roll": "+", "correct": None}
MOVES = ("die", "stop", "again", "roll", "card", "later", "go", "back", "take", "give", "undo")
_OTHERS = {"correct": "corrections", "nothing": "to be left alone"}


def given(moment, language, line):
    game = playing(PLAYERS, language, game="hare" if moment == "move" else "mahe")
    for action in MOMENTS[moment]:
        game.play(action)
    before, heard = game.state, game.listener.history
    said = game.type(line)
    topic = heard[-1][0].topic
    game.session.close()
    return before, game.state, said, topic


def verdict(moment, line, meaning, language):
    """`right`, `missed` (nothing changed), or `wrong move`; and what was said."""
    before, after, said, topic = given(moment, language, line)
    kind, _, rest = meaning.partition(" ")
    if exact := EXACT.get(kind, kind):
        right = (after, said) == given(moment, language, exact.format(rest))[1:3]
    elif kind == "correct":
        right = after is not before and after == replace(before, dice=(int(rest),))
    else:
        wanted = {"again": "mahe-roll-it", "rule": "rules-", "nothing": ""}[kind]
        right = after is before and topic.startswith(wanted)
    return "right" if right else "missed" if after is before else "wrong move", said


def rows(name, language):
    lines = (SETS / name / f"{language}.tsv").read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines]
