"""The set-up dialogue: who plays, and with which options."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from companion.dialogue.host import Host
from companion.dialogue.narrator import Edition
from companion.dialogue.prompts import (
    BackError,
    Dialogue,
    Menu,
    Option,
    Refuse,
    ask,
    ask_number,
    choose,
)
from companion.editions.seats import choose_style
from companion.games import GameError, Player
from companion.setup.lengths import LENGTHS
from companion.setup.seats import next_seat, spare_name
from companion.storage.journal import Seat
from companion.text.words import Announcement, RefusalError, Words


@dataclass(frozen=True)
class Plan:
    """A game about to start."""

    edition: Edition
    seats: tuple[Seat, ...] = ()
    options: Mapping[str, Any] = field(default_factory=dict)
    """Only those that were chosen: the rest take their defaults."""
    seed: int | None = None
    save: Path | None = None
    group: str | None = None

    def opening(self, words: Words) -> Any:
        """The first state, or RefusalError."""
        players = [Player(seat.name, seat.computer) for seat in self.seats]
        try:
            return self.edition.game.start(players, self.options)
        except GameError as error:
            raise self.edition.refusal(error, words) from error


SetupTask = Callable[[Host, Plan], Dialogue[Plan]]


def ask_players(host: Host, edition: Edition) -> Dialogue[tuple[Seat, ...]]:
    """Going back from a name returns to the one before."""
    words, game = host.words, edition.game
    counts = range(1 if game.styles else game.seats[0], game.seats.stop)
    question = words("setup-how-many", least=counts[0], most=counts[-1])
    seats: list[Seat] = []
    count = 0
    while not count or len(seats) < count:
        count = count or (yield from ask_number(question, counts))
        spare = spare_name(seats, words)
        # Said once, where someone who is alone first needs it.
        topic = "setup-name-or-computer" if len(seats) == 1 and game.styles else "setup-name"
        name = words(topic, seat=len(seats) + 1, count=count, spare=spare, keys=host.keys)
        try:
            seat = yield from ask(name, partial(_seat, host, edition, seats, spare))
        except BackError:
            count, seats = count if seats else 0, seats[:-1]
            continue
        with suppress(BackError):
            seats.append(seat or (yield from ask_computer(host, edition, seats)))
            host.say("setup-seated", name=seats[-1].name)
    return (yield from with_opponents(host, edition, seats))


def _seat(host: Host, edition: Edition, seated: list[Seat], spare: str, text: str) -> Seat | None:
    if text == "+" and edition.game.styles:
        return None
    return next_seat(text or spare, seated, edition.game, host.words)


def ask_computer(host: Host, edition: Edition, seated: Sequence[Seat]) -> Dialogue[Seat]:
    style = yield from choose_style(host.words, edition.game.styles)
    return next_seat(f"@{style}", seated, edition.game, host.words)


def with_opponents(
    host: Host, edition: Edition, seated: Sequence[Seat]
) -> Dialogue[tuple[Seat, ...]]:
    """Someone alone plays against the computer."""
    seats = list(seated)
    while len(seats) < edition.game.seats[0]:
        seats.append((yield from ask_computer(host, edition, seats)))
    return tuple(seats)


def review(host: Host, plan: Plan, more: Mapping[str, SetupTask] | None = None) -> Dialogue[Plan]:
    """The options, each with its value, until the players start. `more` adds entries by topic."""
    terse = False
    while True:
        words, edition = host.words, plan.edition
        labels = dict(zip(edition.choices, settings(plan, words), strict=True))
        labels |= {name: _label(words, edition, name) for name in edition.adjustments}
        entries: list[Option[SetupTask | None]] = [Option(words("setup-start"), None)]
        entries += (Option(label, partial(_change, name)) for name, label in labels.items())
        entries += (Option(words(topic), step) for topic, step in (more or {}).items())
        names = words.join(seat.name for seat in plan.seats)
        title = words("setup-review", names=names, length=estimate(plan, words), keys=host.keys)
        step = yield Menu(title, entries, default=0, terse=terse)
        if step is None:
            return plan
        terse = True
        try:
            plan = yield from step(host, plan)
        except BackError:
            continue
        except RefusalError as error:
            yield Refuse(error)


def settings(plan: Plan, words: Words) -> list[Announcement]:
    """Each option with its value."""
    values = plan.edition.game.options(plan.opening(words))
    return [_setting(words, plan.edition, name, values[name]) for name in plan.edition.choices]


def estimate(plan: Plan, words: Words) -> str:
    """A sentence, or nothing for a game that cannot tell."""
    length = LENGTHS.get(plan.edition.game.name)
    if length is None:
        return ""
    return words.text("setup-length", minutes=max(1, round(length.minutes(plan.opening(words)))))


def fitted(plan: Plan, words: Words, minutes: int) -> Plan:
    """The game that comes nearest to this length with these players."""
    length = LENGTHS[plan.edition.game.name]
    values = plan.edition.choices[length.option]
    plans = (with_options(plan, words, **{length.option: value}) for value in values)
    return min(plans, key=lambda each: abs(length.minutes(each.opening(words)) - minutes))


def _change(name: str, host: Host, plan: Plan) -> Dialogue[Plan]:
    words, edition = host.words, plan.edition
    value = edition.game.options(plan.opening(words))[name]
    if name in edition.adjustments:
        adjusted = yield from edition.adjustments[name](words, plan.opening(words))
        host.say("setup-noted")
        return replace(plan, options={**plan.options, **adjusted})
    label, allowed = _label(words, edition, name), edition.choices[name]
    if isinstance(allowed, range):
        question = words("setup-number", option=label.shown, least=allowed[0], most=allowed[-1])
        value = yield from ask_number(question, allowed, value)
    else:
        options = [Option(words(f"{edition.game.name}-{name}-{each}"), each) for each in allowed]
        value = yield from choose(label, options, value)
    host.tell(_setting(words, edition, name, value))
    return with_options(plan, words, **{name: value})


def with_options(plan: Plan, words: Words, **changes: Any) -> Plan:
    """An adjustment that the new options rule out goes back to its default."""
    changed = replace(plan, options={**plan.options, **changes})
    try:
        changed.opening(words)
    except RefusalError:
        return _unadjusted(changed)
    return changed


def with_seats(plan: Plan, seats: Sequence[Seat]) -> Plan:
    """Adjustments go by seat, so they last only while the same people sit in the same order."""
    same = [seat.name for seat in seats] == [seat.name for seat in plan.seats]
    return replace(plan if same else _unadjusted(plan), seats=tuple(seats))


def _unadjusted(plan: Plan) -> Plan:
    kept = {n: v for n, v in plan.options.items() if n not in plan.edition.adjustments}
    return replace(plan, options=kept)


def _label(words: Words, edition: Edition, name: str) -> Announcement:
    return words(f"{edition.game.name}-option-{name}")


def _setting(words: Words, edition: Edition, name: str, value: Any) -> Announcement:
    shown = value if isinstance(value, int) else words.text(f"{edition.game.name}-{name}-{value}")
    return words("ask-setting", name=_label(words, edition, name).shown, value=shown)
