"""Asking who plays."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from companion.dialogue.draft import Draft
from companion.dialogue.listener import Listener
from companion.dialogue.names import spare_name
from companion.dialogue.prompts import BackError, Dialogue, Option, TextPrompt, ask_number, choose
from companion.editions.edition import AnyEdition
from companion.editions.seats import choose_style
from companion.input.lines import whole_number
from companion.setup.plan import Plan, length_estimate
from companion.setup.seats import next_seat
from companion.storage.journal import Seat
from companion.storage.names import same_name
from companion.text.words import Announcement, Words


def ask_players(
    listener: Listener,
    edition: AnyEdition,
    draft: Draft | None = None,
    back: bool = False,
    known: Sequence[str] = (),
) -> Dialogue[tuple[Seat, ...]]:
    """Ask how many play, and then each name.

    Going back from a name returns to the one before, which is offered as it was typed. It goes on
    from the `draft`, and keeps it up to date. With `back`, it asks its last name again. The `known`
    names are offered, each under a number that stays the same.
    """
    words, game, draft = listener.words, edition.game, draft or Draft()
    counts = range(1 if game.styles else game.seats[0], game.seats.stop)
    question = words("setup-how-many", least=counts[0], most=counts[-1])
    seats = draft.seats
    typed = _remove_last_seat(seats) if back else ""
    while True:
        count = draft.count = draft.count or (yield from ask_number(question, counts))
        if len(seats) == count:
            with suppress(BackError):
                return (yield from with_opponents(listener, edition, seats))
            typed = _remove_last_seat(seats)
        taken = [seat.name for seat in seats]
        free = [name for name in known if not same_name(name, taken)]
        spare, typed = typed or next(iter(free), "") or spare_name(taken, words), ""
        if known[1:] and not (seats or words.touch):
            numbered = (f"{n}, {name}" for n, name in enumerate(known, 1))
            listener.say("setup-known-names", names=". ".join(numbered))
        # Said once, where someone who is alone first needs it.
        topic = "setup-name-or-computer" if len(seats) == 1 and game.styles else "setup-name"
        name = words(topic, seat=len(seats) + 1, count=count, spare=spare)
        read = partial(_seat, listener, edition, seats, spare, known)
        offers = [Option(words.quote(each), each) for each in dict.fromkeys([spare, *free])]
        offers += [Option("setup-a-computer", "+")] * bool(game.styles)
        try:
            seat = yield TextPrompt(name, read, offers=offers)
        except BackError:
            draft.count, typed = count if seats else 0, _remove_last_seat(seats)
            continue
        with suppress(BackError):
            seats.append(seat or (yield from ask_computer(listener, edition, seats)))
            listener.say("setup-seated", name=seats[-1].name)
            if len(seats) == 1:
                listener.say("setup-how-to-correct")


def _remove_last_seat(seats: list[Seat]) -> str:
    """Remove the last seat, and return its name if it was a person's."""
    seat = seats.pop() if seats else None
    return seat.name if seat and not seat.computer else ""


def _seat(
    listener: Listener,
    edition: AnyEdition,
    seated: list[Seat],
    spare: str,
    known: Sequence[str],
    text: str,
) -> Seat | None:
    """The seat for a typed name or a known name's number. None asks for a computer player."""
    if text == "+" and edition.game.styles:
        return None
    if (number := whole_number(text)) and text.isdecimal() and number <= len(known):
        text = known[number - 1]
    return next_seat(same_name(text, known) or text or spare, seated, edition.game, listener.words)


def ask_computer(listener: Listener, edition: AnyEdition, seated: Sequence[Seat]) -> Dialogue[Seat]:
    style = yield from choose_style(edition.game.styles)
    return next_seat(f"@{style}", seated, edition.game, listener.words)


def with_opponents(
    listener: Listener, edition: AnyEdition, seated: Sequence[Seat]
) -> Dialogue[tuple[Seat, ...]]:
    """Add computer players if there are too few people, asking which."""
    seats, count = list(seated), edition.game.seats[0]
    if len(seats) < count and edition.tables_alone:
        tables = [Option(_table_label(listener.words, edition, n), n) for n in edition.tables_alone]
        count = yield from choose("setup-alone", tables, edition.tables_alone[0])
    while len(seats) < count:
        seats.append((yield from ask_computer(listener, edition, seats)))
        if len(seats) < count:
            listener.say("setup-one-more", name=seats[-1].name)
    return tuple(seats)


def _table_label(words: Words, edition: AnyEdition, count: int) -> Announcement:
    computers = (Seat(name=str(n), computer=edition.game.styles[0]) for n in range(1, count))
    length = length_estimate(Plan(edition, (Seat(name="0"), *computers)), words)
    return words(f"{edition.game.name}-alone-{count}", length=length)
