"""The archive of `mahe export`: a ZIP of our usual files, and a list of their checksums."""

import hashlib
import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Literal

from pydantic import BaseModel, ConfigDict

from companion.groups.records.merging import merged
from companion.groups.records.migration import printable_name
from companion.groups.records.old_formats import OldGroup, OldProgress
from companion.groups.records.progress import Progress, progress_text
from companion.groups.records.register import Group, Register, ThisDevice
from companion.groups.records.seating import with_newcomers
from companion.groups.records.store import register_text
from companion.groups.records.upgrading import GroupUpgrade
from companion.storage import journal
from companion.storage.files import StorageError, read_bytes
from companion.storage.formats import parse_model
from companion.storage.identities import derived_identity
from companion.storage.journal import Contents
from companion.storage.names import name_key, same_name
from companion.storage.presets import Preset
from companion.storage.settings import Pronunciations

MOST_MEGABYTES = 200
"""The size limit of an archive, packed or unpacked."""
_MOST_FILES = 20_000
_MANIFEST, _REGISTER = "archive.json", "register.json"
_ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    ValueError,
    RuntimeError,
    OSError,
    KeyError,
)


class _Manifest(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    format: Literal["mahe-archive"] = "mahe-archive"
    version: Literal[1, 2] = 2
    to_play: bool = False
    pronunciations: Pronunciations = {}
    files: dict[str, str]
    """The SHA-256 of each file, by name."""


@dataclass
class Archive:
    """The contents of an export, in memory."""

    register: Register = field(default_factory=Register)
    progress: dict[str, Progress] = field(default_factory=dict)
    """Progress by pupil's identity."""
    games: list[bytes] = field(default_factory=list)
    """Whole journals."""
    presets: list[Preset] = field(default_factory=list)
    pronunciations: Mapping[str, str] = field(default_factory=dict)
    """The pronunciations of names that are no pupil's."""
    to_play: bool = False
    """Whether this is a session's table, sent to be played on the device that imports it."""


def packed(archive: Archive, path: Path) -> bytes:
    """The archive as a ZIP's bytes. Raises StorageError if it is too big to be imported again."""
    files = dict(_files(archive))
    _check_size([len(data) for data in files.values()], path)
    sums = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    sounds = dict(archive.pronunciations)
    manifest = _Manifest(to_play=archive.to_play, pronunciations=sounds, files=sums)
    whole = io.BytesIO()
    with zipfile.ZipFile(whole, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, data in {_MANIFEST: _json(manifest), **files}.items():
            zipped.writestr(name, data)
    return whole.getvalue()


def _files(archive: Archive) -> Iterator[tuple[str, bytes]]:
    yield _REGISTER, register_text(_portable(archive.register)).encode()
    for pupil, progress in archive.progress.items():
        yield f"progress/{pupil}.json", progress_text(progress).encode()
    yield from ((f"presets/{n}.json", _json(each)) for n, each in enumerate(archive.presets, 1))
    yield from ((f"games/{n}.jsonl", data) for n, data in enumerate(archive.games, 1))


def _portable(register: Register) -> Register:
    """The register without what belongs only to this device."""
    return register.replaced(groups=tuple(g.replaced(here=ThisDevice()) for g in register.groups))


def _json(model: BaseModel) -> bytes:
    return model.model_dump_json(indent=2, exclude_none=True).encode()


def read_archive(path: Path) -> Archive:
    """Read and check an archive of any release, or a journal as an archive of one game."""
    data = read_bytes(path, MOST_MEGABYTES)
    if not data.startswith(b"PK"):
        return _completed(Archive(games=[data]), [], hashlib.sha256(data).hexdigest(), path)
    try:
        return _unpacked(data, path)
    except StorageError as error:
        if error.reason in ("newer", "too-big", "not-archive"):
            raise
        raise StorageError("damaged-archive", path) from error
    except _ZIP_FAULTS as error:
        raise StorageError("damaged-archive", path) from error


def _unpacked(data: bytes, path: Path) -> Archive:
    """Parse a ZIP and check its checksums. No name inside is ever used as a local path."""
    with zipfile.ZipFile(io.BytesIO(data)) as zipped:
        members = [each for each in zipped.infolist() if not each.is_dir()]
        _check_size([each.file_size for each in members], path)
        if _MANIFEST not in zipped.namelist():
            raise StorageError("not-archive", path)
        manifest = parse_model(_Manifest, zipped.read(_MANIFEST), path)
        files = {m.filename: zipped.read(m) for m in members if m.filename != _MANIFEST}
    archive = Archive(pronunciations=manifest.pronunciations, to_play=manifest.to_play)
    old = []
    for name, held in files.items():
        inside = PurePosixPath(name)
        if name == _REGISTER:
            archive.register = merged(_portable(parse_model(Register, held, path)))
        elif inside.parts[0] == "progress":
            archive.progress[inside.stem] = parse_model(Progress, held, path)
        elif inside.name == "group.json":
            beside = files[str(inside.with_name("progress.json"))]
            old.append((parse_model(OldGroup, held, path), parse_model(OldProgress, beside, path)))
        elif inside.parts[0] == "presets":
            archive.presets.append(parse_model(Preset, held, path))
        elif inside.parts[0] == "games":
            archive.games.append(held)
    source = derived_identity(*sorted(manifest.files.values()))
    archive = _completed(archive, old, source, path)
    if manifest.files != {name: hashlib.sha256(held).hexdigest() for name, held in files.items()}:
        raise StorageError("damaged", path)
    return archive


def _completed(
    archive: Archive, old: list[tuple[OldGroup, OldProgress]], source: str, path: Path
) -> Archive:
    """Give the archive a record for every group and pupil that it mentions.

    New identities follow from the `source`, so that importing it twice is the same as once.
    """
    upgrades: dict[str, GroupUpgrade] = {}

    def upgrade_of(name: str) -> GroupUpgrade:
        group = Group(id=derived_identity(source, name_key(name)), name=printable_name(name))
        return upgrades.setdefault(name_key(name), GroupUpgrade(Register(), group, True))

    for group, progress in old:
        upgrade_of(group.name).take_list(group)
        archive.progress |= upgrade_of(group.name).take_progress(progress)
    for index, data in enumerate(archive.games):
        contents = journal.parse(data, path)
        if (header := contents.header).group_id:
            archive.register = _with_its_group(archive.register, contents)
        elif header.group:
            archive.games[index] = upgrade_of(header.group).take_game(data, header)
        archive.to_play |= bool(header.table) and not (contents.entries or archive.games[1:])
    for upgrade in upgrades.values():
        archive.register = merged(archive.register, upgrade.register())
    if old:
        sounds = archive.pronunciations
        archive.register, archive.pronunciations = pupils_with_sounds(archive.register, sounds)
    return archive


def _with_its_group(register: Register, contents: Contents) -> Register:
    header = contents.header
    if not header.group_id or header.group_id in register.erased_groups:
        return register
    new = Group(id=header.group_id, name=printable_name(header.group or ""))
    group = register.group(header.group_id) or new
    return with_newcomers(register.with_group(group), group, contents.people())


def pupils_with_sounds(
    register: Register, sounds: Mapping[str, str]
) -> tuple[Register, dict[str, str]]:
    """Give each pupil who has no pronunciation that of her name. Also return those left over."""
    names = {pupil.id: same_name(pupil.name, sounds) or "" for pupil in register.pupils}
    pupils = (p.replaced(sound=p.sound or sounds.get(names[p.id])) for p in register.pupils)
    left = {name: sound for name, sound in sounds.items() if name not in names.values()}
    return register.with_pupils(*pupils), left


def _check_size(sizes: list[int], path: Path) -> None:
    if sum(sizes) > MOST_MEGABYTES * 2**20 or len(sizes) > _MOST_FILES:
        raise StorageError("too-big", path, megabytes=MOST_MEGABYTES)
