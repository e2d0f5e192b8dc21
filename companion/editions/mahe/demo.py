"""Simulated hands that play Mahé on the simulated kit."""

from collections.abc import Iterator
from random import Random

from companion.games import mahe
from companion.games.mahe import Action, Awaiting, State, advice, board, chance
from companion.games.mahe.events import Event
from companion.table.commands import Play, Release
from companion.table.table import Table
from devices.simulated.kit import SimulatedKit
from devices.wiring import WELLS

_GESTURE = 0.4
_ROLLING = 2.5
_PATIENCE = 3.0


class DemoHands:
    """Plays a whole game on the simulated kit, as a demonstration.

    It looks at the game before each gesture, so a listener may undo or ask questions.
    """

    def __init__(self, table: Table[State, Action, Event], pieces: SimulatedKit, seed: int) -> None:
        self._table = table
        self._pieces = pieces
        self._seed = seed
        self._random = Random(seed)
        self._dice_in, self._move = False, 0
        """Whether dice lie in the tray, and for which move."""
        self._stacks: list[list[int]] = [[] for _ in range(board.BEACH + 1)]

    def gestures(self) -> Iterator[float]:
        """Make each gesture, and yield the seconds to pause after it.

        The caller also waits for the voice to fall silent.
        """
        while True:
            yield _GESTURE
            state = self._table.state
            yield from self._arrange(state.stacks)
            if self._dice_in and self._move != state.moves:
                yield from self._finish()
            if state.over:
                return
            if state is self._table.state:
                yield from self._act(state)

    def _act(self, state: State) -> Iterator[float]:
        if self._table.halt:  # a listener has undone or keyed something
            yield from self._finish()
            if self._table.halt:
                self._table.submit(Release(self._table.state.seat))
        elif state.awaiting is Awaiting.CARD:
            self._table.submit(Play(chance.virtual_card(state, self._seed)))
        elif state.awaiting is Awaiting.TURTLE:
            self._table.submit(Play(mahe.ChooseTurtle(self._random.choice(state.to_move))))
        elif state.dice and not advice.rolls_on(state, "steady"):
            yield from self._stop(state)
        elif state.options.dice == "board":
            yield from self._roll(state)
        elif state.options.dice == "keys":
            self._table.submit(Play(mahe.Die(self._random.randint(1, 6))))
        else:
            self._table.submit(Play(chance.virtual_die(state, self._seed)))

    def _roll(self, state: State) -> Iterator[float]:
        if self._pieces.has_cup:
            self._pieces.lift_cup()
            yield _ROLLING
            self._pieces.set_cup()
        yield _GESTURE
        self._pieces.seat(len(state.dice) + 1, self._random.randint(1, 6))
        self._dice_in, self._move = True, state.moves
        yield from self._until_noticed(state)

    def _stop(self, state: State) -> Iterator[float]:
        if self._dice_in:
            yield from self._finish()
            yield from self._until_noticed(state)
        else:
            self._table.submit(Play(mahe.Stop()))

    def _finish(self) -> Iterator[float]:
        """End a move: take the dice out, then press the button."""
        for well in WELLS:
            self._pieces.clear(well)
        self._dice_in = False
        yield _GESTURE
        self._pieces.press()
        yield _GESTURE

    def _until_noticed(self, state: State) -> Iterator[float]:
        """Wait a few seconds at most for the game to leave this state."""
        for _ in range(int(_PATIENCE / _GESTURE)):
            if state is self._table.state:
                yield _GESTURE

    def _arrange(self, wanted: board.Stacks) -> Iterator[float]:
        """Move the simulated turtles until they stand as wanted."""
        wrong = [n for n in board.SQUARES if tuple(self._stacks[n]) != wanted[n]]
        for square in wrong:
            stack = self._stacks[square]
            while tuple(stack) != wanted[square][: len(stack)]:
                stack.pop()
                self._pieces.take(square)
        if wrong:
            yield _GESTURE
        for square in wrong:
            for turtle in wanted[square][len(self._stacks[square]) :]:
                self._stacks[square].append(turtle)
                self._pieces.put(square, turtle)
        if wrong:
            yield _GESTURE
