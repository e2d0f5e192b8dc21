"""The course of a game: its steps, undo and redo, and the journal entries that record them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from companion.games import Game, GameError, MalformedError, Player
from companion.storage.journal import Entry, Header, Source


@dataclass(frozen=True)
class AppliedAction:
    action: Any
    events: tuple[Any, ...]
    after: Any


@dataclass(frozen=True)
class Step:
    """One input, and the automatic actions that followed it."""

    before: Any
    applied: tuple[AppliedAction, ...]
    by: Source

    @property
    def action(self) -> Any:
        return self.applied[0].action

    @property
    def after(self) -> Any:
        return self.applied[-1].after


class History:
    def __init__(self, game: Game[Any], header: Header) -> None:
        self.game = game
        self.header = header
        players = [Player(seat.name, seat.computer) for seat in header.players]
        self.opening = game.start(players, header.options)
        self.steps: list[Step] = []
        self.undone: list[Step] = []

    @property
    def state(self) -> Any:
        return self.steps[-1].after if self.steps else self.opening

    @property
    def can_undo(self) -> bool:
        return bool(self.steps) and self.steps[-1].by != "companion"

    def preview(self, action: Any, by: Source = "keys") -> Step:
        """The step that an action would make. Raises GameError."""
        applied: list[AppliedAction] = []
        state = self.state
        while action is not None:
            state, events = self.game.apply(state, action)
            applied.append(AppliedAction(action, events, state))
            action = self.game.automatic(state, self.header.seed)
        return Step(self.state, tuple(applied), by)

    def take(self, step: Step) -> None:
        self.steps.append(step)
        self.undone.clear()

    def entry(self, step: Step) -> Entry:
        actions = tuple(self.game.encode(each.action) for each in step.applied)
        return Entry(entry="play", by=step.by, actions=actions)

    def undo(self) -> Step:
        self.undone.append(self.steps.pop())
        return self.undone[-1]

    def redo(self) -> Step:
        self.steps.append(self.undone.pop())
        return self.steps[-1]

    def applied_backwards(self) -> Iterator[AppliedAction]:
        for step in reversed(self.steps):
            yield from reversed(step.applied)

    def replay(self, entries: Iterable[tuple[int, Entry]]) -> int | None:
        """Follow a journal as far as it makes sense. Gives the line at which it stops doing so."""
        for line, entry in entries:
            try:
                if entry.entry == "undo" and self.can_undo:
                    self.undo()
                elif entry.entry == "redo" and self.undone:
                    self.redo()
                elif entry.entry == "play" and entry.actions:
                    self.take(self._recorded(entry.actions, entry.by))
                else:
                    raise MalformedError("action", action=entry.entry)
            except GameError:
                return line
        return None

    def _recorded(self, records: Sequence[dict[str, Any]], by: Source) -> Step:
        applied = []
        state = self.state
        for action in map(self.game.decode, records):
            state, events = self.game.apply(state, action)
            applied.append(AppliedAction(action, events, state))
        return Step(self.state, tuple(applied), by)
