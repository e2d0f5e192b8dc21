"""Laying out Mahé by touch."""

from typing import Any

from companion.editions.edition import Layout
from companion.games.mahe import State
from companion.games.mahe.state import DECK_SIZES
from companion.text.words import Words


def _facts(state: State, words: Words) -> dict[str, Any]:
    owners = (
        words.text("layout-mahe-owner", name=player.name, count=len(own), numbers=words.join(own))
        for player, own in zip(state.players, state.options.turtles, strict=True)
    )
    return {"aside": DECK_SIZES[-1] - state.options.deck, "owners": " ".join(owners)}


LAYOUT = Layout(("board", "raft", "ring", "beach", "pile", "turtles", "rolling"), _facts)
