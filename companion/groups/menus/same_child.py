"""Asking whether two names are one child. Enter alone never answers."""

from collections.abc import Sequence

from companion.dialogue.listener import Listener
from companion.dialogue.prompts import Dialogue, Option, attempt, choose
from companion.groups.group import GroupView
from companion.groups.pupils import join_pupils, namesakes
from companion.text.words import Announcement, Words

_ANSWERS = {"pupil-same-child": True, "pupil-another-child": False}


def ask_if_same_child(words: Words, old: str, new: str) -> Dialogue[bool]:
    return is_same_child(words("pupil-is-same", old=old, name=new))


def is_same_child(question: Announcement) -> Dialogue[bool]:
    return choose(question, _ANSWERS)


def are_all_the_same(words: Words, names: Sequence[str]) -> Dialogue[bool]:
    """Ask once whether all these namesakes are the same children. False means ask about each."""
    question = words("pupil-are-same", count=len(names), names=words.join(names))
    return choose(
        question, [Option("pupil-all-same", True, final=True), Option("pupil-ask-each", False)]
    )


def settle_namesakes(
    listener: Listener, group: GroupView, new: set[str], asks: bool
) -> Dialogue[GroupView]:
    """Ask whether each `new` pupil is the known one of her name, and merge them if so.

    Without an answer, they stay two children.
    """
    words, pairs = listener.words, list(namesakes(group, new))
    alike = [known.name for known, _ in pairs]
    every = asks and pairs[1:] and (yield from attempt(lambda: are_all_the_same(words, alike)))
    for known, comer in pairs:
        question = words("pupil-came-with-name", name=known.name, group=group.title)
        if every or (asks and every is not None and (yield from _ask(question))):
            group = join_pupils(group, known.id, comer.id)
            listener.say_stored(*[words("pupil-joined", name=known.name)] * (not every))
        else:
            names = [group.name_of(known), group.name_of(comer)]
            listener.say("pupil-two-children", names=words.join(names))
    return group


def _ask(question: Announcement) -> Dialogue[bool | None]:
    answers = [Option(label, same, final=same) for label, same in _ANSWERS.items()]
    return attempt(lambda: choose(question, answers))
