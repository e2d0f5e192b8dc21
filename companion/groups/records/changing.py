"""Opening the register, and the one way to change it."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from companion.groups.records import copies, erasing, migration, progress
from companion.groups.records.merging import merged
from companion.groups.records.register import Group, Pupil, Register
from companion.groups.records.seating import with_newcomers
from companion.groups.records.store import read_register, register_path, write_register
from companion.storage import saved_games
from companion.storage.files import StorageError, remove
from companion.storage.listing import Listing
from companion.storage.locks import data_lock


def open_register(problems: list[StorageError] | None = None) -> Register:
    """Read the register, and bring it and the saved games into agreement.

    This migrates old files, takes in latecomers and finishes erasures. `problems` gains what stood
    in the way.
    """
    return _opened([] if problems is None else problems)[0]


def change_register(change: Callable[[Register], Register]) -> Register:
    """Apply a change to the register as it is now saved, so that another window's changes stand.

    If it erases anything, that is gone from every file when this returns.
    """
    with data_lock():
        problems: list[StorageError] = []
        before, games = _opened(problems)
        after = merged(change(before))
        if after == before:
            return after
        if not _erases(before, after):
            write_register(after)
            return after
        unmigrated = {game.path.name for game in _unmigrated(before, after, games)}
        if stuck := [problem for problem in problems if problem.facts["file"] in unmigrated]:
            raise stuck[0]
        erasing.prepare_erasure(before, after, games)
        write_register(after)
        failures: list[StorageError] = []
        erasing.sweep(after, saved_games.listings(), failures)
        if failures:
            raise failures[0]
        for pupil in (pupil for pupil in before.pupils if not after.pupil(pupil.id)):
            for identity in pupil.ids:
                remove(progress.progress_path(identity))
    return after


def known_group(register: Register, identity: str) -> Group:
    """The group with this identity. Raises StorageError if another window has erased it."""
    if group := register.group(identity):
        return group
    raise StorageError("group-gone", register_path())


def known_pupil(register: Register, identity: str) -> Pupil:
    if pupil := register.pupil(identity):
        return pupil
    raise StorageError("pupil-gone", register_path())


def games_of(group: Group) -> list[Listing]:
    """List a group's journals, the latest first, damaged ones and waiting tables included."""
    return saved_games.latest_first(filter(group.owns, saved_games.listings()))


def _opened(problems: list[StorageError]) -> tuple[Register, list[Listing]]:
    with data_lock():
        register, games = read_register(), saved_games.listings()
        for folder in migration.old_folders():
            register = migration.migrate_folder(register, folder, problems)
        old = defaultdict(list)
        for game in games:
            if game.id and game.lacks_identities:
                old[game.group].append(game)
        for each in old.values():
            register = migration.migrate_games(register, each, problems)
        games = saved_games.listings() if old else games
        register = _with_latecomers(register, games)
        erasing.sweep(register, games, problems)
    return register, games


def _with_latecomers(register: Register, games: Sequence[Listing]) -> Register:
    """Add to each group whoever joined one of its games, and blank any name that was undone."""
    known = {*register.erased_pupils, *(each for pupil in register.pupils for each in pupil.ids)}
    for game in games:
        if game.id and not known.issuperset(game.pupils) and (group := register.group(game.group)):
            people = (s for c in copies.read_copies([game.path]) for s in c.contents.people())
            if (changed := merged(with_newcomers(register, group, people))) != register:
                write_register(register := changed)
            if not all(map(register.pupil, game.pupils)):
                with migration.collect_errors([]):  # it is still being played
                    erasing.relabel(game, register)
    return register


def _erases(before: Register, after: Register) -> bool:
    marks = ("erased_groups", "erased_pupils", "erased_games", "discarded")
    gone = (not after.group(group.id) for group in before.groups)
    return any(gone) or any(getattr(before, mark) != getattr(after, mark) for mark in marks)


def _unmigrated(before: Register, after: Register, games: Sequence[Listing]) -> list[Listing]:
    """The games that could not be migrated, and so would keep an erased pupil's name."""
    left = {group for pupil in before.pupils if not after.pupil(pupil.id) for group in pupil.groups}
    groups = [group for group in after.groups if group.id in left]
    old = (game for game in games if game.id and game.lacks_identities)
    return [game for game in old if any(group.owns(game) for group in groups)]
