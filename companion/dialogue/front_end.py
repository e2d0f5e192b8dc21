"""How the user is reached: by keys or by lines, in a terminal or on the page."""

from dataclasses import dataclass, field
from pathlib import Path

from companion.storage.files import documents_folder


@dataclass(frozen=True)
class FrontEnd:
    keys: bool = False
    """Instructions speak of keys, rather than of lines."""
    page: bool = False
    """In a browser, where files come and go through it."""
    has_port: bool = True
    """False in a browser that has not been given a kit's port."""
    touch: bool = False
    """The keys are the page's buttons."""
    reader_reads_lines: bool = False
    """A screen reader is running, and speaks all that is printed."""
    scripted: bool = False
    """Lines come from a pipe or a program, which would not expect a new question."""
    json_mode: bool = False
    """It never waits for a key."""
    documents: Path = field(default_factory=documents_folder)
    """Where reports, sheets and exports are saved."""
