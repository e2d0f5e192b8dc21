"""When to speak about the board: a chime as it comes to agree, a remedy after some stillness."""

import math

from companion.editions.mahe.tracking.dice import Dice
from companion.editions.mahe.tracking.remarks import Remedy, WrongBoard
from companion.editions.mahe.tracking.remedies import remedies
from companion.editions.mahe.tracking.squares import SquareChange, Squares
from companion.editions.mahe.tracking.stop_evidence import StopEvidence
from companion.editions.mahe.tracking.turtle_estimate import TurtleEstimate
from companion.games.mahe import Action, Awaiting, Die, State, board, rules
from companion.games.mahe.board import RAFT, Stacks
from companion.games.mahe.events import Event
from companion.table.events import BoardChecked, Remark
from companion.table.history import History

# Seconds for which hands and voice must have been still.
_ON_A_WRONG_SQUARE = 3.8
_NOT_YET_MOVED = 4.6
_NOT_YET_MOVED_BY_EXPLORERS = 7.0
_IN_HAND = 15.0
_NEXT_STEP = 0.8
_AGAIN = 20.0
_A_QUIET_MOMENT = 2.0
_LONG_GONE = 40.0
"""Missing through other people's moves: the table may never be still for long."""

_MOST_REPEATS = 3
_SPILL = 3
"""This many squares short of turtles at once is no slip of the hand."""


class Checker:
    def __init__(
        self,
        history: History[State, Action, Event],
        squares: Squares,
        estimate: TurtleEstimate,
        dice: Dice,
    ) -> None:
        self._dice = dice
        self._history = history
        self._squares = squares
        self._estimate = estimate
        self.checking = True
        self.agrees = True
        self.restoring = True
        """After an undo or a gap, the board is behind the game and nobody is in mid-move."""
        self._chime_due = False
        self._moved_at = -math.inf
        self._told: Remedy | None = None
        self._told_at = -math.inf
        self._repeats = 0
        self._heard = True
        self._spilled = False
        self._short_since: dict[int, float] = {}
        self._next: tuple[Remedy, Stacks, bool] | None = None

    @property
    def move_unmade(self) -> bool:
        """The game has moved a turtle, and no hand has yet."""
        return self._chime_due and not self.agrees and self._squares.changed_at < self._moved_at

    def game_moved(self, now: float) -> None:
        self._moved_at, self._chime_due, self._told = now, True, None

    @property
    def correcting(self) -> bool:
        return self._told is not None

    def voice_finished(self) -> None:
        self._heard = True

    def voice_cut(self) -> None:
        """A remedy that was not heard to its end has not been told."""
        if not self._heard:
            self._told = None

    def follow(self, change: SquareChange, wanted: Stacks, now: float) -> None:
        told = self._told
        if told and change.landed and change.square == told.square and self._fetched(told):
            self._estimate.put(told.turtles, told.square, now)
        else:
            self._estimate.follow(change, wanted, now)

    def mends_a_spill(self, change: SquareChange) -> bool:
        """Any square put right deserves its knock, in whatever order they come."""
        wanted, (least, most) = len(self._history.state.stacks[change.square]), change.count
        return self._spilled and change.landed and least <= wanted <= most

    def _fetched(self, remedy: Remedy) -> bool:
        """Players know their turtles by touch: they brought the named ones, from wherever."""
        return not (remedy.source and self._squares.touched_since(remedy.source, self._told_at))

    def look(self, evidence: StopEvidence | None, now: float) -> bool:
        """Compare after any change to the board or the game. True if a chime is due."""
        stacks = self._history.state.stacks
        differed, self.agrees = not self.agrees, self._squares.agree(stacks)
        self._next = None
        lifted = evidence.move.origin if evidence else None
        self._short_since = {
            square: self._short_since.get(square, now)
            for square in self._squares.short(stacks)
            if square != lifted
        }
        if not self.agrees:
            self._choose_remedy(evidence)
            return False
        self._squares.settle(stacks)
        self._estimate.settle(stacks)
        chime = differed and self._chime_due
        self.restoring = self._chime_due = self._spilled = False
        self._told = None
        return chime

    def complain(self, now: float, still_for: float) -> WrongBoard | None:
        """The next remedy, if the table has been still for long enough."""
        due = self.checking and self._next and still_for >= self._patience(self._next[0], now)
        return self._tell(now) if due else None

    def report(self, now: float) -> Remark:
        """A check that the players asked for."""
        self.checking = True
        outcome = BoardChecked("agrees" if self.agrees else "in-hand")
        return self._tell(now) if self._next else outcome

    def _choose_remedy(self, evidence: StopEvidence | None) -> None:
        wanted, to_stop = self._history.state.stacks, False
        if evidence and not self.restoring and not self._spilled:
            wanted = self._during_a_choice(evidence)
            to_stop = wanted is evidence.stacks
        if found := remedies(wanted, self._squares, self._estimate, self._spilled):
            to_stop = to_stop and self._history.state.turtle in found[0].turtles
            self._next = found[0], wanted, to_stop

    def _during_a_choice(self, evidence: StopEvidence) -> Stacks:
        """The mover may hold her turtle, or leave it where an earlier die would have taken it."""
        state = evidence.state
        move = evidence.move
        square = self._estimate.square_of(move.group[0])
        walked = [rules.move_with(state, state.dice[:n]).square for n in range(1, len(state.dice))]
        if square is None:
            return board.placed(state.stacks, move.group, RAFT)
        if square in walked:
            return board.placed(state.stacks, move.group, square)
        if square != move.origin and self._estimate.touched_since(move.group[0], evidence.since):
            return evidence.stacks
        crowded = self._squares.crowded(state.stacks)
        unknown = any(not self._estimate.stacks[square] for square in crowded)
        return evidence.stacks if unknown else state.stacks

    def _patience(self, remedy: Remedy, now: float) -> float:
        if remedy == self._told:
            if remedy.source and self._squares.lifted_since(remedy.source, self._told_at):
                return _ON_A_WRONG_SQUARE  # one was taken off, and another is still there
            return _AGAIN if self._repeats < _MOST_REPEATS else math.inf
        if self._told and self._followed(self._told):
            return _NEXT_STEP
        if remedy.source is None:
            gone_for = now - self._short_since.get(remedy.square, math.inf)
            if gone_for > _LONG_GONE and not self._estimate.holding:
                return _A_QUIET_MOMENT
            return _ON_A_WRONG_SQUARE if self._told is None and self._upset() else _IN_HAND
        if self._walked_back(remedy):
            return _IN_HAND
        if self._squares.landed_since(remedy.source, self._moved_at):
            return _ON_A_WRONG_SQUARE
        # She may well read her card, or feel another piece, before she moves.
        exploring = self._dice.classifier.feels_pieces
        reading = self._history.state.awaiting is Awaiting.CARD
        if reading or (exploring and self._estimate.holding):
            return _IN_HAND
        # Nudges and turtles lifted from the raft are hands that no sensor feels.
        if exploring and self._yet_to_set_off(remedy):
            return _NOT_YET_MOVED_BY_EXPLORERS
        return _NOT_YET_MOVED

    def _yet_to_set_off(self, remedy: Remedy) -> bool:
        """The dice have just ended her move, and she has touched nothing."""
        steps = self._history.steps
        forced = bool(steps) and isinstance(steps[-1].action, Die) and not self._history.state.dice
        return forced and self.move_unmade and remedy.square != RAFT

    def _walked_back(self, remedy: Remedy) -> bool:
        """She felt the distance, took her turtle home again, and is rolling on."""
        walk = self._dice.withdrawable
        if walk is None or self._upset():
            return False
        origin = walk.square_of(walk.group[0])
        return remedy.source == origin and self._squares.landed_since(origin, self._moved_at)

    def _upset(self) -> bool:
        return self.restoring or len(self._squares.short(self._history.state.stacks)) >= _SPILL

    def _followed(self, remedy: Remedy) -> bool:
        stacks = self._history.state.stacks
        if remedy.square == RAFT:
            return remedy.source not in self._squares.crowded(stacks)
        return self._squares.landed_since(remedy.square, self._told_at)

    def _tell(self, now: float) -> WrongBoard:
        stacks = self._history.state.stacks
        spilled = not self._spilled and len(self._squares.short(stacks)) >= _SPILL
        if spilled:
            self._spilled = True
            self._estimate.scatter(self._squares.crowded(stacks))
            self._choose_remedy(None)
        assert self._next
        remedy, wanted, to_stop = self._next
        self._repeats = self._repeats + 1 if remedy == self._told else 1
        self._told, self._told_at, self._heard = remedy, now, False
        # On its way to a stop, a turtle in the hand leaves a board that agrees.
        self._chime_due = not to_stop
        return WrongBoard(remedy, wanted, to_stop, spilled)
