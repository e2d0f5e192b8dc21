"""Adding names to a group: typed, pasted or from a class list."""

from functools import partial

from companion.dialogue import prompts
from companion.dialogue.listener import Listener
from companion.dialogue.names import spare_name, tidy_name
from companion.dialogue.prompts import Dialogue, TextPrompt
from companion.groups.group import GroupView, add_members
from companion.groups.menus.class_lists import ask_class_list, pasted_class_list
from companion.groups.menus.newer_list import take_class_list
from companion.groups.menus.same_child import is_same_child
from companion.groups.pupils import place_pupil
from companion.storage.journal import Seat
from companion.storage.names import same_name
from companion.text.words import RefusalError


def add_class_list(listener: Listener, group: GroupView) -> Dialogue[None]:
    _, listed = yield from ask_class_list(listener)
    group, _ = yield from take_class_list(listener, group, listed)
    say_saved(listener, group)


def say_saved(listener: Listener, group: GroupView) -> None:
    listener.say_stored("group-saved", name=group.title, count=len(group.members))


def _with_pasted(listener: Listener, group: GroupView, text: str) -> Dialogue[GroupView]:
    listed = yield from pasted_class_list(listener, text)
    return (yield from take_class_list(listener, group, listed))[0]


def add_names(listener: Listener, group: GroupView) -> Dialogue[GroupView]:
    """Ask for names, typed or pasted, and add them to the group.

    Each is saved at once, so that leaving halfway through a class loses nothing.
    """
    words, topic = listener.words, "group-first-name"
    while True:
        spare = spare_name(group.members, words)
        question = words(topic, spare=spare)
        names = yield TextPrompt(question, partial(_new_names, group, spare), takes_paste=True)
        if isinstance(names, str):
            filled = yield from prompts.attempt(partial(_with_pasted, listener, group, names))
            if not filled:
                continue
            group, names = filled, []
        if not names:
            break
        for name in names:
            group, topic = (yield from add_name(listener, group, name)), "group-next-name"
        listener.say("setup-seated", name=words.join(names))
    if not group.members:
        raise RefusalError("group-nobody")
    say_saved(listener, group)
    return group


def add_name(listener: Listener, group: GroupView, name: str) -> Dialogue[GroupView]:
    """Add one pupil, first asking whether she is the one of that name who had left, if any."""
    left = same_name(name, group.former)
    if left and (yield from is_same_child(listener.words("pupil-is-back", name=left))):
        return place_pupil(group, group.former[left].id, inside=True)
    return add_members(group, [Seat(name=name)])


def _new_names(group: GroupView, spare: str, text: str) -> list[str]:
    names = [spare] if text == "+" else [tidy_name(n) for n in text.split(",") if n.strip()]
    taken = list(group.members)
    for name in names:
        if known := same_name(name, taken):
            raise RefusalError("pupil-name-taken", name=known)
        if name.isdigit():  # meant for a menu
            raise RefusalError("group-name-is-number", name=name)
        if name.startswith("@"):
            raise RefusalError("group-people-only")
        taken.append(name)
    return names
