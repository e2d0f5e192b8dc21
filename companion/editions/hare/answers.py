"""Answers to the players' questions about a race."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from companion.editions.hare.banker import Banker
from companion.editions.hare.phrases import Phrases
from companion.games import hare
from companion.games.hare import Awaiting, Square, advice, bank, cards, events
from companion.games.hare.board import FINISH
from companion.games.hare.state import DECK
from companion.text.words import Announcement, Said
from sticker_codes import describe


class Answers(Phrases):
    """Answers the players' questions about one state of a race."""

    def turn(self) -> Said:
        state = self.state
        if state.over:
            return [self.words("hare-race-over")]
        said = [self.words("hare-turn", name=self.name(state.seat))]
        said += (self.whereabouts(state.seat, number) for number in self._movers())
        return [*said, self.stock(state.seat)]

    def scores(self) -> Said:
        places = self.state.places
        return [self.stock(seat) for seat in sorted(range(len(places)), key=places.__getitem__)]

    def positions(self) -> Said:
        state = self.state

        def order(pawn: tuple[int, int]) -> tuple[int, int]:
            return -state.runners[pawn[0]].squares[pawn[1] - 1], state.places[pawn[0]]

        return [self.whereabouts(*pawn) for pawn in sorted(self.every_pawn(), key=order)]

    def moves(self) -> Said:
        """List the legal moves."""
        state, words, banker = self.state, self.words, Banker(self.words, self.state)
        if state.over:
            return [words("hare-race-over")]
        legal = hare.legal_actions(state)
        said = []
        if distances := [action.distance for action in legal if isinstance(action, hare.Go)]:
            listed = words.join(distances, "or")
            said.append(words("hare-can-go", distances=listed, longest=distances[-1]))
        elif state.awaiting is Awaiting.MOVE:
            said.append(words("hare-cannot-go"))
        others = (action for action in legal if not isinstance(action, hare.Go))
        return said + [line for action in others for line in banker.quote(action)]

    def next_free(self, *kinds: Square) -> Said:
        """Say where the next free square of each kind is, and what it costs to go there."""

        def ask(banker: Banker) -> Said:
            said = [line for kind in kinds for line in banker.next_free(kind)]
            return said + banker.way_back() if Square.TORTOISE in kinds else said

        return self._for_each_mover(ask)

    def finishing(self) -> Said:
        """Say what the player still needs in order to finish."""
        return self._for_each_mover(Banker.finishing)

    def cards(self) -> Said:
        """List the cards not yet drawn. The pile's order is never told, even once it is known."""
        unseen = cards.unseen(self.state)
        said = [self.words("hare-cards-unseen", count=len(unseen), deck=len(DECK))]
        for card, count in Counter(unseen or DECK).items():
            said.append(self.words(f"hare-cards-{card}", count=count))
        return said

    def hint(self) -> Said:
        if self.state.over:
            return [self.words("hare-race-over")]
        action = advice.best_action(self.state)
        said = [self.words("hare-hint"), *Banker(self.words, self.state).quote(action)]
        if isinstance(action, hare.Go) and not bank.offer(self.state, action).surplus:
            said += self.lesson(self.state.square + action.distance)
        return said

    def lesson(self, square: int) -> Said:
        """Explain what a square does."""
        kind = self.state.kind(square)
        name = "number" if kind.isdigit() else kind.name.lower()
        rank = self.rank(kind.ranks[0]) if kind.ranks else ""
        return [self.words(f"hare-about-{name}", rank=rank)]

    def square(self, square: int, /) -> Announcement:
        there = [self.who(*pawn) for pawn in self.state.pawns_on(square)]
        place = self.place(square)
        return self.words(
            "hare-square",
            place=place[:1].upper() + place[1:],
            count=len(there),
            who=self.words.join(there),
            shapes=self._shapes(square),
        )

    def _shapes(self, square: int) -> str | None:
        """The shapes of a square's sticker in words, or None if there is none to feel."""
        marked = self.words.board and 0 < square < FINISH
        return describe(square, self.words.language) if marked else None

    def where(self, seat: int, last_move: events.Event | None) -> Said:
        words, said = self.words, []
        for number, square in enumerate(self.state.runners[seat].squares, 1):
            said.append(self.whereabouts(seat, number))
            if shapes := self._shapes(square):
                said.append(words("hare-square-mark", shapes=shapes))
            moved = isinstance(last_move, events.Moved | events.WentBack) and last_move
            if words.board and moved and (moved.seat, moved.pawn) == (seat, number):
                said.append(words("hare-came-from", origin=moved.origin))  # it may still be there
        if not said:
            return [words("hare-has-left", name=self.name(seat))]
        return said + [words("hare-feel", **self._mark(seat))] * words.board

    def _mark(self, seat: int) -> dict[str, Any]:
        """The message facts that describe the sticker on a player's pawns."""
        shapes, pawns = describe(seat + 1, self.words.language), self.state.runners[seat].squares
        return {"number": seat + 1, "shapes": shapes, "count": len(pawns)}

    def rebuilding(self) -> Said:
        pawns = sorted((self.state.runners[s].squares[n - 1], s) for s, n in self.every_pawn())
        steps = (
            self.words(
                "hare-rebuild-pawn", name=self.name(seat), place=self.place(at), **self._mark(seat)
            )
            for at, seat in pawns
        )
        return [self.words("hare-rebuild-clear"), *steps]

    def player(self, seat: int) -> Said:
        state, runner = self.state, self.state.runners[seat]
        if not runner.pawns:
            return [self.words("hare-has-left", name=self.name(seat))]
        said = [self.stock(seat)]
        for number, square in enumerate(runner.squares, 1):
            said.append(self.whereabouts(seat, number))
            if square != FINISH:
                rank, distance = self.rank(state.rank(square)), self.distance(FINISH - square)
                said.append(self.words("hare-standing", rank=rank, distance=distance))
        said += [self.words("hare-feel", **self._mark(seat))] * self.words.board
        if runner.misses:
            said.append(self.words("hare-will-miss", name=self.name(seat)))
        return said

    def _movers(self) -> tuple[int, ...]:
        """The pawn in play, or all those racing while one has yet to be chosen."""
        state = self.state
        return state.runner.racing if state.awaiting is Awaiting.PAWN else (state.pawn,)

    def _for_each_mover(self, ask: Callable[[Banker], Said]) -> Said:
        if self.state.over:
            return [self.words("hare-race-over")]
        said, movers = [], self._movers()
        for number in movers:
            if movers[1:]:
                said.append(self.words("hare-pawn-chosen", number=number))
            said += ask(Banker(self.words, replace(self.state, pawn=number)))
        return said
