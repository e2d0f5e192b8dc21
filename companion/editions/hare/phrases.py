"""How pawns, squares and amounts are named."""

from dataclasses import dataclass

from companion.dialogue.narrator import Phrasing
from companion.games.hare import Square, State
from companion.games.hare.rules import skip_identical_pawn_choice
from companion.text.words import Announcement


@dataclass(frozen=True)
class Phrases(Phrasing[State]):
    """Names the pawns, squares and amounts of one state."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "state", skip_identical_pawn_choice(self.state))

    def who(self, seat: int, pawn: int) -> str:
        """A pawn by its owner's name, with its number only where there are two."""
        if not self.state.two_pawns:
            return self.name(seat)
        return self.words.text("hare-pawn-of", name=self.name(seat), number=pawn)

    def carrots(self, count: int) -> str:
        return self.words.text("hare-carrots", count=count)

    def lettuces(self, count: int) -> str:
        return self.words.text("hare-lettuces", count=count)

    def distance(self, count: int) -> str:
        return self.words.text("hare-squares", count=count)

    def rank(self, rank: int) -> str:
        return self.words.text("hare-rank", rank=rank)

    def kind(self, square: int) -> str:
        return self.words.text(f"hare-kind-{self.state.kind(square).name.lower()}")

    def place(self, square: int) -> str:
        """A square's number and kind, or the start, or the finish."""
        if self.state.kind(square) in (Square.START, Square.FINISH):
            return self.kind(square)
        name = self.state.kind(square).name.lower()
        return self.words.text("hare-place", square=square, kind=self.kind(square), name=name)

    def whereabouts(self, seat: int, pawn: int) -> Announcement:
        square = self.state.runners[seat].squares[pawn - 1]
        return self.words("hare-is-at", who=self.who(seat, pawn), place=self.place(square))

    def stock(self, seat: int) -> Announcement:
        """Say how many carrots and lettuces a player holds."""
        runner = self.state.runners[seat]
        carrots, lettuces = self.carrots(runner.carrots), self.lettuces(runner.lettuces)
        return self.words("hare-stock", name=self.name(seat), carrots=carrots, lettuces=lettuces)

    def every_pawn(self) -> list[tuple[int, int]]:
        """Every pawn in the game, as its seat and its number."""
        runners = enumerate(self.state.runners)
        return [(seat, n) for seat, runner in runners for n in range(1, len(runner.pawns) + 1)]
