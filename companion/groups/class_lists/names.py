"""What each child is called at the table."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import chain, count

from companion.storage.journal import LONGEST_NAME
from companion.storage.names import name_key

_LIST_MARK = re.compile(r"^(\d{1,3}(?:[.)] *| +(?:- +)?)|[-•*] +)")
_NOTE = re.compile(r" *(?:\(|(?<= )\[|(?<= )[-–] |(?<= )(?!\d\d?$)(?=\S*\d))")


@dataclass(frozen=True)
class ListedName:
    name: str
    surname: str = ""

    @classmethod
    def of(cls, cell: str) -> "ListedName":
        """Split a cell into first name and surname, where it shows which is which.

        `DUPONT Ana` and `Dupont, Ana` do. `Ana Dupont` does not, and is kept whole.
        """
        first, *rest = (part.strip() for part in cell.split(","))
        words = first.split()
        capitals = [word for word in words if word.isupper() and _letters(word) > 1]
        others = [word for word in words if word not in capitals]
        if capitals and any(word[0].isupper() and _letters(word) > 1 for word in others):
            while others[0].islower():  # the particle of "de LA TOUR Ana"
                capitals.insert(0, others.pop(0))
            return cls(" ".join(others), " ".join(capitals))
        return cls(rest[0], first) if first and rest and rest[0] else cls(cell.strip(", "))


def split_note(cell: str) -> tuple[str, str]:
    """Split a cell into its name and any note after it, dropping a list's number or bullet.

    `3 DUPONT Ana (CM1)` gives `DUPONT Ana` and `CM1`. The number of `Léa 2` is her name's.
    """
    text, *note = _NOTE.split(_LIST_MARK.sub("", cell), maxsplit=1)
    return text, "".join(note).strip(" )]")


def without_capitals(pupils: Sequence[ListedName]) -> list[ListedName]:
    """Put names that are all capitals in title case, since a voice may spell them out.

    Two letters, such as AJ, are kept unless the whole list is in capitals.
    """
    every = all(pupil.name.isupper() for pupil in pupils)
    return [
        ListedName(each.name.title()[:LONGEST_NAME], each.surname)
        if each.name.isupper() and (every or _letters(each.name) > 2)
        else each
        for each in pupils
    ]


def told_apart(pupils: Sequence[ListedName]) -> list[str]:
    """A distinct name for each child: namesakes gain an initial, else a surname, else a number."""
    alike = Counter(name_key(pupil.name) for pupil in pupils)
    taken = {key for key, times in alike.items() if times == 1}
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


def free_name(pupil: ListedName, wanted: str, taken: Container[str]) -> str:
    """The name that is wanted, or else a longer one whose key is not taken."""
    numbered = (f"{wanted[: LONGEST_NAME - 4].strip()} {n}" for n in count(2))
    names = chain([wanted], _longer_names(pupil), numbered)
    return next(name for name in names if name_key(name) not in taken)


def _longer_names(pupil: ListedName) -> list[str]:
    shouted = pupil.surname.isupper() and not re.search(r"\d", pupil.surname)
    surname = pupil.surname.title() if shouted else pupil.surname
    # No full stop after the initial: it would end the sentence, and "M." is read as Monsieur.
    initial = next(filter(str.isalpha, surname), "").upper()
    endings = (initial, surname) if initial else ()
    return [name for end in endings if len(name := f"{pupil.name} {end}") <= LONGEST_NAME]


def _letters(word: str) -> int:
    """The length of the longest run of letters, so that `M.-C.` is initials and not a surname."""
    return max(map(len, re.findall(r"[^\W\d_]+", word)), default=0)
