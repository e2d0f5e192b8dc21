"""Presets: the ready short game, and the user's own."""

from dataclasses import replace

from companion.dialogue.host import Host
from companion.dialogue.narrator import Edition
from companion.dialogue.prompts import Dialogue, Option, Refuse, ask, choose, confirm
from companion.input.lines import whole_number
from companion.setup import groups as grouping
from companion.setup import review as setup
from companion.setup.lengths import LENGTHS, SHORT_MINUTES
from companion.setup.review import Plan
from companion.setup.seats import tidy_name
from companion.storage import presets
from companion.storage.named_files import name_key
from companion.storage.presets import Preset
from companion.text.words import RefusalError, Words, excerpt


def presets_menu(host: Host, plan: Plan) -> Dialogue[Plan]:
    words, game = host.words, plan.edition.game.name
    every, problems = presets.read_presets()
    for problem in problems:
        yield Refuse(grouping.storage_refusal(problem))
    own = [preset for preset in every if preset.game == game]
    entries: list[Option[Preset | str]] = [Option(words.quote(each.name), each) for each in own]
    if game in LENGTHS:
        entries.insert(0, Option(words("setup-preset-short", minutes=SHORT_MINUTES), "short"))
    entries.append(Option(words("setup-preset-save"), "save"))
    if own:
        entries.append(Option(words("setup-preset-delete"), "delete"))
    chosen = yield from choose(words("setup-presets"), entries)
    if chosen == "save":
        yield from _save(host, plan, every)
    elif chosen == "delete":
        yield from _delete(host, own)
    else:
        before = setup.settings(plan, words)
        plan = with_preset(host, plan, chosen if isinstance(chosen, Preset) else None)
        changed = [each for each in setup.settings(plan, words) if each not in before]
        host.tell(*changed or [words("setup-noted")])
    return plan


def preset_named(name: str, words: Words) -> Preset | None:
    """None is the ready short game."""
    every, problems = presets.read_presets()
    for preset in every:
        if name_key(preset.name) == name_key(name):
            return preset
    if whole_number(name) == SHORT_MINUTES:
        return None
    if problems:
        raise grouping.storage_refusal(problems[0])
    names = words.join((SHORT_MINUTES, *(preset.name for preset in every)), "or")
    raise RefusalError("setup-no-such-preset", name=excerpt(name), names=names)


def suits(preset: Preset | None, edition: Edition) -> bool:
    return preset.game == edition.game.name if preset else edition.game.name in LENGTHS


def with_preset(host: Host, plan: Plan, preset: Preset | None) -> Plan:
    """The short game changes only the length. Who has which turtle is kept where it can be."""
    if preset is None:
        return setup.fitted(plan, host.words, SHORT_MINUTES)
    kept = {n: value for n, value in plan.options.items() if n in plan.edition.adjustments}
    return grouping.playable(host, replace(plan, options=preset.options | kept))


def _save(host: Host, plan: Plan, every: list[Preset]) -> Dialogue[None]:
    words, taken = host.words, {name_key(preset.name) for preset in every}
    numbered = (words.text("setup-preset-spare", number=n + 1) for n in range(len(taken) + 1))
    spare = next(name for name in numbered if name_key(name) not in taken)
    question = words("setup-preset-which-name", spare=spare, keys=host.keys)
    name = yield from ask(question, lambda text: tidy_name(text or spare))
    replacing = words("setup-preset-replace", name=name)
    if name_key(name) in taken and not (yield from confirm(words, replacing)):
        return
    options = {n: value for n, value in plan.options.items() if n in plan.edition.choices}
    with grouping.storing():
        presets.save_preset(Preset(name=name, game=plan.edition.game.name, options=options))
    host.say("setup-preset-saved", name=name)


def _delete(host: Host, own: list[Preset]) -> Dialogue[None]:
    words = host.words
    options = [Option(words.quote(preset.name), preset.name) for preset in own]
    name = yield from choose(words("setup-preset-delete"), options)
    if (yield from confirm(words, words("setup-preset-really-delete", name=name))):
        with grouping.storing():
            presets.delete_preset(name)
        host.say("setup-preset-deleted", name=name)
