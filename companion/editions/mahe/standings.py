"""Mahé's scores and dice, as both the terminal and the page show them."""

from companion.editions.standings import PLAYING, WINNER, Score, Standings
from companion.games.mahe import Awaiting, State, board
from companion.text.words import Words


def standings(state: State, words: Words) -> Standings:
    players = []
    for seat, player in enumerate(state.players):
        playing = seat == (state.drawing if state.to_act is None else state.to_act)
        mark = WINNER if seat in state.winners else PLAYING if playing else " "
        turtles = state.turtles_of(seat)
        eggs = f"{state.eggs(seat)}{'+?' if state.unread_of(seat) else ''}"
        squares = ", ".join(place(state.square_of(turtle), words) for turtle in turtles)
        piece = ",".join(map(str, turtles)) or "-"
        players.append(Score(mark, piece, player.name, (eggs, squares or "-")))
    return Standings([words.text(f"mahe-screen-{n}") for n in ("eggs", "square")], players)


def place(square: int, words: Words) -> str:
    return words.text("mahe-screen-raft") if square == board.RAFT else str(square)


def faces(state: State) -> list[int | None]:
    """The dice of this move, followed by None if another may be rolled."""
    return [*state.dice, *[None] * (state.awaiting in (Awaiting.DIE, Awaiting.CHOICE))]


def card_lines(state: State, words: Words) -> list[str]:
    """The screen's lines about the pile: the cards left, and any face-up card."""
    lines = [words.text("mahe-cards-left", count=state.cards_left)]
    if not state.cards_left:
        lines = [words.text("mahe-screen-last-race" if state.seven is None else "mahe-race-over")]
    if state.options.rules == "publisher":
        lines.append(words.text("mahe-face-up", eggs=state.face_up) if state.face_up else "")
    return lines
