"""Turning the options of `mahe play` into a game's plan."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from companion.dialogue.listener import Listener
from companion.dialogue.names import tidy_name
from companion.dialogue.prompts import Dialogue
from companion.editions import EDITIONS
from companion.groups.group import GroupView, add_members, all_groups, group_or_new, with_members
from companion.groups.plans import as_members, current_seats, label_of, last_plan, tell_of_namesakes
from companion.groups.records.changing import open_register
from companion.menus import presets
from companion.menus.players import pick_players
from companion.setup.again import same_again
from companion.setup.option_names import GAME_OPTIONS
from companion.setup.plan import Plan, with_options, with_seats, without_board
from companion.setup.players import ask_players
from companion.setup.replay import SavedGame, readable_games
from companion.setup.seats import check_count, next_seat, seats_of
from companion.storage.files import check_new
from companion.storage.journal import Seat
from companion.text.errors import storing
from companion.text.words import RefusalError, Words, excerpt


def checked_plan(listener: Listener, asked: dict[str, Any]) -> Plan:
    """Check the options and make a plan of them, before anyone is asked to type seven names."""
    edition, words = EDITIONS[asked["game"] or "mahe"], listener.words
    chosen = {name: asked[name] for name in GAME_OPTIONS if asked[name] is not None}
    for name, value in chosen.items():
        allowed, flag = edition.choices.get(name), f"--{name}"
        if allowed is None:
            raise RefusalError("cli-not-for-game", name=flag, game=edition.game.name)
        if isinstance(allowed, range) and value not in allowed:
            raise RefusalError("cli-not-between", name=flag, least=allowed[0], most=allowed[-1])
        if value not in allowed:
            raise RefusalError("cli-not-a-choice", name=flag, choices=words.join(allowed, "or"))
    if save := asked["save"]:
        with storing():
            check_new(save)
    names = asked["players"]
    seats = (
        () if names is None else seats_of(names.split(",") if names else [], edition.game, words)
    )
    return Plan(edition, seats, chosen, asked["seed"], asked["save"])


def full_plan(listener: Listener, asked: dict[str, Any], attended: bool = True) -> Dialogue[Plan]:
    """Make a complete plan from the options, asking for the players if need be.

    An option beats the preset, which beats the group's last game.

    Unattended, nothing is asked and the group is left as it is.
    """
    words = listener.words
    last = _last_table(listener, asked) if asked.get("again") else None
    group = None if asked["group"] is None else _group(listener, asked)
    preset = None if asked["preset"] is None else presets.preset_named(asked["preset"], words)
    before = group and group.record.last
    usual = preset.game if preset else last.edition.game.name if last else before and before.game
    if usual in EDITIONS and not asked["game"]:
        asked = asked | {"game": usual}
    given = checked_plan(listener, asked | {"players": None} if asked["roster"] else asked)
    if asked["preset"] is not None and not presets.suits(preset, given.edition):
        flag = f"--preset {asked['preset']}"
        raise RefusalError("cli-not-for-game", name=flag, game=given.edition.game.name)
    plan = last_plan(listener, group, given.edition) if group else last or Plan(given.edition)
    if plan.edition is not given.edition:
        plan = replace(plan, edition=given.edition, options={})
    among: Sequence[Seat] = given.seats or plan.seats or (group.seats if group else ())
    if asked["roster"]:
        group, among = yield from _class_list(listener, plan, asked, group, attended)
    if group and attended:
        among = as_members(group, among)
        with_members(group, among)  # a group that would be too full is refused before any pick
    seats = yield from _seats(listener, plan, among, attended)
    if group and attended:
        tell_of_namesakes(listener, group, among)
        plan = replace(plan, group=label_of(add_members(group, among)))
    plan = with_seats(plan, seats)
    if asked["preset"] is not None:
        plan = with_options(plan, words, **given.options)  # a length depends on the rules
        plan = presets.with_preset(listener, plan, preset)
    plan = with_options(plan, words, **given.options)
    plan = without_board(plan) if asked.get("no-board") else plan
    return replace(plan, seed=given.seed, save=given.save)


def _last_table(listener: Listener, asked: dict[str, Any]) -> Plan:
    """The plan for `--again`, taken from the latest readable game."""
    for name in ("players", "roster", "group"):
        if asked[name] is not None:
            raise RefusalError("cli-not-with-again", name=f"--{name}")
    with storing():
        open_register()
    if (game := next(readable_games(listener.words), None)) is None:
        raise RefusalError("report-no-games")
    return table_again(game, listener.words)


def table_again(game: SavedGame, words: Words) -> Plan:
    """A plan to play a saved game's table again, without those who have left its group since."""
    with storing():
        register = open_register()
    plan = replace(same_again(game.history, words), table=None)
    if group := register.group(plan.group.id if plan.group else None):
        plan = with_seats(plan, current_seats(GroupView(register, group), plan.seats))
    else:
        plan = replace(plan, group=None)
    check_count(len(plan.seats), plan.edition.game)
    return plan


def _group(listener: Listener, asked: dict[str, Any]) -> GroupView:
    group = group_or_new(tidy_name(asked["group"]))
    if not (group.members or group.record.last or asked["players"] or asked["roster"]):
        names = [each.title for each in all_groups()]
        facts = {"count": len(names), "names": listener.words.join(names, "or")}
        raise RefusalError("group-no-such", name=excerpt(group.title), **facts)
    listener.pupil_sounds = group.sounds
    return group


def _class_list(
    listener: Listener, plan: Plan, asked: dict[str, Any], group: GroupView | None, attended: bool
) -> Dialogue[tuple[GroupView | None, list[Seat]]]:
    """Read `--roster` into seats. The whole class joins the group, not only today's players."""
    from companion.groups.class_lists.names import told_apart
    from companion.groups.menus.class_lists import read_class_list
    from companion.groups.menus.newer_list import take_class_list

    listed = yield from read_class_list(listener, asked["roster"], attended)
    seats = [Seat(name=name) for name in told_apart(listed)]
    for name in asked["players"].split(",") if asked["players"] else ():
        seats.append(next_seat(name, seats, plan.edition.game, listener.words))
    if len(seats) == 1:
        raise RefusalError("roster-one-name", file=asked["roster"].name, name=seats[0].name)
    if group and attended:
        asks = not listener.front_end.scripted
        group, seats[: len(listed)] = yield from take_class_list(listener, group, listed, asks)
    return group, seats


def _seats(
    listener: Listener, plan: Plan, among: Sequence[Seat], attended: bool
) -> Dialogue[Sequence[Seat]]:
    """Seat everyone if they fit, or else ask who plays. Unattended, seat the first who fit."""
    game = plan.edition.game
    if not attended:
        check_count(len(among[: game.seats[-1]]), game)
        return among[: game.seats[-1]]
    if len(among) in game.seats:
        return among
    if among:
        return (yield from pick_players(listener, plan.edition, among))
    return (yield from ask_players(listener, plan.edition))
