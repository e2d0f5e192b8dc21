"""What each child is called at the table."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from companion.storage.journal import LONGEST_NAME
from companion.storage.names import name_key


@dataclass(frozen=True)
class Pupil:
    name: str
    surname: str = ""

    @classmethod
    def of(cls, cell: str) -> "Pupil":
        """`DUPONT Ana` and `Dupont, Ana` show which is the first name. `Ana Dupont` does not."""
        cell = re.sub(r"^(\d{1,3}[.)]|[-•*]) +", "", cell)
        surname, _, name = (part.strip() for part in cell.partition(","))
        if surname and name:
            return cls(name, surname)
        words = cell.split()
        capitals = [word for word in words if word.isupper() and _letters(word) > 1]
        others = [word for word in words if word not in capitals]
        if capitals and any(word[0].isupper() and _letters(word) > 1 for word in others):
            while others[0].islower():  # the particle of "de LA TOUR Ana"
                capitals.insert(0, others.pop(0))
            return cls(" ".join(others), " ".join(capitals))
        return cls(cell)


def told_apart(pupils: Sequence[Pupil]) -> list[str]:
    """Children whose names sound alike gain an initial, else a surname, else a number."""
    alike = Counter(name_key(pupil.name) for pupil in pupils)
    taken = {key for key, count in alike.items() if count == 1}
    tried = Counter(name_key(name) for pupil in pupils for name in set(_longer_names(pupil)))
    names = []
    for pupil in pupils:
        name = pupil.name
        if alike[name_key(name)] > 1:
            own = [each for each in _longer_names(pupil) if tried[name_key(each)] == 1]
            numbered = [f"{name[: LONGEST_NAME - 4].strip()} {n + 1}" for n in range(len(pupils))]
            name = next(each for each in (*own, *numbered) if name_key(each) not in taken)
            taken.add(name_key(name))
        names.append(name)
    return names


def _longer_names(pupil: Pupil) -> list[str]:
    surname = pupil.surname.title() if pupil.surname.isupper() else pupil.surname
    # No full stop after the initial: it would end the sentence, and "M." is read as Monsieur.
    initial = next(filter(str.isalpha, surname), "").upper()
    endings = (initial, surname) if initial else ()
    return [name for end in endings if len(name := f"{pupil.name} {end}") <= LONGEST_NAME]


def _letters(word: str) -> int:
    """The longest run, so that the initials of `Léa M.-C.` are not a surname."""
    return max(map(len, re.findall(r"[^\W\d_]+", word)), default=0)
