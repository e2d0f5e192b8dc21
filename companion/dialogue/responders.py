"""How each kind of prompt is said, and how keys and lines answer it."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from companion.dialogue.listener import Listener
from companion.dialogue.prompts import (
    BackError,
    Checklist,
    ErasedError,
    FilePrompt,
    KeyPrompt,
    Menu,
    Prompt,
    TextPrompt,
)
from companion.dialogue.view import View
from companion.input import keymap, plain_speech
from companion.input.lines import LONGEST_LINE, Gesture, read_line, unpunctuated, whole_number
from companion.text.spelling import echo, key_name
from companion.text.words import Announcement, RefusalError, Said, excerpt, fold, printable

P = TypeVar("P", bound=Prompt)


@dataclass(frozen=True)
class Answer:
    value: Any


@dataclass(frozen=True)
class Picked:
    """What was pointed at: the index of a menu's entry, or a file."""

    value: int | Path


@dataclass(frozen=True)
class Pasted:
    text: str

    @property
    def is_table(self) -> bool:
        """It has several lines or cells."""
        return len(self.text.strip().replace("\t", "\n").splitlines()) > 1


class Responder(Generic[P]):
    """Says one prompt and handles the input to it. This base class accepts any key or line.

    An input method returns an Answer, returns None if the prompt stays open, or raises.
    """

    typing = False
    """Whether characters count as text rather than as commands."""

    def __init__(self, prompt: P, listener: Listener) -> None:
        self.prompt = prompt
        self.listener = listener
        self.typed = ""

    def opening(self) -> Said:
        """What to say when the prompt first appears."""
        return [self.awaited()]

    def repeated(self) -> Said:
        """The question, with a menu's entries."""
        return [self.awaited()]

    def in_full(self) -> Said:
        """The whole prompt, as the repeat key says it."""
        return self.repeated()

    def after_refusal(self) -> Said:
        return [self.awaited()]

    def awaited(self) -> Announcement:
        """The question alone."""
        return self.listener.words.of(getattr(self.prompt, "question", ""))

    def understand(self, line: Gesture) -> Gesture:
        """Translate a line in plain speech into the number or the verb that it means."""
        return line if line.text else Gesture("", "repeat")

    def help(self) -> Said:
        return [self.awaited()]

    def line(self, line: Gesture) -> Answer | None:
        if line.is_only("back"):
            raise BackError
        return Answer(line.text)

    def press(self, key: Gesture) -> Answer | None:
        return Answer(key.text)

    def pick(self, value: int | Path) -> Answer | None:
        raise RefusalError("ask-no-entries")

    def paste(self, pasted: Pasted) -> Answer | None:
        """Take pasted text, or refuse it. Nothing is cut, and several lines never become one."""
        if pasted.is_table:
            if not getattr(self.prompt, "takes_paste", False):
                raise RefusalError("roster-paste-several")
            lines = [self.typed] * bool(self.typed) + pasted.text.splitlines()
            return Answer("\n".join(lines) + "\n")
        text = self.typed + printable(pasted.text).strip()
        if len(text) > LONGEST_LINE:
            raise RefusalError("ask-line-too-long", limit=LONGEST_LINE)
        self.typed = text
        self.listener.say(self.listener.words.quote(text))
        return None

    def view(self) -> View:
        return View(self.awaited().shown, self.typed, self.typing)

    def poll(self) -> Answer | None:
        poll = getattr(self.prompt, "poll", None)
        value = poll() if poll else None
        return None if value is None else Answer(value)

    def _how(self, topic: str) -> Announcement:
        """The instructions for a kind of prompt, worded for keys or for lines."""
        return self.listener.words(
            f"ask-{'keys' if self.listener.front_end.keys else 'lines'}-{topic}"
        )

    def _wrong_key(self, key: Gesture) -> RefusalError:
        if key.text in keymap.NUM_LOCK_OFF:
            return RefusalError("key-numlock")
        sign = key.verb is None and key.number is None and keymap.may_be_a_digit(key.text)
        topic = "key-no-digit" if sign else "key-unused"
        return RefusalError(topic, key=key_name(key.text, self.listener.words))


class MenuResponder(Responder[Menu]):
    """Picks a menu's entry by its number, its label, the arrows or a tap."""

    def __init__(self, prompt: Menu, listener: Listener) -> None:
        super().__init__(prompt, listener)
        self.current = prompt.default
        self._labels = [listener.words.of(option.label) for option in prompt.options]
        self._long = len(prompt.options) > 9

    def opening(self) -> Said:
        return [replace(self.awaited(), in_history=False)] if self.prompt.terse else self.repeated()

    def repeated(self) -> Said:
        said = [self.awaited(), *map(self._entry, range(len(self.prompt.options)))]
        if self._long and self.listener.front_end.keys:
            said.insert(1, self.listener.words("ask-then-enter", in_history=False))
        return said

    def understand(self, line: Gesture) -> Gesture:
        if (number := self._named(line.text)) is not None:
            return Gesture(line.text, number=number) if line.rest else line
        meant = plain_speech.for_a_menu(super().understand(line), self.listener.words)
        if meant.verb == "total":
            return Gesture(line.text, number=whole_number(meant.rest))
        topics = [label.topic for label in self._labels]
        if f"ask-{meant.verb}" in topics and meant.verb in ("yes", "no") and not meant.rest:
            return Gesture(line.text, number=topics.index(f"ask-{meant.verb}") + 1)
        return meant

    def _named(self, text: str) -> int | None:
        """The number of the entry whose label is this text, if any."""
        labels = [fold(label.shown) for label in self._labels]
        said = (fold(text), fold(unpunctuated(text)))
        return next((labels.index(each) + 1 for each in said if each in labels), None)

    def help(self) -> Said:
        return [self._how("menu" if self.prompt.options else "wait"), *self.repeated()]

    def view(self) -> View:
        menu, title = self.prompt, self.awaited().shown
        entries, bars = [label.shown for label in self._labels], (menu.bars or list)()
        sensors = menu.sensors() if menu.sensors else None
        return View(
            title, self.typed, False, entries, self.current, menu.progress, bars, sensors=sensors
        )

    def line(self, line: Gesture) -> Answer | None:
        if line.number == 0 or line.is_only("back") or line.text == "/":
            return self._back()
        if line.is_only("ok") and self.current is not None:
            return self._pick(self.current + 1)
        return self._pick(self._named(line.text) if line.number is None else line.number, line.text)

    def press(self, key: Gesture) -> Answer | None:
        if key.verb in ("menu", "erase") or (key.number == 0 and not self.typed):
            return self._erase() if self.typed and key.verb == "erase" else self._back()
        if key.number is not None:
            return self._digit(key.number)
        if key.verb == "ok":
            return None if self.current is None else self._pick(self.current + 1)
        stride = {"down": 1, "right": 1, "tab": 1, "up": -1, "left": -1}.get(key.verb or key.text)
        if stride is None or not self.prompt.options:
            raise self._wrong_key(key)
        start = self.current if self.current is not None else -1 if stride > 0 else 0
        self.typed, self.current = "", (start + stride) % len(self.prompt.options)
        self.listener.say(self._entry(self.current))
        return None

    def pick(self, value: int | Path) -> Answer | None:
        return self._press_entry(value + 1) if isinstance(value, int) else super().pick(value)

    def _press_entry(self, number: int) -> Answer | None:
        """Take an entry, but only select a `final` one, so that a double tap erases nothing."""
        answer = self._pick(number)
        if not self.prompt.options[number - 1].final:
            return answer
        self.current = number - 1
        entry = self._labels[self.current].shown
        self.listener.say("ask-enter-confirms", in_history=False, entry=entry)
        return None

    def _digit(self, digit: int) -> Answer | None:
        """Take the entry of that digit, or in a long menu add the digit to the number so far."""
        number, self.typed = int(f"{self.typed}{digit}"), ""
        if not self._long:
            return self._press_entry(number)
        self._pick(number)
        self.typed, self.current = str(number), number - 1
        self.listener.say(self._entry(self.current))
        return None

    def _erase(self) -> Answer | None:
        self.typed, self.current = "", self.prompt.default
        self.listener.say("ask-erased", in_history=False)
        return None

    def _back(self) -> Answer | None:
        if self.prompt.busy:
            raise RefusalError("ask-busy")
        raise BackError

    def _pick(self, number: int | None, text: str = "") -> Answer:
        count = len(self.prompt.options)
        if not count:
            raise RefusalError("ask-busy" if self.prompt.busy else "ask-no-entries")
        if number is None or not 1 <= number <= count:
            raise RefusalError("ask-no-such-entry", text=excerpt(text or str(number)), count=count)
        return Answer(self.prompt.options[number - 1].value)

    def _entry(self, index: int) -> Announcement:
        label = self._labels[index]
        shown, spoken = f"{index + 1}. {label.shown}", f"{index + 1}, {label.spoken}"
        return replace(label, shown=shown, spoken=spoken, in_history=False)


class ChecklistResponder(MenuResponder):
    def __init__(self, prompt: Checklist, listener: Listener) -> None:
        super().__init__(prompt, listener)
        words = listener.words
        for index, (option, label) in enumerate(zip(prompt.options, self._labels, strict=True)):
            if option.value in prompt.ticked:
                self._labels[index] = words(
                    "ask-ticked", name=label.shown, mark=words.text(prompt.mark)
                )

    def opening(self) -> Said:
        again = self.listener.words("ask-who-else", in_history=False)
        return [again] if self.prompt.terse else self.repeated()


class TextResponder(Responder[TextPrompt]):
    """Gathers text or a number, echoing each key, and gives it to the prompt's `read`."""

    def __init__(self, prompt: TextPrompt, listener: Listener) -> None:
        super().__init__(prompt, listener)
        self.typing = not prompt.digits

    def help(self) -> Said:
        return [self._how("text" if self.typing else "number"), self.awaited()]

    def understand(self, line: Gesture) -> Gesture:
        line = super().understand(line)
        meant = line if self.typing else plain_speech.for_a_menu(line, self.listener.words)
        number = meant.rest if meant.verb == "total" else meant.number
        return meant if meant is line or number is None else read_line(str(number))

    def line(self, line: Gesture) -> Answer | None:
        if line.is_only("back") or line.is_only("undo") or line.text == "/":
            raise ErasedError if self.prompt.has_more_to_erase else BackError
        return Answer(self.prompt.read("" if line.is_only("ok") else line.text))

    def press(self, key: Gesture) -> Answer | None:
        leaves = key.verb == "menu" or (key.verb == "erase" and not self.typed)
        if leaves and self.prompt.has_more_to_erase:
            raise ErasedError
        if key.verb == "menu":
            raise BackError
        if leaves:
            raise RefusalError("ask-nothing-to-erase")
        if key.verb == "ok":
            return self._submit()
        if key.verb == "erase":
            self.typed, erased = self.typed[:-1], self.typed[-1]
            name = key_name(erased, self.listener.words) if self.typing else erased
            self.listener.say("ask-erased-letter", in_history=False, letter=name)
            return None
        if self.typing and len(key.text) == 1:
            return self._type(key.text)
        if self.typing or key.number is None:
            raise self._wrong_key(key)
        return self._type(str(key.number))

    def _type(self, character: str) -> Answer | None:
        if len(self.typed) >= LONGEST_LINE:
            raise RefusalError("ask-line-too-long", limit=LONGEST_LINE)
        self.typed += character
        self.listener.say(echo(character, self.listener.words))
        return self._submit() if len(self.typed) == self.prompt.digits else None

    def _submit(self) -> Answer:
        text = self.typed.strip()
        if not self.typing:  # a refused name is kept, to be mended
            self.typed = ""
        return Answer(self.prompt.read(text))


class FileResponder(Responder[FilePrompt]):
    """Takes a file from the browser's chooser. Keys and lines can only go back."""

    def line(self, line: Gesture) -> Answer | None:
        if line.number == 0 or line.verb in ("back", "menu", "erase"):
            raise BackError
        raise RefusalError("ask-file")

    def press(self, key: Gesture) -> Answer | None:
        return self.line(key)

    def pick(self, value: int | Path) -> Answer | None:
        return Answer(value) if isinstance(value, Path) else super().pick(value)


RESPONDERS: dict[type, type[Responder[Any]]] = {
    Menu: MenuResponder,
    Checklist: ChecklistResponder,
    TextPrompt: TextResponder,
    KeyPrompt: Responder,
    FilePrompt: FileResponder,
}
