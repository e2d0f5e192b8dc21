"""Merging registers. The result is the same in any order, and any number of times."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from companion.groups.records.register import Discarded, Group, Pupil, Record, Register

R = TypeVar("R", bound=Record)
Same = Iterable[Sequence[str]]
"""Sets of identities, each of which is known to be one group or one pupil."""


class _Identities:
    """Sets of identities that stand for one thing. The least of each set speaks for it."""

    def __init__(self, same: Same) -> None:
        self._sets: dict[str, set[str]] = {}
        for identities in same:
            self.join(identities)

    def join(self, identities: Iterable[str]) -> None:
        joined = set[str]().union(*map(self.all, identities))
        self._sets |= dict.fromkeys(joined, joined)

    def all(self, identity: str) -> set[str]:
        return self._sets.get(identity, {identity})

    def canonical(self, identity: str) -> str:
        """The identity that stands for this one's whole set."""
        return min(self.all(identity))

    def spread(self, identities: Iterable[str]) -> tuple[str, ...]:
        """These identities and all that are joined with them, sorted."""
        return tuple(sorted(set[str]().union(*map(self.all, identities))))

    def copies_of_each(self, records: Iterable[R], erased: Sequence[str]) -> Iterable[list[R]]:
        """Gather the records that are copies of one thing, leaving out the erased."""
        copies, gone = defaultdict(list), set(erased)
        for record in records:
            if record.id not in gone:
                copies[self.canonical(record.id)].append(record)
        return copies.values()


def merged(ours: Register, theirs: Register | None = None, same: Same = ()) -> Register:
    """Merge registers into one, with one record for each group and pupil and none for the erased.

    Given one register, it only normalises it. A pupil goes with her last group, but leaves no mark:
    another device may have moved her.
    """
    both = (ours, theirs) if theirs else (ours,)
    groups = [group for each in both for group in each.groups]
    pupils = [pupil for each in both for pupil in each.pupils]
    known = _Identities([*(record.ids for record in (*groups, *pupils)), *same])
    meant = defaultdict(list)
    for group in groups:
        for name, pupil in group.old_pupils.items():
            meant[known.canonical(group.id), name].append(pupil)
    for identities in meant.values():
        known.join(identities)
    erased_groups = known.spread(group for each in both for group in each.erased_groups)
    erased_pupils = known.spread(pupil for each in both for pupil in each.erased_pupils)
    groups = [_group(copies, known) for copies in known.copies_of_each(groups, erased_groups)]
    pupils = [_pupil(copies, known) for copies in known.copies_of_each(pupils, erased_pupils)]
    pupils.sort(key=lambda pupil: (pupil.added, pupil.id))
    games = [item for each in both for item in each.erased_games.items()]
    choices = [item for each in both for item in each.discarded.items()]
    return Register.model_construct(
        groups=tuple(groups),
        pupils=tuple(pupil for pupil in pupils if any(g.id in pupil.groups for g in groups)),
        erased_groups=erased_groups,
        erased_pupils=erased_pupils,
        erased_games=dict(sorted(games, key=lambda item: (item[0], item[1] or ""))),
        discarded=dict(sorted(choices, key=_choice_order)),
    )


def _choice_order(item: tuple[str, Discarded]) -> tuple[str, int, tuple[str, ...]]:
    return item[0], item[1].edits, item[1].courses


def _latest(copies: Sequence[R], known: _Identities, *fields: str) -> R:
    """Merge copies of a record, each field from the copy that edited it most. Ties go by value."""
    canonical, *also = sorted(known.all(copies[0].id))
    values: dict[str, Any] = {}
    for name in fields if copies[1:] else ():
        offers = [(copy.edits.get(name, 0), getattr(copy, name)) for copy in copies]
        values[name] = max(offers, key=lambda o: (o[0], o[1] is not None, repr(o[1])))[1]
    edits = dict(sorted(item for copy in copies for item in copy.edits.items()))
    return copies[0].replaced(id=canonical, also=tuple(also), edits=edits, **values)


def _group(copies: Sequence[Group], known: _Identities) -> Group:
    pupils = {name: known.canonical(p) for copy in copies for name, p in copy.old_pupils.items()}
    group = _latest(copies, known, "name", "last").replaced(old_pupils=dict(sorted(pupils.items())))
    return group.replaced(is_family=any(copy.is_family for copy in copies)).with_here(
        old_names=tuple(sorted({name for copy in copies for name in copy.here.old_names})),
        session=next(filter(None, (copy.here.session for copy in copies)), None),
    )


def _pupil(copies: Sequence[Pupil], known: _Identities) -> Pupil:
    times = ((known.canonical(group), n) for copy in copies for group, n in copy.groups.items())
    return _latest(copies, known, "name", "sound", "verbosity", "works_out").replaced(
        groups=dict(sorted(times)),
        added=min(copy.added for copy in copies),
        listed=tuple(sorted({each for copy in copies for each in copy.listed})),
    )
