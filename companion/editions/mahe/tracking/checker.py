"""When to speak about the board: a chime as it comes to agree, a remedy after some stillness."""

import math

from companion.editions.mahe.tracking.remarks import PressAwaited, Remedy, WrongBoard
from companion.editions.mahe.tracking.remedies import next_remedy
from companion.editions.mahe.tracking.squares import Squares
from companion.games.mahe import Action, State, board, rules
from companion.games.mahe.events import Event, Moved
from companion.table.events import BoardChecked, BoardMatched, PieceLanded, Remark
from companion.table.history import History

_MOST_REPEATS = 3
_SPILL = 3
"""How many squares short of turtles at once make a spill rather than a slip of the hand."""
_MISCOUNT = 2
"""The most squares that a miscount is off by. A turtle further away has not arrived yet."""
_FIRM = 0.8
"""The share of the expected level that is a firm landing. Three turtles 6 mm up give half."""

# Seconds for which the board must have been left alone. They decide when to speak, and no more.
_LINGER = 3.5  # a faint landing, before its chime
_NEXT_STEP = 1.0
_FINISHED = 2.0  # the button was pressed after it came down
_OVERDUE = 2.0  # a whole move has gone by
_MISPLACED = 4.0
_NEARLY_THERE = 8.0
_COUNTING = 20.0  # a turtle that may be on its way, square by square
_AGAIN = 20.0
# Seconds for which the voice must have been silent too.
_BREATH = 0.7
_NOT_SET_OFF = 15.0
_IN_HAND = 30.0
_PRESS_AFTER_TAKEOUT, _PRESS_AFTER_LANDING = 6.0, 25.0


def _squares_on_the_way(move: Moved) -> set[int]:
    """Where a turtle may rest while it is counted along, from its square or from a sticker."""
    passed = {board.destination(move.origin, step) for step in range(1, rules.steps(move.dice))}
    return passed | {board.nearest_sticker(move.square)} - {move.square}


class Checker:
    """Compares the ring with the game. It never changes the game."""

    def __init__(self, history: History[State, Action, Event], squares: Squares) -> None:
        self._history, self._squares = history, squares
        self.checking = True
        self.restoring = True
        """Whether the board is behind the game with nobody in mid-move: at the start or on undo."""
        self._differences: dict[int, int] = {}
        self._wrong_since: dict[int, int] = {}
        """The move since which each square has been wrong."""
        self._next: Remedy | None = None
        self._chime_due = False
        self._moved_at = self._told_at = self._touched_at = -math.inf
        self._began_at = self._ended_at = -math.inf
        """When the last move had its first die, and when the button was last pressed."""
        self._emptied_at = math.inf
        self._reminded = False
        self._move: Moved | None = None
        self._told: Remedy | None = None
        self._repeats = 0
        self._heard = True
        self._spilled = False

    @property
    def agrees(self) -> bool:
        return not self._differences

    @property
    def doubted(self) -> list[int]:
        return sorted(self._differences)

    def touched(self, now: float) -> None:
        self._touched_at = now

    def move_began(self, now: float) -> None:
        self._began_at, self._emptied_at, self._reminded = now, math.inf, False

    def move_ended(self, now: float) -> None:
        self._ended_at = now

    def game_moved(self, now: float, move: Moved | None) -> None:
        """Note that the game's turtles have changed place, so that the board has to follow."""
        self._move = move
        self._moved_at, self._told = now, None
        self._chime_due = bool(self._squares.differences(self._history.state.stacks))

    def voice_finished(self) -> None:
        self._heard = True

    def voice_cut(self) -> None:
        """Note that speech was cut, so that a remedy not heard to its end counts as untold."""
        if not self._heard:
            self._told = None

    def look(self, now: float) -> Remark | None:
        """Compare the board with the game after a change to either, and choose the next remedy."""
        state, squares, before = self._history.state, self._squares, self._differences
        squares.accept(state.stacks, now)
        nudged = squares.only_nudged(state.stacks)
        self._differences = {} if nudged else squares.differences(state.stacks)
        move = state.moves + bool(state.dice)
        self._wrong_since = {n: self._wrong_since.get(n, move) for n in self._differences}
        if self.agrees:
            self._next, self.restoring, self._spilled = None, False, False
            return None
        one_slip = len(set(self._wrong_since.values())) == 1
        self._next = next_remedy(state.stacks, squares, one_slip)
        mended = any(side < 0 and n not in self._differences for n, side in before.items())
        return PieceLanded() if self._spilled and mended else None

    def chime(self, now: float) -> BoardMatched | None:
        """Report that the board has come to agree, once nothing on it may be hovering."""
        if not (self._chime_due and self.agrees):
            return None
        state, squares = self._history.state, self._squares
        for square, level in squares.levels.items():
            faint = level and level < _FIRM * squares.weight(state.stacks[square])
            if faint and now - squares.changed_at(square) < _LINGER:
                return None
        corrected, self._told, self._chime_due = self._told is not None, None, False
        return BoardMatched(corrected, overtaken=bool(state.dice))

    def remind(self, now: float, quiet_since: float, tray_empty: bool) -> PressAwaited | None:
        """Ask for the button, once a move, if its turtle has long stood where stopping leads."""
        state = self._history.state
        if not (self.checking and state.dice) or self.agrees or self._reminded:
            return None
        self._emptied_at = min(self._emptied_at, now) if tray_empty else math.inf
        since = max(self._touched_at, quiet_since, self._emptied_at if tray_empty else -math.inf)
        if now - since < (_PRESS_AFTER_TAKEOUT if tray_empty else _PRESS_AFTER_LANDING):
            return None
        move = rules.move_with(state, state.dice)
        stopped = board.placed(state.stacks, move.group, move.square)
        self._reminded = not self._squares.differences(stopped)
        return PressAwaited() if self._reminded else None

    def complain(self, now: float, quiet_since: float) -> WrongBoard | None:
        """The next remedy, if the board has been left alone for long enough."""
        if not (self.checking and self._next) or self._turtle_may_be_out:
            return None
        still, silent = self._patience(self._next)
        left_alone = now - max(self._touched_at, self._moved_at, self._told_at)
        due = left_alone >= max(still, silent) and now - quiet_since >= silent
        return self._tell(now) if due else None

    def report(self, now: float) -> Remark:
        """Answer a check that the players asked for, and turn checking back on."""
        self.checking = True
        if self._next and not self._turtle_may_be_out:
            return self._tell(now)
        return BoardChecked("agrees" if self.agrees else "in-hand")

    @property
    def _turtle_may_be_out(self) -> bool:
        """Whether a move is under way, in which the player may put her turtle where she likes."""
        if not self._history.state.dice or self._being_rebuilt or self._looks_spilled:
            return False
        return any(self._squares.changed_at(n) > self._began_at for n in self._differences)

    @property
    def _being_rebuilt(self) -> bool:
        """Whether the board is being restored or rebuilt after a spill."""
        return self.restoring or self._spilled

    @property
    def _looks_spilled(self) -> bool:
        return sum(side < 0 for side in self._differences.values()) >= _SPILL

    def _patience(self, remedy: Remedy) -> tuple[float, float]:
        """How long the board must be left alone, and the voice silent. The first that fits."""
        squares = self._squares
        if remedy == self._told:
            return 0, _AGAIN if self._repeats < _MOST_REPEATS else math.inf
        if self._told and self._followed(self._told):
            return _NEXT_STEP, _BREATH
        if seconds := self._counting_patience():
            return seconds, _BREATH
        if self._being_rebuilt or self._looks_spilled:
            return 0, _MISPLACED
        crowded = [n for n, side in self._differences.items() if side > 0]
        landed = any(squares.landed_at(n) > squares.known[n].at for n in crowded)
        overdue = min(self._wrong_since.values()) < self._history.state.moves - 1
        if landed and self._ended_at > self._touched_at:
            return _FINISHED, 0  # she has finished, so it follows the news of her move
        if overdue:
            return _OVERDUE, _BREATH
        if landed:
            return _MISPLACED, _BREATH
        return 0, _NOT_SET_OFF if crowded else _IN_HAND

    def _counting_patience(self) -> float:
        """The seconds to wait for a turtle that may still be being counted along, or else 0."""
        squares, move = self._squares, self._move
        last = max(squares.levels, key=squares.changed_at)
        if (
            not move
            or last not in _squares_on_the_way(move)
            or squares.changed_at(last) < self._told_at
        ):
            return 0
        if abs(board.offset(last, move.square)) > _MISCOUNT:
            return _COUNTING
        return _NEARLY_THERE if squares.changed_at(last) > self._ended_at else 0

    def _followed(self, remedy: Remedy) -> bool:
        """Whether the players seem to have carried out a remedy."""
        if remedy.square == board.RAFT:
            return remedy.source not in self._differences
        return self._squares.landed_at(remedy.square) > self._told_at

    def _tell(self, now: float) -> WrongBoard:
        assert self._next
        remedy, wanted = self._next, self._history.state.stacks
        spilled = self._looks_spilled and not self._spilled
        self._spilled |= spilled
        self._repeats = self._repeats + 1 if remedy == self._told else 1
        self._told, self._told_at, self._heard = remedy, now, False
        self._chime_due = True
        return WrongBoard(remedy, wanted, spilled)
