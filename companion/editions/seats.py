"""The questions about seats that are the same in every game."""

from collections.abc import Iterable

from companion.dialogue.prompts import Dialogue, Option, choose
from companion.games import GameState
from companion.games.seats import STYLES, HandOver
from companion.text.words import Words


def choose_seat(
    words: Words, question: str, state: GameState, seats: Iterable[int]
) -> Dialogue[int]:
    options = [Option(words.quote(state.players[seat].name), seat) for seat in seats]
    return choose(words(question), options)


def hand_over(words: Words, state: GameState, seats: Iterable[int]) -> Dialogue[HandOver]:
    seat = yield from choose_seat(words, "table-whose-seat", state, seats)
    if state.players[seat].computer:
        return HandOver(seat, None)
    return HandOver(seat, (yield from choose_style(words, STYLES)))


def choose_style(words: Words, styles: Iterable[str]) -> Dialogue[str]:
    options = [Option(words(f"table-style-{style}"), style) for style in styles]
    return choose(words("table-which-style"), options)
