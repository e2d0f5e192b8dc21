"""The scripted end of a race, on squares that both boards share, and a newcomer's own race."""

from companion.editions.edition import Cue, FirstGame, Lesson
from companion.games.hare import (
    Action,
    Back,
    Give,
    Go,
    PlacePawn,
    SetCarrots,
    SetLettuces,
    State,
    Take,
)

_RUNNERS = ((53, 45, 0), (49, 15, 1), (46, 20, 1))
"""Each player's square, carrots and lettuces as the lesson starts."""

LESSON = Lesson[Action](
    seats=len(_RUNNERS),
    options={"booklet": True},
    scene=[
        action
        for seat, (square, carrots, lettuces) in enumerate(_RUNNERS)
        for action in (
            SetCarrots(seat, carrots),
            SetLettuces(seat, lettuces),
            PlacePawn(seat, 1, square),
        )
    ],
    seed=1,  # its first hare card is a refund
    cues=(
        Cue(Go(2), "first-go", why="price"),
        Cue(Go(4), "go", why="rank"),
        Cue(Go(5), "go", why="hare"),
        Cue(Take(), "take", why="carrot"),
        Cue(Go(4), "go", why="lettuce"),
        Cue(Back(), "back", why="tortoise"),
        Cue(Go(4), "go", why="nearer"),
        Cue(Go(2), "go", why="eaten"),
        Cue(Give(), "give", why="too-many"),
        Cue(Go(7), "go", why="finish"),
    ),
)

_TIPS = dict(enumerate(("go", "undo", "lettuce", "back", "finish")))
_EXPLAINED = "paid pays-later eats-later carrot-later why-back payout ate carried restarted"

FIRST_GAME = FirstGame[State](
    feel=("pawn", "start"),
    opponents=("gentle", "bold"),
    options={},
    explained=[f"hare-{name}" for name in _EXPLAINED.split()],
    tip=lambda state, times: _TIPS.get(times) if state.awaiting == "move" else None,
    asks=("rules",),
)
