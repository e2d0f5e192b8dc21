"""Hare and Tortoise in words."""

from companion.dialogue.narrator import Edition
from companion.editions.hare.controls import HareControls
from companion.editions.hare.narrator import HareNarrator
from companion.games.hare import BOARDS, Hare

EDITION = Edition(
    game=Hare(),
    narrator=HareNarrator,
    controls=HareControls,
    choices={"rules": tuple(BOARDS)},
    unused_commands=frozenset({"roll", "stop", "check"}),
)
