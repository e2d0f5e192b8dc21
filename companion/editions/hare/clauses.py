"""Tells a computer's move in one clause. Its carrots and the move in full can be asked for."""

from companion.editions.hare.news import News
from companion.games.hare import board, events
from companion.speech import Earcon
from companion.text.words import Said

_Travel = events.Moved | events.WentBack | events.Carried | events.Restarted


class Clauses(News):
    """Shortens the news of computer players' moves."""

    def clause(self, event: events.Event) -> Said | None:
        """The short form of a computer player's event, or None if it is to be told in full."""
        seat = getattr(event, "seat", None)
        if seat is None or not self.state.players[seat].computer:
            return None
        if self.words.verbosity == "teaching":
            return None
        name = self.name(seat)
        match event:
            case events.Moved() | events.WentBack() | events.Carried():
                way = "back" if event.square < event.origin else "go"
                who, topic = self.who(seat, event.pawn), f"hare-clause-{way}"
                return [
                    self.words(
                        topic, Earcon.LANDED, who=who, origin=event.origin, square=event.square
                    )
                ]
            case events.Traded():
                return [self.words("hare-clause-trade", name=name, change=event.change)]
            case events.Ate():
                return [self.words("hare-clause-ate", Earcon.EGGS, name=name)]
            case events.CardDrawn():  # what it does is told as that happens
                return [self.words("hare-clause-card", Earcon.CARD, card=event.card.value)]
            case events.Paid() | events.Refunded() | events.CardVoid():
                return []
        return None

    def piece_instruction(self, event: events.Event) -> Said:
        if not (isinstance(event, _Travel) and self.state.players[event.seat].computer):
            return []
        square = board.START if isinstance(event, events.Restarted) else event.square
        name, origin = self.name(event.seat), event.origin
        asked = self.words("hare-errand", name=name, origin=origin, square=square)
        return self.clause(event) or [*self.in_full(event), asked]

    def tell(self, event: events.Event) -> Said:
        clause = self.clause(event)
        return self.in_full(event) if clause is None else clause
