"""Runs a dialogue for a front end, which only passes on keys, lines and ticks."""

from collections.abc import Callable
from typing import Any

from companion.dialogue.host import GamePrompt, Host
from companion.dialogue.prompts import BackError, Dialogue, KeyPrompt, Menu, QuitError, Refuse
from companion.dialogue.responders import Answer, Responder, responder_for
from companion.input import keymap
from companion.input.lines import read_line
from companion.text.words import RefusalError


class Conversation:
    """A RefusalError that the dialogue itself lets out is a mistake in the call, and propagates."""

    def __init__(self, host: Host, dialogue: Dialogue[int | None]) -> None:
        self.host = host
        self.responder: Responder[Any] | None = None
        self.exit_code = 0
        self._dialogue = dialogue
        self._refused = False
        self._resume(lambda: next(dialogue))

    @property
    def finished(self) -> bool:
        return self.responder is None

    @property
    def busy(self) -> bool:
        """The companion is at work, and typed lines should wait."""
        prompt = self.responder and self.responder.prompt
        tracker = self.host.table and self.host.table.tracker
        return bool(isinstance(prompt, Menu) and prompt.busy) or bool(tracker and not tracker.ready)

    @property
    def unattended(self) -> bool:
        prompt = self.responder and self.responder.prompt
        return isinstance(prompt, GamePrompt) and prompt.unattended

    def line(self, text: str) -> bool:
        """False if the line was refused."""
        return self._input(lambda responder: self._read(responder, text))

    def press(self, key: str) -> bool:
        if keymap.is_modifier(key):
            self.host.speaker.voice.hush()
            return True
        return self._input(lambda responder: self._press(responder, key))

    def tick(self) -> None:
        if self.host.speaker.check_voice():
            self.repeat()
        if self.host.table:
            self.host.table.tick()
        if self.responder and (answer := self.responder.poll()):
            self._answer(answer)

    def repeat(self) -> None:
        if self.responder:
            self.host.tell(*(said.in_passing() for said in self.responder.repeated()))

    def quit(self) -> None:
        if self.responder:
            self._resume(lambda: self._dialogue.throw(QuitError()))

    def close(self) -> None:
        """Release whatever the dialogue holds, without a word."""
        self.responder = None
        self._dialogue.close()

    def _input(self, handle: Callable[[Responder[Any]], Answer | None]) -> bool:
        responder, self._refused = self.responder, False
        if responder is None:
            return True
        self.host.speaker.voice.hush()
        try:
            answer = handle(responder)
        except RefusalError as error:
            self.host.tell(self.host.words.refusal(error), responder.awaited().in_passing())
            return False
        except BackError:
            self._resume(lambda: self._dialogue.throw(BackError()))
        except QuitError:
            self.quit()
        else:
            if answer:
                self._answer(answer)
        return not self._refused

    def _read(self, responder: Responder[Any], text: str) -> Answer | None:
        line = read_line(text)
        if line.is_only("quit"):
            raise QuitError
        command = "repeat" if not line.text else None if line.rest else line.command
        return None if self._anywhere(responder, command) else responder.line(line)

    def _press(self, responder: Responder[Any], key: str) -> Answer | None:
        if isinstance(responder.prompt, KeyPrompt):
            return responder.press(key, None)
        meant = keymap.meaning(key, self.host.settings)
        if responder.typing and len(key) == 1 and key != "*" and (responder.typed or key != "/"):
            meant = None
        return None if self._anywhere(responder, meant) else responder.press(key, meant)

    def _anywhere(self, responder: Responder[Any], command: str | None) -> bool:
        if command == "repeat":
            self.repeat()
        elif command == "help":
            self.host.tell(*(said.in_passing() for said in responder.help()))
        elif command in ("previous", "next"):
            self.host.speaker.recall(1 if command == "previous" else -1)
        else:
            return command == "hush"
        return True

    def _answer(self, answer: Answer) -> None:
        self._resume(lambda: self._dialogue.send(answer.value))

    def _resume(self, step: Callable[[], Any]) -> None:
        self.responder = None
        try:
            prompt = step()
            while isinstance(prompt, Refuse):
                self._refused = True
                self.host.tell(self.host.words.refusal(prompt.error))
                prompt = next(self._dialogue)
        except StopIteration as end:
            self.exit_code = end.value or 0
        except (BackError, QuitError):
            self.host.say("home-goodbye")
        else:
            self.responder = responder_for(prompt, self.host)
            self.host.tell(*self.responder.opening())
