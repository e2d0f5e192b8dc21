"""A game in progress: commands in, journal entries and announcements out."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, Protocol

from companion.dialogue.listener import Speaker
from companion.dialogue.narrator import Controls, Edition, Narrator, Said
from companion.dialogue.questions import Questions
from companion.dialogue.quiz import PendingQuiz
from companion.games import GameError
from companion.input.lines import Line, read_line
from companion.storage.journal import Entry, Source
from companion.storage.journal_writer import JournalWriter
from companion.table.history import History, Step
from companion.text.errors import file_refusal
from companion.text.words import Announcement, RefusalError, excerpt

BoardStatus = Literal["none", "agrees", "differs", "lost"]


class Tracker(Protocol):
    """Whoever follows the real board for this table."""

    @property
    def status(self) -> BoardStatus: ...

    @property
    def ready(self) -> bool:
        """False until the board has been seen, or has failed to answer."""

    @property
    def question(self) -> tuple[Announcement, Any] | None:
        """A doubt put to the players, and the action that their yes means."""

    @property
    def commands(self) -> Mapping[str, Callable[[], None]]: ...

    def tick(self) -> None: ...

    def stirred(self) -> None:
        """Someone is at the keys."""

    def stepped(self, step: Step) -> None: ...

    def rewound(self) -> None: ...

    def close(self) -> None: ...


class Table:
    def __init__(
        self, edition: Edition, history: History, speaker: Speaker, journal: JournalWriter | None
    ) -> None:
        self.edition = edition
        self.history = history
        self.speaker = speaker
        self.journal = journal
        self._controls = edition.controls()
        self.questions = Questions(history, self.narrator)
        self.tracker: Tracker | None = None
        self.riddling: PendingQuiz | None = None
        self._unsaved = False
        self._prepared_for: Any = None

    @property
    def state(self) -> Any:
        return self.history.state

    @property
    def board(self) -> BoardStatus:
        return self.tracker.status if self.tracker else "none"

    @property
    def controls(self) -> Controls[Any]:
        self._controls.withholding = self.speaker.settings.work_it_out
        return self._controls

    @property
    def entry(self) -> str:
        """What has been keyed and not yet confirmed."""
        return (self.riddling or self.controls).entry

    def summary(self) -> dict[str, Any]:
        return self.history.game.summary(self.state)

    def narrator(self, state: Any = None, before: Any = None) -> Narrator[Any]:
        """For a state, at the verbosity of the player who was to act `before` it."""
        state = self.state if state is None else state
        words = self.speaker.words
        seat = self.edition.narrator(words, state if before is None else before).listener()
        level = None if seat is None else self.history.header.players[seat].verbosity
        return self.edition.narrator(words.at(level), state)

    def prompt(self) -> Announcement:
        if self.riddling:
            return self.riddling.riddle.question
        if self.tracker and (question := self.tracker.question):
            return question[0]
        return self.narrator().prompt()

    def open(self, resumed: bool = False) -> None:
        """Greet the players and play what needs nobody."""
        narrator, words = self.narrator(), self.speaker.words
        if resumed:
            self.speaker.say(words("table-resumed"), *narrator.reminder())
        else:
            self.speaker.say(*narrator.opening())
        self._report_journal()
        action = self.history.game.automatic(self.state, self.history.header.seed)
        if action is None:
            self.speaker.say(self.prompt())
        else:
            self.play(action, "companion")

    def obey(self, text: str) -> None:
        """Do what a typed line says, or raise RefusalError and change nothing."""
        line = read_line(text)
        if self.tracker:
            self.tracker.stirred()
        commands = {
            "undo": self.undo,
            "redo": self.redo,
            "ok": self.confirm,
            "check": self._no_sensors,
            "trust": self._no_sensors,
            **(self.tracker.commands if self.tracker else {}),
        }
        if self.riddling and (line.number is not None or line.is_only("ok")):
            self._guess(self.riddling, line.number)
        elif line.command in commands and not line.rest:
            commands[line.command]()
        elif (answer := self.questions.answer(line)) is not None:
            self.speaker.say(*answer)
        elif self.riddling:
            raise RefusalError("table-riddle-first")
        else:
            self.play(self._action(line))

    def press(self, key: str) -> bool:
        """A digit, an arrow, `ok` or `erase`. False if it means nothing at this moment."""
        if self.tracker:
            self.tracker.stirred()
        words = self.speaker.words
        if key == "erase" and self.entry:
            self.controls.clear()
            if self.riddling:
                self.riddling.entry = ""
            self.speaker.say(words("ask-erased").in_passing(), self.prompt())
        elif key == "erase":
            self.undo()
        elif self.riddling and key.isdigit():
            self.speaker.say(*self.riddling.key(key, words))
        elif self.riddling and key == "ok":
            self.obey(self.entry or key)
        elif key == "ok" and self.tracker and self.tracker.question:
            self.confirm()
        elif isinstance(meant := self.controls.press(key, self.state, words), str):
            self.obey(meant)
        elif meant is not None:
            self.speaker.say(*meant)
        elif key in Questions.STRIDES:
            self.speaker.say(self.questions.walk(key))
        else:
            return key == "ok"
        return True

    def play(self, action: Any, by: Source = "keys") -> None:
        try:
            step = self.history.preview(action, by)
        except GameError as error:
            raise self.edition.refusal(error, self.speaker.words) from error
        self.history.take(step)
        self._record(self.history.entry(step))
        self._announce(step)

    def undo(self) -> None:
        if not self.history.can_undo:
            raise RefusalError("table-nothing-to-undo")
        step = self.take_back("keys")
        if self.tracker:
            self.tracker.rewound()
        self.speaker.say(*self.narrator().undone(step.action, step.after), self.prompt())

    def take_back(self, by: Source) -> Step:
        """Undo without a word, for a caller that has its own."""
        step = self.history.undo()
        self._record(Entry(entry="undo", by=by))
        return step

    def redo(self) -> None:
        if not self.history.undone:
            raise RefusalError("table-nothing-to-redo")
        step = self.history.redo()
        self._record(Entry(entry="redo"))
        self.speaker.say(self.speaker.words("table-redone"))
        self._announce(step)

    def confirm(self) -> None:
        if self.tracker and (question := self.tracker.question):
            self.play(question[1])
        else:
            self.speaker.say(self.speaker.words("table-nothing-to-confirm"), self.prompt())

    def tick(self) -> None:
        if self.tracker:
            self.tracker.tick()
        if self._prepared_for is not self.state and self.speaker.settings.voice != "off":
            self._prepared_for = self.state
            self._prepare()

    def close(self) -> None:
        if self.tracker:
            self.tracker.close()
        if self.journal:
            self.journal.close()

    def _action(self, line: Line) -> Any:
        try:
            action = self.controls.read(line, self.state, self.history.header.seed)
        except GameError as error:
            raise self.edition.refusal(error, self.speaker.words) from error
        if action is None:
            raise RefusalError("table-unknown-line", text=excerpt(line.text))
        return action

    def _no_sensors(self) -> None:
        self.speaker.say(
            self.speaker.words("board-none"), *self.narrator().questions()["positions"]()
        )

    def _announce(self, step: Step) -> None:
        if self.tracker:
            self.tracker.stepped(step)
        first, news = step.applied[0], self._news(step)
        if self.speaker.settings.work_it_out and step.by != "companion":
            riddle = self.narrator(first.after, step.before).riddle(first.events)
            if riddle:
                self.riddling, news = PendingQuiz(riddle, news, step.before), []
        self.speaker.say(*news, self.prompt())

    def _guess(self, riddling: PendingQuiz, number: int | None) -> None:
        said, over = riddling.guess(number, self.speaker.words)
        self.riddling = None if over else riddling
        self.speaker.say(*said, self.prompt())

    def _news(self, step: Step) -> Said:
        said, before = [], step.before
        for applied in step.applied:
            narrator = self.narrator(applied.after, before)
            said += [each for event in applied.events for each in narrator.tell(event)]
            before = applied.after
        return said

    def _prepare(self) -> None:
        steps = [self.history.preview(action) for action in self.narrator().likely_actions()]
        replies = [[*self._news(step), self.narrator(step.after).prompt()] for step in steps]
        # Every first sentence before any second: only the first is waited for.
        ranked = sorted(
            (pair for reply in replies for pair in enumerate(reply)), key=lambda p: p[0]
        )
        self.speaker.prepare(announcement for _, announcement in ranked)

    def _record(self, entry: Entry) -> None:
        self.controls.clear()
        if self.riddling and entry.entry == "play":  # the hands went on without answering
            self.speaker.say(*self.riddling.withheld)
        self.riddling = None
        if self.journal:
            self.journal.append(entry)
        self._report_journal()

    def _report_journal(self) -> None:
        trouble, words = self.journal and self.journal.trouble, self.speaker.words
        if trouble and not self._unsaved:
            self.speaker.say(
                words.refusal(file_refusal(trouble)).kept(), words("table-unsaved").kept()
            )
        elif self._unsaved and not trouble:
            self.speaker.say(words("table-saving-again").kept())
        self._unsaved = bool(trouble)
