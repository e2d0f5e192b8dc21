"""The ring, its stacks and its stickers."""

RAFT = 0
BEACH = 21
SQUARES = range(1, BEACH + 1)
STICKERS = (1, 5, 10, 15, 20)

Stacks = tuple[tuple[int, ...], ...]
"""The turtles on each square from the bottom up. Index 0 is the raft, where none rides."""


def square_of(stacks: Stacks, turtle: int) -> int:
    for square, stack in enumerate(stacks):
        if turtle in stack:
            return square
    raise KeyError(turtle)


def group_of(stacks: Stacks, turtle: int) -> tuple[int, ...]:
    """A turtle and all those it carries."""
    square = square_of(stacks, turtle)
    if square == RAFT:
        return (turtle,)
    return stacks[square][stacks[square].index(turtle) :]


def under(stacks: Stacks, turtle: int) -> tuple[int, ...]:
    """The turtles beneath this one, from the bottom up."""
    square = square_of(stacks, turtle)
    return () if square == RAFT else stacks[square][: stacks[square].index(turtle)]


def lifted(stacks: Stacks, group: tuple[int, ...]) -> Stacks:
    """The board with a group of turtles taken off it."""
    square = square_of(stacks, group[0])
    return _with(stacks, square, tuple(t for t in stacks[square] if t not in group))


def placed(
    stacks: Stacks, group: tuple[int, ...], square: int, height: int | None = None
) -> Stacks:
    """The board with a group moved to a square: on top, or with `height` turtles under it."""
    stacks = lifted(stacks, group)
    there = stacks[square]
    if square == RAFT:
        return _with(stacks, RAFT, tuple(sorted(there + group)))
    height = len(there) if height is None else height
    return _with(stacks, square, there[:height] + group + there[height:])


def _with(stacks: Stacks, square: int, stack: tuple[int, ...]) -> Stacks:
    return (*stacks[:square], stack, *stacks[square + 1 :])


def destination(origin: int, steps: int) -> int:
    return (origin + steps - 1) % BEACH + 1


def steps_to_beach(square: int) -> int:
    """The steps from a square to the beach. From the beach itself it is a whole lap."""
    return BEACH - square % BEACH


def offset(origin: int, square: int) -> int:
    """The shorter way round from one square to another: negative when backwards."""
    return (square - origin + BEACH // 2) % BEACH - BEACH // 2


def nearest_sticker(square: int) -> int:
    """The nearest square with a sticker. On a tie, the one behind: counting forwards is easier."""
    return min(STICKERS, key=lambda sticker: abs(square - sticker))
