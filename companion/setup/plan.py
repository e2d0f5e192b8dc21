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
    edition: AnyEdition
    seats: tuple[Seat, ...] = ()
    options: Mapping[str, Any] = field(default_factory=dict)
    """Only those that were chosen: the rest take their defaults."""
    seed: int | None = None
    save: Path | None = None
    group: GroupLabel | None = None
    table: TableLabel | None = None
    board: bool = True
    """There is a real one on the table."""

    def opening(self, words: Words) -> Any:
        """The first state, or RefusalError."""
        players = [Player(seat.name, seat.computer) for seat in self.seats]
        with refusing(self.edition.game.name, words):
            return self.edition.game.start(players, self.options)


def length_estimate(plan: Plan, words: Words) -> str:
    """A sentence, or nothing for a game that cannot tell."""
    length = plan.edition.length
    if length is None:
        return ""
    return words.text("setup-length", minutes=max(1, round(length.minutes(plan.opening(words)))))


def shortened(plan: Plan, words: Words) -> Plan:
    """The game that comes nearest to the short one's length with these players."""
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
    """A wrong option in a file costs the options, not the lesson."""
    plan = with_options(plan, listener.words)
    try:
        plan.opening(listener.words)
    except RefusalError:
        plan = replace(plan, options={})
        plan.opening(listener.words)
        listener.say("group-options-dropped")
    return plan


def with_options(plan: Plan, words: Words, **changes: Any) -> Plan:
    """An adjustment that the new options rule out goes back to its default."""
    changed = replace(plan, options={**plan.options, **changes})
    try:
        changed.opening(words)
    except RefusalError:
        return _unadjusted(changed)
    return changed


def without_board(plan: Plan) -> Plan:
    """With no kit there are no cards to read either, unless someone has said otherwise."""
    drawn = {"cards": "virtual"} if "cards" in plan.edition.choices else {}
    return replace(plan, board=False, options={**drawn, **plan.options})


def with_seats(plan: Plan, seats: Sequence[Seat]) -> Plan:
    """Adjustments go by seat, so they last only while the same people sit in the same order."""
    same = [seat.name for seat in seats] == [seat.name for seat in plan.seats]
    return replace(plan if same else _unadjusted(plan), seats=tuple(seats))


def _unadjusted(plan: Plan) -> Plan:
    kept = {n: v for n, v in plan.options.items() if n not in plan.edition.adjustments}
    return replace(plan, options=kept)
