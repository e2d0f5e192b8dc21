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
    file: str
    id: str
    """Empty if the header cannot be read."""
    group: str
    """Its identity. An earlier release gave only a name, and this is then its fingerprint."""
    session: str
    table: int
    started: float
    begun: bool
    pupils: list[str]
    """Those whose names the file holds."""
    settled: bool
    """It need not be offered for resuming."""

    @property
    def path(self) -> Path:
        return Path(self.file)

    @property
    def is_waiting_table(self) -> bool:
        """It is only a seating plan so far, and not a game."""
        return bool(self.table) and not self.begun

    @property
    def lacks_identities(self) -> bool:
        return len(self.group) == len(fingerprint(""))


def listing_of(file: str, modified: float) -> Listing:
    """As much as can be told, even of a journal that is damaged or newer."""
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
