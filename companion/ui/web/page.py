"""The page's front end. For each input the worker calls `receive`, saves, then calls `reply`."""

import json
import traceback
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import cast

from companion.dialogue.draft import Draft
from companion.dialogue.front_end import FrontEnd
from companion.dialogue.game_responder import LEAVE, GamePrompt
from companion.dialogue.listener import Listener
from companion.dialogue.platform import Platform
from companion.dialogue.preferences import change_settings, use_settings
from companion.dialogue.prompts import BackError, Dialogue, Refuse, attempt, choose
from companion.dialogue.responders import MenuResponder, Pasted, Picked
from companion.dialogue.session import Input, Session
from companion.input.keymap import Key
from companion.input.lines import Gesture
from companion.learning.rulebook.asking import look_up
from companion.menus.home import home
from companion.menus.new_game import new_game
from companion.speech import Earcon, VoiceKind
from companion.storage.settings import SettingsFile
from companion.table.commands import Ask, Play
from companion.text.errors import file_refusal
from companion.text.words import RefusalError
from companion.ui.web import buttons, messages
from companion.ui.web.device import Device
from companion.ui.web.link import current_fragment, linked_game, read_link, starts_a_game
from companion.ui.web.outbox import Outbox
from companion.ui.web.parts import PageView
from companion.ui.web.serial import BrowserPort
from companion.ui.web.voice import PageVoice

_TAPS_AND_KEYS = ("tap", "key", "button", "entry", "square", "player")


class Page:
    """Takes the script's messages to a session, and gives back what has changed."""

    def __init__(self) -> None:
        file = SettingsFile().load()
        self._voice_chosen = "voice" in file.settings.model_fields_set
        self._voice = PageVoice()
        self._outbox = Outbox()
        front_end = FrontEnd(keys=True, page=True, has_port=False, documents=self._outbox.folder)
        self._listener = Listener(file.settings, front_end, self._voice.open)
        self._listener.say(*map(file_refusal, file.problems))
        self._session = Session(self._listener, Platform(), look_up)
        self._view, self._device = PageView(self._session), Device(self._session)
        self._port = BrowserPort(self._session.platform)
        self._live_state: object = None
        self._voice.device = self._device.facts
        self._link: dict[str, str] = {}
        self._changed = True
        self._spots_are_due = False
        self._drawn: dict[str, object] = {}

    def receive(self, text: str) -> None:
        """Handle one `messages.Input`, given as JSON."""
        message, session = cast(messages.Input, json.loads(text)), self._session
        if message["type"] == "port" and session.finished:  # at launch, before the page is opened
            self._take_port_news(message)
            return
        self._changed |= message["type"] not in ("tick", "quiet", "port")
        try:
            if message["type"] in _TAPS_AND_KEYS and not self._voice_chosen:
                self._ask_voice()
            else:
                self._take_news(message)
                self._take_input(message)
            self._voice.language = session.words.language
            session.tick()
        except Exception:
            traceback.print_exc()
            self._listener.say("cli-fault", earcon=Earcon.REFUSED)
            session.close()
        if session.finished:  # a page cannot be left by itself
            session.start(home(session))
        if self._changed:
            self._device.warn(self._view.screen)

    def reply(self, trouble: str) -> str:
        """Return what has changed as a `messages.Reply` in JSON, or else an empty string.

        `trouble` is `full` or `refused` if the save failed.
        """
        if self._session.finished:
            return ""
        self._device.report_saving(trouble)
        said = [each for each in self._listener.take() if each.shown]
        before, self._live_state = self._live_state, self._view.live_state()
        reply: messages.Reply = {}
        if said or self._changed or self._voice.has_sounds or before != self._live_state:
            self._changed, self._spots_are_due = False, True
            reply = self._changes(self._view.parts(said) | self._own_parts())
            if "ground" in reply:  # the last board's would be wrong for it
                reply.update(self._changes(self._view.spots()))
            reply["sounds"], reply["download"] = self._voice.take(), self._outbox.take_download()
        elif self._spots_are_due:
            self._spots_are_due, reply = False, self._changes(self._view.spots())
        if said:
            reply["said"] = [(each.shown, each.language) for each in said]
        if commands := self._port.take_commands():
            reply["port"] = commands
        return json.dumps(reply, ensure_ascii=False) if reply else ""

    def _changes(self, parts: messages.Parts) -> messages.Reply:
        """The parts that differ from those last sent, which are then noted as sent."""
        changes = {name: part for name, part in parts.items() if part != self._drawn.get(name, ...)}
        self._drawn |= changes
        return cast(messages.Reply, changes)

    def _own_parts(self) -> messages.Parts:
        settings = self._listener.settings
        return self._device.parts(self._view.screen) | {
            "live": not self._voice.speaks,
            "look": {"theme": settings.page_theme, "large": settings.large_view},
            "fragment": current_fragment(self._session, self._link),
        }

    def _take_news(self, message: messages.Input) -> None:
        """Handle a message that comes from the browser, and not from the user."""
        if message["type"] == "open":
            self._drawn.pop("fragment", None)  # the address has changed behind our back
            self._voice.offered = message["voices"]
            self._listener.update_front_end(touch=message["touch"])
            self._device.facts.update(message.get("facts", {}))
            self._open(message["fragment"], message.get("draft", ""))
        elif message["type"] == "voices":
            self._change_voice(message["voices"], self._voice.is_silent)
        elif message["type"] in ("silent", "audible"):
            self._change_voice(self._voice.offered, message["type"] == "silent")
        elif message["type"] == "device":
            self._device.facts.update(message["facts"])
        elif message["type"] == "port":
            self._take_port_news(message)
        elif message["type"] == "quiet":
            self._voice.speaking = False

    def _take_port_news(self, news: messages.PortNews) -> None:
        self._port.take_news(news)
        if self._listener.front_end.has_port != (has_port := self._session.platform.port != "none"):
            self._listener.update_front_end(has_port=has_port)

    def _take_input(self, message: messages.Input) -> None:
        """Handle a message from the user, unless it answers a prompt that has gone."""
        if message.get("serial", self._view.serial) != self._view.serial:
            return
        if message["type"] == "key":
            self._key(message["name"], message.get("entry"))
        elif message["type"] == "button":
            self._button(message["name"])
        elif message["type"] == "entry":
            self._entry(message["index"], message.get("choice"))
        elif message["type"] == "square" or message["type"] == "player":
            self._explore(Ask(message["type"], message["index"]))
        elif message["type"] == "line":
            self._line(message["text"])
        elif message["type"] == "file":
            self._session.handle(Picked(Path(message["path"])))
        elif message["type"] == "repeat":
            self._session.repeat()
        elif message["type"] == "up":
            self._go_up()

    def _handle(self, given: Input, keys: bool = True, touch: bool = True) -> None:
        """Pass input to the session, and word later instructions for the way that it came."""
        self._listener.update_front_end(keys=keys, touch=touch)
        self._session.handle(given)

    def _key(self, name: str, focused: int | None) -> None:
        """Handle a key. Enter and the arrows start from the entry that has the focus."""
        menu = self._session.responder
        if isinstance(menu, MenuResponder) and focused in range(len(menu.prompt.options)):
            menu.current = focused
        self._handle(Key(name), touch=False)

    def _button(self, name: str) -> None:
        """Handle a tapped button, and say the prompt if nothing else was said.

        The key Enter may only hush, but a finger that missed Stop must hear something.
        """
        listener, game = self._listener, self._session.game
        if name == "large":
            listener.on_input()
            change_settings(listener, large_view=not listener.settings.large_view)
            listener.say("web-large", large=listener.settings.large_view)
        elif name == "copy":
            listener.on_input()
            _save_a_copy(listener)
        elif game and game.awaited.piece and name in cast(list[str], self._drawn["idle"]):
            listener.on_input()  # a keyboard's digit would go on, but this one is drawn as idle
        else:
            self._handle(buttons.gesture_of(name))
        if not listener.has_spoken:
            self._session.say_awaited()

    def _entry(self, index: int, choice: int | None) -> None:
        """Handle a tapped entry.

        With the page's own voice, a first tap on a move only reads it out, as a screen reader
        would.
        """
        listener, (entry, given, _) = self._listener, self._view.offered[index]
        if isinstance(given, Play) and self._voice.speaks and self._view.heard != index:
            self._view.heard = index
            listener.on_input()
            listener.say(listener.words.quote(entry["label"]), "web-tap-again", in_history=False)
            return
        self._handle(given)
        if choice is not None:  # a field is its entry, and the answer to the question that follows
            listener.take()
            is_menu = isinstance(self._session.responder, MenuResponder)
            self._handle(Picked(choice) if is_menu else entry["choices"][choice])

    def _explore(self, ask: Ask) -> None:
        """Describe a square or a player that was touched during a game."""
        if self._view.screen in ("game", "end"):
            self._view.heard = None
            self._handle(ask)

    def _go_up(self) -> None:
        """Handle the phone's Back: leave a game for the menu that it came from, or else go back."""
        prompt = self._session.responder and self._session.responder.prompt
        leaves = isinstance(prompt, GamePrompt) and not prompt.game.awaited.ending_verbs
        self._handle(Gesture("", LEAVE) if leaves else buttons.gesture_of("back"))

    def _line(self, text: str) -> None:
        if Pasted(text).is_table:  # which only the script's paste can send
            self._session.paste(text)
        elif self._listener.front_end.keys and self._view.screen in ("text", "number"):
            self._session.handle(text if text.strip() else Key("enter"))
        else:
            self._handle(text, keys=False, touch=False)

    def _open(self, fragment: str, draft: str) -> None:
        if not self._session.finished:
            self._session.close()
            self._listener.on_input()
        if not self._voice_chosen:
            use_settings(self._listener, voice="reader")  # which is silent for those who have none
        self._session.start(self._from_link(fragment, draft))

    def _from_link(self, fragment: str, draft: str) -> Dialogue[None]:
        """Run the link's game, the welcome or a saved draft, and then the main menu."""
        session, listener, self._link = self._session, self._listener, {}
        try:
            self._link = read_link(fragment, listener)
        except RefusalError as error:
            session.first_launch = False
            yield Refuse(error)
        self._voice_chosen |= "voice" in self._link or listener.settings.voice != "reader"
        self._port.disabled_by_link = "port" in self._link
        self._take_port_news({"type": "port"})
        if "plain" in self._link:
            listener.update_front_end(keys=False, touch=False)
        session.first_launch &= not starts_a_game(self._link)
        if starts_a_game(self._link):
            yield from attempt(partial(linked_game, session, self._link))
        elif not self._voice_chosen:
            # A browser speaks only after a tap, and a tap in the dark must choose nothing.
            self._voice_chosen = True
            yield from attempt(lambda: choose("web-welcome", {"web-start": True}, True))
            yield from _choose_voice(listener)
        elif draft:
            with suppress(ValueError):  # another version's
                yield from attempt(partial(new_game, session, Draft.model_validate_json(draft)))
        yield from home(session)

    def _ask_voice(self) -> None:
        self._voice_chosen = True
        self._listener.on_input()
        self._session.interrupt(_choose_voice(self._listener))

    def _change_voice(self, voices: Sequence[messages.DeviceVoice], is_silent: bool) -> None:
        """Note the device's voices. If speech changes hands, the last reply is said again."""
        voice, spoke = self._voice, self._voice.speaks
        voice.offered, voice.is_silent = voices, is_silent
        if spoke != voice.speaks:
            voice.hush()
            self._session.repeat()
            self._listener.say(*["web-voice-silent"] * is_silent, in_history=False)


def _save_a_copy(listener: Listener) -> None:
    from companion.groups.menus.sending import export_to_documents  # late, to speak sooner

    try:
        export_to_documents(listener, None)
    except RefusalError as error:
        listener.say(error)


def _choose_voice(listener: Listener) -> Dialogue[None]:
    """Ask whether the page's voice or a screen reader is to speak.

    It is asked aloud, since a screen reader finds the buttons by itself.
    """
    use_settings(listener, voice="system")
    options: dict[str, VoiceKind] = {"web-voice-system": "system", "web-voice-reader": "reader"}
    while True:
        try:
            return change_settings(listener, voice=(yield from choose("web-voice", options)))
        except BackError:
            continue
