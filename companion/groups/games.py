"""Erasing one game, or one of its copies, and finding a name outside its group."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from companion.groups.records import copies
from companion.groups.records.archives import read_archive
from companion.groups.records.changing import change_register
from companion.groups.records.copies import Copy
from companion.groups.records.register import Pupil
from companion.storage import journal, saved_games
from companion.storage.files import StorageError, read_bytes, write_bytes
from companion.storage.journal import NO_NAME, Seat
from companion.storage.journal_writer import check_closed
from companion.storage.locks import data_lock
from companion.storage.names import same_name
from companion.text.errors import storing


def diverged_copies(games: Collection[str]) -> list[list[Copy]]:
    """For each of these games whose copies have diverged, one copy of each version."""
    files = copies.files_by_game(game for game in saved_games.listings() if game.id in games)
    ways = (copies.ways(copies.read_copies(paths)) for paths in files.values() if paths[1:])
    return [each for each in ways if each[1:]]


def keep_copies(kept: Sequence[Copy], dropped: Iterable[Copy]) -> None:
    """Record which copies of a game are kept, and delete those that are dropped."""
    with storing():
        change_register(lambda register: copies.discarding(register, dropped, kept))


def erase_game(path: Path) -> None:
    """Erase a saved game. If its copies have diverged, only this version is erased."""
    with storing(), data_lock():
        copy = Copy.of(path, journal.read(path))
        header = copy.contents.header
        ways = next(iter(diverged_copies([header.id])), [])
        if others := [way for way in ways if not copy.begins(way)]:
            keep_copies(others, [way for way in ways if way not in others])
        else:
            erased = {header.id: header.group_id}
            change_register(lambda now: now.replaced(erased_games=now.erased_games | erased))


def ungrouped_games_naming(names: Collection[str]) -> list[Path]:
    """Find the games with no group in which one of these names played.

    Such a game has no identities, so only the teacher can say whether it is the same child.
    """
    found = []
    for game in saved_games.listings():
        with suppress(StorageError):
            contents = journal.read(game.path) if game.id and not game.group else None
            if contents and any(same_name(seat.name, names) for seat in contents.people()):
                found.append(game.path)
    return found


def take_names_out(paths: Iterable[Path], names: Collection[str]) -> None:
    """Rewrite these journals with each of these names blanked out."""

    def nameless(seat: Seat) -> Seat:
        return Seat(name=NO_NAME) if same_name(seat.name, names) else seat

    with storing(), data_lock():
        for path in paths:
            check_closed(path)
            data = read_bytes(path, journal.MOST_MEGABYTES)
            write_bytes(path, journal.rewritten(data, journal.parse(data, path).header, nameless))


def table_files_of(documents: Path, pupils: Collection[Pupil]) -> list[Path]:
    """Find the archives of session tables in `documents` that name any of these pupils."""
    names, identities = [p.name for p in pupils], {each for p in pupils for each in p.ids}
    found = []
    for path in sorted(documents.glob("mahe-*table-*.zip")):
        with suppress(StorageError):
            register = read_archive(path).register
            is_old = any(group.old_pupils for group in register.groups)
            if any(
                identities.intersection(each.ids) or (is_old and same_name(each.name, names))
                for each in register.pupils
            ):
                found.append(path)
    return found
