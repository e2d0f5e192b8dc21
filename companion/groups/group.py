"""Finding a group, and the changes to a whole group."""

import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from companion.groups.records import changing
from companion.groups.records.erasing import remove_games
from companion.groups.records.merging import merged
from companion.groups.records.register import MOST_GROUP_MEMBERS, Group, Pupil, Register
from companion.groups.records.seating import identified, with_newcomers
from companion.groups.records.store import read_register
from companion.storage.identities import new_identity
from companion.storage.journal import Seat
from companion.storage.listing import Listing
from companion.storage.names import same_name
from companion.text.errors import storing
from companion.text.words import RefusalError, excerpt


@dataclass(frozen=True)
class GroupView:
    """A group as the register had it when it was read."""

    register: Register
    record: Group

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def title(self) -> str:
        return self.register.title(self.record)

    @property
    def members(self) -> dict[str, Pupil]:
        return self.register.members(self.record)

    @property
    def former(self) -> dict[str, Pupil]:
        """The pupils who have left the group, by name."""
        return self.register.former(self.record)

    @property
    def seats(self) -> list[Seat]:
        return self.register.seats(self.record)

    @property
    def sounds(self) -> Mapping[str, str]:
        """The pupils' pronunciations, by name."""
        everyone = self.register.everyone(self.record).items()
        return {name: pupil.sound for name, pupil in everyone if pupil.sound}

    def name_of(self, pupil: Pupil) -> str:
        return self.register.name_of(pupil, self.record)

    def pupil_named(self, name: str) -> Pupil:
        """Find a member by name, or else someone who has left. Refused if there is neither."""
        for pupils in (self.members, self.former):
            if found := same_name(name, pupils):
                return pupils[found]
        raise RefusalError("group-no-such-pupil", name=excerpt(name))

    def games(self) -> list[Listing]:
        """The group's games, the latest first, without tables that have not begun."""
        return [game for game in changing.games_of(self.record) if not game.is_waiting_table]


def all_groups() -> list[GroupView]:
    """Every group on this device, the last used first."""
    with storing():
        register = changing.open_register()
    return [GroupView(register, group) for group in register.latest_groups()]


def load_group(identity: str) -> GroupView:
    """Load a group afresh, since another window may have changed it. Refused if it was erased."""
    with storing():
        register = read_register()
        return GroupView(register, changing.known_group(register, identity))


def group_or_new(name: str) -> GroupView:
    """The saved group of that name, or an empty one that is not saved yet."""
    with storing():
        register = changing.open_register()
    group = register.group_named(name) or Group(id=new_identity(), name=name, edits={"name": 1})
    return GroupView(register.with_group(group), group)


def existing_group(name: str) -> GroupView:
    with storing():
        register = changing.open_register()
    if (group := register.group_named(name)) is None:
        raise RefusalError("report-no-such-group", name=excerpt(name))
    return GroupView(register, group)


def change_group(group: GroupView, change: Callable[[GroupView], Register]) -> GroupView:
    """Apply a change to the group as it is now saved, and return the result.

    A new group is saved by its first change. One that has been erased stays so.
    """
    identity = group.id

    def changed(register: Register) -> Register:
        nonlocal identity
        if not (register.group(identity) or group.record.here.used or group.members):
            new = register.group_named(group.title) or group.record.with_here(used=time.time())
            register, identity = register.with_group(new), new.id
        return change(GroupView(register, changing.known_group(register, identity)))

    with storing():
        register = changing.change_register(changed)
        return GroupView(register, changing.known_group(register, identity))


def with_members(group: GroupView, seats: Iterable[Seat]) -> Register:
    """The register with these people added to the group, if new. Refused if it would be too big."""
    register, record = group.register, group.record
    register = with_newcomers(register, record, identified(register, record, seats))
    if len(register.members(record)) > max(MOST_GROUP_MEMBERS, len(group.members)):
        raise RefusalError("group-full", most=MOST_GROUP_MEMBERS)
    return register


def add_members(group: GroupView, seats: Iterable[Seat]) -> GroupView:
    return change_group(group, lambda saved: with_members(saved, seats))


def rename_group(group: GroupView, name: str) -> GroupView:
    def renamed(saved: GroupView) -> Register:
        others = (each.name for each in saved.register.groups if each.id != saved.id)
        if same_name(name, others):
            raise RefusalError("group-name-taken", name=name)
        return saved.register.with_group(saved.record.edited(name=name))

    return change_group(group, renamed)


def join_groups(kept: GroupView, other: str, by_name: bool = False) -> GroupView:
    """Merge two groups under the first's name. With `by_name`, merge pupils of one name too."""

    def joined(ours: GroupView) -> Register:
        theirs = GroupView(ours.register, changing.known_group(ours.register, other))
        pairs = list(_namesakes(ours, theirs)) if by_name else []
        register = ours.register.with_group(ours.record.overruling(theirs.record, "name"))
        register = register.with_pupils(*(one.overruling(two, "name") for one, two in pairs))
        if ours.id != theirs.id:  # ours keeps its place, and what is known only here
            groups = [each for each in register.groups if each.id != theirs.id]
            register = register.replaced(groups=(*groups, theirs.record))
        return merged(register, same=[(ours.id, other), *((a.id, b.id) for a, b in pairs)])

    return change_group(kept, joined)


def _namesakes(ours: GroupView, theirs: GroupView) -> Iterable[tuple[Pupil, Pupil]]:
    """Pair the two groups' pupils by name, unless their class lists gave different surnames."""
    free, others = {**ours.former, **ours.members}, dict(theirs.members)
    for name, pupil in theirs.members.items():  # one full name, whatever each calls her
        if same := next((n for n, own in free.items() if set(own.listed) & set(pupil.listed)), ""):
            yield free.pop(same), others.pop(name)
    for name, pupil in sorted(others.items(), key=lambda each: each[0] not in free):
        own = free.pop(same_name(name, free) or "", None)
        if own and not (own.listed and pupil.listed and set(own.listed).isdisjoint(pupil.listed)):
            yield own, pupil


def erase_group(group: GroupView) -> None:
    """Erase a group for good, with its games and those of its pupils who are in no other group."""

    def erased(register: Register) -> Register:
        record = changing.known_group(register, group.id)
        games = {game.id: record.id for game in changing.games_of(record) if game.id}
        return register.replaced(
            erased_groups=(*register.erased_groups, record.id),
            erased_games=register.erased_games | games,
        )

    with storing():
        changing.change_register(erased)


def forget_group(group: GroupView) -> None:
    """Erase a group from this device only. It leaves no mark, so it can be imported again."""

    def forgotten(register: Register) -> Register:
        record = changing.known_group(register, group.id)
        remove_games(changing.games_of(record))
        return register.replaced(groups=tuple(g for g in register.groups if g.id != record.id))

    with storing():
        changing.change_register(forgotten)
