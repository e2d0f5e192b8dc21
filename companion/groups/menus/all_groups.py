"""The list of groups, the latest first, and making a new one."""

from collections.abc import Callable
from functools import partial

from companion.dialogue import prompts
from companion.dialogue.listener import Listener
from companion.dialogue.prompts import BackError, Dialogue, Option, Refuse
from companion.dialogue.session import Session
from companion.groups.group import GroupView
from companion.groups.menus.adding import add_names, say_saved
from companion.groups.menus.class_lists import ask_class_list
from companion.groups.menus.naming import ask_group
from companion.groups.menus.newer_list import take_class_list
from companion.groups.menus.one_group import GroupMenu
from companion.groups.records.changing import open_register
from companion.groups.records.store import read_register
from companion.menus import new_game
from companion.setup.plan import Plan
from companion.storage.files import StorageError
from companion.storage.journal import LONGEST_NAME
from companion.text.errors import file_refusal, storing
from companion.text.words import Announcement, RefusalError, Words, printable

_MOST_LISTED = 7
_MOST_PROBLEMS = 3
_Finder = Callable[[], Dialogue[GroupView]]


def groups_menu(session: Session) -> Dialogue[None]:
    problems: list[StorageError] = []
    with storing():
        open_register(problems)
    for problem in problems[:_MOST_PROBLEMS]:
        yield Refuse(file_refusal(problem))
    while True:
        entries = _entries(session.listener)
        try:
            chosen = yield from prompts.choose("group-title", entries, entries[0].value)
        except BackError:
            return
        if plan := (yield from prompts.attempt(partial(_plan_of, session, chosen))):
            return (yield from new_game.start(session, plan))


def _plan_of(session: Session, chosen: GroupView | _Finder) -> Dialogue[Plan]:
    group = chosen if isinstance(chosen, GroupView) else (yield from chosen())
    return (yield from GroupMenu(session, group.id).until_ready())


def _entries(listener: Listener) -> list[Option[GroupView | _Finder]]:
    with storing():
        register = read_register()
    groups = (GroupView(register, group) for group in register.latest_groups())
    saved = [Option(_label(listener.words, group), group) for group in groups]
    first = saved if len(saved) <= _MOST_LISTED else saved[: _MOST_LISTED - 1]
    entries: list[Option[GroupView | _Finder]] = [Option(each.label, each.value) for each in first]
    if others := saved[len(first) :]:
        entries.append(Option("group-others", partial(prompts.choose, "group-others", others)))
    entries.append(Option("group-new", partial(_typed_group, listener)))
    entries.append(Option("group-from-list", partial(_listed_group, listener)))
    return entries


def _label(words: Words, group: GroupView) -> Announcement:
    last, session = group.record.last, group.record.here.session
    days = [last.played.date()] if last and last.played else []
    if not (days := days + ([session.day] if session else [])):
        return words.quote(group.title)
    return words("group-played", name=group.title, day=words.day(max(days)))


def _typed_group(listener: Listener) -> Dialogue[GroupView]:
    return (yield from add_names(listener, (yield from ask_group(listener))))


def _listed_group(listener: Listener) -> Dialogue[GroupView]:
    file, listed = yield from ask_class_list(listener)
    stem = " ".join(printable(file).replace("_", " ")[:LONGEST_NAME].split())
    while True:  # a full group or a full disk must not cost the mended names
        named = yield from ask_group(listener, stem)
        try:
            group, _ = yield from take_class_list(listener, named, listed)
        except RefusalError as error:
            yield Refuse(error)
        else:
            say_saved(listener, group)
            return group
