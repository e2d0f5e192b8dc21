"""Says what a move would cost and bring, before it is made."""

from dataclasses import dataclass, replace

from companion.editions.hare.phrases import Phrases
from companion.games import hare
from companion.games.hare import Awaiting, Square, bank, board, turns
from companion.games.hare.actions import Ordinary
from companion.games.hare.board import FINISH
from companion.text.words import Announcement, Said

_FAR = 20
"""Beyond this, the price of a single move to the finish helps nobody."""


@dataclass(frozen=True)
class Banker(Phrases):
    """Words the offers for the pawn in play: prices, payouts and what it takes to finish."""

    withholding: bool = False
    """Whether to leave the price out, for the child to work out."""

    def quote(self, action: Ordinary) -> Said:
        """Say what a legal action would cost and bring."""
        state, words = self.state, self.words
        if isinstance(action, hare.ChoosePawn):
            return self._pawn(action.pawn)
        if isinstance(action, hare.Go):
            return self.forward(bank.offer(state, action))
        if isinstance(action, hare.Back):
            offer = bank.offer(state, action)
            return [
                words("hare-offer-back", square=offer.square, earned=offer.change, left=offer.left)
            ]
        if isinstance(action, hare.Take | hare.Give):
            topic = "hare-offer-take" if isinstance(action, hare.Take) else "hare-offer-give"
            return [words(topic, left=bank.trade(state, action).left)]
        return [words("hare-offer-keep", carrots=self.carrots(state.runner.carrots))]

    def label(self, action: Ordinary) -> Announcement:
        """An action's quote as one announcement, for a menu entry."""
        return self.words.quote(" ".join(filter(None, (each.shown for each in self.quote(action)))))

    def forward(self, offer: bank.Offer) -> Said:
        steps = offer.square - self.state.square
        quoted = self.words(
            "hare-offer-unpriced" if self.withholding else "hare-offer-go",
            steps=steps,
            distance=self.distance(steps),
            place=self.place(offer.square),
            price=-offer.change,
            left=offer.left,
        )
        return [quoted, *self._prospect(offer), *self.warning(offer.surplus)]

    def warning(self, surplus: int) -> Said:
        """Warn that a move leaves too many carrots to finish, if it does."""
        return [self.words("hare-stranding", carrots=self.carrots(surplus))] if surplus else []

    def _prospect(self, offer: bank.Offer) -> Said:
        """Say what the square landed on would bring: a finish, a meal or a payout."""
        kind, rank = self.state.kind(offer.square), self.rank(offer.rank)
        if kind is Square.FINISH:
            return [self.words("hare-would-finish", rank=rank)]
        if kind is Square.LETTUCE:
            return [self.words("hare-would-eat", pays=offer.pays, rank=rank)]
        return [self.words("hare-would-pay", pays=offer.pays, rank=rank)] if kind.ranks else []

    def _pawn(self, number: int) -> Said:
        state = replace(self.state, pawn=number, awaiting=Awaiting.MOVE)
        said = [self.words("hare-offer-pawn", number=number, place=self.place(state.square))]
        if turns.eats(state):
            pays = bank.payout(Square.LETTUCE, state.rank(state.square))
            said.append(self.words("hare-pawn-eats", pays=pays))
        elif pays := turns.collect(state)[0].runner.carrots - state.runner.carrots:
            said.append(self.words("hare-pawn-collects", pays=pays))
        return said

    def next_free(self, kind: Square) -> Said:
        """Say where the next free square of a kind is ahead of the pawn in play, and its price."""
        state, name = self.state, kind.name.lower()
        ahead = range(state.square + 1, FINISH)
        free = (n for n in ahead if not (state.pawns_on(n) or state.ate_on(n)))
        square = next((n for n in free if state.kind(n) is kind), None)
        if square is None:
            return [self.words(f"hare-none-{name}")]
        steps = square - state.square
        price = board.price(steps)
        found = self.words(
            f"hare-next-{name}", square=square, distance=self.distance(steps), price=price
        )
        short = price - state.runner.carrots
        if held := bank.holding_back(state):
            return [self.words("hare-refused-held-back", count=held)]
        if short > 0 and kind is not Square.TORTOISE:
            return [found, self.words("hare-short", carrots=self.carrots(short))]
        return [found]

    def way_back(self) -> Said:
        """Quote the move back to a tortoise, or say why there is none."""
        state = self.state
        square = board.previous_of(state.options.rules, Square.TORTOISE, state.square)
        if square is None:
            return [self.words("hare-refused-no-tortoise")]
        if there := state.pawns_on(square):
            name = self.name(there[0][0])
            return [self.words("hare-refused-tortoise-taken", square=square, name=name)]
        return self.quote(hare.Back())

    def finishing(self) -> Said:
        """Say the distance and the price to the finish, and what stands in the way."""
        state, words, runner = self.state, self.words, self.state.runner
        steps = FINISH - state.square
        price, limit = board.price(steps), state.limit(state.seat)
        far = steps > max(_FAR, board.reach(runner.carrots))
        topic = "hare-far-finish" if far else "hare-to-finish"
        said = [words(topic, distance=self.distance(steps), price=price)]
        if runner.lettuces:
            said.append(words("hare-eat-first", lettuces=self.lettuces(runner.lettuces)))
        said.append(words("hare-no-limit") if limit is None else words("hare-limit", limit=limit))
        if far:
            return said
        if price > runner.carrots:
            said.append(words("hare-short", carrots=self.carrots(price - runner.carrots)))
        elif surplus := bank.surplus(state, state.square, runner.carrots):
            said.append(words("hare-over-limit", carrots=self.carrots(surplus)))
        elif not runner.lettuces:
            said.append(words("hare-can-finish"))
        return said
