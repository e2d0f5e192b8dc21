"""Bringing a class list into a group. Nothing changes until the teacher has heard what would."""

from collections.abc import Sequence

from companion.dialogue.listener import Listener
from companion.dialogue.prompts import BackError, Dialogue, Option, choose
from companion.groups.class_lists.comparing import Comparison
from companion.groups.class_lists.names import ListedName
from companion.groups.group import GroupView, change_group
from companion.groups.menus.same_child import are_all_the_same
from companion.groups.plans import current_seats
from companion.groups.records.register import Pupil
from companion.storage.journal import NO_NAME, Seat
from companion.text.words import Announcement, Said, Words


def take_class_list(
    listener: Listener, group: GroupView, listed: Sequence[ListedName], asks: bool = True
) -> Dialogue[tuple[GroupView, Sequence[Seat]]]:
    """Apply a class list to a group. Return the group, and the seats of those in the list.

    With nobody to ask, a child in doubt is a new one, and nobody is taken out or put back.
    """
    words, comparison, taken_out = listener.words, Comparison(group, listed), list[Pupil]()
    if (group.members or group.former) and asks:
        yield from _ask_who_is_who(words, comparison)
        listener.say(*_changes(words, comparison))
        taken_out = yield from _confirm(comparison)
    elif group.members or group.former:
        comparison.same |= comparison.by_name_alone()
        comparison.left_out = set(comparison.returning())
        listener.say(*_changes(words, comparison), *_doubts(words, comparison))
    group = change_group(group, lambda saved: comparison.applied(saved, taken_out))
    return group, current_seats(
        group, (Seat(name=NO_NAME, pupil=p) for p in comparison.identities())
    )


def _ask_who_is_who(words: Words, comparison: Comparison) -> Dialogue[None]:
    group, likely = comparison.group, comparison.by_name_alone()
    names = [group.name_of(pupil) for pupil in likely.values()]
    if names[1:] and (yield from are_all_the_same(words, names)):
        comparison.same |= likely
    for index in comparison.open_lines():
        if candidates := comparison.candidates(index):
            line = comparison.listed[index]
            options = [Option[Pupil | None](_label(words, group, p), p) for p in candidates]
            options.append(Option("roster-is-new", None))
            question = words("roster-who-is", name=f"{line.name} {line.surname}".strip())
            if pupil := (yield from choose(question, options)):
                comparison.same[index] = pupil
    for index, pupil in comparison.returning().items():
        question = words("roster-was-taken-out", name=group.name_of(pupil))
        if not (yield from choose(question, {"roster-stays-out": False, "pupil-put-back": True})):
            comparison.left_out.add(index)


def _label(words: Words, group: GroupView, pupil: Pupil) -> Announcement:
    return words("roster-is-ours", name=group.name_of(pupil), left=not pupil.is_in(group.record))


def _changes(words: Words, comparison: Comparison) -> Said:
    group, renamed = comparison.group, comparison.renamed()
    known = [p for index, p in comparison.same.items() if index not in comparison.left_out]
    parts = {
        "roster-new": [seat.name for seat in comparison.newcomers().values()],
        "roster-missing": [group.name_of(pupil) for pupil in comparison.missing()],
        "roster-still-out": [group.name_of(comparison.same[n]) for n in comparison.left_out],
    }
    said = [words("roster-known", count=len(known))]
    said += (
        words("roster-renamed", old=pupil.name, name=renamed[pupil.id])
        for pupil in known
        if pupil.id in renamed
    )
    return said + [words(topic, names=words.join(names)) for topic, names in parts.items() if names]


def _doubts(words: Words, comparison: Comparison) -> Said:
    return [
        words("roster-may-be", name=seat.name, old=comparison.group.name_of(pupil))
        for index, seat in comparison.newcomers().items()
        for pupil in comparison.candidates(index)[:1]
    ]


def _confirm(comparison: Comparison) -> Dialogue[list[Pupil]]:
    """Ask whether to apply the list, and return the pupils to take out. Cancelling goes back."""
    missing = comparison.missing()
    answers = {"roster-apply-keeping": "keep", "roster-apply-removing": "remove"}
    answers = (answers if missing else {"roster-apply": "keep"}) | {"roster-cancel": "cancel"}
    answer = yield from choose("roster-apply-title", answers)
    if answer == "cancel":
        raise BackError
    return missing if answer == "remove" else []
