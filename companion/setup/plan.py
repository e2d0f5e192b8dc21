"""A game about to start: its players and its options."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from companion.dialogue.listener import Listener
from companion.dialogue.narrator import refusing
from companion.editions.edition import AnyEdition
from companion.games import Player
from companion.storage.journal import Seat
from companion.text.words import RefusalError, Words

SHORT_MINUTES = 15


class GroupLabel(NamedTuple):
    id: str
    name: str


class TableLabel(NamedTuple):
    session: str
    number: int


@dataclass(frozen=True)
class Plan:
    """All that is needed to start a game: its edition, seats, options and group."""

    edition: AnyEdition
    seats: tuple[Seat, ...] = ()
    options: Mapping[str, Any] = field(default_factory=dict)
    """The options that were chosen: the rest take their defaults."""
    seed: int | None = None
    save: Path | None = None
    group: GroupLabel | None = None
    table: TableLabel | None = None
    board: bool = True
    """Whether there is a physical board on the table."""

    def opening(self, words: Words) -> Any:
        """The game's first state. Raises RefusalError if the rules refuse this plan."""
        players = [Player(seat.name, seat.computer) for seat in self.seats]
        with refusing(self.edition.game.name, words):
            return self.edition.game.start(players, self.options)


def length_estimate(plan: Plan, words: Words) -> str:
    """A sentence on how long the game should take, or nothing if its edition cannot tell."""
    length = plan.edition.length
    if length is None:
        return ""
    return words.text("setup-length", minutes=max(1, round(length.minutes(plan.opening(words)))))


def shortened(plan: Plan, words: Words) -> Plan:
    """The plan whose length option comes nearest to `SHORT_MINUTES` with these players."""
    length = plan.edition.length
    if not (length and length.option):
        return plan
    values = plan.edition.choices[length.option]
    plans = (with_options(plan, words, **{length.option: value}) for value in values)
    return min(plans, key=lambda each: abs(length.minutes(each.opening(words)) - SHORT_MINUTES))


def fitted(plan: Plan, minutes: int, words: Words) -> Plan:
    """The longest game that these players should finish in that time, or else the shortest."""
    length = plan.edition.length
    if not (length and length.option):
        return plan
    values = plan.edition.choices[length.option]
    plans = [with_options(plan, words, **{length.option: value}) for value in values]
    return [plans[0], *(p for p in plans if length.minutes(p.opening(words)) <= minutes)][-1]


def playable(listener: Listener, plan: Plan) -> Plan:
    """The plan, with its options reset if the rules refuse them, as after a bad edit of a file."""
    plan = with_options(plan, listener.words)
    try:
        plan.opening(listener.words)
    except RefusalError:
        plan = replace(plan, options={})
        plan.opening(listener.words)
        listener.say("group-options-dropped")
    return plan


def with_options(plan: Plan, words: Words, **changes: Any) -> Plan:
    """The plan with these options changed, and its adjustments reset if the rules refuse it."""
    changed = replace(plan, options={**plan.options, **changes})
    try:
        changed.opening(words)
    except RefusalError:
        return _unadjusted(changed)
    return changed


def without_board(plan: Plan) -> Plan:
    """The plan for play with no board, whose cards are virtual unless chosen otherwise."""
    drawn = {"cards": "virtual"} if "cards" in plan.edition.choices else {}
    return replace(plan, board=False, options={**drawn, **plan.options})


def with_seats(plan: Plan, seats: Sequence[Seat]) -> Plan:
    """The plan with these seats. Adjustments go by seat, so are reset if the seating differs."""
    same = [seat.name for seat in seats] == [seat.name for seat in plan.seats]
    return replace(plan if same else _unadjusted(plan), seats=tuple(seats))


def _unadjusted(plan: Plan) -> Plan:
    kept = {n: v for n, v in plan.options.items() if n not in plan.edition.adjustments}
    return replace(plan, options=kept)
