"""Help by touch: where a turtle is and how it feels, and how to rebuild a knocked board."""

from companion.editions.mahe.phrases import Phrases
from companion.games.mahe import board, events
from companion.text.words import Announcement, Said
from sticker_codes import describe


class Finding(Phrases):
    """Tells a player how to find turtles by touch, and how to put them all back."""

    def where(self, seat: int, last_move: events.Event | None) -> Said:
        words, stacks, said = self.words, self.state.stacks, []
        for turtle in self.state.turtles_of(seat):
            square = self.state.square_of(turtle)
            place = self.place(square, board.under(stacks, turtle), landmark=True)
            said.append(words("mahe-is-at", who=self.turtle(turtle), place=place))
            if riders := board.group_of(stacks, turtle)[1:]:
                said.append(words("mahe-carrying", riders=self.turtles(riders, "then")))
            if not words.board:
                continue
            said.append(self.feel(turtle))
            moved = isinstance(last_move, events.Moved | events.Bust) and last_move
            if moved and turtle in moved.group and moved.origin != square:  # it may still be there
                said.append(words("mahe-came-from", origin=moved.origin))
        return said or [words("mahe-has-left", name=self.name(seat))]

    def feel(self, turtle: int) -> Announcement:
        """Describe the sticker by which a turtle is recognised."""
        return self.words("mahe-feel", number=turtle, shapes=describe(turtle, self.words.language))

    def rebuilding(self) -> Said:
        words, state = self.words, self.state
        steps = [words("mahe-rebuild-clear")]
        for square, stack in enumerate(state.stacks):
            steps += (self._put(turtle, square) for turtle in stack)
        if state.options.cards == "keys":
            pile = state.cards_left - (state.drawing is not None)
            steps.append(words("mahe-rebuild-pile", count=pile))
            if state.face_up is not None:
                steps.append(words("mahe-rebuild-face-up", eggs=state.face_up))
        return steps

    def _put(self, turtle: int, square: int) -> Announcement:
        return self.words(
            "mahe-rebuild-turtle",
            number=turtle,
            name=self.name(self.state.owner(turtle)),
            shapes=describe(turtle, self.words.language),
            place=self.place(square, board.under(self.state.stacks, turtle), landmark=True),
        )
