"""A lesson is a real game, never saved, whose first inputs follow a script."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from companion.dialogue.host import GamePrompt, Host
from companion.dialogue.narrator import Said
from companion.dialogue.prompts import BackError, Dialogue, Option, choose
from companion.editions import EDITIONS
from companion.games import GameError
from companion.input.lines import Line
from companion.storage.journal import Header, Seat, Source
from companion.table.history import History, Step
from companion.table.table import Table
from companion.text.words import Announcement, RefusalError

_COMMANDS = frozenset({"menu", "quit", "verbosity"})


@dataclass(frozen=True)
class Cue:
    """One input. Its messages are `lesson-GAME-ASK` and, said once before it, `lesson-GAME-WHY`."""

    action: Any
    """The action wanted, or a class when any of its kind will do."""
    ask: str
    why: str | None = None

    def accepts(self, action: Any) -> bool:
        return self.action in (action, type(action))


@dataclass(frozen=True)
class Script:
    game: str
    seats: int
    options: Mapping[str, Any]
    cues: Sequence[Cue]
    """After the last, the learner plays freely to the end of the game."""
    scene: Sequence[Any] = ()
    """Corrections that turn the opening into the position where the lesson starts."""
    seed: int = 0


class LessonTable(Table):
    """The place in the script is the number of steps played, so undo and redo follow it."""

    def __init__(self, host: Host, script: Script) -> None:
        edition = EDITIONS[script.game]
        names = host.words.text("lesson-names").split()[: script.seats]
        header = Header(
            game=script.game,
            players=tuple(Seat(name=name, verbosity="teaching") for name in names),
            options=dict(script.options),
            seed=script.seed,
            started=datetime.now().astimezone(),
        )
        history = History(edition.game, header)
        for action in script.scene:
            history.opening = history.preview(action).after
        super().__init__(edition, history, host.speaker, None)
        self._host = host
        self._script = script

    @property
    def cue(self) -> Cue | None:
        played, cues = len(self.history.steps), self._script.cues
        return cues[played] if played < len(cues) else None

    @property
    def finished(self) -> bool:
        return self.state.over and not self.riddling

    def line(self, name: str, **facts: Any) -> Announcement:
        players = zip(("first", "second", "third"), self.state.players, strict=False)
        facts |= {place: player.name for place, player in players}
        topic = f"lesson-{self._script.game}-{name}"
        return self.speaker.words(topic, keys=self._host.keys, **facts)

    def open(self, resumed: bool = False) -> None:
        how = self.speaker.words("lesson-how", keys=self._host.keys)
        self.speaker.say(how, self.line("welcome"), *self._why(), self.prompt())

    def prompt(self) -> Announcement:
        cue = self.cue
        if self.finished:
            return self.line("done")
        if cue is None or self.riddling:
            return super().prompt()
        facts = {} if isinstance(cue.action, type) else asdict(cue.action)
        seat = self.narrator().listener()
        return self.line(cue.ask, who=self.narrator().name(seat or 0), **facts)

    def play(self, action: Any, by: Source = "keys") -> None:
        if self.cue and not self.cue.accepts(action):
            self.controls.clear()
            try:
                self.history.preview(action)
            except GameError as error:  # the rules' own reason teaches more
                raise self.edition.refusal(error, self.speaker.words) from error
            raise RefusalError("lesson-not-yet")
        super().play(action, by)

    def _news(self, step: Step) -> Said:
        played = bool(self.history.steps) and step is self.history.steps[-1]
        return [*super()._news(step), *(self._why() if played else ())]

    def _why(self) -> Said:
        if cue := self.cue:
            return [self.line(cue.why)] if cue.why else []
        free = len(self.history.steps) == len(self._script.cues)
        return [self.line("free")] if free else []


def lesson(host: Host, script: Script) -> Dialogue[None]:
    again = True
    while again:
        table = LessonTable(host, script)
        with host.at(table):
            table.open()
            again = yield from _sit(host, table)


def _sit(host: Host, table: LessonTable) -> Dialogue[bool]:
    """Whether the learner wants to start again."""
    play = GamePrompt(table, _COMMANDS, lambda: table.finished or None)
    while isinstance(line := (yield play), Line):
        if line.command == "verbosity":
            host.say("lesson-always-teaching")
        elif (wish := (yield from _menu(host, table))) in ("again", "leave"):
            return wish == "again"
        host.tell(table.prompt())
    return False


def _menu(host: Host, table: LessonTable) -> Dialogue[str]:
    words = host.words
    wishes = ("on", "positions", "scores", "again", "leave")
    options = [Option(words(f"lesson-menu-{wish}"), wish) for wish in wishes]
    try:
        wish = yield from choose(words("lesson-menu"), options, "on")
    except BackError:
        return "on"
    if wish in ("positions", "scores"):
        host.tell(*table.narrator().questions()[wish]())
    return wish
