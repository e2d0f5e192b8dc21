"""Setting up Mahé: how long it will take, who has which turtle, and laying it out by touch."""

from collections.abc import Mapping
from typing import Any

from companion.dialogue.prompts import Dialogue, TextPrompt
from companion.editions.edition import Layout
from companion.games.mahe import State
from companion.games.mahe.state import DECK_SIZES, TURTLES
from companion.input.lines import whole_number
from companion.text.words import RefusalError, Words

SECONDS_A_MOVE = 25
"""The time to roll, listen and find the square by touch. It is assumed, not measured."""


def moves(state: State) -> float:
    """The mean number of moves in such a game, as fitted by tests/benchmarks/game_length.py."""
    turtles = sum(map(len, state.options.turtles))
    return 3.0 + 1.13 * turtles + 3.41 * state.options.deck


def minutes(state: State) -> float:
    return moves(state) * SECONDS_A_MOVE / 60


def deal_turtles(words: Words, state: State) -> Dialogue[Mapping[str, Any]]:
    """Ask which turtles each player has, and give the answers as the `turtles` option."""
    taken: list[int] = []

    def read(text: str) -> int:
        number = whole_number(text)
        if number is None or number not in TURTLES or number in taken:
            free = words.join((turtle for turtle in TURTLES if turtle not in taken), "or")
            raise RefusalError("mahe-deal-free", numbers=free)
        return number

    dealt = []
    for player, own in zip(state.players, state.options.turtles, strict=True):
        for nth in range(len(own)):
            question = words("mahe-deal-which", name=player.name, nth=nth + 1)
            taken.append((yield TextPrompt(question, read, digits=1)))
        dealt.append(sorted(taken[-len(own) :]))
    return {"turtles": dealt}


def _facts(state: State, words: Words) -> dict[str, Any]:
    owners = (
        words.text("layout-mahe-owner", name=player.name, count=len(own), numbers=words.join(own))
        for player, own in zip(state.players, state.options.turtles, strict=True)
    )
    return {"aside": DECK_SIZES[-1] - state.options.deck, "owners": " ".join(owners)}


LAYOUT = Layout(("board", "raft", "ring", "beach", "pile", "marks", "turtles", "rolling"), _facts)
