"""The next step that brings the board back to the game.

No sensor knows one turtle from another, but hands do. So a step names a turtle, and names the
square to take it from only when nothing else can be there.
"""

from companion.editions.mahe.tracking.remarks import Remedy
from companion.editions.mahe.tracking.squares import Squares, Stack
from companion.games.mahe import board
from companion.games.mahe.board import RAFT, Stacks


def next_remedy(stacks: Stacks, squares: Squares, one_slip: bool) -> Remedy | None:
    """The next step that mends the board, or None if there is none to take.

    With `one_slip`, all that is wrong went wrong during the same move.
    """
    differences = squares.differences(stacks)
    short = [n for n, side in differences.items() if side < 0]
    crowded = [n for n, side in differences.items() if side > 0]
    strays = [n for n in crowded if not _staying(n, stacks, squares)]
    if strays:
        short += [n for n in squares.levels if n not in short and _owed(n, stacks, squares)]
    if short:
        # What is sure comes first, and a stack is finished before another is begun.
        square = max(short, key=lambda n: (n in differences, bool(squares.levels[n])))
        sure = len(short) == len(crowded) == len(strays) == 1 and one_slip
        sure &= not squares.levels[square] or squares.untouched(square)
        return _fill(square, stacks, squares, crowded, sure)
    for square in crowded:
        if staying := _staying(square, stacks, squares):
            home = board.square_of(stacks, staying[0])
            together = tuple(t for t in stacks[home] if t in staying)
            return Remedy(together, square, home, left_behind=not squares.untouched(square))
    return Remedy((), strays[0], RAFT) if strays else None


def _staying(square: int, wanted: Stacks, squares: Squares) -> Stack:
    """Turtles that were known to be there, should have left, and have not all been lifted."""
    known = squares.known[square]
    if not squares.lowest_since_known(square):
        return ()
    in_play = {turtle for stack in wanted for turtle in stack}
    return tuple(t for t in known.stack if t not in wanted[square] and t in in_play)


def _owed(square: int, wanted: Stacks, squares: Squares) -> bool:
    """Whether a landing on a tall stack has been played, and nothing was felt there."""
    known = squares.known[square].stack
    return bool(known) and len(known) < len(wanted[square])


def _fill(square: int, wanted: Stacks, squares: Squares, crowded: list[int], sure: bool) -> Remedy:
    """The remedy that brings a square its missing turtles, from a named source if that is sure."""
    missing = wanted[square]
    if squares.levels[square]:
        there = squares.known[square].stack if squares.untouched(square) else missing[:1]
        missing = tuple(turtle for turtle in missing if turtle not in there) or missing[-1:]
    for source in crowded:
        if missing[0] in _staying(source, wanted, squares) and squares.untouched(source):
            return Remedy(missing, source, square)
    if sure and not wanted[crowded[0]] and missing[0] in squares.off_the_raft:
        return Remedy(missing, crowded[0], square)
    return Remedy(missing, None, square, astray=bool(crowded))
