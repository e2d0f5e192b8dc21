"""A class list beside its group: who is known, who may be, and who is new."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from companion.groups.class_lists.names import ListedName, free_name, told_apart
from companion.groups.group import GroupView, with_members
from companion.groups.records.register import Pupil, Register
from companion.storage.identities import new_identity
from companion.storage.journal import Seat
from companion.storage.names import fingerprint, name_key

_LETTERS_FOR_A_SLIP = 4


def full_name_fingerprint(listed: ListedName) -> str | None:
    """A fingerprint of the full name, to match the next list by without keeping a surname."""
    full = f"{name_key(listed.name)}|{name_key(listed.surname)}"
    return fingerprint(full) if listed.surname else None


@dataclass
class Comparison:
    """Matches a class list's lines, known by their index, with a group's pupils."""

    group: GroupView
    listed: Sequence[ListedName]
    same: dict[int, Pupil] = field(default_factory=dict)
    """The pupil whom each line means: at first by an earlier list's full name, then by answers."""
    left_out: set[int] = field(default_factory=set)
    """The lines of pupils who had been taken out of the group, and stay out."""

    def __post_init__(self) -> None:
        self.names = told_apart(self.listed)
        self._new = [new_identity() for _ in self.listed]
        for index, line in enumerate(self.listed):
            if pupil := next(
                (p for p in self._unmatched() if full_name_fingerprint(line) in p.listed), None
            ):
                self.same[index] = pupil

    def candidates(self, index: int) -> list[Pupil]:
        """The pupils whom this line may mean: by their first name, or by one slip in it."""
        from rapidfuzz.distance import OSA  # late, to speak sooner

        def is_near(one: str, two: str) -> bool:
            slips = int(min(len(one), len(two)) >= _LETTERS_FOR_A_SLIP)
            longer = f"{one} ".startswith(f"{two} ") or f"{two} ".startswith(f"{one} ")
            return longer or OSA.distance(one, two) <= slips

        first = name_key(self.listed[index].name)
        return [pupil for pupil in self._unmatched() if is_near(first, name_key(pupil.name))]

    def by_name_alone(self) -> dict[int, Pupil]:
        """Match lines with the one member of exactly that name, where no surname says otherwise."""
        lines = {name_key(self.names[index]): index for index in self.open_lines()}
        found: dict[int, list[Pupil]] = {}
        for pupil in self.missing():
            index = lines.get(name_key(pupil.name))
            if index is None or (pupil.listed and self.listed[index].surname):
                continue
            found.setdefault(index, []).append(pupil)
        return {index: pupils[0] for index, pupils in found.items() if not pupils[1:]}

    def open_lines(self) -> list[int]:
        """The lines that are not matched with a pupil."""
        return [index for index in range(len(self.listed)) if index not in self.same]

    def returning(self) -> dict[int, Pupil]:
        """The matched pupils who had left the group, by line."""
        return {n: pupil for n, pupil in self.same.items() if not pupil.is_in(self.group.record)}

    def missing(self) -> list[Pupil]:
        """The members who are not in the list."""
        return [pupil for pupil in self._unmatched() if pupil.is_in(self.group.record)]

    def renamed(self) -> Mapping[str, str]:
        """New names by pupil's identity: a Léa gains her initial when a second Léa comes."""
        taken = {name_key(name) for name in self.group.members}
        return {
            pupil.id: self.names[index]
            for index, pupil in self.same.items()
            if pupil.name == self.listed[index].name and name_key(self.names[index]) not in taken
        }

    def newcomers(self) -> dict[int, Seat]:
        """A seat for each unmatched line, under a name that no member has."""
        renamed = self.renamed()
        taken = {name_key(renamed.get(p.id, name)) for name, p in self.group.members.items()}
        seats = {}
        for index in self.open_lines():
            name = free_name(self.listed[index], self.names[index], taken)
            taken.add(name_key(name))
            seats[index] = Seat(name=name, pupil=self._new[index])
        return seats

    def identities(self) -> list[str]:
        """The identities of all who are in both the list and the group, once it is applied."""
        lines = (index for index in range(len(self.listed)) if index not in self.left_out)
        return [self.same[n].id if n in self.same else self._new[n] for n in lines]

    def applied(self, saved: GroupView, taken_out: Iterable[Pupil] = ()) -> Register:
        """The register with the list applied to the group as now saved, less those `taken_out`."""
        register, renamed = with_members(saved, self.newcomers().values()), self.renamed()
        for index, line in enumerate(self.listed):
            identity = self.same[index].id if index in self.same else self._new[index]
            if pupil := register.pupil(identity):
                pupil = pupil.edited(name=renamed[identity]) if identity in renamed else pupil
                marks = tuple(filter(None, (*pupil.listed, full_name_fingerprint(line))))
                pupil = pupil.placed(saved.record, index not in self.left_out)
                register = register.with_pupils(pupil.replaced(listed=marks))
        gone = filter(None, (register.pupil(pupil.id) for pupil in taken_out))
        return register.with_pupils(*(pupil.placed(saved.record, False) for pupil in gone))

    def _unmatched(self) -> list[Pupil]:
        matched = {pupil.id for pupil in self.same.values()}
        everyone = self.group.register.everyone(self.group.record).values()
        return [pupil for pupil in everyone if pupil.id not in matched]
