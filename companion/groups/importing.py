"""Merging an archive or a journal from another device, by identity alone.

Importing twice is the same as once, so an import that was cut short is simply run again.
"""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from companion.editions import EDITIONS
from companion.groups.records import copies, progress
from companion.groups.records.archives import Archive
from companion.groups.records.changing import change_register, open_register
from companion.groups.records.copies import Copy
from companion.groups.records.merging import merged
from companion.groups.records.register import Register
from companion.groups.records.seating import relabelled
from companion.storage import journal, presets, saved_games
from companion.storage.files import StorageError, write_bytes
from companion.storage.journal import Header
from companion.storage.journal_writer import check_closed
from companion.storage.locks import data_lock
from companion.storage.names import same_name
from companion.text.words import excerpt

Outcome = Literal["new", "continued", "same", "two-ways", "erased"]


@dataclass(frozen=True)
class ImportedGame:
    header: Header
    outcome: Outcome
    path: Path | None = None


@dataclass
class Imported:
    """The result of an import: the register before and after, and what became of each game."""

    before: Register
    after: Register
    games: list[ImportedGame] = field(default_factory=list)
    answers: int = 0
    """How many answers the import added, from practice and from games."""


def import_archive(archive: Archive, path: Path) -> Imported:
    """Merge an archive into this device's data.

    All is checked before anything is written. `path` only names it in errors.
    """
    given = [Copy.of(path, journal.parse(data, path)) for data in archive.games]
    for copy in given:
        if (name := copy.contents.header.game) not in EDITIONS:
            raise StorageError("unknown-game", path, game=excerpt(name))
    with data_lock():
        before, files = open_register(), copies.files_by_game(saved_games.listings())
        ours = {
            c.contents.header.id: copies.read_copies(files[c.contents.header.id]) for c in given
        }
        for copy in given:
            for own in ours[copy.contents.header.id]:
                if own.begins(copy) and not copy.begins(own):
                    check_closed(own.path)
        same = [pair for copy in given for pair in _same_identities(copy, ours, before)]
        foreseen = merged(before, archive.register, same)
        answers = _count_answers(foreseen, archive)
        after = change_register(lambda now: _merged_with_archive(now, archive, given, same))
        for identity, record in archive.progress.items():
            if after.pupil(identity):
                progress.add_progress(identity, record)
        imported = Imported(before, after, answers=_count_answers(after, archive) - answers)
        for copy, data in zip(given, archive.games, strict=True):
            own_copies = ours[copy.contents.header.id]
            own_copies[:] = [each for each in own_copies if each.path.exists()]
            imported.games.append(_store(copy, data, own_copies, after))
        taken = [preset.name for preset in presets.read_presets()[0]]
        for preset in archive.presets:
            if not same_name(preset.name, taken):
                presets.save_preset(preset)
        open_register()  # which drops a copy that was discarded on the other device
    return imported


def _same_identities(
    given: Copy, ours: Mapping[str, Sequence[Copy]], here: Register
) -> Iterator[tuple[str, str]]:
    """Yield pairs of identities that a game held on both devices shows to be one group or pupil."""
    header = given.contents.header
    erased_in = here.erased_games.get(header.id)
    if header.group_id and erased_in:
        yield header.group_id, erased_in
    for own in (copy.contents.header for copy in ours[header.id]):
        if header.group_id and own.group_id:
            yield header.group_id, own.group_id
            seats = zip(header.players, own.players, strict=False)
            yield from ((one.pupil, two.pupil) for one, two in seats if one.pupil and two.pupil)


def _merged_with_archive(
    ours: Register, archive: Archive, given: Sequence[Copy], same: Sequence[tuple[str, str]]
) -> Register:
    """The merged register, which also notes where the archive's tables now are."""
    register = merged(ours, archive.register, [*same, *_erased_there(archive.register)])
    for group in register.groups:
        if not group.here.used:
            register = register.with_group(group.with_here(used=time.time()))
    for header in (copy.contents.header for copy in given):
        if header.session and (owner := register.group(header.group_id)):
            session = owner.here.session
            if session and session.id == header.session:
                back = not archive.to_play and header.table
                away = tuple(number for number in session.away if number != back)
                register = register.with_group(owner.with_here(session=session.replaced(away=away)))
            elif archive.to_play:
                register = register.with_group(owner.with_here(received=header.session))
    return register


def _erased_there(theirs: Register) -> Iterator[tuple[str, str]]:
    """Yield pairs of group identities that are one, since they have erased a game that we hold."""
    for game in saved_games.listings() if theirs.erased_games else ():
        if (group := theirs.erased_games.get(game.id)) and game.group and not game.lacks_identities:
            yield group, game.group


def _count_answers(register: Register, archive: Archive) -> int:
    pupils = {pupil.id: pupil for pupil in map(register.pupil, archive.progress) if pupil}
    return sum(progress.load_progress(pupil).count_answers() for pupil in pupils.values())


def _store(given: Copy, data: bytes, ours: list[Copy], register: Register) -> ImportedGame:
    """Save an imported game, unless it is erased or already here, and tell which it was.

    A game that went on elsewhere gets its new moves. One that went another way is kept apart.
    """
    header = given.contents.header
    if header.id in register.erased_games or header.group_id in register.erased_groups:
        return ImportedGame(header, "erased")
    if longer := next((own for own in ours if given.begins(own)), None):
        return ImportedGame(header, "same", longer.path)
    if given.is_discarded(register) and not all(own.is_discarded(register) for own in ours):
        return ImportedGame(header, "erased")
    whole = [own for own in ours if not own.contents.damaged_line]
    begun = next((own for own in whole if own.begins(given)), None)
    path = begun.path if begun else saved_games.new_path(header.game, header.started)
    write_bytes(path, relabelled(data, header, register))
    others = [own for own in ours if own is not begun]
    ours[:] = [*others, Copy(path, given.contents, given.course)]
    two_ways = any(not (own.begins(given) or own.is_discarded(register)) for own in others)
    return ImportedGame(header, "two-ways" if two_ways else "continued" if begun else "new", path)
