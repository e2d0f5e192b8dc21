"""Matching a game's seats with the register's pupils.

A journal holds copies of its players' names, so that it makes sense alone. The register has the
last word on them, which is why correcting a name is one write.
"""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace

from companion.groups.records.register import Group, Pupil, Register, seat_of
from companion.storage import journal
from companion.storage.identities import new_identity
from companion.storage.journal import NO_NAME, Contents, Header, Seat, SeatChange
from companion.storage.names import numbered, same_name


def identified(register: Register, group: Group, seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """Give each person with no identity that of the member with her name, or else a new one."""
    seats = tuple(seats)
    seated = {pupil.id for seat in seats if (pupil := register.pupil(seat.pupil))}
    free = {seat.name: seat for seat in register.seats(group) if seat.pupil not in seated}

    def identify(seat: Seat) -> Seat:
        if seat.computer or seat.pupil:
            return seat
        if member := free.pop(same_name(seat.name, free) or "", None):
            return member.model_copy(update={"verbosity": seat.verbosity or member.verbosity})
        return seat.model_copy(update={"pupil": new_identity()})

    return tuple(map(identify, seats))


def with_newcomers(register: Register, group: Group, seats: Iterable[Seat]) -> Register:
    """The register with a new member for each seat whose identity it has never had."""
    place = max((pupil.added for pupil in register.pupils), default=0)
    place, new = max(place + 1, int(time.time() * 1000)), dict[str, Pupil]()
    for seat in seats:
        unknown = not (register.pupil(seat.pupil) or seat.pupil in register.erased_pupils)
        if seat.pupil and unknown and seat.name != NO_NAME:
            copied = seat.model_dump(include={"name", "verbosity", "works_out"})
            new[seat.pupil] = Pupil(
                id=seat.pupil, groups={group.id: 1}, added=place + len(new), **copied
            )
    return register.with_pupils(*new.values())


def with_current_names(
    contents: Contents, register: Register, nameless: Callable[[int], str]
) -> Contents:
    """A journal's contents with the register's names, made distinct, for playing or reporting.

    `nameless` gives an erased player a name, from her number.
    """
    header = _with_group_name(contents.header, register)
    current = _current(register, header, keeps_unknown=True)
    taken = {seat.name.casefold() for seat in header.players if seat.computer}
    given: dict[object, Seat] = {}

    def distinct(seat: Seat) -> Seat:
        """The seat under a name that no other has, since the rules refuse two of one name."""
        seat = current(seat)
        if not seat.pupil and seat.name != NO_NAME:
            taken.add(seat.name.casefold())
            return given.setdefault(seat, seat)
        if (key := (seat.pupil or object(), seat.name)) not in given:
            name = nameless(len(given) + 1) if seat.name == NO_NAME else seat.name
            given[key] = seat.model_copy(update={"name": numbered(name, taken)})
            taken.add(given[key].name.casefold())
        return given[key]

    header = header.with_people(distinct)
    entries = tuple((line, entry.with_person(distinct)) for line, entry in contents.entries)
    return replace(contents, header=header, entries=entries)


def relabelled(data: bytes, header: Header, register: Register) -> bytes:
    """A journal's bytes with the register's names, to store or send.

    In a group that is known, only its pupils keep a name.
    """
    header = _with_group_name(header, register)
    change = _current(register, header, keeps_unknown=not register.group(header.group_id))
    return journal.rewritten(data, header, change) if header.group_id else data


def _with_group_name(header: Header, register: Register) -> Header:
    group = register.group(header.group_id)
    return header.model_copy(update={"group": register.title(group)}) if group else header


def _current(register: Register, header: Header, keeps_unknown: bool) -> SeatChange:
    """A function that updates a seat from the register, and blanks an erased pupil's name."""
    group = register.group(header.group_id)

    def current(seat: Seat) -> Seat:
        if pupil := register.pupil(seat.pupil):
            name = register.name_of(pupil, group)
            return seat_of(pupil, name).model_copy(update={"pupil": seat.pupil})
        if seat.pupil in register.erased_pupils or (seat.pupil and not keeps_unknown):
            return Seat(name=NO_NAME, pupil=seat.pupil)
        return seat

    return current
