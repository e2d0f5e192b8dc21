"""From the names that people give to the seats of a game."""

from collections.abc import Sequence
from typing import Any

from companion.dialogue.names import tidy_name
from companion.games import Game
from companion.storage.journal import Seat
from companion.storage.names import same_name
from companion.text.words import RefusalError, Words


def next_seat(text: str, seated: Sequence[Seat], game: Game[Any], words: Words) -> Seat:
    """The seat for a typed name: a person, or a computer player for `@style`."""
    name = tidy_name(text)
    taken = [seat.name for seat in seated]
    if not name.startswith("@"):
        if same_name(name, taken):
            raise RefusalError("table-refused-same-name", name=name)
        return Seat(name=name)
    style = name[1:].lower()
    if style not in game.styles:
        styles = words.join((f"@{style}" for style in game.styles), "or")
        reason = "setup-no-such-computer" if styles else "setup-no-computers"
        raise RefusalError(reason, name=name, styles=styles)
    base = words.text(f"table-computer-{style}")
    names = (base if n == 1 else f"{base} {n}" for n in range(1, len(taken) + 2))
    return Seat(name=next(name for name in names if not same_name(name, taken)), computer=style)


def check_count(count: int, game: Game[Any]) -> None:
    if count not in game.seats:
        least, most = game.seats[0], game.seats[-1]
        raise RefusalError("table-refused-players", number=count, least=least, most=most)


def seats_of(names: Sequence[str], game: Game[Any], words: Words) -> tuple[Seat, ...]:
    check_count(len(names), game)
    seats: dict[int, Seat] = {}
    # People first, so that a computer player never takes a person's name.
    for index in sorted(range(len(names)), key=lambda n: names[n].strip().startswith("@")):
        seats[index] = next_seat(names[index], list(seats.values()), game, words)
    return tuple(seats[index] for index in range(len(names)))
