"""Decides which dice count. It has no clock, and halts when it is unsure.

The numbers in comments are those of the rules in docs/sensing.md.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from companion.editions.mahe.tracking.remarks import DieAskew, DieWaits, MoveDie, StopByKey, TakeOut
from companion.games.mahe import Die, Stop
from companion.table.events import Pressed, Remark

Wells = frozenset[int]
WELLS: Wells = frozenset({1, 2, 3})
NO_WELL: Wells = frozenset()


@dataclass(frozen=True, slots=True)
class Record:
    """What the referee needs to know of the game."""

    dice: int = 0
    """How many dice the move in progress has."""
    real: bool = False
    """Whether someone at the table has rolled one of those dice."""
    takes_die: bool = True
    """Whether a die can be played now. False while a card or a choice of turtle comes first."""
    die_follows_stop: bool = True
    """Whether a person's roll would come next if this move stopped."""


@dataclass(frozen=True, slots=True)
class Halt:
    """A ruling that pauses sensed play, because the referee cannot tell what was meant."""

    reason: str
    """`no-roll`, `wrong-well`, `finished`, `no-die`, `askew`, `early` or `gap`."""
    well: int = 0


@dataclass(frozen=True, slots=True)
class Unsettled:
    """A roll that counts once it lies flat in the awaited well."""

    well: int
    face: int | None
    """The die's face if it is in another well, or None if it is askew."""

    @property
    def halt(self) -> Halt:
        return Halt("wrong-well" if self.face else "askew", self.well)


Rulings = list[Die | Stop | Halt | Remark]
"""What to play and what to say, in order."""


@dataclass(slots=True)
class Referee:
    """Rules on each gesture at the dice tray: a die, a stop, a remark or a halt."""

    empty: Wells = WELLS
    fresh: Wells = WELLS
    """The wells to which no die can be waiting to go back."""
    shaken: Wells = NO_WELL
    """The wells that were empty as the cup was lifted or set down, on a lift no die has used."""
    lifted: bool = False
    """Whether the cup is up, on a lift that no die has used."""
    cup_down: bool = False
    """Whether the kit has a cup and it stands on its coaster."""
    first: int | None = None
    """The face last read in well 1."""
    held_move: bool = False
    """Whether the tray has held this move's dice, so that taking them out can end the move."""
    finishing: bool = False
    """Whether the tray was emptied or the button pressed, which puts a further die in doubt."""
    unsettled: Unsettled | None = None
    waiting: int | None = None
    """The face of a roll that waits in well 1 for a card or a choice of turtle."""
    dropped: bool = False
    """Whether the last die did not count, so its player may believe in an unrecorded move."""
    unsure: bool = False
    """Whether gestures may have been missed."""
    halt: Halt | None = None

    def uncounted(self, record: Record) -> Wells:
        """The wells that hold a die which is not part of the move."""
        return _beyond(record, WELLS - self.empty)

    def button_stops(self, record: Record) -> bool:
        """Whether pressing the button would stop the move in progress."""
        return self.held_move and record.real and not self.dropped

    # Gestures

    def taken_out(self, well: int) -> Rulings:
        self.empty |= {well}
        if self.empty == WELLS:
            self.fresh |= {2, 3}  # 1
            self.finishing = True
        if self.unsettled == Unsettled(well, None):
            return self._halt(self.unsettled.halt)  # 7
        return self._halt(Halt("early", well)) if self.waiting and well == 1 else []  # 8

    def cup_moved(self, lifted: bool) -> Rulings:
        if lifted or self.lifted:
            self.shaken |= self.empty  # 2
        self.lifted, self.cup_down = lifted, not lifted
        return self._halt(self.unsettled.halt) if lifted and self.unsettled else []  # 7

    def seated(self, well: int, face: int | None, record: Record) -> Rulings:
        """Rule on a die put in a well. `face` is None for a die that cannot be read."""
        awaited, unsettled = record.dice + 1, self.unsettled
        can_move = well > awaited and well in self.shaken and face and not self.dropped
        settles = unsettled is not None and well == awaited and unsettled.face in (None, face)
        rolled = settles or self._was_rolled(well, face)
        stopped = well == 1 and self._stop_was_forgotten(face, record)
        self.empty, self.fresh = self.empty - {well}, self.fresh - {well}
        self.first = face if well == 1 else self.first
        if not (rolled or well in (1, awaited) or self.unsure or self.waiting):
            return []  # 5
        self.shaken, self.lifted = NO_WELL, False
        self.dropped |= well > record.dice  # until it counts
        if self.halt or self.unsure:
            return self._halt(Halt("gap"))  # 10
        if unsettled and not settles:
            return self._halt(unsettled.halt)  # 7
        if self.waiting:
            return self._halt(Halt("early", well))  # 8
        if stopped and face:
            self.finishing = self.dropped = False
            return [Stop(), Die(face)]  # 4
        if not rolled or (well != awaited and not can_move):
            return self._halt(Halt("wrong-well" if rolled and well > 1 else "no-roll", well))  # 6
        if self.finishing and record.real and not settles:
            return self._halt(Halt("finished", well))  # 6
        return self._take_roll(well, face, record)

    def _take_roll(self, well: int, face: int | None, record: Record) -> Rulings:
        self.finishing, self.held_move = False, True
        if not face or well != record.dice + 1:
            self.unsettled = Unsettled(well, face)
            return [MoveDie(record.dice + 1) if face else DieAskew()]  # 7
        self.unsettled, self.dropped = None, False
        if not record.takes_die:
            self.waiting = face
            return [DieWaits(face)]  # 8
        return [Die(face)]  # 3

    def pressed(self, record: Record) -> Rulings:
        if self.halt or self.unsure:
            return self._halt(Halt("gap"))  # 10
        if self.unsettled:
            return self._halt(self.unsettled.halt)  # 7
        self.finishing = True
        if self.empty != WELLS:
            return [TakeOut()]  # 9
        stops = self.button_stops(record)
        self.fresh, self.held_move = WELLS, False
        if record.dice:
            return [Stop()] if stops else [StopByKey()]
        dropped, self.dropped = self.dropped, False
        return self._halt(Halt("no-die")) if dropped else [Pressed()]  # 9

    def zero_keyed(self, record: Record) -> Rulings:
        """Rule on the 0 key, which stops at once, and on an empty tray is also a press."""
        if self.halt or (self.empty == WELLS and not self.unsure):
            rulings = self.pressed(record)
            if self.halt:
                return rulings
        return [Stop()] if record.dice else [Pressed()]

    def release(self, record: Record) -> None:
        """End a halt once the player is named or a correction made, if no stray die is left. 11."""
        if self.halt and not self.uncounted(record):
            self._start_afresh(record)
            self.first = None  # it may be a die that did not count, and is to be seated again

    # Keys that change the record

    def die_keyed(self, well: int) -> None:
        """Note a keyed die, which may yet be seated in that well and must not count twice."""
        self._forget_roll()
        self.dropped = False
        self.fresh = frozenset(each for each in self.fresh if each > well)

    def die_undone(self, well: int, record: Record) -> None:
        """Note an undone die: it is to be taken out, and whatever goes in next is a roll."""
        self.fresh, self.first = self.fresh | {well}, None if well == 1 else self.first
        self.corrected(record)

    def corrected(self, record: Record) -> None:
        """Go on from a record that the keys have changed."""
        self.dropped &= bool(self.halt)
        self._go_on_from(record)

    def _go_on_from(self, record: Record) -> None:
        self._forget_roll()
        self.fresh = _beyond(record, self.fresh)
        self.first = None if 1 in self.empty else self.first
        self.held_move = any(well <= record.dice for well in WELLS - self.empty)

    def went_on(self, record: Record) -> Rulings:
        """Play any die that was waiting, now that a card has been read or a turtle chosen."""
        if not (self.waiting and record.takes_die):
            return []
        face, self.waiting = self.waiting, None
        return self._halt(Halt("early", 1)) if record.dice else [Die(face)]  # 8

    # Seeing the tray, and losing sight of it

    def begin(self, dice: Mapping[int, int | None], record: Record) -> Rulings:
        """Start following the tray, in a new or resumed game, with these faces in its wells."""
        self.see_again(dice)
        self._start_afresh(record)
        return [TakeOut(sorted(wells))] if (wells := self.uncounted(record)) else []

    def lose_sight(self) -> None:
        self._forget_roll()
        self.empty, self.fresh, self.unsure = WELLS, NO_WELL, True  # 10

    def see_again(self, dice: Mapping[int, int | None]) -> None:
        self.empty, self.first, self.unsure = WELLS.difference(dice), dice.get(1), True

    def lose_cup(self) -> None:
        self.shaken, self.lifted, self.cup_down = NO_WELL, False, False

    def _was_rolled(self, well: int, face: int | None) -> bool:
        """Whether a die put in this well is a new roll, rather than one being put back."""
        # It may have been in someone's hand all through the press.
        back_again = well == 1 and self.cup_down and self.first is not None and face == self.first
        return well in self.shaken or (well in self.fresh and not back_again)

    def _stop_was_forgotten(self, face: int | None, record: Record) -> bool:
        """Whether a die in well 1 is the next player's roll, after a move that nobody ended."""
        another_die = 1 in self.shaken and self.first not in (None, face)
        return another_die and self.held_move and record.real and record.die_follows_stop

    def _start_afresh(self, record: Record) -> None:
        self.fresh, self.unsure, self.halt = self.empty, False, None
        self._go_on_from(record)

    def _forget_roll(self) -> None:
        self.shaken, self.lifted, self.unsettled, self.waiting = NO_WELL, False, None, None
        self.finishing = False

    def _halt(self, halt: Halt) -> Rulings:
        """Halt play. A halt that is already under way keeps its reason."""
        self._forget_roll()
        self.halt = self.halt or halt
        return [self.halt]


def _beyond(record: Record, wells: Wells) -> Wells:
    """Those of these wells that come after the move's counted dice."""
    return frozenset(well for well in wells if well > record.dice)
