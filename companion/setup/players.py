"""Asking who plays."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from companion.dialogue.draft import Draft
from companion.dialogue.listener import Listener
from companion.dialogue.names import spare_name
from companion.dialogue.prompts import BackError, Dialogue, Option, TextPrompt, ask_number
from companion.editions.edition import AnyEdition
from companion.editions.seats import choose_style
from companion.setup.seats import next_seat
from companion.storage.journal import Seat


def ask_players(
    listener: Listener, edition: AnyEdition, draft: Draft | None = None, back: bool = False
) -> Dialogue[tuple[Seat, ...]]:
    """Going back from a name returns to the one before, which is offered as it was typed.

    It goes on from the `draft`, and keeps it up to date. With `back`, it asks its last name again.
    """
    words, game, draft = listener.words, edition.game, draft or Draft()
    counts = range(1 if game.styles else game.seats[0], game.seats.stop)
    question = words("setup-how-many", least=counts[0], most=counts[-1])
    seats = draft.seats
    typed = _taken_back(seats) if back else ""
    while True:
        count = draft.count = draft.count or (yield from ask_number(question, counts))
        if len(seats) == count:
            with suppress(BackError):
                return (yield from with_opponents(listener, edition, seats))
            typed = _taken_back(seats)
        spare, typed = typed or spare_name((seat.name for seat in seats), words), ""
        # Said once, where someone who is alone first needs it.
        topic = "setup-name-or-computer" if len(seats) == 1 and game.styles else "setup-name"
        name = words(topic, seat=len(seats) + 1, count=count, spare=spare)
        read = partial(_seat, listener, edition, seats, spare)
        offers = [Option(words.quote(spare), spare), Option("setup-a-computer", "+")]
        if not game.styles:
            offers.pop()
        try:
            seat = yield TextPrompt(name, read, offers=offers)
        except BackError:
            draft.count, typed = count if seats else 0, _taken_back(seats)
            continue
        with suppress(BackError):
            seats.append(seat or (yield from ask_computer(listener, edition, seats)))
            listener.say("setup-seated", name=seats[-1].name)
            if len(seats) == 1:
                listener.say("setup-how-to-correct")


def _taken_back(seats: list[Seat]) -> str:
    seat = seats.pop() if seats else None
    return seat.name if seat and not seat.computer else ""


def _seat(
    listener: Listener, edition: AnyEdition, seated: list[Seat], spare: str, text: str
) -> Seat | None:
    if text == "+" and edition.game.styles:
        return None
    return next_seat(text or spare, seated, edition.game, listener.words)


def ask_computer(listener: Listener, edition: AnyEdition, seated: Sequence[Seat]) -> Dialogue[Seat]:
    style = yield from choose_style(edition.game.styles)
    return next_seat(f"@{style}", seated, edition.game, listener.words)


def with_opponents(
    listener: Listener, edition: AnyEdition, seated: Sequence[Seat]
) -> Dialogue[tuple[Seat, ...]]:
    """Someone alone plays against the computer."""
    seats = list(seated)
    while len(seats) < edition.game.seats[0]:
        seats.append((yield from ask_computer(listener, edition, seats)))
    return tuple(seats)
