"""Mahé in words."""

from companion.dialogue.narrator import Edition
from companion.editions.mahe.controls import MaheControls
from companion.editions.mahe.corrections import deal_turtles
from companion.editions.mahe.narrator import MaheNarrator
from companion.games.mahe import Mahe
from companion.games.mahe.state import DECK_SIZES

EDITION = Edition(
    game=Mahe(),
    narrator=MaheNarrator,
    controls=MaheControls,
    choices={
        "rules": ("kit", "publisher"),
        "dice": ("keys", "board", "virtual"),
        "cards": ("keys", "virtual"),
        "deck": DECK_SIZES,
    },
    adjustments={"turtles": deal_turtles},
    sensed=True,
)
