"""How each kind of prompt is said, and how keys and lines answer it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from companion.dialogue.host import GamePrompt, Host
from companion.dialogue.narrator import Said
from companion.dialogue.prompts import BackError, KeyPrompt, Menu, Prompt, TextPrompt
from companion.input import keymap
from companion.input.lines import LONGEST_LINE, Line
from companion.input.shapes import add_shape
from companion.text.spelling import echo, key_name
from companion.text.words import Announcement, RefusalError, excerpt, fold
from sticker_codes import HIGHEST

P = TypeVar("P", bound=Prompt)


@dataclass(frozen=True)
class Answer:
    value: Any


class Responder(ABC, Generic[P]):
    """Input either gives an Answer, or is dealt with on the spot, or raises."""

    typing = False
    """Characters are text, not commands."""

    def __init__(self, prompt: P, host: Host) -> None:
        self.prompt = prompt
        self.host = host
        self.typed = ""

    def opening(self) -> Said:
        return [self.awaited()]

    def repeated(self) -> Said:
        return [self.awaited()]

    @abstractmethod
    def awaited(self) -> Announcement: ...

    @abstractmethod
    def help(self) -> Said: ...

    @abstractmethod
    def line(self, line: Line) -> Answer | None: ...

    @abstractmethod
    def press(self, key: str, meant: str | None) -> Answer | None: ...

    def poll(self) -> Answer | None:
        poll = getattr(self.prompt, "poll", None)
        value = poll() if poll else None
        return None if value is None else Answer(value)

    def _how(self, topic: str) -> Announcement:
        return self.host.words(f"ask-{'keys' if self.host.keys else 'lines'}-{topic}")

    def _wrong_key(self, key: str) -> RefusalError:
        if key == "-":
            return RefusalError("key-minus")
        return RefusalError("key-unused", key=key_name(key, self.host.words))


class MenuResponder(Responder[Menu]):
    def __init__(self, prompt: Menu, host: Host) -> None:
        super().__init__(prompt, host)
        self.current = prompt.default
        self._long = len(prompt.options) > 9

    def awaited(self) -> Announcement:
        return self.prompt.title

    def opening(self) -> Said:
        return [self.awaited().in_passing()] if self.prompt.terse else self.repeated()

    def repeated(self) -> Said:
        said = [self.awaited(), *map(self._entry, range(len(self.prompt.options)))]
        if self._long and self.host.keys:
            said.insert(1, self.host.words("ask-then-enter").in_passing())
        return said

    def help(self) -> Said:
        return [self._how("menu" if self.prompt.options else "wait"), *self.repeated()]

    def line(self, line: Line) -> Answer | None:
        if line.number == 0 or line.is_only("back"):
            return self._back()
        if line.is_only("ok") and self.current is not None:
            return self._pick(self.current + 1)
        labels = [fold(option.label.shown) for option in self.prompt.options]
        if line.number is None and fold(line.text) in labels:
            return self._pick(labels.index(fold(line.text)) + 1)
        return self._pick(line.number, line.text)

    def press(self, key: str, meant: str | None) -> Answer | None:
        if meant in ("menu", "erase") or (meant == "0" and not self.typed):
            return self._erase() if self.typed and meant == "erase" else self._back()
        if meant and meant.isdigit():
            return self._digit(meant)
        if meant == "ok":
            return None if self.current is None else self._pick(self.current + 1)
        stride = {"down": 1, "right": 1, "tab": 1, "up": -1, "left": -1}.get(meant or key)
        if stride is None or not self.prompt.options:
            raise self._wrong_key(key)
        start = self.current if self.current is not None else -1 if stride > 0 else 0
        self.typed, self.current = "", (start + stride) % len(self.prompt.options)
        self.host.tell(self._entry(self.current))
        return None

    def _digit(self, digit: str) -> Answer | None:
        number, self.typed = int(self.typed + digit), ""
        answer = self._pick(number)
        if not self._long:
            return answer
        self.typed, self.current = str(number), number - 1
        self.host.tell(self._entry(self.current))
        return None

    def _erase(self) -> Answer | None:
        self.typed, self.current = "", self.prompt.default
        self.host.tell(self.host.words("ask-erased").in_passing())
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
        label = self.prompt.options[index].label
        return replace(
            label,
            shown=f"{index + 1}. {label.shown}",
            spoken=f"{index + 1}, {label.spoken}",
            fleeting=True,
        )


class TextResponder(Responder[TextPrompt]):
    def __init__(self, prompt: TextPrompt, host: Host) -> None:
        super().__init__(prompt, host)
        self.typing = not (prompt.digits or prompt.shapes)

    def awaited(self) -> Announcement:
        return self.prompt.question

    def help(self) -> Said:
        kind = "text" if self.typing else "shapes" if self.prompt.shapes else "number"
        return [self._how(kind), self.awaited()]

    def line(self, line: Line) -> Answer | None:
        if line.is_only("back"):
            raise BackError
        return Answer(self.prompt.read("" if line.is_only("ok") else line.text))

    def press(self, key: str, meant: str | None) -> Answer | None:
        words = self.host.words
        if meant == "menu" or (meant == "erase" and not self.typed):
            raise BackError
        if meant == "ok":
            return self._submit()
        if meant == "erase":
            erased = self.typed if self.prompt.shapes else self.typed[-1]
            self.typed = self.typed.removesuffix(erased)
            name = key_name(erased, words) if self.typing else erased
            self.host.tell(words("ask-erased-letter", letter=name).in_passing())
            return None
        if self.typing and len(key) == 1:
            return self._type(key)
        if self.typing or not (meant and meant.isdigit()):
            raise self._wrong_key(key)
        if not self.prompt.shapes:
            return self._type(meant)
        total, said = add_shape(int(self.typed or 0), int(meant), HIGHEST, words)
        self.typed = str(total)
        self.host.tell(said)
        return None

    def _type(self, character: str) -> Answer | None:
        if len(self.typed) >= LONGEST_LINE:
            raise RefusalError("ask-line-too-long", limit=LONGEST_LINE)
        self.typed += character
        self.host.tell(echo(character, self.host.words))
        return self._submit() if len(self.typed) == self.prompt.digits else None

    def _submit(self) -> Answer:
        text = self.typed.strip()
        if not self.typing:  # a refused name is kept, to be mended
            self.typed = ""
        return Answer(self.prompt.read(text))


class KeyResponder(Responder[KeyPrompt]):
    def awaited(self) -> Announcement:
        return self.prompt.question

    def help(self) -> Said:
        return [self.awaited()]

    def line(self, line: Line) -> Answer | None:
        if line.is_only("back"):
            raise BackError
        return Answer(line.text)

    def press(self, key: str, meant: str | None) -> Answer | None:
        return Answer(key)


class PlayResponder(Responder[GamePrompt]):
    def opening(self) -> Said:
        return []  # the table has just said it

    def awaited(self) -> Announcement:
        return self.prompt.table.prompt()

    def help(self) -> Said:
        host = self.host
        said = self.prompt.table.narrator().help(host.keys)
        if not host.keys:
            return [*said, self._how("game"), self.awaited()]
        asked = ("turn", "scores", "positions", "last", "hint")
        keys = {
            name: key_name(next(iter(keymap.keys_for(name, host.settings)), "/"), host.words)
            for name in asked
        }
        return [*said, host.words("ask-keys-game", **keys), self.awaited()]

    def line(self, line: Line) -> Answer | None:
        if line.command in self.prompt.commands and (not line.rest or line.command == "rules"):
            return Answer(line)
        self.prompt.table.obey(line.text)
        return self.poll()

    def press(self, key: str, meant: str | None) -> Answer | None:
        table = self.prompt.table
        if meant == "undo":
            meant = "erase"
        if meant in keymap.COMMANDS:
            return self.line(Line(meant, meant, ""))
        if meant is None or not table.press(meant):
            raise self._wrong_key(key)
        return self.poll()


def responder_for(prompt: Prompt, host: Host) -> Responder[Any]:
    kinds: dict[type, type[Responder[Any]]] = {
        Menu: MenuResponder,
        TextPrompt: TextResponder,
        KeyPrompt: KeyResponder,
        GamePrompt: PlayResponder,
    }
    return kinds[type(prompt)](prompt, host)
