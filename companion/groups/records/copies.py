"""Copies of one game, which may have gone different ways on different devices."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from companion.groups.records.register import Discarded, Register
from companion.storage import journal
from companion.storage.files import StorageError
from companion.storage.identities import derived_identity
from companion.storage.journal import Contents, Seat
from companion.storage.listing import Listing


@dataclass(frozen=True)
class Copy:
    """One file of a game, with fingerprints by which to compare it with the game's other files."""

    path: Path
    contents: Contents
    course: Sequence[str]
    """A fingerprint of the game so far, at its start and after each entry. Names do not count."""

    @classmethod
    def of(cls, path: Path, contents: Contents) -> "Copy":
        course = [contents.header.id]
        for _, entry in contents.entries:
            plain = entry.with_person(lambda _: Seat(name=journal.NO_NAME))
            played = json.dumps([plain.entry, plain.actions], sort_keys=True)
            course.append(derived_identity(course[-1], played))
        return cls(path, contents, [each[:8] for each in course])

    def begins(self, other: "Copy") -> bool:
        """Whether the other is this copy, or goes on from it."""
        return other.course[: len(self.course)] == self.course

    def is_discarded(self, register: Register) -> bool:
        """Whether the teacher chose another version of the game over this one."""
        choice = register.discarded.get(self.contents.header.id)
        return choice is not None and self.course[-1] in choice.courses


def files_by_game(games: Iterable[Listing]) -> dict[str, list[Path]]:
    files = defaultdict(list)
    for game in games:
        files[game.id].append(game.path)
    files.pop("", None)
    return files


def read_copies(paths: Iterable[Path]) -> list[Copy]:
    copies = []
    for path in paths:
        with suppress(StorageError):
            copies.append(Copy.of(path, journal.read(path)))
    return copies


def ways(copies: Iterable[Copy]) -> list[Copy]:
    """One copy for each way that the game went, the longest first."""
    found: list[Copy] = []
    for copy in sorted(
        copies, key=lambda c: (-len(c.course), bool(c.contents.damaged_line), c.course[-1])
    ):
        if not any(copy.begins(other) for other in found):
            found.append(copy)
    return found


def discarding(register: Register, dropped: Iterable[Copy], kept: Sequence[Copy]) -> Register:
    """The register with the dropped copies marked as discarded.

    Only what is dropped now is marked: a copy that is played further is asked about again.
    """
    game = kept[0].contents.header.id
    before = register.discarded.get(game, Discarded(edits=0, courses=()))
    courses = {*before.courses, *(step for copy in dropped for step in copy.course)}
    courses -= {step for copy in kept for step in copy.course}
    choice = Discarded(edits=before.edits + 1, courses=tuple(sorted(courses)))
    return register.replaced(discarded=register.discarded | {game: choice})
