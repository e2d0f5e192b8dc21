"""A game in a few lines, where its board has no room."""

from typing import Any

from rich.text import Text

from companion.editions.drawing import Drawing
from companion.editions.drawing.blocks import MARKED, Block, fitted
from companion.editions.drawing.scores import Scores
from companion.editions.standings import PLAYING
from companion.text.words import Words

_WIDEST = 60


def summary(drawing: Drawing[Any], width: int, height: int) -> Block:
    """Whose turn it is, the dice, and the scores if they fit."""
    width, scores, dice = min(width, _WIDEST), drawing.scores(), drawing.dice()
    if 2 * len(dice) > width:
        dice = ""
    turn = fitted(whose_turn(scores, drawing.words), width - len(dice) - 1)
    headline = Text.assemble((turn, MARKED), " ", (dice, "bold"))
    table = scores.table(width, min(height - 1, 1 + len(scores.players)))
    return [headline, *table][:height]


def whose_turn(scores: Scores, words: Words) -> str:
    """A headline that says whose turn it is, or who has won."""
    players = scores.in_front()
    if not players:
        return ""
    topic = "screen-turn" if players[0].mark == PLAYING else "screen-won"
    return f"{players[0].mark} {words.text(topic, names=words.join(p.name for p in players))}"
