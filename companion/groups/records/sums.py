"""Counting the moves that each pupil works out, while a game is open."""

from datetime import date

from companion.storage.identities import new_identity
from companion.storage.journal import Header


class SumsCounter:
    """Counts and saves each pupil's right and wrong sums during one game.

    Each count has an identity of its own, so no other device ever adds to it.
    """

    def __init__(self, header: Header) -> None:
        self._group = header.group_id
        self._counts: dict[tuple[str, date], tuple[str, int, int]] = {}

    def count(self, pupil: str | None, is_right: bool) -> None:
        """Count a pupil's first answer to a sum. If it cannot be saved, it goes with the next."""
        if not (self._group and pupil):
            return
        from companion.groups.records.progress import DatedSums, save_sums  # late, to speak sooner

        today = date.today()
        identity, asked, right = self._counts.get((pupil, today), (new_identity(), 0, 0))
        sums = DatedSums(day=today, asked=asked + 1, right=right + is_right)
        self._counts[pupil, today] = identity, sums.asked, sums.right
        save_sums(self._group, pupil, identity, sums)
