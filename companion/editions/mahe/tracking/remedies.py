"""Bringing the board back to the game, one step at a time. Confirm fast, complain slowly."""

from companion.editions.mahe.tracking.remarks import Remedy
from companion.editions.mahe.tracking.squares import Squares
from companion.editions.mahe.tracking.turtle_estimate import TurtleEstimate
from companion.games.mahe import board
from companion.games.mahe.board import RAFT, Stacks


def remedies(
    wanted: Stacks, squares: Squares, estimate: TurtleEstimate, spilled: bool
) -> list[Remedy]:
    """What would mend each square that is surely wrong, in an order that can be followed."""
    homes = {turtle: square for square, stack in enumerate(wanted) for turtle in stack}
    short = squares.short(wanted)
    found = []

    def strays(square: int) -> list[int]:
        return [turtle for turtle in estimate.stacks[square] if homes.get(turtle) != square]

    for square in squares.crowded(wanted):
        if astray := [turtle for turtle in strays(square) if turtle in homes]:
            home = homes[astray[0]]
            parted = astray[0] in estimate.parted
            concerned = {*astray, *(estimate.parted if parted else ())}
            turtles = tuple(turtle for turtle in wanted[home] if turtle in concerned)
            found.append(Remedy(turtles, square, home, left_behind=len(turtles) > len(astray)))
        elif short and not spilled:
            home = min(short, key=lambda other: abs(board.offset(square, other)))
            found.append(Remedy(wanted[home][squares.counts[home][1] :], square, home))
        else:
            found.append(Remedy((), square, RAFT))
    for square in [n for n in short if all(n != remedy.square for remedy in found)]:
        there = estimate.stacks[square] if squares.counts[square][1] else []
        missing = [turtle for turtle in wanted[square] if turtle not in there]
        missing = missing or list(wanted[square][1:])
        source = estimate.square_of(missing[0])
        if source is None or source == square or not squares.levels.get(source):
            found.append(Remedy(tuple(missing), None, square))
        else:
            together = tuple(t for t in missing if estimate.square_of(t) == source)
            found.append(Remedy(together, source, square))

    def order(remedy: Remedy) -> tuple[bool, bool, bool, int]:
        """Make room first, and finish a stack before starting another."""
        square = remedy.square
        taken = square != RAFT and bool(strays(square))
        height = wanted[square].index(remedy.turtles[0]) if square != RAFT and remedy.turtles else 0
        begun = remedy.source is None and bool(squares.levels.get(square))
        return remedy.source is None, taken, not begun, height

    return sorted(found, key=order)
