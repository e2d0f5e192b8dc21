"""Names that anyone may type: when two are the same, and what their file is called."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated

from pydantic import Field

from companion.storage.journal import LONGEST_NAME

Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME, pattern=r"^[^\p{Cc}]+$")]


@lru_cache(maxsize=1024)  # a class list compares every name with every other
def name_key(name: str) -> str:
    """Equal for names that differ only by case, accents or spaces, and so sound alike."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def same_name(name: str, among: Iterable[str]) -> str | None:
    """The one that it means. Stored groups may hold two that sound alike, so spelling decides."""
    alike = [each for each in among if name_key(each) == name_key(name)]
    return min(alike, key=lambda each: (each != name, each.lower() != name.lower()), default=None)


def file_stem(name: str) -> str:
    """Recognisable, yet safe on every system: `../x`, `CON` and `6e/B` are all fair names."""
    key = name_key(name)
    digest = hashlib.sha256(key.encode(errors="replace")).hexdigest()[:8]
    return "-".join([*re.findall("[a-z0-9]+", key[:30]), digest])
