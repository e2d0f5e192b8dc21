"""Names that anyone may type: when two are the same, and what their file is called."""

import re
import unicodedata
from collections.abc import Container, Iterable
from functools import lru_cache
from itertools import chain, count
from typing import Annotated

from pydantic import Field

from companion.storage.identities import derived_identity
from companion.storage.journal import LONGEST_NAME

Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME, pattern=r"^[^\p{Cc}]+$")]


@lru_cache(maxsize=1024)  # a class list compares every name with every other
def name_key(name: str) -> str:
    """A name without case, accents or extra spaces, so that names that sound alike are equal."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def same_name(name: str, among: Iterable[str]) -> str | None:
    """Find the name in `among` that sounds like this one. Of several, the nearest spelling wins."""
    alike = [each for each in among if name_key(each) == name_key(name)]
    return min(alike, key=lambda each: (each != name, each.lower() != name.lower()), default=None)


def file_stem(name: str) -> str:
    """A file stem for any name, even `../x`, `CON` or `6e/B`: recognisable, and safe everywhere."""
    key = name_key(name)
    return "-".join([*re.findall("[a-z0-9]+", key[:30]), fingerprint(key)])


def fingerprint(text: str) -> str:
    """Eight digits by which a text can be recognised, though not read back."""
    return derived_identity(text)[:8]


def numbered(name: str, taken: Container[str]) -> str:
    """The name, or the first of "Léa 2", "Léa 3" and so on, whose lower case is not taken."""
    others = (f"{name[: LONGEST_NAME - 4].strip()} {number}" for number in count(2))
    return next(each for each in chain([name], others) if each.casefold() not in taken)
