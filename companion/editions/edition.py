"""All that a game brings besides its rules. Only the first four parts are required."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic

from companion.dialogue.game_session import GameSession
from companion.dialogue.hands import Hands
from companion.dialogue.listener import Listener
from companion.dialogue.narrator import Narrator
from companion.dialogue.prompts import Dialogue
from companion.dialogue.table_listener import TableListener
from companion.editions.picture import Picture
from companion.games.protocol import A, E, Game, S
from companion.input.controls import Controls
from companion.table.history import History
from companion.table.table import Table
from companion.table.tracker import Tracker
from companion.text.words import Announcement, Words

if TYPE_CHECKING:  # these load rich and numpy
    from companion.editions.drawing import Drawing
    from devices.calibration.model import Calibration
    from devices.simulated.cable import SimulatedCable
    from devices.simulated.kit import SimulatedKit

Correction = Callable[[], Dialogue[A] | A]
"""A way to correct the game: it gives an action, or a dialogue that ends in one."""
Adjustment = Callable[[Words, S], Dialogue[Mapping[str, Any]]]


@dataclass(frozen=True)
class Cue(Generic[A]):
    """One input that a lesson asks for.

    Its messages are `lesson-GAME-ASK` and, said once before it, `lesson-GAME-WHY`.
    """

    action: A | type[A]
    """The action wanted, or a class when any of its kind will do."""
    ask: str
    why: str | None = None


@dataclass(frozen=True)
class Lesson(Generic[A]):
    """A scripted game that teaches the rules, one cue at a time."""

    seats: int
    options: Mapping[str, Any]
    cues: Sequence[Cue[A]]
    """The inputs to ask for, in order. After the last, the learner plays freely to the end."""
    scene: Sequence[A] = ()
    """Corrections that turn the opening into the position where the lesson starts."""
    seed: int = 0


@dataclass(frozen=True)
class RuleBook:
    """A game's rule book. Its topics are in the folder's `rule_book.toml`."""

    worked_out: Callable[[str, str, Words], Announcement | None] = lambda *asked: None
    """Answers a question on a topic with the very figures that were asked about, if it can."""


@dataclass(frozen=True)
class TableSheet:
    """A large-print table, after the messages `sheets-PARAGRAPH`."""

    paragraphs: Sequence[str]
    columns: Sequence[str]
    rows: Callable[[str, Words], Iterable[Sequence[object]]]
    """Gives the table's rows for a rule set."""
    names_rules: bool = False


BOARD_PAGE = 189, 240
"""The millimetres of a raised board that one page holds, on either paper."""


@dataclass(frozen=True)
class BoardPlace:
    """An outlined place on a raised board, in millimetres. It lies within one page."""

    x: float
    y: float
    width: float
    height: float
    label: str
    """In flat ink, for whoever sees."""
    sticker: int | None = None
    sign: str = ""
    """An SVG path about the origin, up to 12 mm high if it goes above a sticker."""
    solid: bool = False
    """Whether the sign is filled."""
    rounded: bool = False


@dataclass(frozen=True)
class RaisedBoard:
    """A board for swell paper, on pages to join. `sheets-board-GAME` describes it."""

    places: Callable[[str, Words], Iterable[BoardPlace]]
    """Gives the board's places for a rule set."""


@dataclass(frozen=True)
class Layout(Generic[S]):
    """Laying out the kit by touch. Each step is the message `layout-GAME-STEP`."""

    steps: Sequence[str]
    facts: Callable[[S, Words], dict[str, Any]] = lambda state, words: {}
    """What its messages need besides the options and the number of players."""


@dataclass(frozen=True)
class Length(Generic[S]):
    """How to estimate a game's duration, and which option changes it."""

    option: str
    """The option that makes the game shorter or longer, if there is one."""
    minutes: Callable[[S], float]
    """Estimates the duration from the opening state."""


@dataclass(frozen=True)
class FirstGame(Generic[S]):
    """A newcomer's own game. Its messages are `newcomer-GAME-NAME`, and one is `goal`."""

    feel: Sequence[str]
    """What the newcomer is to find by touch beforehand."""
    opponents: Sequence[str]
    options: Mapping[str, Any]
    explained: Sequence[str]
    """The messages that are at the teaching level the first time."""
    tip: Callable[[S, int], str | None]
    """Names the tip, if any, for a state and how often she has been awaited in that way."""
    asks: Sequence[str] = ()
    """The options that she is asked to tell by touch, as when laying out."""


@dataclass(frozen=True)
class Edition(Generic[S, A, E]):
    """A game's registration: its rules, narrator and controls, and its optional parts."""

    game: Game[S, A, E]
    narrator: type[Narrator[S, A, E]]
    controls: type[Controls[S, A]]
    folder: Path
    """The folder that holds the game's `catalogues`."""
    choices: Mapping[str, Sequence[str] | range] = field(default_factory=dict)
    """The options offered at set-up, and their values."""
    adjustments: Mapping[str, Adjustment[S]] = field(default_factory=dict)
    """Options with a dialogue of their own, given the opening state. They depend on the rest."""
    corrections: Callable[[Words, S], Mapping[str, Correction[A]]] = lambda words, state: {}
    """Gives the corrections on offer, each under the message that labels it."""
    drawing: "Callable[[], type[Drawing[S]]] | None" = None
    picture: type[Picture[S]] | None = None
    """Draws the board on the page. Without one, the page only lists what can be played."""
    tracker: "Callable[[History[S, A, E], Calibration, bool], Tracker[S, A, E]] | None" = None
    """Makes the sensed kit's tracker. The last argument is whether the dice are sensed."""
    demo: "Callable[[Table[S, A, E], SimulatedKit, int], Iterator[float]] | None" = None
    """Plays on the simulated kit from a seed, and yields the seconds between gestures."""
    hands: "Callable[[Table[S, A, E], SimulatedKit, SimulatedCable, Listener], Hands] | None" = None
    """Makes the hands by which the user works the simulated kit from the keys."""
    lesson: Lesson[A] | None = None
    book: RuleBook | None = None
    sheets: Mapping[str, Sequence[int] | TableSheet] = field(default_factory=dict)
    """The sheets to print, by name. Numbers make stickers. A game with sheets needs a rule book."""
    kit_sheets: Mapping[str, Sequence[int] | RaisedBoard] = field(default_factory=dict)
    """The pieces' stickers and the board, for a group that makes its own kit."""
    layout: Layout[S] | None = None
    length: Length[S] | None = None
    tables_alone: Sequence[int] = ()
    """The numbers of seats to offer someone alone, as `GAME-alone-N`, the best first."""
    first_game: FirstGame[S] | None = None

    def join(self, table: Table[S, A, E], listener: Listener) -> GameSession[S, A, E]:
        """Start a session in which this listener follows and plays the table's game."""
        return GameSession(TableListener(listener, table, self.narrator), self.controls)


AnyEdition = Edition[Any, Any, Any]
"""An edition of any game, for code that serves whichever is chosen as the program runs."""
