"""Giving identities to a group that an earlier release kept, from a folder or an archive."""

import unicodedata
from collections import Counter
from collections.abc import Collection
from datetime import date

from companion.groups.records.old_formats import OldGroup, OldProgress
from companion.groups.records.progress import Progress
from companion.groups.records.register import Group, GroupSession, LastTable, Pupil, Register
from companion.storage import journal
from companion.storage.identities import derived_identity
from companion.storage.journal import NO_NAME, Header, Seat
from companion.storage.names import fingerprint, name_key, same_name

_AFTER_OUR_OWN = 1000
"""Where an archive's pupils start in the list, so that ours keep their numbers."""


class GroupUpgrade:
    """Finds the pupil behind each old name. Run again on the same files, it adds nothing.

    What an archive holds counts as never edited, so that it overrules nothing on this device.
    """

    def __init__(self, register: Register, group: Group, from_archive: bool) -> None:
        self.group = group
        self._members = register.members(group) if register.group(group.id) else {}
        self._names = dict(group.old_pupils)
        self._pupils: dict[str, Pupil] = {}
        self._from_archive = from_archive
        self._has_list = bool(self._members or self._names)

    def register(self) -> Register:
        """A register of only this group and the pupils found, to be merged into the real one."""
        group = self.group.replaced(old_pupils=self._names)
        return Register(groups=(group,), pupils=tuple(self._pupils.values()))

    def take_list(self, old: OldGroup) -> None:
        """Take in the old group's members and last table. Chloé and Chloe stay two children."""
        alike = Counter(name_key(seat.name) for seat in old.players)
        for seat in old.players:
            if _spelling(seat.name) not in self._names:
                self._add(seat, is_member=True, has_twin=alike[name_key(seat.name)] > 1)
        self._has_list = True
        if not self.group.last and (old.playing or old.game or old.played):
            nameless = (
                seat if seat.computer else Seat(name=NO_NAME, pupil=self._pupil(seat))
                for seat in old.playing
            )
            kept = old.model_dump(include={"game", "options", "played"})
            edits = self.group.edits | self._edits("last")
            last = LastTable(playing=tuple(nameless), **kept)
            self.group = self.group.replaced(last=last, edits=edits)

    def take_progress(self, old: OldProgress) -> dict[str, Progress]:
        """Convert the old progress, and return it by pupil's identity.

        Sums had one identity for a whole table, and now gain each child's mark.
        """
        taken: dict[str, Progress] = {}
        for name in sorted(old.learners, key=lambda name: _spelling(name) not in self._names):
            record, mark = old.learners[name], fingerprint(name_key(name))
            sums = {f"{key[:50]}-{mark}": each for key, each in record.sums.items()}
            taken[self._pupil(Seat(name=name), taken)] = record.model_copy(update={"sums": sums})
        return taken

    def take_game(self, data: bytes, header: Header) -> bytes:
        """Rewrite an old journal's bytes with identities for its group, session and pupils."""
        pupils: dict[str, str] = {}

        def identified(seat: Seat) -> Seat:
            if seat.name not in pupils:
                pupils[seat.name] = self._pupil(seat, pupils.values())
            return seat.model_copy(update={"pupil": pupils[seat.name]})

        session = derived_identity(header.started.isoformat()) if header.table else None
        if session and not self._from_archive and header.started.date() == date.today():
            today = GroupSession(id=session, day=date.today(), game=header.game)
            self.group = self.group.with_here(session=today)
        header = header.model_copy(update={"group_id": self.group.id, "session": session})
        return journal.rewritten(data, header, identified)

    def _pupil(self, seat: Seat, others: Collection[str] = ()) -> str:
        """The identity for an old name, adding a pupil if none but `others` has it.

        Someone who is not on the group's list had been taken out of it.
        """
        member = self._members.get(same_name(seat.name, self._members) or "")
        meant = (self._names.get(_spelling(seat.name)), self._names.get(_sound(seat.name)))
        known = (each for each in (*meant, member and member.id) if each and each not in others)
        return next(known, None) or self._add(seat, is_member=not self._has_list)

    def _add(self, seat: Seat, is_member: bool, has_twin: bool = False) -> str:
        identity = derived_identity(self.group.id, seat.name)
        self._names.setdefault(_spelling(seat.name), identity)
        if not has_twin:
            self._names.setdefault(_sound(seat.name), identity)
        self._pupils[identity] = Pupil(
            id=identity,
            name=seat.name,
            verbosity=seat.verbosity,
            edits=self._edits("name", "verbosity"),
            groups={self.group.id: 1 if is_member else 0 if self._from_archive else 2},
            added=len(self._names) + _AFTER_OUR_OWN * self._from_archive,
        )
        return identity

    def _edits(self, *fields: str) -> dict[str, int]:
        return {} if self._from_archive else dict.fromkeys(fields, 1)


def _spelling(name: str) -> str:
    return fingerprint("=" + unicodedata.normalize("NFC", name).casefold())


def _sound(name: str) -> str:
    return fingerprint(name_key(name))
