"""Putting a group, some of a session's tables, or everything into an archive."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from companion.groups.group import GroupView
from companion.groups.records.archives import Archive, packed, pupils_with_sounds
from companion.groups.records.changing import games_of, open_register
from companion.groups.records.progress import Progress, load_progress
from companion.groups.records.register import Group, Register
from companion.groups.records.seating import relabelled
from companion.storage import journal, saved_games
from companion.storage.files import StorageError, create_file, make_folder, read_bytes, unused
from companion.storage.presets import read_presets
from companion.storage.settings import SettingsFile
from companion.text.errors import file_refusal, storing
from companion.text.words import Announcement, RefusalError, Said, Words, fold


def export(words: Words, group: GroupView | None, path: Path) -> Said:
    """Write an archive of a group, or with None of everything. Return what to say.

    What cannot be read is named, and left out.
    """
    problems: list[StorageError] = []
    with storing():
        register = open_register(None if group else problems)
    games = group.games() if group else saved_games.latest_first()
    paths = [game.path for game in games if not game.is_waiting_table]
    archive = _archive(_register_of_group(register, group) if group else register, paths, problems)
    if group:
        archive.pronunciations = {}
    else:
        archive.presets, unread = read_presets()
        problems += unread
    if archive.register == Register() and not archive.games:
        raise RefusalError("export-nothing")
    _write(archive, path)
    said = [words.of(file_refusal(problem)) for problem in problems]
    said += [words("export-left-out", count=len(problems))] * bool(problems)
    done = words("export-done", groups=len(archive.register.groups), games=len(archive.games))
    return [*said, done, saved_as(words, path)]


def send_table(words: Words, group: GroupView, game: Path, documents: Path) -> Announcement:
    """Export one table for the device that will play it, naming only the children who sit there."""
    return _export_tables(words, group, [game], documents, to_play=True)


def send_back(words: Words, group: GroupView, session: str, documents: Path) -> Announcement:
    """Export all that was played here of another device's session, with those children's sums."""
    games = [game.path for game in games_of(group.record) if game.session == session]
    return _export_tables(words, group, games, documents, to_play=False)


def _export_tables(
    words: Words, group: GroupView, paths: Sequence[Path], documents: Path, to_play: bool
) -> Announcement:
    problems: list[StorageError] = []
    with storing():
        register = _register_of_group(open_register(), group)
        games = [journal.read(path) for path in paths]
    if not games:
        raise RefusalError("export-nothing")
    seated = {seat.pupil for game in games for seat in game.people()}
    archive = _archive(register, paths, problems, seated, with_progress=not to_play)
    if problems:
        raise file_refusal(problems[0])
    archive.pronunciations, archive.to_play = {}, to_play
    numbers = " ".join(map(str, sorted({game.header.table or 0 for game in games})))
    subject = words.text("tables-file", group=group.title, number=numbers, back=not to_play)
    _write(archive, path := new_export_path(documents, subject))
    return saved_as(words, path)


def _register_of_group(register: Register, group: GroupView) -> Register:
    """The register cut down to one group. Erased pupils have no group, so all their marks stay."""
    record = register.group(group.id) or group.record
    games = {game: owner for game, owner in register.erased_games.items() if owner in record.ids}
    pupils = tuple(register.everyone(record).values())
    return register.replaced(groups=(record,), pupils=pupils, erased_groups=(), erased_games=games)


def _archive(
    register: Register,
    games: Iterable[Path],
    problems: list[StorageError],
    seated: set[str | None] | None = None,
    with_progress: bool = True,
) -> Archive:
    """Gather an archive, adding unreadable games to `problems`. `seated` limits its pupils."""
    archive = Archive()
    for path in games:
        try:
            data = read_bytes(path, journal.MOST_MEGABYTES)
            archive.games.append(relabelled(data, journal.parse(data, path).header, register))
        except StorageError as error:
            problems.append(error)
    if seated is not None:
        register = register.replaced(
            groups=tuple(map(_name_only, register.groups)),
            pupils=tuple(pupil for pupil in register.pupils if seated.intersection(pupil.ids)),
        )
    sounds = SettingsFile().load().settings.pronunciations
    archive.register, archive.pronunciations = pupils_with_sounds(register, sounds)
    with storing():
        records = {pupil.id: load_progress(pupil) for pupil in register.pupils if with_progress}
    archive.progress = {pupil: each for pupil, each in records.items() if each != Progress()}
    return archive


def _name_only(group: Group) -> Group:
    return group.replaced(last=None, old_pupils={}, edits={"name": group.edits.get("name", 0)})


def new_export_path(documents: Path, subject: str) -> Path:
    words = re.findall("[a-z0-9]+", fold(subject)[:100])
    return new_document(documents, "-".join(["mahe", *words, date.today().isoformat()]) + ".zip")


def new_document(documents: Path, name: str) -> Path:
    """A free path for a file of this name in the documents folder, which is made if missing."""
    with suppress(OSError):  # saving says why
        make_folder(documents)
    return unused(documents / name)


def saved_as(words: Words, path: Path) -> Announcement:
    """The announcement of where a file was saved."""
    return words("export-saved", file=path.name, folder=path.absolute().parent.name)


def _write(archive: Archive, path: Path) -> None:
    with storing():
        create_file(path, packed(archive, path))
