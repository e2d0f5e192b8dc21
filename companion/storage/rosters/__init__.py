"""Class lists: the children's names, out of CSV files as schools really save them."""

from companion.storage.rosters.columns import (
    Roster,
    RosterError,
    WhichColumnError,
    parse_roster,
    read_roster,
)
from companion.storage.rosters.locations import find_rosters, typed_path
from companion.storage.rosters.names import Pupil, told_apart

__all__ = [
    "Pupil",
    "Roster",
    "RosterError",
    "WhichColumnError",
    "find_rosters",
    "parse_roster",
    "read_roster",
    "told_apart",
    "typed_path",
]
