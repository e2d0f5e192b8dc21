"""Mahé's scripted lesson, with one card, and a newcomer's own first game."""

from companion.editions.edition import Cue, FirstGame, Lesson
from companion.games.mahe import Action, Die, ReadCard, State, Stop

LESSON = Lesson[Action](
    seats=2,
    options={"deck": 1},
    cues=(
        Cue(Die(4), "first-die"),
        Cue(Stop(), "stop", why="one-die"),
        Cue(Die(2), "die", why="two-dice"),
        Cue(Die(3), "next-die"),
        Cue(Stop(), "stop"),
        Cue(Die(5), "die", why="risk"),
        Cue(Die(4), "next-die", why="tempted"),
        Cue(Die(2), "die", why="careful"),
        Cue(Stop(), "stop"),
        Cue(Die(1), "die", why="three-dice"),
        Cue(Die(2), "next-die"),
        Cue(Die(1), "next-die"),
        Cue(Die(3), "die", why="beach"),
        Cue(Die(2), "next-die"),
        Cue(Stop(), "stop", why="far-enough"),
        Cue(ReadCard, "card"),
    ),
)

_TIPS: dict[tuple[str | None, int], str] = {
    ("die", 0): "roll",
    ("choice", 0): "choice",
    ("die", 1): "undo",
    ("die", 2): "forgotten",
    ("die", 3): "ask",
}
_EXPLAINED = "sum bust bust-stays fall why-stacked card-won read-card last-race rolling-ends"

FIRST_GAME = FirstGame[State](
    feel=("die", "turtle", "raft"),
    opponents=("gentle",),
    options={"deck": 3},
    explained=[f"mahe-{name}" for name in _EXPLAINED.split()],
    tip=lambda state, times: _TIPS.get((state.awaiting, times)),
)
