"""Answers to the players' questions about a game of Mahé."""

from fractions import Fraction

from companion.editions.mahe.finding import Finding
from companion.games.mahe import Awaiting, board, chance, reasons, rules
from companion.text.words import Announcement, Said


class Answers(Finding):
    """Answers the players' questions about one state of Mahé."""

    def turn(self) -> Said:
        state = self.state
        if state.seven is not None:
            return [self.words("mahe-race-over")]
        said = [self.words("mahe-turn", name=self.name(state.seat))]
        said += map(self.whereabouts, self._movers())
        if state.dice:
            faces = self.words.join(state.dice)
            said.append(self.words("mahe-dice-so-far", faces=faces, count=len(state.dice)))
        return said

    def scores(self) -> Said:
        seats = sorted(range(len(self.state.players)), key=lambda seat: -self.state.eggs(seat))
        return [self._score(seat) for seat in seats]

    def positions(self) -> Said:
        squares = (*reversed(board.SQUARES), board.RAFT)
        return [self.square(n, landmark=False) for n in squares if self.state.stacks[n]]

    def odds(self) -> Said:
        state = self.state
        if state.seven is not None:
            return [self.words("mahe-race-over")]
        said = [self.words("mahe-odds-bust", faces=chance.busting_faces(state.dice))]
        for turtle in self._movers():
            square, who = state.square_of(turtle), self.turtle(turtle)
            odds = chance.beach_odds(square, state.dice)
            said.append(self.words("mahe-odds-beach", who=who, odds=self._chances(odds)))
            top = state.owner(board.group_of(state.stacks, turtle)[-1])
            if odds and top != state.seat:
                said.append(self.words("mahe-odds-rider", name=self.name(top)))
        return said

    def stack(self) -> Said:
        """Say who is above and below each turtle that may move now."""
        return [line for turtle in self._movers() for line in self._neighbours(turtle)]

    def distance(self) -> Said:
        """Say how far from the beach each turtle that may move now is."""
        return [self._distance(turtle) for turtle in self._movers()]

    def cards(self) -> Said:
        state = self.state
        if state.seven is not None:
            return [self.words("mahe-race-over")]
        said = [self.words("mahe-cards-left", count=state.cards_left)]
        if state.face_up is not None:
            said.append(self.words("mahe-face-up", eggs=state.face_up))
        return said

    def hint(self) -> Said:
        """The expert's choice and its reason, in one sentence."""
        words, state = self.words, self.state
        if state.over:
            return [words("hint-over")]
        if state.awaiting is Awaiting.CARD:
            return [words("hint-card")]
        if state.awaiting is Awaiting.DIE:
            steps = board.steps_to_beach(state.square_of(state.group[0]))
            return [words("hint-die", steps=steps)]
        if state.awaiting is Awaiting.TURTLE:
            first, reason = reasons.why_first(state)
            return [words(f"hint-{reason.code}", first=first, other=reason.turtle)]
        reason = reasons.why_stop_or_roll(state)
        who = reason.turtle and self.turtle(reason.turtle)
        square = rules.move_with(state, state.dice).square
        return [words(f"hint-{reason.code}", who=who, faces=reason.faces, square=square)]

    def square(self, square: int, /, landmark: bool = True) -> Announcement:
        stack = self.state.stacks[square]
        if square == board.RAFT:
            return self.words("mahe-raft", count=len(stack), who=self.turtles(stack))
        topic = "mahe-square-landmark" if landmark and self.words.board else "mahe-square"
        contents = self.words.text(
            "mahe-contents", count=len(stack), who=self.turtles(stack, "then")
        )
        return self.words(topic, square=square, contents=contents, landmark=self.landmark(square))

    def player(self, seat: int) -> Said:
        turtles = self.state.turtles_of(seat)
        said = [self._score(seat)]
        for turtle in turtles:
            square = self.state.square_of(turtle)
            place = self.place(square, landmark=True)
            said.append(self.words("mahe-turtle-at", number=turtle, place=place))
            said += [self.feel(turtle)] * self.words.board
            if len(self.state.stacks[square]) > 1 and square != board.RAFT:
                said += self._neighbours(turtle)
            said.append(self._distance(turtle))
        return said if turtles else [*said, self.words("mahe-has-left", name=self.name(seat))]

    def _movers(self) -> tuple[int, ...]:
        """The turtle being rolled for, or all those still to move while none is chosen."""
        state = self.state
        if state.awaiting is Awaiting.TURTLE or state.turtle is None:
            return state.to_move
        return (state.turtle,)

    def _score(self, seat: int) -> Announcement:
        unread = self.state.unread_of(seat)
        topic = "mahe-score-unread" if unread else "mahe-score"
        return self.words(topic, name=self.name(seat), eggs=self.state.eggs(seat), count=unread)

    def _neighbours(self, turtle: int) -> Said:
        above = board.group_of(self.state.stacks, turtle)[1:]
        below = board.under(self.state.stacks, turtle)
        who = self.turtle(turtle)
        sides = {"mahe-above": above, "mahe-below": below[::-1]}
        said = [
            self.words(t, who=who, others=self.turtles(n, "then")) for t, n in sides.items() if n
        ]
        return said or [self.words("mahe-alone", who=who)]

    def _distance(self, turtle: int) -> Announcement:
        steps = board.steps_to_beach(self.state.square_of(turtle))
        return self.words("mahe-distance", who=self.turtle(turtle), steps=steps)

    def _chances(self, odds: Fraction) -> str:
        if odds.denominator == 1:
            return self.words.text("mahe-certain" if odds else "mahe-impossible")
        return self.words.text(
            "mahe-chances", count=odds.numerator, of=odds.denominator, percent=round(100 * odds)
        )
