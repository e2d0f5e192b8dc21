"""How the user is reached: by keys or by lines, in a terminal or on the page."""

from dataclasses import dataclass, field
from pathlib import Path

from companion.storage.files import documents_folder


@dataclass(frozen=True)
class FrontEnd:
    keys: bool = False
    """Whether input comes as single keys rather than lines. Instructions are worded to match."""
    page: bool = False
    """Whether this runs in a browser, which then handles opening and saving files."""
    has_port: bool = True
    """Whether a kit can be reached. False in a browser that has not been given its port."""
    touch: bool = False
    """The keys are the page's buttons."""
    reader_reads_lines: bool = False
    """A screen reader is running, and speaks all that is printed."""
    scripted: bool = False
    """Lines come from a pipe or a program, which would not expect a new question."""
    json_mode: bool = False
    """Whether a program is reading JSON replies. The game then never pauses for a key."""
    documents: Path = field(default_factory=documents_folder)
    """Where reports, sheets and exports are saved."""
