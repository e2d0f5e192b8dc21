"""The family: a group that nobody has to make, for those who play from the main menu."""

import time
from contextlib import suppress
from dataclasses import replace

from companion.dialogue.listener import Listener
from companion.groups.group import GroupView, all_groups
from companion.groups.plans import current_seats, label_of
from companion.groups.records.changing import change_register
from companion.groups.records.register import Group, LastTable, Register
from companion.setup.plan import Plan
from companion.storage.files import StorageError
from companion.storage.identities import new_identity
from companion.text.words import RefusalError

_MOST_OFFERED = 6


def the_family() -> GroupView | None:
    """This device's family group, or None if there is none or the register cannot be read."""
    with suppress(RefusalError):
        families = [group for group in all_groups() if group.record.is_family]
        return min(families, key=lambda g: g.register.groups.index(g.record), default=None)
    return None


def family_names() -> list[str]:
    """The family's names to offer for a new game, with those who played last first."""
    if (family := the_family()) is None:
        return []
    last = current_seats(family, (family.record.last or LastTable()).playing)
    names = dict.fromkeys(seat.name for seat in (*last, *family.seats) if seat.pupil)
    return list(names)[:_MOST_OFFERED]


def in_the_family(listener: Listener, plan: Plan) -> Plan:
    """Put a plan that has people but no group in the family, which is created if need be.

    If the family cannot be saved, the plan stays as it is, and the game reports the disk's trouble.
    """

    def with_family(register: Register) -> Register:
        if any(group.is_family for group in register.groups):
            return register
        family = Group(id=new_identity(), name=listener.words.text("group-family"), is_family=True)
        return register.with_group(family.with_here(used=time.time()))

    if plan.group or all(seat.computer for seat in plan.seats):
        return plan
    with suppress(StorageError):
        change_register(with_family)
    return replace(plan, group=label_of(family)) if (family := the_family()) else plan
