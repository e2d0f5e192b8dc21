"""Presets: the ready short game, and the user's own."""

from dataclasses import replace

from companion.dialogue.listener import Listener
from companion.dialogue.names import tidy_name
from companion.dialogue.prompts import Dialogue, Option, Refuse, ask, choose, confirm
from companion.editions.edition import AnyEdition
from companion.input.lines import whole_number
from companion.setup.plan import SHORT_MINUTES, Plan, playable, shortened
from companion.setup.review import chosen_options
from companion.storage import presets
from companion.storage.names import name_key
from companion.storage.presets import Preset
from companion.text.errors import file_refusal, storing
from companion.text.words import RefusalError, Words, excerpt


def presets_menu(listener: Listener, plan: Plan) -> Dialogue[Plan]:
    words, game = listener.words, plan.edition.game.name
    every, problems = presets.read_presets()
    for problem in problems:
        yield Refuse(file_refusal(problem))
    own = [preset for preset in every if preset.game == game]
    entries: list[Option[Preset | str]] = [Option(words.quote(each.name), each) for each in own]
    if suits(None, plan.edition):
        entries.insert(0, Option(words("setup-preset-short", minutes=SHORT_MINUTES), "short"))
    entries.append(Option("setup-preset-save", "save"))
    if own:
        entries.append(Option("setup-preset-delete", "delete"))
    chosen = yield from choose("setup-presets", entries)
    if chosen == "save":
        yield from _save(listener, plan, every)
    elif chosen == "delete":
        yield from _delete(listener, own)
    else:
        before = chosen_options(plan, words)
        plan = with_preset(listener, plan, chosen if isinstance(chosen, Preset) else None)
        changed = [each for each in chosen_options(plan, words) if each not in before]
        listener.say(*changed or [words("setup-noted")])
    return plan


def preset_named(name: str, words: Words) -> Preset | None:
    """Find a preset by name, or refuse. None stands for the ready short game."""
    every, problems = presets.read_presets()
    for preset in every:
        if name_key(preset.name) == name_key(name):
            return preset
    if whole_number(name) == SHORT_MINUTES:
        return None
    if problems:
        raise file_refusal(problems[0])
    names = words.join((SHORT_MINUTES, *(preset.name for preset in every)), "or")
    raise RefusalError("setup-no-such-preset", name=excerpt(name), names=names)


def suits(preset: Preset | None, edition: AnyEdition) -> bool:
    """Whether a preset applies to this game. None stands for the ready short game."""
    return (
        preset.game == edition.game.name
        if preset
        else bool(edition.length and edition.length.option)
    )


def with_preset(listener: Listener, plan: Plan, preset: Preset | None) -> Plan:
    """Apply a preset to a plan.

    The short game changes only the length. Who has which turtle is kept where it can be.
    """
    if preset is None:
        return shortened(plan, listener.words)
    kept = {n: value for n, value in plan.options.items() if n in plan.edition.adjustments}
    return playable(listener, replace(plan, options=preset.options | kept))


def _save(listener: Listener, plan: Plan, every: list[Preset]) -> Dialogue[None]:
    words, taken = listener.words, {name_key(preset.name) for preset in every}
    numbered = (words.text("setup-preset-spare", number=n + 1) for n in range(len(taken) + 1))
    spare = next(name for name in numbered if name_key(name) not in taken)
    question = words("setup-preset-which-name", spare=spare)
    name = yield from ask(question, lambda text: tidy_name(text or spare))
    replacing = words("setup-preset-replace", name=name)
    if name_key(name) in taken and not (yield from confirm(replacing)):
        return
    options = {n: value for n, value in plan.options.items() if n in plan.edition.choices}
    with storing():
        presets.save_preset(Preset(name=name, game=plan.edition.game.name, options=options))
    listener.say_stored("setup-preset-saved", name=name)


def _delete(listener: Listener, own: list[Preset]) -> Dialogue[None]:
    words = listener.words
    options = [Option(words.quote(preset.name), preset.name) for preset in own]
    name = yield from choose("setup-preset-delete", options)
    if (yield from confirm(words("setup-preset-really-delete", name=name))):
        with storing():
            presets.delete_preset(name)
        listener.say_stored("setup-preset-deleted", name=name)
