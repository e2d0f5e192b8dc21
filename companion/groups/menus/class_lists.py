"""A class list: found or pasted, then read, with a question wherever it is in doubt."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from companion.dialogue.listener import Listener
from companion.dialogue.prompts import Dialogue, FilePrompt, Option, Refuse, TextPrompt, ask, choose
from companion.groups.class_lists.errors import Doubt, DoubtError, RosterError
from companion.groups.class_lists.names import ListedName
from companion.groups.class_lists.roster import EVERY_CLASS, ClassList, Roster
from companion.groups.menus.class_names import check_names, doubles, read_back
from companion.storage.accents import looks_garbled
from companion.storage.files import StorageError
from companion.storage.locations import find_files, typed_path
from companion.text.errors import file_refusal
from companion.text.words import Announcement, RefusalError, Words, excerpt, printable

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_MOST_FILES = 7
_LARGEST_CLASS = 35


def ask_class_list(listener: Listener) -> Dialogue[tuple[str, Sequence[ListedName]]]:
    """Ask for a class list until one will do. Return its file's stem, if any, and the children."""
    while True:
        source = yield from _ask_source(listener)
        try:
            if isinstance(source, str):
                return "", (yield from pasted_class_list(listener, source))
            roster = yield from _read(listener.words, partial(ClassList.read, source))
            return source.stem, (yield from check_names(listener, roster))
        except RefusalError as error:
            yield Refuse(error)


def pasted_class_list(listener: Listener, text: str) -> Dialogue[Sequence[ListedName]]:
    label = Path(listener.words.text("roster-pasted"))
    roster = yield from _read(listener.words, partial(ClassList.parse, text, label))
    return (yield from check_names(listener, roster))


def read_class_list(
    listener: Listener, path: Path, attended: bool
) -> Dialogue[Sequence[ListedName]]:
    """Read the class list of `--roster`, and say its names.

    Programs call this, so it asks only for a sheet or a class of a school, and only if `attended`.
    """
    asked: tuple[Doubt, ...] = ("sheet", "class") if attended else ()
    roster = yield from _read(listener.words, partial(ClassList.read, path), asked, _LARGEST_CLASS)
    for line, pupil in zip(roster.lines, roster.pupils, strict=True):
        if looks_garbled(pupil.name):
            name = pupil.name.replace("\ufffd", "?")  # which a voice would read as nonsense
            raise RefusalError("roster-accents", file=path.name, line=str(line), name=name)
    read_back(listener, roster.pupils, roster.left_out)
    for _, facts in doubles(roster):
        listener.say("roster-maybe-one", **facts)
    return roster.pupils


def _ask_source(listener: Listener) -> Dialogue[Path | str]:
    """Ask where the class list is, and return a file's path or the pasted text."""
    if listener.front_end.page:
        chosen: Path | str = yield FilePrompt("roster-which", takes_paste=True)
        return chosen
    words = listener.words
    paths = find_files(_SUFFIXES, _MOST_FILES)
    stems = [path.stem for path in paths]
    options: list[Option[Path | str]] = []
    for path in paths:  # a workbook and its CSV must not sound the same
        file = path.name if stems.count(path.stem) > 1 else path.stem
        options.append(Option(words("roster-found", file=file, folder=path.parent.name), path))
    options += [Option("roster-type-path", "path"), Option("roster-paste", "paste")]
    source = yield from choose("roster-which" if paths else "roster-none-found", options)
    if source == "path":
        return (yield from ask("roster-which-path", _path))
    return (yield from _ask_paste(words)) if source == "paste" else source


def _path(text: str) -> Path:
    if not text:
        raise RefusalError("setup-empty-name")
    return typed_path(printable(text), _SUFFIXES)


def _ask_paste(words: Words) -> Dialogue[str]:
    """Collect pasted text, which the line modes and some terminals pass on a line at a time."""
    lines: list[str] = []
    question = words("roster-paste-now")
    while text := (yield TextPrompt(question, str, takes_paste=True)):
        lines.append(text)
        if "\n" in text:
            break
        question = words("roster-paste-more", count=len(lines))
    return "\n".join(lines)


def _read(
    words: Words,
    load: Callable[[], ClassList],
    asked: tuple[Doubt, ...] = ("sheet", "column", "class"),
    unasked: int = 0,
) -> Dialogue[Roster]:
    """Load a class list, asking about each doubt in `asked`. Any other doubt is a refusal."""
    answers: dict[Doubt, int] = {}
    try:
        listed = load()
        while True:
            try:
                return listed.roster(answers, unasked)
            except DoubtError as error:
                if error.doubt not in asked:
                    raise
                options = [Option(_label(words, error, n), n) for n in error.choices]
                answers[error.doubt] = yield from choose(f"roster-which-{error.doubt}", options)
    except StorageError as error:
        raise _refusal(error, words) from error


def _label(words: Words, error: DoubtError, answer: int) -> Announcement:
    cells = [excerpt(printable(cell)) for cell in error.choices[answer]]
    if error.doubt != "class":
        return words.quote(", ".join(cells))
    name = words.text("roster-every-class" if answer == EVERY_CLASS else "roster-no-class")
    return words("roster-class", name=cells[0] or name, count=int(cells[1]))


def _refusal(error: StorageError, words: Words) -> RefusalError:
    if not isinstance(error, RosterError):
        return file_refusal(error)
    facts = dict(error.facts)
    if isinstance(error, DoubtError) and error.doubt == "column":
        columns = [
            words.text("roster-column", number=n + 1, cell=excerpt(cells[0]))
            for n, cells in error.choices.items()
        ]
        facts["columns"] = words.join(columns[:3], "or")
    return RefusalError(f"roster-{error.reason}", **facts)
