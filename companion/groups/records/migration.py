"""Taking in what an earlier release left in the data folder.

The register is written first, and each old file is replaced or removed only once what it held
is stored. So a migration that is killed, or meets a full disk, goes on from there the next time.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from companion.groups.records import progress
from companion.groups.records.merging import merged
from companion.groups.records.old_formats import OldGroup, OldProgress
from companion.groups.records.register import Group, Register
from companion.groups.records.store import groups_folder, write_register
from companion.groups.records.upgrading import GroupUpgrade
from companion.storage import journal
from companion.storage.files import StorageError, read_bytes, remove, write_bytes
from companion.storage.formats import read_model
from companion.storage.identities import new_identity
from companion.storage.journal import LONGEST_NAME
from companion.storage.journal_writer import check_closed
from companion.storage.listing import Listing
from companion.storage.names import fingerprint, name_key


@contextmanager
def collect_errors(problems: list[StorageError]) -> Iterator[None]:
    """Catch a StorageError and add it to `problems`, so one file does not hold up the others."""
    try:
        yield
    except StorageError as error:
        problems.append(error)


def old_folders() -> list[Path]:
    return sorted(path.parent for path in groups_folder().glob("*/group.json"))


def migrate_folder(register: Register, folder: Path, problems: list[StorageError]) -> Register:
    """Take an earlier release's group folder into the register, and remove its files.

    A file that cannot be read stays where it is, until it is mended.
    """
    old, learners, unread = None, None, list[StorageError]()
    with collect_errors(unread):
        old = read_model(OldGroup, folder / "group.json")
        has_progress, most = (path := folder / "progress.json").exists(), progress.MOST_MEGABYTES
        learners = read_model(OldProgress, path, most) if has_progress else OldProgress()
    for error in unread:
        error.facts["file"] = f"{folder.name}/{error.facts['file']}"
    problems += unread
    if old is None:
        return register
    group = _old_group(register, old.name)
    used = old.played.timestamp() if old.played else (folder / "group.json").stat().st_mtime
    upgrade = GroupUpgrade(register, group.with_here(used=group.here.used or used), False)
    upgrade.take_list(old)
    records = upgrade.take_progress(learners or OldProgress())
    register = _stored(register, upgrade)
    with collect_errors(problems):
        for pupil, record in records.items():
            progress.add_progress(pupil, record)
        for name in ("progress.json", "group.json") if learners else ():
            remove(folder / name)
        with suppress(OSError):  # whatever else the user keeps in it
            folder.rmdir()
    return register


def migrate_games(
    register: Register, games: Sequence[Listing], problems: list[StorageError]
) -> Register:
    """Give identities to an earlier release's journals, which must all be of one group."""
    upgrade, upgraded = None, {}
    for game in sorted(games, key=lambda game: game.started):
        with collect_errors(problems):
            data = read_bytes(game.path, journal.MOST_MEGABYTES)
            if header := journal.header_in(data):
                if upgrade is None:
                    group = next((each for each in register.groups if each.owns(game)), None)
                    group = group or _old_group(register, header.group or "")
                    upgrade = GroupUpgrade(register, group, from_archive=False)
                upgraded[game.path] = upgrade.take_game(data, header)
    register = _stored(register, upgrade) if upgrade else register
    for path, data in upgraded.items():
        with collect_errors(problems):
            check_closed(path)
            write_bytes(path, data)
    return register


def _old_group(register: Register, name: str) -> Group:
    """The group that an earlier release kept under this name, or else a new one."""
    mark, name = fingerprint(name_key(name)), printable_name(name)
    new = Group(id=new_identity(), name=name, edits={"name": 1}).with_here(old_names=(mark,))
    return next((group for group in register.groups if mark in group.here.old_names), new)


def printable_name(name: str) -> str:
    """Make a valid name of the group's name in a journal's header, which had no rule for it."""
    return "".join(filter(str.isprintable, name))[:LONGEST_NAME] or "?"


def _stored(register: Register, upgrade: GroupUpgrade) -> Register:
    """Merge an upgrade into the register, and save the result if it differs."""
    found = upgrade.register()
    changed = merged(register.with_group(found.groups[0]), found)
    if changed != register:
        write_register(changed)
    return changed
