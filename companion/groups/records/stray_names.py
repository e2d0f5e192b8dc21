"""Removing erased names from files that know no identities: settings, logs and damaged files."""

import codecs
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from companion.groups.records.register import Register
from companion.groups.records.store import groups_folder
from companion.storage import journal, saved_games
from companion.storage.files import (
    StorageError,
    data_folder,
    read_bytes,
    read_foreign_text,
    read_text,
    remove,
    settings_folder,
    write_text,
)
from companion.storage.journal import NO_NAME
from companion.storage.listing import Listing
from companion.storage.names import fingerprint, name_key
from companion.storage.settings import SettingsFile

_COMMENT = re.compile(r'(?m)(^|\s)#[^"\n]*$|^#.*$')
_QUOTED = re.compile(r'"((?:[^"\\\n]|\\.)*)("|$)', re.MULTILINE)


class StrayNames:
    """Finds and removes the names that a change erases, except any that a pupil or group keeps."""

    def __init__(self, before: Register, after: Register, earlier: Iterable[str]) -> None:
        self._groups = [group for group in before.groups if not after.group(group.id)]
        gone = (pupil.name for pupil in before.pupils if not after.pupil(pupil.id))
        kept = {name_key(record.name) for record in (*after.pupils, *after.groups)}
        self._pupils = {*map(name_key, (*gone, *earlier))} - kept - {NO_NAME}
        self._keys = self._pupils | {name_key(group.name) for group in self._groups} - kept - {""}
        either = "|".join(map(re.escape, self._keys)) or "(?!)"
        self._pattern = re.compile(rf"(?<![^\W_])(?:{either})(?![^\W_])")

    def strike(self, games: Sequence[Listing]) -> None:
        """Remove the names from logs, demonstrations, old or damaged files, and the settings.

        Drafts beside the register and the games all go: a kill can leave one with any earlier name.
        """
        folders = {groups_folder(), *(game.path.parent for game in games)}
        for draft in (path for folder in folders for path in folder.glob(".*.draft")):
            remove(draft)
        litter = [*data_folder().glob("errors/*"), *data_folder().glob("demos/*")]
        litter += [*data_folder().glob(".*.draft"), *settings_folder().glob(".*.draft")]
        for path in filter(self._are_in_file, litter):
            remove(path)
        for group in self._groups:
            for mark in (*group.here.old_names, fingerprint(name_key(group.name))):
                for folder in groups_folder().glob(f"*{mark}"):
                    remove(folder)
        unread = [g.path for g in games if not g.id and journal.is_ours(journal.head(g.path))]
        damaged = [game.path for game in games if game.id and self._are_in_damage(game)]
        for path in filter(self._are_in_file, [*unread, *groups_folder().glob("*/*.json")]):
            self._strike_quoted(path)
        for path in damaged:
            self._strike_quoted(path)
        self._strike_from_settings()
        lost = (path for path in saved_games.elsewhere() if not journal.head(path))
        saved_games.forget_elsewhere(path for path in lost if self._are_in(str(path)))

    def _are_in(self, text: str) -> bool:
        return bool(self._pattern.search(name_key(text)))

    def _are_in_file(self, path: Path) -> bool:
        """Whether a file holds any of the names, in any likely encoding."""
        with suppress(StorageError):
            data = read_bytes(path, journal.MOST_MEGABYTES)
            return any(
                self._are_in(data.decode(c, "ignore")) for c in ("utf-8", "cp1252", "utf-16")
            )
        return False

    def _are_in_damage(self, game: Listing) -> bool:
        """Whether the unreadable end of a journal holds any of the names.

        Only the line that brings a latecomer can be cut short with a name in it.
        """
        with suppress(StorageError):
            data = read_bytes(game.path, journal.MOST_MEGABYTES).removeprefix(codecs.BOM_UTF8)
            if b'"name"' in data.lstrip().partition(b"\n")[2]:
                rest = data[journal.parse(data, game.path).size :]
                return self._are_in(rest.decode(errors="ignore"))
        return False

    def _strike_quoted(self, path: Path) -> None:
        """Blank the names where a file quotes them, or delete it if it cannot be read as text.

        The rest of the file is other children's, and may yet be mended.
        """

        def struck(quoted: re.Match[str]) -> str:
            return f'"{NO_NAME}{quoted[2]}' if name_key(quoted[1]) in self._keys else quoted[0]

        try:
            text = read_foreign_text(path, journal.MOST_MEGABYTES)
        except StorageError:
            remove(path)
        else:
            write_text(path, _QUOTED.sub(struck, text))

    def _strike_from_settings(self) -> None:
        file = SettingsFile().load()
        gone = [name for name in file.settings.pronunciations if name_key(name) in self._pupils]
        broken = any(problem.reason == "bad-setting" for problem in file.problems)
        if gone or (broken and self._are_in_file(file.path)):
            file.save(pronunciations=dict.fromkeys(gone))  # which sets a broken file aside
        for path in filter(self._are_in_file, settings_folder().glob("settings*.toml")):
            try:
                text = read_text(path)
            except StorageError:
                if path != file.path:
                    remove(path)
                continue
            if path == file.path:
                text = _COMMENT.sub(lambda c: "" if self._are_in(c[0]) else c[0], text)
            else:
                text = "".join(n for n in text.splitlines(keepends=True) if not self._are_in(n))
            write_text(path, text)
