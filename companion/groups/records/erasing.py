"""Carrying out what the register says is erased, in the games and the progress files.

It needs no memory of what it has done, so an erasure that was cut short is finished the next time.
"""

from collections.abc import Iterable, Sequence

from companion.groups.records import copies, progress
from companion.groups.records.migration import collect_errors
from companion.groups.records.register import Register
from companion.groups.records.seating import relabelled
from companion.groups.records.stray_names import StrayNames
from companion.storage import journal, saved_games
from companion.storage.files import StorageError, read_bytes, remove, write_bytes
from companion.storage.journal_writer import check_closed
from companion.storage.listing import Listing


def sweep(register: Register, games: Sequence[Listing], problems: list[StorageError]) -> None:
    """Delete or rewrite the files that hold anything erased, adding failures to `problems`."""
    erased = set(register.erased_pupils)
    for game in games:
        with collect_errors(problems):
            if game.id in register.erased_games or game.group in register.erased_groups:
                remove_games([game])
            elif game.id and not erased.isdisjoint(game.pupils):
                relabel(game, register)
    for paths in copies.files_by_game(g for g in games if g.id in register.discarded).values():
        found = copies.read_copies(paths) if paths[1:] else []
        dropped = [copy.path for copy in found if copy.is_discarded(register)]
        with collect_errors(problems):
            remove_games(game for game in games if found[len(dropped) :] and game.path in dropped)
    for path in progress.progress_folder().glob("*.json") if erased else ():
        if path.stem in erased:
            with collect_errors(problems):
                remove(path)


def remove_games(games: Iterable[Listing]) -> None:
    for game in games:
        remove(game.path)
        saved_games.forget_elsewhere([game.path])


def relabel(game: Listing, register: Register) -> None:
    """Rewrite a journal with the register's current names, blanking those of erased pupils."""
    check_closed(game.path)
    data = read_bytes(game.path, journal.MOST_MEGABYTES)
    if (header := journal.header_in(data)) and (new := relabelled(data, header, register)) != data:
        write_bytes(game.path, new)


def prepare_erasure(before: Register, after: Register, games: Sequence[Listing]) -> None:
    """Remove stray copies of the names about to be erased, while the register still has them.

    Raises StorageError first if a game that must be rewritten is open in another window.
    """
    groups = [group for group in before.groups if not after.group(group.id)]
    pupils = [pupil for pupil in before.pupils if not after.pupil(pupil.id)]
    identities = {identity for pupil in pupils for identity in pupil.ids}
    theirs = [game for game in games if not identities.isdisjoint(game.pupils)]
    going = [game for game in games if any(group.owns(game) for group in groups)]
    for game in theirs:
        if game not in going:
            check_closed(game.path)
    if not (groups or pupils):
        return
    stray = StrayNames(before, after, _names_in(theirs, identities))
    stray.strike(games)
    remove_games(game for game in going if game.lacks_identities)


def _names_in(games: Iterable[Listing], pupils: set[str]) -> set[str]:
    """The names that these pupils have in these games, including ones corrected since."""
    read = copies.read_copies(game.path for game in games)
    return {s.name for copy in read for s in copy.contents.people() if s.pupil in pupils}
