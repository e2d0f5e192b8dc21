"""The last menu before a game: its options, each with its value."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from companion.dialogue.listener import Listener
from companion.dialogue.prompts import Dialogue, Field, Menu, Option, ask_number, attempt, choose
from companion.editions.edition import AnyEdition
from companion.setup.plan import Plan, length_estimate, with_options
from companion.text.words import Announcement, Words

SetupTask = Callable[[Listener, Plan], Dialogue[Plan]]


def review_options(
    listener: Listener,
    plan: Plan,
    more: Mapping[str, SetupTask] | None = None,
    heading: str | None = None,
    start: str = "setup-start",
    keep: Callable[[Plan], None] | None = None,
) -> Dialogue[Plan]:
    """Let the players change the plan's options, until they choose to start.

    `more` adds entries by topic. `keep` is given the plan after each change.
    """
    terse = False
    while True:
        words, edition = listener.words, plan.edition
        if keep:
            keep(plan)
        labels = dict(zip(edition.choices, chosen_options(plan, words), strict=True))
        labels |= {name: _label(words, edition, name) for name in edition.adjustments}
        entries: list[Option[SetupTask | None]] = [Option(start, None)]
        entries += (
            Option(label, partial(_change, name), field=_field(listener, plan, name))
            for name, label in labels.items()
        )
        entries += (Option(topic, step) for topic, step in (more or {}).items())
        names = words.join(seat.name for seat in plan.seats)
        length = length_estimate(plan, words) if plan.board else words.text("setup-no-board")
        title = words("setup-review", names=names, length=length)
        step = yield Menu(heading or title, entries, default=0, terse=terse)
        if step is None:
            return plan
        terse = True
        plan = (yield from attempt(partial(step, listener, plan))) or plan


def chosen_options(plan: Plan, words: Words) -> list[Announcement]:
    """An announcement for each of the game's options, with its value."""
    values = plan.edition.game.options(plan.opening(words))
    return [_setting(words, plan.edition, name, values[name]) for name in plan.edition.choices]


def _change(name: str, listener: Listener, plan: Plan) -> Dialogue[Plan]:
    """Ask for a new value of one option or adjustment, and return the plan with it."""
    words, edition, opening = listener.words, plan.edition, plan.opening(listener.words)
    value = edition.game.options(opening)[name]
    if name in edition.adjustments:
        adjusted = yield from edition.adjustments[name](words, opening)
        listener.say("setup-noted")
        return replace(plan, options={**plan.options, **adjusted})
    label, allowed = _label(words, edition, name), edition.choices[name]
    if isinstance(allowed, range):
        question = words("setup-number", option=label.shown, least=allowed[0], most=allowed[-1])
        value = yield from ask_number(question, allowed, value)
    else:
        value = yield from choose(label, _choices(listener, edition, name), value)
    listener.say(_setting(words, edition, name, value))
    return with_options(plan, words, **{name: value})


def _choices(listener: Listener, edition: AnyEdition, name: str) -> dict[str, Any]:
    """The values on offer for an option, by the topic of each one's message."""
    offered = (n for n in edition.choices[name] if n != "board" or listener.front_end.has_port)
    return {f"{edition.game.name}-{name}-{each}": each for each in offered}


def _field(listener: Listener, plan: Plan, name: str) -> Field | None:
    """An option as a form field, or None for an adjustment or a value that is not on offer."""
    words, edition = listener.words, plan.edition
    if (allowed := edition.choices.get(name)) is None:
        return None
    value, choices = (
        edition.game.options(plan.opening(words))[name],
        _choices(listener, edition, name),
    )
    labels = [*map(str, allowed)] if isinstance(allowed, range) else [*map(words.text, choices)]
    values = list(choices.values())
    return (
        Field(_label(words, edition, name).shown, labels, values.index(value))
        if value in values
        else None
    )


def _label(words: Words, edition: AnyEdition, name: str) -> Announcement:
    return words(f"{edition.game.name}-option-{name}")


def _setting(words: Words, edition: AnyEdition, name: str, value: Any) -> Announcement:
    shown = value if isinstance(value, int) else words.text(f"{edition.game.name}-{name}-{value}")
    return words("ask-setting", name=_label(words, edition, name).shown, value=shown)
