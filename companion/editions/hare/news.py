"""Events to announcements: what changed first, and why only when teaching."""

from dataclasses import replace

from companion.editions.hare.banker import Banker
from companion.editions.hare.phrases import Phrases
from companion.editions.seats import seat_news
from companion.games import seats
from companion.games.hare import Square, board, events
from companion.speech import Earcon
from companion.text.words import Announcement, Said

_Arrival = events.Moved | events.WentBack | events.Carried | events.PawnPlaced


class News(Phrases):
    """Turns a race's events into announcements."""

    def in_full(self, event: events.Event) -> Said:  # noqa: C901 (a case for each event)
        """Announce an event in full, even if it is a computer player's."""
        match event:
            case events.PawnChosen():
                chosen = self.words("hare-pawn-chosen", Earcon.TURTLE, number=event.pawn)
                return [] if self.state.players[event.seat].computer else [chosen]
            case events.Moved():
                return self._moved(event)
            case events.WentBack():
                return self._went_back(event)
            case events.Restarted():
                stuck = self.words("hare-stuck", Earcon.BUST, who=self.who(event.seat, event.pawn))
                return [stuck, self.words("hare-restarted", left=event.carrots)]
            case events.Traded():
                return self._traded(event)
            case events.Paid():
                return self._paid(event)
            case events.Ate():
                return self._ate(event)
            case events.CardDrawn():
                name = self.words.text(f"hare-card-name-{event.card}", name=self.name(event.seat))
                return [self.words("hare-card", Earcon.CARD, card=name)]
            case events.Refunded():
                return [self._earned(event.earned, event.carrots)]
            case events.Carried():
                carried = self._at("hare-carried", Earcon.LANDED, event)
                return [carried, *self._arrival(event.seat, event.square)]
            case events.CardVoid():
                return [self.words("hare-card-void", card=event.card.value)]
            case events.TurnMissed():
                return [self.words("hare-missed", name=self.name(event.seat))]
            case events.CameHome():
                return self._home(event)
            case events.GameOver():
                return self._over(event)
            case events.PawnPlaced():
                return [self._at("hare-corrected-pawn", None, event)]
            case events.StockCorrected():
                return self._restocked(event)
        pawns = len(self.state.starting_runner.pawns)
        said = seat_news("hare", event, self.words, self.state, pawns)
        if isinstance(event, seats.Joined):
            said += [
                self.words("hare-joined", number=event.seat + 1, count=pawns)
            ] * self.words.board
            said.append(self.stock(event.seat))
        return said

    def _at(self, topic: str, earcon: Earcon | None, event: _Arrival) -> Announcement:
        """Announce where a pawn has arrived."""
        who, place = self.who(event.seat, event.pawn), self.place(event.square)
        if event.square == board.FINISH and not isinstance(event, events.PawnPlaced):
            topic = "hare-crosses"
        return self.words(topic, earcon, who=who, place=place, square=event.square)

    def _earned(self, earned: int, carrots: int) -> Announcement:
        return self.words("hare-earned", carrots=self.carrots(earned), earned=earned, left=carrots)

    def _arrival(self, seat: int, square: int) -> Said:
        """Say what a square will bring next turn, or warn that the last lettuce square is behind.

        Beginners expect to be paid at once, and run past their last lettuce.
        """
        state, kind = self.state, self.state.kind(square)
        if kind.ranks:
            pawns = len(self.every_pawn())
            ranks = self.words.join((self.rank(n) for n in kind.ranks if n <= pawns), "or")
            return [self.words("hare-pays-later", rank=ranks)] if ranks else []
        if kind is Square.LETTUCE:
            return [self.words("hare-eats-later")]
        runner, rules = state.runners[seat], state.options.rules
        if runner.lettuces and not board.next_of(rules, Square.LETTUCE, min(runner.squares)):
            return [self.words("hare-past-lettuces", lettuces=self.lettuces(runner.lettuces))]
        return [self.words("hare-carrot-later")] if kind is Square.CARROT else []

    def _moved(self, event: events.Moved) -> Said:
        steps = event.square - event.origin
        paid = self.words(
            "hare-paid",
            carrots=self.carrots(event.price),
            distance=self.distance(steps),
            steps=steps,
            price=event.price,
            left=event.carrots,
        )
        moved = self._at("hare-is-at", Earcon.LANDED, event)
        said = [moved, paid, *self._arrival(event.seat, event.square)]
        return said + Banker(self.words, self.state).warning(event.surplus)

    def _went_back(self, event: events.WentBack) -> Said:
        went = self._at("hare-went-back", None if event.stuck else Earcon.STACKED, event)
        earned = self._earned(event.earned, event.carrots)
        if event.stuck:
            stuck = self.words("hare-stranded", Earcon.BUST, name=self.name(event.seat))
            return [stuck, went, earned]
        why = self.words("hare-why-back", distance=self.distance(event.origin - event.square))
        return [went, why, earned]

    def _traded(self, event: events.Traded) -> Said:
        topic = "hare-took" if event.change > 0 else "hare-gave" if event.change else "hare-kept"
        name, carrots = self.name(event.seat), self.carrots(event.carrots)
        return [self.words(topic, Earcon.LANDED, name=name, left=event.carrots, carrots=carrots)]

    def _paid(self, event: events.Paid) -> Said:
        topic = "hare-payout" if event.earned else "hare-no-payout"
        paid = self.words(topic, name=self.name(event.seat), rank=self.rank(event.rank))
        if not event.earned:
            return [paid]
        return [replace(paid, earcon=Earcon.EGGS), self._earned(event.earned, event.carrots)]

    def _ate(self, event: events.Ate) -> Said:
        name, rank = self.name(event.seat), self.rank(event.rank)
        ate = self.words("hare-ate", Earcon.EGGS, name=name, count=event.lettuces, rank=rank)
        return [ate, self._earned(event.earned, event.carrots)]

    def _home(self, event: events.CameHome) -> Said:
        home = self.words("hare-home", Earcon.EGGS, rank=self.rank(event.place))
        return [replace(home, shown="", spoken="") if self.state.two_pawns else home]

    def _over(self, event: events.GameOver) -> Said:
        won, said = self.words("hare-won", name=self.name(event.finishers[0])), []
        for place, seat in sorted((place, seat) for seat, place in enumerate(self.state.places)):
            if seat != event.finishers[0] and self.state.runners[seat].pawns:
                said.append(self.words("hare-placed", name=self.name(seat), rank=self.rank(place)))
        if self.words.story is None:
            return [won, *said]
        return [self.words("hare-story-count"), *said[::-1], replace(won, earcon=Earcon.FANFARE)]

    def _restocked(self, event: events.StockCorrected) -> Said:
        carrots, lettuces = self.carrots(event.carrots), self.lettuces(event.lettuces)
        name = self.name(event.seat)
        return [self.words("hare-corrected-stock", name=name, carrots=carrots, lettuces=lettuces)]
