"""The corrections about seats, which are asked for and told alike in every game."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from companion.dialogue.prompts import Dialogue, Option, choose
from companion.games import GameState, seats
from companion.text.words import Said, Words

T = TypeVar("T")


def choose_seat(
    words: Words, question: str, state: GameState, among: Iterable[int], then: Callable[[int], T]
) -> Dialogue[T]:
    options = [Option(words.quote(state.players[seat].name), then(seat)) for seat in among]
    return choose(question, options)


def hand_over(words: Words, state: GameState, among: Iterable[int]) -> Dialogue[seats.HandOver]:
    seat = yield from choose_seat(words, "table-whose-seat", state, among, int)
    style = None if state.players[seat].computer else (yield from choose_style(seats.STYLES))
    return seats.HandOver(seat, style)


def choose_style(styles: Iterable[str]) -> Dialogue[str]:
    return choose("table-which-style", {f"table-style-{style}": style for style in styles})


def seat_news(game: str, event: seats.Event, words: Words, name: str, pieces: int) -> Said:
    match event:
        case seats.TurnGiven():
            return [words(f"{game}-turn-given", name=name)]
        case seats.PlayerLeft():
            return [words(f"{game}-player-left", name=name, count=pieces)]
    return [words("table-handed-over" if event.style else "table-handed-back", name=name)]
