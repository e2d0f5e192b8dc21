"""Every game that the companion can referee."""

from companion.dialogue.narrator import Edition
from companion.editions import hare, mahe

EDITIONS: dict[str, Edition] = {each.game.name: each for each in (mahe.EDITION, hare.EDITION)}
