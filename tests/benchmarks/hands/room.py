"""The real table and sensing on simulated time, with what is said and heard around them."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import cast

from companion.dialogue.listener import Listener
from companion.editions import EDITIONS
from companion.storage.journal import Header, Seat
from companion.storage.settings import Settings, SettingsFile
from companion.table.history import History
from companion.table.table import Table
from companion.text.words import Announcement
from devices.kit import Kit
from devices.link import Link
from devices.protocol import FRAME_RATE
from devices.simulated.kit import SimulatedKit
from devices.simulated.volunteer import calibrate
from tests.benchmarks.hands.pieces import Pieces, Wire
from tests.benchmarks.hands.voice import SimulatedVoice, Sound

NAMES = ("Ana", "Ben", "Chloé", "David", "Emma", "Farid", "Gaëlle")
OPTIONS = {"rules": "kit", "dice": "board", "cards": "virtual", "deck": 20}
FULL_RATE_FOR = 1.0
IDLE_STRIDE = 9  # frames
STEPS = ("board-step-misplaced", "board-step-missing", "board-step-stray")
QUESTIONS = ("board-ask-roll", "board-ask-changed")
_DIRECTIONS = ("board-go", "board-to-stop", "board-with-riders")

Script = Iterator[float]
"""Something that people do, yielding the seconds that each part takes."""


@dataclass(eq=False)
class Line:
    said: Announcement
    issued: float
    sound: Sound
    last_sound: Sound
    """A correction is understood only once its directions have been heard too."""


class Room:
    def __init__(self, seed: int, players: int, age: float, traced: bool) -> None:
        """`age` is the seconds of drift between the calibration and the game."""
        self.now = self.touched_at = 0.0
        self.lines: list[Line] = []
        self.timeline: list[tuple[float, str | Line]] | None = [] if traced else None
        self.on_line: Callable[[Line], None] | None = None
        self._kit = SimulatedKit(seed)
        calibration = calibrate(self._kit)
        self._kit.advance(age)
        self._wire = Wire(self._kit)
        self._frame = 0
        self._scripts: dict[Script, float] = {}
        self.pieces = Pieces(self._kit, tuple(range(1, players + 1)), self._touched)
        self.voice = SimulatedVoice(self.clock)
        edition = EDITIONS["mahe"]
        header = Header(
            game="mahe",
            players=tuple(Seat(name=name) for name in NAMES[:players]),
            options=OPTIONS,
            seed=seed,
            started=datetime(2000, 1, 1),
        )
        settings = Settings(language="fr", voice="off")
        self.listener = Listener(settings, SettingsFile(), lambda *_: self.voice)
        self.table = Table(History(edition.game, header), clock=self.clock)
        kit = Kit(cast(Link, self._wire), calibration)
        self.table.track(kit, edition.tracker(self.table.history, calibration, True))
        self.game = edition.join(self.table, self.listener)

    def clock(self) -> float:
        return self.now

    @property
    def still_for(self) -> float:
        """How long hands and voice have both been still."""
        return self.now - max(self.touched_at, self.voice.silent_from)

    def note(self, text: str) -> None:
        if self.timeline is not None:
            self.timeline.append((self.now, text))

    def start(self, script: Script) -> None:
        self._scripts[script] = self.now

    def run(self, each_tick: Callable[[], None]) -> None:
        """Until every script has ended."""
        self.game.open()
        self.collect()
        while self._scripts:
            script = min(self._scripts, key=self._scripts.__getitem__)
            if (frame := self._next_frame()) / FRAME_RATE <= self._scripts[script]:
                self._kit.advance((frame - self._frame) / FRAME_RATE)
                self._frame, self.now, self._wire.due = frame, frame / FRAME_RATE, True
                self.game.tick()
                self.collect()
                each_tick()
                continue
            self.now = self._scripts[script]
            if (seconds := next(script, None)) is None:
                del self._scripts[script]
            else:
                self._scripts[script] = self.now + seconds

    def collect(self) -> None:
        announcements = self.listener.take()
        if not announcements:
            return
        step = None
        for said, sound in zip(announcements, self.voice.take(), strict=True):
            line = Line(said, self.now, sound, sound)
            if step and said.topic.startswith(_DIRECTIONS):
                step.last_sound = sound
            else:
                step = line if said.topic in STEPS else None
            self.lines.append(line)
            if self.timeline is not None:
                self.timeline.append((self.now, line))
            if self.on_line:
                self.on_line(line)

    def _next_frame(self) -> int:
        if self.pieces.hovering or self.now < self.touched_at + FULL_RATE_FOR:
            return max(self._frame + 1, math.ceil(self.now * FRAME_RATE))
        return max(self._frame + IDLE_STRIDE, math.ceil(self.now * FRAME_RATE))

    def _touched(self, gesture: str) -> None:
        self.touched_at = self.now
        self.note(f"hand   {gesture}")
