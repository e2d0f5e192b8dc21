"""How turtles and squares are named."""

from collections.abc import Iterable

from companion.dialogue.narrator import Phrasing
from companion.games.mahe import State, board
from companion.text.words import Announcement
from sticker_codes import describe


class Phrases(Phrasing[State]):
    """Names the turtles and squares of one state."""

    def turtle(self, turtle: int) -> str:
        """A turtle by its owner's name, with its number only where that is ambiguous."""
        seat = self.state.owner(turtle)
        if len(self.state.options.turtles[seat]) == 1:
            return self.name(seat)
        return self.words.text("mahe-turtle-of", name=self.name(seat), number=turtle)

    def turtles(self, turtles: Iterable[int], last: str = "and") -> str:
        return self.words.join(map(self.turtle, turtles), last)

    def landmark(self, square: int) -> str:
        """Where a square is from its nearest sticker."""
        sticker = board.nearest_sticker(square)
        side = "before" if square < sticker else "after" if square > sticker else "on"
        return self.words.text(
            "mahe-landmark-beach" if square == board.BEACH else f"mahe-landmark-{side}",
            count=abs(square - sticker),
            sticker=sticker,
            shapes=describe(sticker, self.words.language),
        )

    def place(self, square: int, onto: tuple[int, ...] = (), landmark: bool = False) -> str:
        """A square or the raft, and the turtle underneath."""
        if square == board.RAFT:
            return self.words.text("mahe-place-raft")
        parts = [self.words.text("mahe-place-square", square=square)]
        if landmark and self.words.board:
            parts.append(self.landmark(square))
        if onto:
            parts.append(self.words.text("mahe-place-on", who=self.turtle(onto[-1])))
        return (" " if self.words.familiar else ", ").join(parts)

    def place_by_touch(self, square: int, onto: tuple[int, ...]) -> str:
        """A square by its nearest sticker alone, and the turtle underneath."""
        under = [self.words.text("mahe-place-on", who=self.turtle(turtle)) for turtle in onto[-1:]]
        return " ".join([self.landmark(square), *under])

    def whereabouts(self, turtle: int) -> Announcement:
        stacks = self.state.stacks
        place = self.place(board.square_of(stacks, turtle), board.under(stacks, turtle))
        return self.words("mahe-is-at", who=self.turtle(turtle), place=place)
