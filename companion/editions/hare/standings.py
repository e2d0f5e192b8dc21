"""Hare and Tortoise's scores, as both the terminal and the page show them."""

from companion.editions.standings import PLAYING, WINNER, Score, Standings
from companion.games.hare import Awaiting, State
from companion.text.words import Words


def standings(state: State, words: Words) -> Standings:
    players = []
    for seat, runner in enumerate(state.runners):
        playing = seat == state.seat and not state.over
        mark = WINNER if state.finishers[:1] == (seat,) else PLAYING if playing else " "
        held = (str(runner.carrots), str(runner.lettuces), ", ".join(map(str, runner.squares)))
        values = held if runner.pawns else ("-", "-", "-")
        note = words.text("hare-screen-lettuces-left", count=values[1])
        players.append(Score(mark, letter(seat), state.players[seat].name, values, note))
    names = ("carrots", "lettuces", "square")
    return Standings([words.text(f"hare-screen-{name}") for name in names], players)


def letter(seat: int) -> str:
    """The letter that stands for a player's pawns, since digits already name squares and ranks."""
    return chr(ord("a") + seat)


def is_playing(state: State, seat: int, pawn: int) -> bool:
    """Whether this pawn is in play, or its player is choosing between pawns."""
    return seat == state.to_act and (state.awaiting is Awaiting.PAWN or pawn == state.pawn)
