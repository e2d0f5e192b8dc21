"""Hare and Tortoise's edition."""

from pathlib import Path
from typing import TYPE_CHECKING

from companion.editions.edition import Edition, Layout, Length
from companion.editions.hare.controls import HareControls
from companion.editions.hare.corrections import Corrections
from companion.editions.hare.kit_sheets import KIT_SHEETS
from companion.editions.hare.length import minutes
from companion.editions.hare.lesson import FIRST_GAME, LESSON
from companion.editions.hare.narrator import HareNarrator
from companion.editions.hare.picture import HarePicture
from companion.editions.hare.rule_book import BOOK, SHEETS
from companion.games.hare import BOARDS, Action, Hare, State
from companion.games.hare.events import Event

if TYPE_CHECKING:
    from companion.editions.hare.drawing import HareDrawing


def _drawing() -> "type[HareDrawing]":
    from companion.editions.hare.drawing import HareDrawing  # late, since it loads rich

    return HareDrawing


EDITION = Edition[State, Action, Event](
    game=Hare(),
    narrator=HareNarrator,
    controls=HareControls,
    folder=Path(__file__).parent,
    choices={"rules": tuple(BOARDS)},
    corrections=lambda words, state: Corrections(words, state).offered(),
    drawing=_drawing,
    picture=HarePicture,
    lesson=LESSON,
    book=BOOK,
    sheets=SHEETS,
    kit_sheets=KIT_SHEETS,
    layout=Layout(("board", "rules", "pawns", "bank")),
    length=Length("", minutes),
    tables_alone=(3, 2),
    first_game=FIRST_GAME,
)
