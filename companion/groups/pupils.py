"""The changes to one pupil. Each is a single write of the register."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any

from companion.groups.group import GroupView, change_group
from companion.groups.records.changing import known_group, known_pupil
from companion.groups.records.merging import merged
from companion.groups.records.register import Pupil, Register
from companion.storage import saved_games
from companion.storage.names import name_key, same_name
from companion.text.words import RefusalError


def _change(
    group: GroupView, identity: str, change: Callable[[GroupView, Pupil], Register]
) -> GroupView:
    return change_group(group, lambda saved: change(saved, known_pupil(saved.register, identity)))


def edit_pupil(group: GroupView, identity: str, **changes: Any) -> GroupView:
    return _change(group, identity, lambda g, p: g.register.with_pupils(p.edited(**changes)))


def rename_pupil(group: GroupView, identity: str, name: str) -> GroupView:
    def renamed(saved: GroupView, pupil: Pupil) -> Register:
        others = (each for each, other in saved.members.items() if other.id != pupil.id)
        if taken := same_name(name, others):
            raise RefusalError("pupil-name-taken", name=taken)
        return saved.register.with_pupils(pupil.edited(name=name))

    return _change(group, identity, renamed)


def place_pupil(group: GroupView, identity: str, inside: bool) -> GroupView:
    """Take a pupil out of the group, or put her back. Her games and her progress stay hers."""
    return _change(group, identity, lambda g, p: g.register.with_pupils(p.placed(g.record, inside)))


def move_pupil(group: GroupView, identity: str, target: str) -> GroupView:
    def moved(saved: GroupView, pupil: Pupil) -> Register:
        new = known_group(saved.register, target)
        return saved.register.with_pupils(pupil.placed(saved.record, False).placed(new, True))

    return _change(group, identity, moved)


def join_pupils(group: GroupView, kept: str, other: str) -> GroupView:
    """Merge two pupils' records into one child's, under the first's name."""

    def joined(saved: GroupView, pupil: Pupil) -> Register:
        twin, record = known_pupil(saved.register, other), saved.record
        register = saved.register.with_pupils(pupil.overruling(twin, "name"))
        register = merged(register, same=[(pupil.id, twin.id)])
        inside = pupil.is_in(record) or twin.is_in(record)
        return register.with_pupils(known_pupil(register, kept).placed(record, inside))

    return _change(group, kept, joined)


def have_played_together(one: Pupil, other: Pupil) -> bool:
    tables = (set(game.pupils) for game in saved_games.listings() if game.begun)
    return any(table & set(one.ids) and table & set(other.ids) for table in tables)


def erase_pupil(group: GroupView, identity: str) -> GroupView:
    """Erase a pupil for good. Only her identity is left, so that no import brings her back."""

    def erased(saved: GroupView, pupil: Pupil) -> Register:
        return saved.register.replaced(erased_pupils=(*saved.register.erased_pupils, pupil.id))

    return _change(group, identity, erased)


def namesakes(group: GroupView, new: set[str]) -> Iterator[tuple[Pupil, Pupil]]:
    """Yield pairs that may be one child: a known pupil, and a `new` member of a like name."""
    for pair in combinations((*group.members.values(), *group.former.values()), 2):
        known, comer = sorted(pair, key=lambda pupil: new.issuperset(pupil.ids))
        is_new = new.issuperset(comer.ids) and not new.issuperset(known.ids)
        alike = name_key(known.name) == name_key(comer.name)
        if is_new and alike and comer.is_in(group.record) and not have_played_together(*pair):
            yield known, comer
