"""The turtles and dice as they really lie, and the frames that the kit sends of them."""

from collections.abc import Callable, Sequence

from companion.games.mahe import board
from devices.dice import Placement
from devices.link import LinkChange
from devices.protocol import Frame
from devices.simulated.kit import SimulatedKit

Group = tuple[int, ...]


class Wire:
    """Stands in for the serial link: one frame each time the room says that one is due."""

    def __init__(self, kit: SimulatedKit) -> None:
        self.due = False
        self._kit = kit
        self._connected = False

    def poll(self, now: float) -> list[Frame | LinkChange]:
        if not self._connected:
            self._connected = True
            return [LinkChange.CONNECTED]
        due, self.due = self.due, False
        return [self._kit.frame()] if due else []

    def close(self) -> None:
        self.due = False


class Pieces:
    def __init__(self, kit: SimulatedKit, turtles: Group, touched: Callable[[str], None]) -> None:
        self._kit, self._touched = kit, touched
        self._stacks: list[list[int]] = [list(turtles), *([] for _ in board.SQUARES)]
        self.in_hand: set[int] = set()
        self.hovering = False
        self.wells: dict[int, Placement] = {}
        self.askew: set[int] = set()

    @property
    def stacks(self) -> board.Stacks:
        """A turtle knocked off the board is listed with the raft: no sensor tells them apart."""
        return (tuple(sorted(self._stacks[board.RAFT])), *map(tuple, self._stacks[1:]))

    def occupied(self) -> list[int]:
        return [square for square in board.SQUARES if self._stacks[square]]

    def square_of(self, turtle: int) -> int:
        return board.square_of(self.stacks, turtle)

    def lift(self, turtle: int) -> Group:
        """Take a turtle with all that stand on it."""
        square, group = self.square_of(turtle), board.group_of(self.stacks, turtle)
        for each in group:
            self._stacks[square].remove(each)
            if square != board.RAFT:
                self._kit.take(square)
        self.in_hand.update(group)
        self._touched(f"lift {list(group)} from {square}")
        return group

    def put(self, group: Sequence[int], square: int) -> None:
        if self.hovering:
            self._kit.hover(None)
            self.hovering = False
        for turtle in group:
            self._stacks[square].append(turtle)
            if square != board.RAFT:
                self._kit.put(square, turtle)
        self.in_hand.difference_update(group)
        self._touched(f"put {list(group)} on {square}")

    def hover(self, square: int) -> None:
        if square != board.RAFT:
            self._kit.hover(square)
            self.hovering = True
            self._touched(f"hover over {square}")

    def nudge(self, square: int) -> None:
        self._kit.nudge(square)
        self._touched(f"nudge {square}")

    def seat(self, well: int, placement: Placement) -> None:
        self._kit.seat(well, *placement)
        self.wells[well] = placement
        self._touched(f"seat {placement.top} (front {placement.front}) in well {well}")

    def seat_askew(self, well: int, placement: Placement) -> None:
        self._kit.seat_askew(well)
        self.wells[well] = placement
        self.askew.add(well)
        self._touched(f"seat {placement.top} askew in well {well}")

    def clear(self, well: int) -> None:
        if self.wells.pop(well, None):
            self._kit.clear(well)
            self.askew.discard(well)
            self._touched(f"take the die from well {well}")
