"""Dice coming and going in the wells."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from devices.sensing import Seated, WellState

_ONE_SWEEP = 1.0


@dataclass(frozen=True)
class DiePlaced:
    well: int
    face: int
    at: float
    away: float
    """For how long the well was without a die."""
    same_face: bool
    unturned: bool
    """It lies exactly as the last one did."""
    swept: bool
    """Other wells were emptied with this one, as at the start of a turn."""


class DiceTray:
    def __init__(self) -> None:
        self.wells: Mapping[int, Seated | WellState] = {}
        self.unclear_since: dict[int, float] = {}
        self._last: dict[int, Seated] = {}
        self._emptied_at: dict[int, float] = {}

    def see(self, wells: Mapping[int, Seated | WellState], now: float) -> list[DiePlaced]:
        """Dice newly seated. What lies in a well when it is first seen does not count."""
        placed_dice = []
        for well, state in sorted(wells.items()):
            before = self.wells.get(well)
            if state == before:
                continue
            self.unclear_since.pop(well, None)
            if state is WellState.EMPTY:
                self._emptied_at.setdefault(well, now if before else -math.inf)
            elif isinstance(state, Seated):
                placed = self._seat(well, state, now)
                placed_dice += [placed] if before else []
            elif before:
                self.unclear_since[well] = now
        self.wells = wells
        return placed_dice

    def face(self, well: int) -> int | None:
        state = self.wells.get(well)
        return state.face if isinstance(state, Seated) else None

    def _seat(self, well: int, die: Seated, now: float) -> DiePlaced:
        emptied = self._emptied_at.pop(well, now)
        last, self._last[well] = self._last.get(well), die
        swept = any(other > emptied - _ONE_SWEEP for other in self._emptied_at.values())
        same_face = last is not None and last.face == die.face
        return DiePlaced(well, die.face, now, now - emptied, same_face, die == last, swept)
