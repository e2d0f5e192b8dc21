"""The names of a class list: read back, then struck, mended or put back by the teacher."""

from collections.abc import Iterator, Sequence
from typing import Any

from companion.dialogue.listener import Listener
from companion.dialogue.names import tidy_name
from companion.dialogue.prompts import Dialogue, Option, Task, ask, attempt, choose
from companion.groups.class_lists.names import ListedName, split_note, told_apart
from companion.groups.class_lists.roster import Roster
from companion.storage.accents import looks_garbled
from companion.storage.journal import LONGEST_NAME
from companion.storage.names import name_key, same_name
from companion.text.words import RefusalError, excerpt

_MOST_LEFT_OUT_TOLD = 10


def read_back(
    listener: Listener, pupils: Sequence[ListedName], left_out: Sequence[tuple[int, str]]
) -> None:
    """Say the names found in a list, the lines left out, and any name lengthened or garbled."""
    words, names = listener.words, told_apart(pupils)
    listener.say("roster-read", count=len(names))
    listener.say("roster-names", names=words.join(name.replace("\ufffd", "?") for name in names))
    for line, text in left_out[:_MOST_LEFT_OUT_TOLD]:
        topic = "roster-skipped" if text else "roster-skipped-line"
        listener.say(topic, line=str(line), text=excerpt(text).rstrip(" .:"))
    if more := left_out[_MOST_LEFT_OUT_TOLD:]:
        listener.say("roster-skipped-more", count=len(more))
    if renamed := [name for name, pupil in zip(names, pupils, strict=True) if name != pupil.name]:
        listener.say("roster-told-apart", names=words.join(renamed))
    if garbled := [name.replace("\ufffd", "?") for name in names if looks_garbled(name)]:
        listener.say("roster-garbled", names=words.join(garbled))


def check_names(listener: Listener, roster: Roster) -> Dialogue[Sequence[ListedName]]:
    """Ask about possible duplicates, then let the teacher correct the list's names."""
    twice = set()
    for index, facts in doubles(roster):
        question = listener.words("roster-same-child", **facts)
        if (yield from choose(question, {"roster-one-child": True, "roster-two": False})):
            twice.add(index)
    pupils = [pupil for index, pupil in enumerate(roster.pupils) if index not in twice]
    return (yield from _Review(listener, pupils, list(roster.left_out)).until_right())


def doubles(roster: Roster) -> Iterator[tuple[int, dict[str, Any]]]:
    """Yield the index of each name that may repeat an earlier one, with facts for the message.

    Chloé and Chloe may be one child, unless their surnames differ.
    """
    keys = [(name_key(pupil.name), name_key(pupil.surname)) for pupil in roster.pupils]
    for later, (name, surname) in enumerate(keys):
        for first, (other_name, other) in enumerate(keys[:later]):
            if name == other_name and (surname == other or not (surname and other)):
                names = {"first": roster.pupils[first].name, "second": roster.pupils[later].name}
                lines = {"line": str(roster.lines[first]), "other": str(roster.lines[later])}
                yield later, names | lines
                break


class _Review:
    """The menu in which the teacher removes, corrects or puts back a class list's names."""

    def __init__(
        self, listener: Listener, pupils: list[ListedName], left_out: list[tuple[int, str]]
    ) -> None:
        self.listener = listener
        self.pupils = pupils
        self.left_out = left_out

    def until_right(self) -> Dialogue[Sequence[ListedName]]:
        self._hear()
        terse = False
        while True:
            tasks: dict[str, Task | str] = {
                "roster-right": "right",
                "group-remove": self._strike,
                "roster-mend": self._mend,
                "group-names": self._hear,
            }
            if any(text for _, text in self.left_out):
                tasks["roster-put-back"] = self._put_back
            task = yield from choose("roster-check", tasks, "right", terse)
            if isinstance(task, str):
                return self.pupils
            terse = True
            yield from attempt(task)

    def _hear(self) -> None:
        read_back(self.listener, self.pupils, self.left_out)

    def _which(self, question: str) -> Dialogue[tuple[int, str]]:
        words, names = self.listener.words, enumerate(told_apart(self.pupils))
        return choose(question, [Option(words.quote(name), (n, name)) for n, name in names])

    def _strike(self) -> Dialogue[None]:
        if len(self.pupils) == 1:
            raise RefusalError("roster-last-name")
        index, name = yield from self._which("setup-remove-whom")
        del self.pupils[index]
        self.listener.say("roster-struck", name=name, count=len(self.pupils))

    def _mend(self) -> Dialogue[None]:
        index, old = yield from self._which("roster-mend-whom")
        others = [name for name in told_apart(self.pupils) if name != old]
        question = self.listener.words("roster-mend-how", name=old)
        name = yield from ask(question, lambda text: _free_name(text or old, others))
        self.pupils[index] = ListedName(name, self.pupils[index].surname)
        self.listener.say("roster-mended", name=told_apart(self.pupils)[index])

    def _put_back(self) -> Dialogue[None]:
        words, names = self.listener.words, told_apart(self.pupils)
        lines = [Option(words.quote(excerpt(each[1])), each) for each in self.left_out if each[1]]
        line = yield from choose("roster-put-back-which", lines)
        spare = ListedName.of(split_note(line[1])[0] or line[1]).name[:LONGEST_NAME]
        question = words("roster-put-back-how", name=spare)
        name = yield from ask(question, lambda text: _free_name(text or spare, names))
        self.left_out.remove(line)
        self.pupils.append(ListedName(name))
        self.listener.say("roster-mended", name=told_apart(self.pupils)[-1])


def _free_name(text: str, taken: Sequence[str]) -> str:
    name = tidy_name(text)
    if same_name(name, taken):
        raise RefusalError("table-refused-same-name", name=name)
    return name
