"""Lessons: real games, never saved, whose first inputs follow a script."""

from dataclasses import asdict
from datetime import datetime
from typing import Any

from companion.dialogue.game_responder import LEAVE, GamePrompt
from companion.dialogue.game_session import AnyGameSession
from companion.dialogue.listener import Listener
from companion.dialogue.narrator import refusing
from companion.dialogue.passages import Passage
from companion.dialogue.prompts import BackError, Dialogue, choose
from companion.dialogue.session import Session
from companion.dialogue.table_listener import TableListener
from companion.editions.edition import AnyEdition, Cue, Lesson
from companion.input.lines import Gesture
from companion.learning.rulebook.asking import book_in_use
from companion.learning.rulebook.menu import rule_book
from companion.storage.journal import Header, Seat
from companion.table.commands import Ask, Command, Play
from companion.table.history import History, Step
from companion.table.table import Table
from companion.text.words import Announcement, RefusalError, Said, Words

_VERBS = frozenset({"menu", "quit", "verbosity", "rules", LEAVE})


class _LessonNews(TableListener[Any, Any, Any]):
    """Tells a lesson's events, each followed by the script's explanation of the next step.

    The place in the script is the number of steps played, so undo and redo follow it.
    """

    script: Lesson[Any]

    @property
    def cue(self) -> Cue[Any] | None:
        """The script's next step, or None once the script has ended."""
        played, cues = len(self.table.history.steps), self.script.cues
        return cues[played] if played < len(cues) else None

    def opening(self, resumed: bool) -> Said:
        how = self.listener.words("lesson-how")
        return [how, self.line("welcome"), *self._why()]

    def line(self, name: str, **facts: Any) -> Announcement:
        """The lesson's message of this name, with the players' names filled in."""
        players = zip(("first", "second", "third"), self.table.state.players, strict=False)
        facts |= {place: player.name for place, player in players}
        topic = f"lesson-{self.table.game.name}-{name}"
        return self.listener.words(topic, **facts)

    def played(self, step: Step[Any, Any, Any], sensed: bool) -> list[Passage[Any]]:
        told = super().played(step, sensed)
        told[-1].said += self._why()
        return told

    def _why(self) -> Said:
        """The explanation of the next step, or the news that free play begins."""
        if cue := self.cue:
            return [self.line(cue.why)] if cue.why else []
        free = len(self.table.history.steps) == len(self.script.cues)
        return [self.line("free")] if free else []


class _LessonSession(AnyGameSession):
    """A game session that prompts for the script's next step, and refuses any other move."""

    news: _LessonNews

    @property
    def finished(self) -> bool:
        return self.table.state.over and self.awaits_move

    def move_prompt(self, follows_news: bool) -> Announcement:
        cue, narrator = self.news.cue, self.narrator()
        if self.finished:
            return self.news.line("done")
        if cue is None:
            return super().move_prompt(follows_news)
        facts = {} if isinstance(cue.action, type) else asdict(cue.action)
        return self.news.line(cue.ask, who=narrator.name(narrator.addressee() or 0), **facts)

    def go_on(self) -> None:
        super().go_on()
        if self.finished:
            self.listener.say(self.news.line("done"))

    def submit(self, command: Command[Any]) -> None:
        """Run a command. While the script lasts, a hint only repeats its step."""
        if command == Ask("hint") and self.news.cue:
            return self.listener.say(*self.prompt_in_full())
        return super().submit(command)

    def submit_to_table(self, command: Command[Any]) -> None:
        cue = self.news.cue
        if (
            isinstance(command, Play)
            and cue
            and cue.action not in (command.action, type(command.action))
        ):
            self.controls.clear()
            with refusing(self.table.game.name, self.listener.words):
                self.table.history.preview(command.action)  # the rules' own reason teaches more
            raise RefusalError("lesson-not-yet")
        super().submit_to_table(command)


def lesson(session: Session, edition: AnyEdition) -> Dialogue[None]:
    """Play a game's lesson, as many times as the learner asks."""
    again = True
    while again and edition.lesson:
        game = _set_scene(session.listener, edition, edition.lesson)
        with session.playing(game):
            again = yield from _play_lesson(session, game)


def lesson_seats(words: Words, script: Lesson[Any]) -> tuple[Seat, ...]:
    names = words.text("lesson-names").split()[: script.seats]
    return tuple(Seat(name=name, verbosity="teaching") for name in names)


def _set_scene(listener: Listener, edition: AnyEdition, script: Lesson[Any]) -> _LessonSession:
    """Build the lesson's game, at the position from which its script starts."""
    header = Header(
        game=edition.game.name,
        players=lesson_seats(listener.words, script),
        options=dict(script.options),
        seed=script.seed,
        started=datetime.now().astimezone(),
    )
    history = History(edition.game, header)
    for action in script.scene:
        history.opening = history.preview(action).after
    news = _LessonNews(listener, Table(history), edition.narrator)
    news.script = script
    return _LessonSession(news, edition.controls)


def _play_lesson(session: Session, game: _LessonSession) -> Dialogue[bool]:
    """Run a lesson until it ends or is left. Return whether the learner wants to start again."""
    prompt = GamePrompt(game, _VERBS, lambda: game.finished or None)
    while isinstance(given := (yield prompt), Gesture):
        if given.verb == LEAVE:
            break
        if given.verb == "verbosity":
            game.listener.say("lesson-always-teaching")
        elif given.verb == "rules":
            yield from rule_book(session, book_in_use(session))
        elif (wish := (yield from _menu(game))) in ("again", "leave"):
            return wish == "again"
        game.listener.say(*game.prompt_in_full())
    return False


def _menu(game: _LessonSession) -> Dialogue[str]:
    wishes = ("on", "positions", "scores", "again", "leave")
    options = {f"lesson-menu-{wish}": wish for wish in wishes}
    try:
        wish = yield from choose("lesson-menu", options, "on")
    except BackError:
        return "on"
    if wish in ("positions", "scores"):
        game.submit(Ask(wish))
    return wish
