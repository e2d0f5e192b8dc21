"""The register: every group and pupil on this device, each known by an identity.

A record counts the edits of each of its fields, so that two copies merge without any clock.
"""

import time
from collections.abc import Iterable
from datetime import date
from functools import cached_property
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from companion.storage.identities import Identity
from companion.storage.journal import Seat
from companion.storage.listing import Listing
from companion.storage.names import Name, fingerprint, name_key, numbered, same_name
from companion.storage.settings import Verbosity

MOST_GROUP_MEMBERS = 200
_Count = Annotated[int, Field(ge=0, le=10**15)]
_Fingerprint = Annotated[str, Field(pattern=r"^[0-9a-f]{8}$")]


class _Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def replaced(self, **changes: Any) -> Self:
        """A copy with these fields changed. Unlike pydantic's own, it keeps no cached property."""
        fields = {name: getattr(self, name) for name in type(self).model_fields}
        return self.model_construct(**fields | changes)


class Record(_Model):
    """What groups and pupils share: identities, a name, and a count of each field's edits."""

    id: Identity
    also: tuple[Identity, ...] = ()
    """The identities of the records that were merged into this one."""
    name: Name
    edits: dict[str, _Count] = {}

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.also)

    def edited(self, **changes: Any) -> Self:
        """A copy with these fields changed, and one more edit counted for each."""
        edits = {name: self.edits.get(name, 0) + 1 for name in changes}
        return self.replaced(**changes, edits=self.edits | edits)

    def overruling(self, other: Self, field: str) -> Self:
        """A copy with enough edits of this field that its value wins a merge with `other`."""
        most = max(self.edits.get(field, 0), other.edits.get(field, 0))
        same = getattr(self, field) == getattr(other, field)
        return self if same else self.replaced(edits=self.edits | {field: most + 1})


class Pupil(Record):
    """A child, with her own settings and the groups that she is or was in."""

    sound: Annotated[str, Field(min_length=1, max_length=300)] | None = None
    verbosity: Verbosity | None = None
    works_out: bool | None = None
    """Whether she works out her moves. None follows the settings, as for `verbosity`."""
    groups: dict[Identity, _Count] = {}
    """How often she has come into each group or left it. She is in it while that is odd."""
    added: _Count = 0
    """Her place in a group's list, and nothing more."""
    listed: tuple[_Fingerprint, ...] = ()
    """Fingerprints of her full name in class lists. The name itself is not kept."""

    def is_in(self, group: "Group") -> bool:
        return self.groups.get(group.id, 0) % 2 == 1

    def placed(self, group: "Group", inside: bool) -> Self:
        """A copy that is in the group, or out of it."""
        times = self.groups.get(group.id, 0) + (self.is_in(group) != inside)
        return self.replaced(groups=self.groups | {group.id: times})


class LastTable(_Model):
    """The players and options of a group's last game."""

    playing: tuple[Seat, ...] = ()
    """The seats in playing order. Pupils have only their identity here, and no name."""
    game: str | None = None
    options: dict[str, Any] = {}
    played: AwareDatetime | None = None


class GroupSession(_Model):
    """A day's play at numbered tables. The games say which session and table they are from."""

    id: Identity
    day: date
    game: str
    options: dict[str, Any] = {}
    minutes: int | None = None
    away: tuple[int, ...] = ()
    """The tables that were sent to other devices, and have not come back."""


class ThisDevice(_Model):
    """What is known of a group only here. It is neither exported nor merged."""

    used: float = 0
    session: GroupSession | None = None
    received: Identity | None = None
    """The session of the last table that another device sent here."""
    old_names: tuple[_Fingerprint, ...] = ()
    """Fingerprints of the names under which an earlier release kept the group."""


class Group(Record):
    """A class or a family. Its members are recorded in each `Pupil`."""

    is_family: bool = False
    """Whether it is a family. Those who play with no group join the device's first family."""
    last: LastTable | None = None
    old_pupils: dict[_Fingerprint, Identity] = {}
    """Who an earlier release meant by each name, so that its archives bring nobody back."""
    here: ThisDevice = ThisDevice()

    def with_here(self, **changes: Any) -> Self:
        """A copy with changes to what only this device knows."""
        return self.replaced(here=self.here.replaced(**changes))

    def owns(self, game: Listing) -> bool:
        """Whether a saved game is this group's, by identity or by an earlier release's name."""
        if game.lacks_identities:
            return game.group in (self.here.old_names or [fingerprint(name_key(self.name))])
        return game.group in self.ids


class Discarded(_Model):
    """The ways that a game went on other devices, which the teacher did not keep."""

    edits: _Count
    courses: tuple[_Fingerprint, ...]


R = TypeVar("R", bound=Record)


class Register(_Model):
    """Every group and pupil on this device, and the identities of what has been erased."""

    format: Literal["mahe-register"] = "mahe-register"
    version: Literal[1] = 1
    groups: tuple[Group, ...] = ()
    """In the order in which they came to this device."""
    pupils: tuple[Pupil, ...] = ()
    erased_groups: tuple[Identity, ...] = ()
    erased_pupils: tuple[Identity, ...] = ()
    erased_games: dict[Identity, Identity | None] = {}
    """The identity of each erased game, with that of its group."""
    discarded: dict[Identity, Discarded] = {}

    def group(self, identity: str | None) -> Group | None:
        return self._groups.get(identity or "")

    def pupil(self, identity: str | None) -> Pupil | None:
        return self._pupils.get(identity or "")

    def is_same(self, one: Seat, other: Seat) -> bool:
        """Whether both seats are one pupil's."""
        return (pupil := self.pupil(one.pupil)) is not None and other.pupil in pupil.ids

    def title(self, group: Group) -> str:
        """A group's name, with a number if an earlier group has the same."""
        return self._titles[self._groups[group.id].id]

    def group_named(self, name: str) -> Group | None:
        groups = {self.title(group): group for group in self.groups}
        return groups.get(same_name(name, groups) or "")

    def latest_groups(self) -> list[Group]:
        """The groups, last used first. A future date is from a wrong clock, and comes last."""
        now = time.time()
        return sorted(self.groups, key=lambda each: (each.here.used > now, -each.here.used))

    def everyone(self, group: Group) -> dict[str, Pupil]:
        """A group's members, then those who have left, each under a name that no other has."""
        if group.id not in self._everyone:
            known = [pupil for pupil in self.pupils if group.id in pupil.groups]
            known.sort(key=lambda pupil: not pupil.is_in(group))
            names = _distinct([pupil.name for pupil in known])
            self._everyone[group.id] = dict(zip(names, known, strict=True))
        return self._everyone[group.id]

    def members(self, group: Group) -> dict[str, Pupil]:
        return {name: pupil for name, pupil in self.everyone(group).items() if pupil.is_in(group)}

    def former(self, group: Group) -> dict[str, Pupil]:
        """The pupils who have left a group, by name."""
        return {n: pupil for n, pupil in self.everyone(group).items() if not pupil.is_in(group)}

    def seats(self, group: Group) -> list[Seat]:
        return [seat_of(pupil, name) for name, pupil in self.members(group).items()]

    def name_of(self, pupil: Pupil, group: Group | None) -> str:
        known = self.everyone(group).items() if group else ()
        return next((name for name, each in known if each.id == pupil.id), pupil.name)

    def with_group(self, group: Group) -> Self:
        return self.replaced(groups=_with(self.groups, [group]))

    def with_pupils(self, *pupils: Pupil) -> Self:
        return self.replaced(pupils=_with(self.pupils, pupils))

    @cached_property
    def _groups(self) -> dict[str, Group]:
        return {identity: group for group in self.groups for identity in group.ids}

    @cached_property
    def _pupils(self) -> dict[str, Pupil]:
        return {identity: pupil for pupil in self.pupils for identity in pupil.ids}

    @cached_property
    def _titles(self) -> dict[str, str]:
        names = _distinct([group.name for group in self.groups])
        return {group.id: name for group, name in zip(self.groups, names, strict=True)}

    @cached_property
    def _everyone(self) -> dict[str, dict[str, Pupil]]:
        return {}


def seat_of(pupil: Pupil, name: str) -> Seat:
    return Seat(name=name, verbosity=pupil.verbosity, works_out=pupil.works_out, pupil=pupil.id)


def _with(records: Iterable[R], changed: Iterable[R]) -> tuple[R, ...]:
    """The records, with each changed one replacing that of its identity, or else added."""
    return tuple({record.id: record for record in (*records, *changed)}.values())


def _distinct(names: list[str]) -> list[str]:
    """Make names distinct: the first of each keeps it, and the others gain a number."""
    taken, seen, distinct = {name.casefold() for name in names}, set(), []
    for name in names:
        distinct.append(numbered(name, taken) if name.casefold() in seen else name)
        seen.add(name.casefold())
        taken.add(distinct[-1].casefold())
    return distinct
