"""A first game of Mahé, with one card: one die, the multiplier, a bust, a stack, the beach."""

from companion.editions.edition import Cue, Lesson
from companion.games.mahe import Action, Die, ReadCard, Stop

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
