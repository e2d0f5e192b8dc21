"""Dialogues: a prompt out, an answer in. Written once as generators, shown by every front end.

    def set_up(words):
        count = yield from ask_number(words("setup-how-many", least=2, most=7), range(2, 8))

Going back (0, Escape or `back`) raises BackError at the `yield`.
"""

from collections.abc import Callable, Collection, Generator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from companion.dialogue.view import SensorsView
from companion.input.lines import whole_number
from companion.text.words import RefusalError, Wording

T = TypeVar("T")


class BackError(Exception):
    """The user went back without answering."""


class ErasedError(BackError):
    """The user erased what the dialogue itself has gathered."""


class PlayedOnError(Exception):
    """The players have gone on at the kit, so the menu that was open no longer takes the keys."""


class QuitError(Exception):
    """The user is leaving the program."""


class Prompt:
    """What a dialogue waits on."""


Dialogue = Generator[Prompt, Any, T]


@dataclass(frozen=True)
class Field:
    """An option's value, which the page shows as a control. Elsewhere, its entry asks for it."""

    name: str
    choices: Sequence[str]
    """The possible values, in the order of the menu that asks for one, or as numbers to type."""
    chosen: int


@dataclass(frozen=True)
class Option(Generic[T]):
    label: Wording
    value: T
    final: bool = False
    """Whether it cannot be undone. Its key or button then only selects it, and Enter takes it."""
    field: Field | None = None


@dataclass(frozen=True)
class Menu(Prompt):
    """A numbered list."""

    question: Wording
    options: Sequence[Option[Any]] = ()
    default: int | None = None
    """The index that Enter alone takes."""
    terse: bool = False
    """Whether to leave the entries unread until asked, because they have just been heard."""
    poll: Callable[[], Any] | None = None
    """Called at every tick. Anything but None is the answer."""
    busy: bool = False
    """The companion is at work and needs no answer: typed lines wait until it has finished."""
    progress: tuple[int, int] | None = None
    bars: Callable[[], Sequence[tuple[str, float]]] | None = None
    """How far some work has come, each a label and a share from 0 to 1."""
    sensors: Callable[[], SensorsView] | None = None


@dataclass(frozen=True)
class Checklist(Menu):
    """Entries to tick. The answer is the one to change, or the default, which finishes."""

    ticked: Collection[Any] = ()
    mark: str = ""
    """The message that says what a tick means."""


@dataclass(frozen=True)
class TextPrompt(Prompt):
    """Text or a number. `read` turns it into the answer, or raises RefusalError."""

    question: Wording
    read: Callable[[str], Any]
    digits: int | None = None
    """For a number, how many digits end it without Enter."""
    offers: Sequence[Option[str]] = ()
    """Lines that the page also gives as buttons."""
    takes_paste: bool = False
    """Whether a paste of several lines or cells is the answer as it is, bypassing `read`."""
    has_more_to_erase: bool = False
    """Whether going back, or Backspace with nothing keyed, raises ErasedError."""
    allowed: range | None = None
    takes_shapes: bool = False
    """Whether the digits stand for a sticker's shapes."""


@dataclass(frozen=True)
class KeyPrompt(Prompt):
    """Any one key, answered as its character or its name. A line mode takes a line."""

    question: Wording


@dataclass(frozen=True)
class FilePrompt(Prompt):
    """A file from the browser's own chooser, answered as the path of a copy."""

    question: Wording
    takes_paste: bool = False


@dataclass(frozen=True)
class Refuse(Prompt):
    """Turns down the last input, with its reason. The dialogue goes straight on."""

    error: RefusalError


Options = Sequence[Option[T]] | Mapping[str, T]
"""A menu's entries: a list of options, or a mapping from each label's message to its value."""


def listed(options: Options[T]) -> Sequence[Option[T]]:
    return [Option(*each) for each in options.items()] if isinstance(options, Mapping) else options


def choose(
    title: Wording, options: Options[T], default: T | None = None, terse: bool = False
) -> Dialogue[T]:
    """Ask the user to pick from a menu, and return that option's value."""
    entries = listed(options)
    values = [option.value for option in entries]
    index = values.index(default) if default in values and default is not None else None
    answer: T = yield Menu(title, entries, index, terse)
    return answer


def tick_one(
    question: Wording, options: Sequence[Option[T]], ticked: Collection[T], mark: str, terse: bool
) -> Dialogue[T | None]:
    """Ask for an entry to tick or untick, or None when that is all. Each keeps its number."""
    entries: list[Option[Any]] = [*options, Option("ask-that-is-all", None)]
    answer: T | None = yield Checklist(
        question, entries, len(options), terse, ticked=ticked, mark=mark
    )
    return answer


def choose_task(title: Wording, tasks: Options[Callable[[], Any]]) -> Dialogue[Any]:
    """Offer a menu of tasks and run the one chosen. Going back from it returns to this menu."""
    terse = False
    while True:
        task = yield from choose(title, tasks, terse=terse)
        terse = True
        with suppress(BackError):
            return (yield from _run(task))


def _run(task: Callable[[], Any]) -> Dialogue[Any]:
    """Run a task, which is either a dialogue or a plain function."""
    done = task()
    return (yield from done) if isinstance(done, Generator) else done


def confirm(question: Wording, harmless: bool = False) -> Dialogue[bool]:
    """Ask yes or no. People press Enter by habit, so it means yes only where that is `harmless`."""
    answer = choose(question, {"ask-yes": True, "ask-no": False}, harmless or None)
    return bool((yield from attempt(lambda: answer)))


def ask(question: Wording, read: Callable[[str], T]) -> Dialogue[T]:
    answer: T = yield TextPrompt(question, read)
    return answer


def ask_number(question: Wording, allowed: range, default: int | None = None) -> Dialogue[int]:
    def read(text: str) -> int:
        number = whole_number(text) if text else default
        if number == 0 and number not in allowed:  # as in every menu
            raise BackError
        if number is None or number not in allowed:
            raise RefusalError("ask-number-between", least=allowed[0], most=allowed[-1])
        return number

    # Only a single digit is taken at once: 1 may be the start of 12.
    answer: int = yield TextPrompt(
        question, read, digits=1 if allowed[-1] < 10 else 9, allowed=allowed
    )
    return answer


def wait_for(doing: Wording, poll: Callable[[], T | None]) -> Dialogue[T]:
    """Say what is being done, and wait until `poll` gives something other than None."""
    answer: T = yield Menu(doing, poll=poll, busy=True)
    return answer


Task = Callable[[], Dialogue[Any] | None]


def attempt(task: Callable[[], Dialogue[T] | None]) -> Dialogue[T | None]:
    """Run a task. If the user goes back, or is refused, it gives None."""
    try:
        done: T | None = yield from _run(task)
        return done
    except BackError:
        return None
    except RefusalError as error:
        yield Refuse(error)
        return None


def browse(
    title: Wording | Callable[[], Wording], tasks: Options[Task] | Callable[[], Options[Task]]
) -> Dialogue[None]:
    """A menu that comes back after each of its tasks, until the user goes back."""
    terse = False
    with suppress(BackError):
        while True:
            options = tasks() if callable(tasks) else tasks
            task = yield from choose(title() if callable(title) else title, options, terse=terse)
            terse = True
            yield from attempt(task)
