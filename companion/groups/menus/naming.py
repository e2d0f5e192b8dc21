"""Asking for a group's name."""

from companion.dialogue.listener import Listener
from companion.dialogue.names import tidy_name
from companion.dialogue.prompts import Dialogue, ask, confirm
from companion.groups.group import GroupView, all_groups, group_or_new
from companion.storage.names import name_key


def ask_group(listener: Listener, suggestion: str = "") -> Dialogue[GroupView]:
    """Ask for a name, and return a new unsaved group, or with consent an existing one."""
    words = listener.words
    taken = {name_key(group.title) for group in all_groups()}
    numbered = (words.text("group-spare", number=n + 1) for n in range(len(taken) + 1))
    free = next(name for name in numbered if name_key(name) not in taken)

    def named(spare: str) -> Dialogue[GroupView]:
        question = words("group-which-name", spare=spare)
        return ask(question, lambda text: group_or_new(tidy_name(text or spare)))

    group = yield from named(suggestion or free)
    while name_key(group.title) in taken:
        if (yield from confirm(words("group-exists", name=group.title))):
            break
        group = yield from named(free)
    return group
