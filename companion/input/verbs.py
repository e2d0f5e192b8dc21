"""Every verb that games share or that has a key, with its handler.

A verb is typed as any word of the message `word-command-VERB`, and described by `key-does-VERB`.
What is awaited may take a verb first, as a sum takes Enter. One with no handler is the game's.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from companion.table.commands import CheckBoard, Command, Redo, TrustBoard, Undo

QUESTION = "question"
"""The verb of a line that sounds like a question about the rules."""


class Anywhere(Protocol):
    """What can be done at any prompt."""

    def repeat(self) -> None: ...
    def help(self) -> None: ...
    def recall(self, steps: int) -> None: ...
    def look_up(self, question: str, asked_of_the_book: bool) -> None: ...


class AtTable(Protocol):
    """What can be done at any moment of a game."""

    def submit(self, command: Command[Any]) -> None: ...
    def ask(self, question: str, about: str = "") -> None: ...
    def walk(self, stride: int) -> None: ...
    def mend(self, name: str = "") -> None: ...
    def read_sticker(self, description: str) -> None: ...
    def join(self, name: str) -> None: ...
    def say_aside(self, topic: str) -> None: ...


@dataclass(frozen=True)
class Verb:
    """A command's keys and its handler."""

    letter: str = ""
    """The default key, which the settings can replace."""
    keys: tuple[str, ...] = ()
    """Fixed keys that always work, so that no setting can lock a keypad out."""
    anywhere: Callable[[Anywhere, str], None] | None = None
    at_table: Callable[[AtTable, str], None] | None = None
    takes_text: bool = False
    """Whether its handler is given the rest of the line. Any other verb must stand alone."""
    optional: bool = False
    """Whether only some games use it."""


def _question(name: str, letter: str = "", **traits: Any) -> Verb:
    return Verb(letter, at_table=lambda game, about: game.ask(name, about), **traits)


def _command(command: Command[Any], letter: str = "", **traits: Any) -> Verb:
    return Verb(letter, at_table=lambda game, _: game.submit(command), **traits)


def _arrow(key: str, stride: int) -> Verb:
    return Verb(keys=(key,), at_table=lambda game, _: game.walk(stride))


VERBS: Mapping[str, Verb] = {
    "roll": Verb("r", ("+",), optional=True),
    "stop": Verb("b", optional=True),
    "undo": _command(Undo(), "u"),
    "redo": _command(Redo(), "y"),
    "mend": Verb("f", at_table=lambda game, name: game.mend(name), takes_text=True, optional=True),
    "repeat": Verb(keys=("*", " "), anywhere=lambda session, _: session.repeat()),
    "menu": Verb(keys=("/", "escape")),
    "ok": Verb(
        keys=("enter",), at_table=lambda game, _: game.say_aside("table-nothing-to-confirm")
    ),
    "erase": _command(Undo(), keys=("backspace",)),
    "left": _arrow("left", -1),
    "right": _arrow("right", 1),
    "up": _arrow("up", 1),
    "down": _arrow("down", -1),
    "turn": _question("turn", "t"),
    "scores": _question("scores", "s"),
    "positions": _question("positions", "p"),
    "where": _question("where", "w", takes_text=True),
    "last": _question("last", "l"),
    "odds": _question("odds", "o", optional=True),
    "stack": _question("stack", "a", optional=True),
    "distance": _question("distance", "d", optional=True),
    "cards": _question("cards", "c", optional=True),
    "hint": _question("hint", "h"),
    "square": _question("square", takes_text=True),
    "player": _question("player", takes_text=True),
    "spell": _question("spell", takes_text=True),
    "sticker": Verb("g", at_table=lambda game, text: game.read_sticker(text), takes_text=True),
    "join": Verb(at_table=lambda game, name: game.join(name), takes_text=True),
    "review": Verb(takes_text=True),
    "records": Verb(),
    "mistake": Verb(at_table=lambda game, _: game.say_aside("table-offer-undo")),
    "ask": Verb(anywhere=lambda session, text: session.look_up(text, True), takes_text=True),
    QUESTION: Verb(anywhere=lambda session, text: session.look_up(text, False), takes_text=True),
    "check": _command(CheckBoard(), "k", optional=True),
    "trust": _command(TrustBoard()),
    "verbosity": Verb("v"),
    "previous": Verb(",", anywhere=lambda session, _: session.recall(1)),
    "next": Verb(".", anywhere=lambda session, _: session.recall(-1)),
    "help": Verb("?", ("f1",), anywhere=lambda session, _: session.help()),
    "hush": Verb(anywhere=lambda session, _: None),  # any input cuts the voice
    "quit": Verb("q"),
}


def verb_of(name: str | None, rest: str) -> Verb:
    """The verb of that name, or one that does nothing if there is none or it takes no such text."""
    verb = VERBS.get(name or "", Verb())
    return verb if verb.takes_text or not rest else Verb()
