"""The session, which runs a dialogue on the keys, lines and ticks that a front end passes in."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from companion.dialogue.draft import Draft
from companion.dialogue.game_responder import GamePrompt, GameResponder
from companion.dialogue.game_session import AnyGameSession, AnyTable
from companion.dialogue.keyboard_check import check_keyboard
from companion.dialogue.listener import Listener, notice_topic
from companion.dialogue.platform import Platform
from companion.dialogue.prompts import (
    BackError,
    Dialogue,
    KeyPrompt,
    Menu,
    PlayedOnError,
    QuitError,
    Refuse,
)
from companion.dialogue.responders import RESPONDERS, Answer, Pasted, Picked, Responder
from companion.dialogue.view import View
from companion.input import keymap
from companion.input.keymap import Key
from companion.input.lines import Gesture, read_line
from companion.input.verbs import verb_of
from companion.storage.settings import SettingsFile
from companion.table.commands import Command
from companion.text.words import RefusalError, Said, Words, as_prompt, excerpt

_RESPONDERS = RESPONDERS | {GamePrompt: GameResponder}

Input = Key | str | Gesture | Picked | Pasted | Command[Any]
"""Anything that a session can handle. A string is a line, and a Gesture is a button."""
RuleBooks = Callable[["Session", str], Said]
"""A function that answers a question from the rule books, or returns nothing."""


class Session:
    """Routes input to the current dialogue.

    A RefusalError that the dialogue itself lets out is a mistake in the call, and propagates.
    """

    _dialogue: Dialogue[Any]

    def __init__(
        self, listener: Listener, platform: Platform, rule_books: RuleBooks = lambda *asked: []
    ) -> None:
        self.listener = listener
        self.platform = platform
        self.game: AnyGameSession | None = None
        """The game in progress. It is followed even while a menu is open."""
        self.open_book: tuple[str, str] | None = None
        """The game and the rule set whose book is being browsed."""
        self._rule_books = rule_books
        self.last_table: AnyTable | None = None
        self.draft: Draft | None = None
        """The set-up in progress."""
        self.responder: Responder[Any] | None = None
        self.first_launch = not SettingsFile().path.exists()
        self.exit_code = 0
        self._refused = False
        self._interrupted: tuple[Dialogue[Any], Responder[Any]] | None = None
        """The dialogue and responder set aside by another, such as the keyboard check."""
        self._after_arrow = False

    @property
    def words(self) -> Words:
        return self.listener.words

    @property
    def finished(self) -> bool:
        return self.responder is None

    @property
    def busy(self) -> bool:
        """Whether the companion is at work, so that typed lines should wait."""
        prompt = self.responder and self.responder.prompt
        waiting = self.game and not self.game.table.ready
        hands = prompt.hands if isinstance(prompt, GamePrompt) else None
        return bool(waiting or (hands and hands.busy) or (isinstance(prompt, Menu) and prompt.busy))

    @property
    def unattended(self) -> bool:
        """Whether a game is playing itself, and so goes on after the input ends."""
        prompt = self.responder and self.responder.prompt
        return isinstance(prompt, GamePrompt) and prompt.unattended

    def start(self, dialogue: Dialogue[int | None]) -> None:
        self._dialogue, self.exit_code = dialogue, 0
        self._resume(lambda: next(dialogue))

    @contextmanager
    def playing(self, game: AnyGameSession, resumed: bool = False) -> Iterator[None]:
        """Open a game and make it the current one until the block ends."""
        self.game, self.last_table = game, game.table
        try:
            game.open(resumed)
            yield
        finally:
            self.game = None
            game.close()

    def interrupt(self, dialogue: Dialogue[None]) -> None:
        """Run another dialogue, then go back to what was awaited and say it again."""
        if self.responder and not self._interrupted:
            self._interrupted = self._dialogue, self.responder
            self.start(dialogue)

    def handle(self, given: Input) -> bool:
        """Handle one input. Return False if it was refused."""
        responder, self._refused = self.responder, False
        self.listener.on_input()
        if responder is None or (isinstance(given, Key) and keymap.is_modifier(given.name)):
            return True
        try:
            answer = self._dispatch(responder, given)
        except RefusalError as error:
            self.listener.say(error)
            self.listener.say(*as_prompt(responder.after_refusal()))
            self._refused = True
        except BackError as back:
            self._resume(partial(self._dialogue.throw, back))
        except QuitError:
            self.quit()
        else:
            self._answer(answer)
        if isinstance(given, Key) and not isinstance(responder.prompt, KeyPrompt):
            self._mention_num_lock(given.name, responder)
        return not self._refused

    def paste(self, text: str) -> None:
        pasted, typing = Pasted(text), self.responder and self.responder.typing
        self.handle(pasted if typing or pasted.is_table else Key("paste"))

    def view(self) -> View:
        status = [f"{notice_topic(self.listener.trouble)}-short"] if self.listener.trouble else []
        if self.game and self.game.table.board != "none":
            status.append(f"board-status-{self.game.table.board}")
        if self.game and self.game.table.halt:
            status.append("board-status-halted")
        view = self.responder.view() if self.responder else View("")
        return replace(view, status=[*map(self.words.text, status), *view.status])

    def tick(self) -> None:
        self.listener.on_tick()
        if self.listener.check_voice():
            self.say_awaited()
        if self.game and self.game.tick() and self.game.in_menu:
            self._end_interruption()
            self._resume(lambda: self._dialogue.throw(PlayedOnError()))
        if self.responder:
            self._answer(self.responder.poll())

    def say_awaited(self) -> None:
        if self.responder:
            self.listener.say(*as_prompt(self.responder.in_full()))

    def repeat(self) -> None:
        if self.responder:
            self.listener.repeat(then=self.responder.in_full())

    def look_up(self, question: str, asked_of_the_book: bool) -> None:
        """Say the rule books' answer to a question, or refuse if they have none."""
        if not (answer := self._rule_books(self, question)):
            unknown = "rulebook-unknown" if asked_of_the_book else "table-unknown-line"
            raise RefusalError(unknown, text=excerpt(question))
        self.listener.say(
            *answer, *as_prompt(self.responder.after_refusal() if self.responder else ())
        )

    def help(self) -> None:
        if self.responder:
            self.listener.say(*self.responder.help(), in_history=False)

    def recall(self, steps: int) -> None:
        self.listener.recall(steps)

    def quit(self) -> None:
        self._end_interruption()
        if self.responder:
            self._resume(lambda: self._dialogue.throw(QuitError()))

    def close(self) -> None:
        """Release whatever the dialogue holds, without a word."""
        self._end_interruption()
        self.responder = None
        self._dialogue.close()

    def _dispatch(self, responder: Responder[Any], given: Input) -> Answer | None:
        if isinstance(given, str):
            line = read_line(given)
            if line.is_only("quit"):
                raise QuitError
            line = responder.understand(line)
            return None if self._handle_global_line(responder, line) else responder.line(line)
        if isinstance(given, Key):
            return self._press(responder, given.name)
        if isinstance(given, Gesture):
            return None if self._handle_global_verb(given) else responder.press(given)
        if isinstance(given, Pasted):
            return responder.paste(given)
        if isinstance(given, Picked):
            return responder.pick(given.value)
        if self.game is None:
            raise RefusalError("table-no-game")
        self.game.submit(given)
        return responder.poll()

    def _press(self, responder: Responder[Any], name: str) -> Answer | None:
        if isinstance(responder.prompt, KeyPrompt):
            return responder.press(Gesture(name))
        sign, settings = keymap.character(name), self.listener.settings
        if responder.typing and len(sign) == 1 and sign != "*" and (responder.typed or sign != "/"):
            return responder.press(Gesture(sign))
        key = keymap.read_key(name, settings)
        unknown = key.verb is None and key.number is None
        if unknown and keymap.may_be_a_digit(name) and not keymap.checked(settings):
            self._refused = True
            self.listener.say(RefusalError("key-unchecked"))
            self.interrupt(check_keyboard(self.listener))
            return None
        return None if self._handle_global_verb(key) else responder.press(key)

    def _end_interruption(self) -> None:
        if self._interrupted:
            (self._dialogue, self.responder), self._interrupted = self._interrupted, None

    def _mention_num_lock(self, key: str, responder: Responder[Any]) -> None:
        """Warn that Num Lock may be off, since an arrow may be the keypad's 2, 4, 6 or 8.

        The warning is said last, so the next key cuts it.
        """
        if key in keymap.ARROWS and not self.listener.front_end.page:  # a browser tells them apart
            if not self._after_arrow and isinstance(responder.prompt, GamePrompt):
                self.listener.say("key-numlock-perhaps", in_history=False)
                self._after_arrow = True
        elif keymap.read_key(key, self.listener.settings).number is not None:
            self._after_arrow = False

    def _handle_global_line(self, responder: Responder[Any], line: Gesture) -> bool:
        """Carry out a line that means the same at any prompt. False for any other line."""
        any_key = isinstance(responder.prompt, KeyPrompt)
        if (any_key and line.text in keymap.FIXED) or (line.rest and (any_key or responder.typing)):
            return False
        return self._handle_global_verb(line)

    def _handle_global_verb(self, gesture: Gesture) -> bool:
        if handler := verb_of(gesture.verb, gesture.rest).anywhere:
            handler(self, gesture.rest)
        return handler is not None

    def _answer(self, answer: Answer | None) -> None:
        if answer:
            self._resume(lambda: self._dialogue.send(answer.value))

    def _resume(self, step: Callable[[], Any]) -> None:
        """Run the dialogue to its next prompt and say that, or else deal with its end."""
        self.responder = None
        try:
            prompt = step()
            while isinstance(prompt, Refuse):
                self._refused = True
                self.listener.say(prompt.error)
                prompt = next(self._dialogue)
        except StopIteration as end:
            self.exit_code = end.value or 0
            self._end_interruption()
            self.say_awaited()
        except (BackError, QuitError):
            self.listener.say("home-goodbye")
        else:
            self.responder = _RESPONDERS[type(prompt)](prompt, self.listener)
            self.listener.say(*(replace(each, is_prompt=True) for each in self.responder.opening()))
