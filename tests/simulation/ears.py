"""What the players know of the companion, which is only what they have heard."""

from collections import deque

from tests.simulation.judge import SETTLING, TRAY_PROMPTS, is_halt
from tests.simulation.room import Line, Plays, Room

_FACES = ("board-die", "mahe-die")
_ACTED_ON = (*_FACES, *TRAY_PROMPTS, "mahe-moved", "mahe-stopped", "mahe-mend-offer")
_QUESTIONS = ("board-halted-take-out", "board-halted-who", "board-halted-other")
_CALLS = ("mahe-to-roll", "mahe-over")
_PLAYING = (*_FACES, *_CALLS, "mahe-choice", "mahe-choice-again", "board-halt-over")
"""What shows that the game is not halted."""


class Ears:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._coming: list[Line] = []
        self._latest = 0.0
        self.plays: Plays = ()
        """The game that the voice last spoke of."""
        self.dice = 0
        """How many dice the move has in that game."""
        self.over = False
        self.called = False
        self.answered = False
        """The last die has been counted, or has been spoken of."""
        self.halted = False
        self.key_stops = False
        """The last halt ended by asking for the stop to be keyed."""
        self.asked: Line | None = None
        """What a halt last asked for."""
        self.remarks: deque[Line] = deque()
        """What they may want to act on."""
        room.on_line.append(self._coming.append)

    def listen(self) -> None:
        """Take in what has begun to be said."""
        now = self._room.now
        due = [line for line in self._coming if line.sound.start <= now or line.sound.cut_at]
        for line in due:
            self._coming.remove(line)
            if line.sound.began(now):
                self._hear(line)

    def _hear(self, line: Line) -> None:
        topic = line.topic
        if topic in _ACTED_ON or is_halt(topic) or topic.startswith("board-step"):
            self.remarks.append(line)
        if topic in _FACES or topic in SETTLING or is_halt(topic):
            self.answered = True
        if line.issued < self._latest:
            return  # old news, which a die or a halt has overtaken
        if topic in _QUESTIONS or is_halt(topic):
            self._learn(line)
            self.halted, self.key_stops = True, False
            self.asked = line if topic in _QUESTIONS else self.asked
        elif topic == "board-key-to-stop":
            self.key_stops = True
        elif topic in _PLAYING:
            self._learn(line)
            self.halted, self.asked = False, None
            self.called |= topic in _CALLS
        elif topic in ("mahe-moved", "mahe-stopped") or topic.startswith("mahe-undone"):
            self._learn(line)

    def _learn(self, line: Line) -> None:
        self._latest, self.plays = line.issued, line.plays
        self.dice, self.over = len(line.state.dice), line.state.over
