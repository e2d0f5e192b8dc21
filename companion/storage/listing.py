"""What the index keeps about a saved game, so that finding one does not mean reading them all."""

import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from companion.storage import journal
from companion.storage.files import StorageError, read_bytes
from companion.storage.names import fingerprint, name_key

# A pupil's identity follows her name, in a header's seat as in an entry.
_NAMED_PUPIL = re.compile(
    rb'"name"\s*:\s*"(?!%s")(?:(?!"name").)*?"pupil"\s*:\s*"([0-9a-f]{16})"'
    % journal.NO_NAME.encode()
)


class Listing(NamedTuple):
    """The index's summary of one saved game."""

    file: str
    id: str
    """The game's identity, or empty if the header cannot be read."""
    group: str
    """The group's identity, or its name's fingerprint in a file from an earlier release."""
    session: str
    table: int
    started: float
    begun: bool
    pupils: list[str]
    """The identities of the pupils whose names the file holds."""
    settled: bool
    """Whether the game is marked as not worth offering for resuming."""

    @property
    def path(self) -> Path:
        return Path(self.file)

    @property
    def is_waiting_table(self) -> bool:
        """Whether this is a session's table with no move yet, and so only a seating plan."""
        return bool(self.table) and not self.begun

    @property
    def lacks_identities(self) -> bool:
        """Whether an earlier release saved it, knowing its group and pupils only by name."""
        return len(self.group) == len(fingerprint(""))


def listing_of(file: str, modified: float) -> Listing:
    """Summarise a journal as far as possible, even one that is damaged or newer."""
    data, started = b"", modified
    with suppress(StorageError):
        data = read_bytes(Path(file), journal.MOST_MEGABYTES)
    data = data if journal.is_ours(data) else b""
    with suppress(ValueError, OverflowError, OSError):
        started = datetime.fromisoformat(journal.text_field("started", data)).timestamp()
    header, name = journal.header_in(data), journal.text_field("group", data)
    return Listing(
        file,
        id=header.id if header else "",
        group=journal.text_field("group_id", data) or (name and fingerprint(name_key(name))),
        session=journal.text_field("session", data),
        table=(header and header.table) or 0,
        started=started,
        begun=journal.has_entries(data),
        pupils=sorted({each.decode() for each in _NAMED_PUPIL.findall(data)}),
        settled=False,
    )
