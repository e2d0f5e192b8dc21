"""Mahé's edition. What needs rich or numpy is imported when it is first used, to speak sooner."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from companion.dialogue.listener import Listener
from companion.editions.edition import Edition, Length, RuleBook
from companion.editions.mahe.controls import MaheControls
from companion.editions.mahe.corrections import Corrections
from companion.editions.mahe.kit_sheets import KIT_SHEETS
from companion.editions.mahe.lesson import FIRST_GAME, LESSON
from companion.editions.mahe.narrator import MaheNarrator
from companion.editions.mahe.picture import MahePicture
from companion.editions.mahe.setup import LAYOUT, deal_turtles, minutes
from companion.games.mahe import Action, Mahe, State
from companion.games.mahe.board import STICKERS
from companion.games.mahe.events import Event
from companion.games.mahe.state import CARDS_IN_BOX, DECK_SIZES
from companion.table.history import History
from companion.table.table import Table

if TYPE_CHECKING:
    from companion.editions.mahe.drawing import MaheDrawing
    from companion.editions.mahe.hands import KeyedHands
    from companion.editions.mahe.tracking.tracker import MaheTracker
    from devices.calibration.model import Calibration
    from devices.simulated.cable import SimulatedCable
    from devices.simulated.kit import SimulatedKit


def _drawing() -> "type[MaheDrawing]":
    from companion.editions.mahe.drawing import MaheDrawing

    return MaheDrawing


def _tracker(
    history: History[State, Action, Event], calibration: "Calibration", tray: bool
) -> "MaheTracker":
    from companion.editions.mahe.tracking.tracker import MaheTracker

    return MaheTracker(history, calibration, tray)


def _hands(
    table: Table[State, Action, Event],
    pieces: "SimulatedKit",
    cable: "SimulatedCable",
    listener: Listener,
) -> "KeyedHands":
    from companion.editions.mahe.hands import KeyedHands

    return KeyedHands(table, pieces, cable, listener)


def _demo(table: Table[State, Action, Event], pieces: "SimulatedKit", seed: int) -> Iterator[float]:
    from companion.editions.mahe.demo import DemoHands

    return DemoHands(table, pieces, seed).gestures()


EDITION = Edition[State, Action, Event](
    game=Mahe(),
    narrator=MaheNarrator,
    controls=MaheControls,
    folder=Path(__file__).parent,
    choices={
        "rules": ("kit", "publisher"),
        "dice": ("keys", "board", "virtual"),
        "cards": ("keys", "virtual"),
        "deck": DECK_SIZES,
    },
    adjustments={"turtles": deal_turtles},
    corrections=lambda words, state: Corrections(words, state).offered(),
    drawing=_drawing,
    picture=MahePicture,
    tracker=_tracker,
    demo=_demo,
    hands=_hands,
    lesson=LESSON,
    book=RuleBook(),
    sheets={"board": STICKERS, "cards": tuple(Counter(CARDS_IN_BOX).elements())},
    kit_sheets=KIT_SHEETS,
    layout=LAYOUT,
    length=Length("deck", minutes),
    first_game=FIRST_GAME,
)
