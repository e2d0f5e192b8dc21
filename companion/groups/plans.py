"""From a group to its next game, and back."""

import time
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from companion.dialogue.listener import Listener
from companion.editions.edition import AnyEdition
from companion.groups.group import GroupView, change_group, load_group, with_members
from companion.groups.records.register import LastTable, Register, seat_of
from companion.groups.records.seating import identified
from companion.setup.plan import GroupLabel, Plan, playable, with_seats
from companion.storage.journal import NO_NAME, Seat
from companion.storage.names import same_name
from companion.text.words import RefusalError


def label_of(group: GroupView) -> GroupLabel:
    return GroupLabel(group.id, group.title)


def as_members(group: GroupView, seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """These seats, each person as the group knows them, or with a new identity."""
    return identified(group.register, group.record, seats)


def current_seats(group: GroupView, seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """These seats as they now are, without the pupils who have left or have been erased."""
    current = []
    for seat in seats:
        if not seat.pupil:
            current.append(seat)
        elif (pupil := group.register.pupil(seat.pupil)) and pupil.is_in(group.record):
            current.append(seat_of(pupil, group.name_of(pupil)))
    return tuple(dict.fromkeys(current))


def last_plan(listener: Listener, group: GroupView, edition: AnyEdition) -> Plan:
    """A plan from the group's last table, with no seats if those do not suit this game."""
    game, last = edition.game, group.record.last or LastTable()
    seats = current_seats(group, last.playing or group.seats)
    options = last.options if last.game == game.name else {}
    plan = Plan(edition, seats, options, group=label_of(group))
    if len(seats) not in game.seats or any(s.computer not in (None, *game.styles) for s in seats):
        return with_seats(plan, ())
    return playable(listener, plan)


def with_table(group: GroupView, plan: Plan) -> Register:
    """The register with this plan as the group's last table, and its people as members."""
    nameless = (Seat(name=NO_NAME, pupil=s.pupil) if s.pupil else s for s in plan.seats)
    last = LastTable(
        playing=tuple(nameless),
        game=plan.edition.game.name,
        options=dict(plan.options),
        played=datetime.now().astimezone(),
    )
    record = group.record.edited(last=last).with_here(used=time.time())
    return with_members(group, plan.seats).with_group(record)


def remember_table(listener: Listener, plan: Plan, chosen: bool = True) -> Plan:
    """Save the plan as its group's last table, and return it with its pupils' identities.

    The game goes on even if its group cannot be saved, and without it if it is erased. A table that
    was not `chosen` is only playing again, and is not saved.
    """
    try:
        if plan.group:
            group = load_group(plan.group.id)
            if chosen:
                plan = replace(plan, seats=as_members(group, plan.seats))
                change_group(group, lambda saved: with_table(saved, plan))
                tell_of_namesakes(listener, group, plan.seats)
    except RefusalError as error:
        listener.say(error, "group-unsaved")
        if error.topic == "file-group-gone":
            seats = tuple(seat.model_copy(update={"pupil": None}) for seat in plan.seats)
            return replace(plan, seats=seats, group=None, table=None)
    return plan


def tell_of_namesakes(listener: Listener, group: GroupView, seats: Iterable[Seat]) -> None:
    """Warn of each new pupil who has the name of one who left, so the teacher can join the two."""
    for seat in seats:
        is_new = seat.pupil and not group.register.pupil(seat.pupil)
        if is_new and same_name(seat.name, group.former):
            listener.say("group-new-namesake", name=seat.name)
