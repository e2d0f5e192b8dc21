"""Asking for a file."""

from functools import partial
from pathlib import Path

from companion.dialogue.listener import Listener
from companion.dialogue.prompts import Dialogue, FilePrompt, Option, ask, choose
from companion.storage.locations import find_files, typed_path
from companion.text.words import printable

_MOST_FILES = 8


def ask_file(listener: Listener, suffixes: tuple[str, ...]) -> Dialogue[Path]:
    """Ask for a file: by the browser's chooser, or from the latest files or a typed path."""
    if listener.front_end.page:
        chosen: Path = yield FilePrompt("import-which")
        return chosen
    options = [
        Option[Path | None](listener.words("roster-found", file=p.stem, folder=p.parent.name), p)
        for p in find_files(suffixes, _MOST_FILES)
    ]
    options.append(Option("import-type-path", None))
    typed = partial(ask, "import-which-path", lambda text: typed_path(printable(text), suffixes))
    return (yield from choose("import-which", options)) or (yield from typed())
