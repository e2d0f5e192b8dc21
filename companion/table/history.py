"""The history of a game: its steps, undo and redo, and the journal entries that record them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic

from companion.games.protocol import A, E, Game, GameError, MalformedError, Player, S
from companion.storage.identities import new_identity
from companion.storage.journal import NO_NAME, Entry, Header, Seat, Source
from companion.storage.names import same_name


@dataclass(frozen=True)
class AppliedAction(Generic[S, A, E]):
    action: A
    events: tuple[E, ...]
    after: S


@dataclass(frozen=True)
class Step(Generic[S, A, E]):
    """One input, and the automatic actions that followed it."""

    before: S
    applied: tuple[AppliedAction[S, A, E], ...]
    by: Source
    pupil: str | None = None
    """The identity of the pupil whom the action names, in a group's game."""

    @property
    def action(self) -> A:
        return self.applied[0].action

    @property
    def after(self) -> S:
        return self.applied[-1].after


class History(Generic[S, A, E]):
    """A game's steps from its opening state, with undo, redo and replay from a journal."""

    def __init__(self, game: Game[S, A, E], header: Header) -> None:
        self.game = game
        self.header = header
        players = [Player(seat.name, seat.computer) for seat in header.players]
        self.opening = game.start(players, game.recorded_options(header.options))
        self.steps: list[Step[S, A, E]] = []
        self.undone: list[Step[S, A, E]] = []
        self.members: dict[str, Seat] = {}
        """The pupils of its group by name, for whoever joins."""
        self._actions: dict[str, A] = {}

    @property
    def state(self) -> S:
        return self.steps[-1].after if self.steps else self.opening

    @property
    def can_undo(self) -> bool:
        return bool(self.steps) and self.steps[-1].by != "companion"

    def seats(self) -> list[Seat]:
        """Who the players are now. One whom the computer is standing in for is still a person."""
        people = dict(enumerate(self.header.players))
        for step in self.steps:
            if step.pupil:
                number = getattr(step.action, "seat", len(step.before.players))
                known = (seat for seat in self.members.values() if seat.pupil == step.pupil)
                people[number] = next(known, Seat(name=NO_NAME, pupil=step.pupil))
        seats = []
        for number, now in enumerate(self.state.players):
            was = people.get(number) or Seat(name=now.name)
            computer = was.computer and now.computer
            same = (was.name, was.computer) == (now.name, computer)
            seats.append(
                was if same else was.model_copy(update={"name": now.name, "computer": computer})
            )
        return seats

    def preview(self, action: A, by: Source = "keys", state: S | None = None) -> Step[S, A, E]:
        """The step that an action would make, now or from `state`. Raises GameError."""
        applied: list[AppliedAction[S, A, E]] = []
        before = state = self.state if state is None else state
        due: A | None = action
        while due is not None:
            state, events = self.game.apply(state, due)
            applied.append(AppliedAction(due, events, state))
            due = self.game.automatic(state, self.header.seed)
        return Step(before, tuple(applied), by, self._pupil_named(action))

    def take(self, step: Step[S, A, E]) -> None:
        """Add a previewed step to the game, and forget what could be redone."""
        self.steps.append(step)
        self.undone.clear()

    def entry(self, step: Step[S, A, E]) -> Entry:
        """The journal entry that records a step."""
        actions = tuple(self.game.encode(each.action) for each in step.applied)
        return Entry(entry="play", by=step.by, actions=actions, pupil=step.pupil)

    def undo(self) -> Step[S, A, E]:
        self.undone.append(self.steps.pop())
        return self.undone[-1]

    def redo(self) -> Step[S, A, E]:
        self.steps.append(self.undone.pop())
        return self.steps[-1]

    def applied_backwards(self) -> Iterator[AppliedAction[S, A, E]]:
        """Every action in force, automatic ones included, from the latest to the first."""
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
                    self.take(self._recorded(entry))
                else:
                    raise MalformedError("action", action=entry.entry)
            except GameError:
                return line
        return None

    def _pupil_named(self, action: A) -> str | None:
        """The identity of the pupil whom an action names, in a group's game.

        It is the member of that name, unless she sits elsewhere at this table, or else a new pupil.
        """
        if not (self.header.group_id and (name := getattr(action, "name", None))):
            return None
        own = getattr(action, "seat", None)
        seated = [seat.pupil for number, seat in enumerate(self.seats()) if number != own]
        member = self.members.get(same_name(name, self.members) or "")
        return member.pupil if member and member.pupil not in seated else new_identity()

    def _recorded(self, entry: Entry) -> Step[S, A, E]:
        """The step that a journal entry records, played from the current state."""
        applied = []
        state = self.state
        for action in map(self._decoded, entry.actions or ()):
            state, events = self.game.apply(state, action)
            applied.append(AppliedAction(action, events, state))
        return Step(self.state, tuple(applied), entry.by, entry.pupil)

    def _decoded(self, record: Mapping[str, object]) -> A:
        """Decode an action, with a cache: there are few, and checking costs more than playing."""
        if (key := repr(record)) not in self._actions:
            self._actions[key] = self.game.decode(record)
        return self._actions[key]
