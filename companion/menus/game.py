"""A game from its first prompt until the players leave, with its menu of every action."""

from collections.abc import Callable, Generator
from functools import partial
from typing import Any

from companion.dialogue.host import GamePrompt, Host
from companion.dialogue.key_hints import Coach
from companion.dialogue.narrator import Correction
from companion.dialogue.prompts import (
    BackError,
    Dialogue,
    Option,
    QuitError,
    Refuse,
    Task,
    ask_number,
    browse,
    choose,
    confirm,
)
from companion.input.lines import Line
from companion.menus import help, settings
from companion.setup import opening
from companion.setup.review import Plan
from companion.table.table import Table
from companion.text.words import RefusalError
from companion.ui.awake import kept_awake

_COMMANDS = frozenset({"menu", "quit", "verbosity", "rules"})


class _LeaveError(Exception):
    """The players leave this game, but not the program."""


class _AgainError(Exception):
    """The same players want another game."""


def play(host: Host, table: Table, poll: Callable[[], Any] | None = None) -> Dialogue[None]:
    """With `poll` the game plays itself, and ends when that gives an answer."""
    while (yield from _sit(host, table, poll)):
        header = table.history.header
        plan = Plan(table.edition, header.players, header.options, group=header.group)
        table = opening.new_table(host, plan)


def _sit(host: Host, table: Table, poll: Callable[[], Any] | None) -> Dialogue[bool]:
    """Whether the players want another game."""
    prompt = GamePrompt(table, _COMMANDS, poll or Coach(host, table).watch, unattended=bool(poll))
    with host.at(table), kept_awake():
        try:
            while isinstance(line := (yield prompt), Line):
                yield from _GameMenu(host, table).command(line)
        except _AgainError:
            return True
        except _LeaveError:
            pass
        except QuitError:
            _say_saved(host, table)
            raise
    _say_saved(host, table)
    return False


def _say_saved(host: Host, table: Table) -> None:
    if table.journal and not table.state.over:
        host.say("table-not-saved" if table.journal.trouble else "table-saved")


class _GameMenu:
    def __init__(self, host: Host, table: Table) -> None:
        self.host = host
        self.table = table

    def command(self, line: Line) -> Dialogue[None]:
        tasks: dict[str | None, Task] = {
            "menu": self._menu,
            "quit": self._quit,
            "rules": partial(help.open_rule_book, self.host, line.rest),
            "verbosity": partial(settings.next_verbosity, self.host),
        }
        before = self.table.state
        try:
            yield from tasks[line.command]() or ()
        except BackError:
            pass
        except RefusalError as error:
            yield Refuse(error)
        if self.table.state is before or self.host.speaker.history[-1] != self.table.prompt():
            self.host.tell(self.table.prompt())

    def _menu(self) -> Dialogue[None]:
        host, table = self.host, self.table
        entries: dict[str, Task] = {
            "table-menu-again" if table.state.over else "table-menu-play": self._play,
            "table-menu-ask": self._ask,
            "table-menu-explore": partial(browse, host.words("table-menu-explore"), self._places),
            "table-menu-undo": table.undo,
            "table-menu-redo": table.redo,
            "table-menu-correct": self._correct,
            "home-help": partial(help.help_menu, host),
            "home-settings": partial(settings.settings_menu, host),
            "table-menu-leave": self._leave,
        }
        task = yield from choose(host.words("table-menu"), self._options(entries))
        yield from task() or ()

    def _options(self, entries: dict[str, Task]) -> list[Option[Task]]:
        return [Option(self.host.words(topic), task) for topic, task in entries.items()]

    def _play(self) -> Dialogue[None]:
        if self.table.state.over:
            raise _AgainError
        plays = self.table.controls.plays(self.table.state, self.host.words)
        self.table.obey((yield from choose(self.host.words("table-menu-play"), plays)))

    def _ask(self) -> Dialogue[None]:
        words = self.host.words
        names = [*self.table.narrator().questions()]
        names.insert(3, "last")
        options = [Option(self.host.does(name), name) for name in names]
        self.table.obey((yield from choose(words("table-menu-ask"), options)))

    def _places(self) -> list[Option[Task]]:
        table, speaker = self.table, self.host.speaker
        return self._options(
            {
                "table-menu-forward": lambda: speaker.say(table.questions.walk("right")),
                "table-menu-backward": lambda: speaker.say(table.questions.walk("left")),
                "table-menu-square": self._square,
                "table-menu-player": partial(self._about, "player"),
                "table-menu-spell": partial(self._about, "spell"),
                "key-does-previous": partial(speaker.recall, 1),
                "key-does-next": partial(speaker.recall, -1),
                "key-does-check": partial(table.obey, "check"),
                "table-menu-trust": partial(table.obey, "trust"),
            }
        )

    def _square(self) -> Dialogue[None]:
        squares = self.table.narrator().squares()
        question = self.host.words("table-ask-square", least=squares[0], most=squares[-1])
        self.host.tell(self.table.questions.visit((yield from ask_number(question, squares))))

    def _about(self, command: str) -> Dialogue[None]:
        words = self.host.words
        options = [Option(words.quote(p.name), p.name) for p in self.table.state.players]
        name = yield from choose(words("table-ask-player"), options)
        self.table.obey(f"{command} {name}")

    def _correct(self) -> Dialogue[None]:
        words = self.host.words
        offered = self.table.controls.corrections(self.table.state, words)
        correction: Correction = yield from choose(words("table-menu-correct"), offered)
        action = correction()
        self.table.play((yield from action) if isinstance(action, Generator) else action)

    def _quit(self) -> Dialogue[None]:
        """A letter key is easily pressed by accident."""
        if (yield from confirm(self.host.words, self.host.words("table-really-quit"))):
            raise QuitError

    def _leave(self) -> None:
        raise _LeaveError
