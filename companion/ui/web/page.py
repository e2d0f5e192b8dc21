"""The page's front end. For each input the worker calls `receive`, saves, then calls `reply`."""

import json
import traceback
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from companion.dialogue.front_end import FrontEnd
from companion.dialogue.listener import Listener
from companion.dialogue.platform import Platform
from companion.dialogue.preferences import change_settings, use_settings
from companion.dialogue.prompts import BackError, Dialogue, Refuse, attempt, choose
from companion.dialogue.responders import Pasted, Picked
from companion.dialogue.session import Input, Session
from companion.input.keymap import Key
from companion.learning.rulebook.asking import look_up
from companion.menus.home import home
from companion.speech import Earcon, VoiceKind
from companion.storage.settings import SettingsFile
from companion.table.commands import Play
from companion.text.errors import file_refusal
from companion.text.words import RefusalError
from companion.ui.web import buttons
from companion.ui.web.link import link_back, linked_game, read_link, starts_a_game
from companion.ui.web.outbox import Outbox
from companion.ui.web.parts import Parts
from companion.ui.web.voice import PageVoice


class Page:
    def __init__(self) -> None:
        file = SettingsFile().load()
        self._voice_chosen = "voice" in file.settings.model_fields_set
        self._voice = PageVoice()
        self._outbox = Outbox()
        front_end = FrontEnd(keys=True, page=True, documents=self._outbox.folder)
        self._listener = Listener(file.settings, front_end, self._voice.open)
        self._listener.say(*map(file_refusal, file.problems))
        self._session = Session(self._listener, Platform(), look_up)
        self._parts = Parts(self._session)
        self._link: dict[str, str] = {}
        self._device = {"offline": False, "erasable": False}
        self._warned = False
        self._changed = True
        self._drawn: dict[str, object] = {}

    def receive(self, text: str) -> None:
        """One of the messages of `static/types.d.ts`, as JSON."""
        message, session = json.loads(text), self._session
        self._changed |= message["type"] not in ("tick", "quiet")
        if message["type"] == "open":  # the address has changed behind our back
            self._drawn.pop("fragment", None)
        try:
            self._take(message)
            self._voice.language = session.words.language
            session.tick()
        except Exception:
            traceback.print_exc()
            self._listener.say("cli-fault", earcon=Earcon.REFUSED)
            session.close()
        if session.finished:  # a page cannot be left by itself
            session.start(home(session))

    def reply(self, trouble: str) -> str:
        """`trouble` is `full` or `refused` if the save failed. Gives what changed, or nothing."""
        listener, session = self._listener, self._session
        self._report_saving(trouble)
        said = [each.shown for each in listener.take() if each.shown]
        if not (said or self._changed or self._drawn["progress"] is not None):
            return ""
        self._changed, view = False, session.view()
        parts = self._parts.of(view) | self._own_parts()
        changes = {name: part for name, part in parts.items() if part != self._drawn.get(name, ...)}
        self._drawn = parts
        if said:
            changes |= {"said": said, "news": self._parts.news(said, view)}
        changes |= {"sounds": self._voice.take(), "download": self._outbox.take_download()}
        return json.dumps(changes, ensure_ascii=False)

    def _take(self, message: dict[str, Any]) -> None:
        session = self._session
        match message["type"]:
            case "open":
                self._voice.offline = message["voices"]
                self._listener.reach_by(touch=message["touch"])
                self._device["erasable"] = message.get("erasable", self._device["erasable"])
                self._open(message["fragment"])
            case "voices":
                self._change_voices(message["voices"])
            case "device":
                self._device |= message["facts"]
            case "quiet":
                self._voice.speaking = False
            case "repeat":
                session.repeat()
            case "tap" | "key" | "button" | "entry" if not self._voice_chosen:
                self._ask_voice()
            case "key":
                self._handle(Key(message["name"]), keys=True, touch=False)
            case "button":
                self._button(message["name"])
            case "entry" if message["serial"] == self._parts.serial:
                self._entry(message["index"])
            case "line":
                self._line(message["text"])
            case "file":
                session.handle(Picked(Path(message["path"])))

    def _handle(self, given: Input, keys: bool, touch: bool) -> None:
        """Instructions follow the way that the last input came."""
        self._listener.reach_by(keys=keys, touch=touch)
        self._session.handle(given)

    def _button(self, name: str) -> None:
        """The key Enter may only hush, but a finger that missed Stop must hear something."""
        self._handle(buttons.gesture_of(name), keys=True, touch=True)
        if not self._listener.has_spoken:
            self._session.say_awaited()

    def _entry(self, index: int) -> None:
        """With no screen reader, nothing else would read a move out before it is played."""
        listener, (label, given) = self._listener, self._parts.entries[index]
        if isinstance(given, Play) and self._voice.speaks and self._parts.heard != index:
            self._parts.heard = index
            listener.on_input()
            listener.say(listener.words.quote(label), "web-tap-again", in_history=False)
        else:
            self._handle(given, keys=True, touch=True)

    def _line(self, text: str) -> None:
        if Pasted(text).is_table:  # which only the script's paste can send
            self._session.paste(text)
        elif self._listener.front_end.keys and buttons.asks_for(self._session) in (
            "text",
            "number",
        ):
            self._session.handle(text if text.strip() else Key("enter"))
        else:
            self._handle(text, keys=False, touch=False)

    def _open(self, fragment: str) -> None:
        if not self._session.finished:
            self._session.close()
            self._listener.on_input()
        if not self._voice_chosen:
            use_settings(self._listener, voice="reader")  # which is silent for those who have none
        self._session.start(self._from_link(fragment))

    def _from_link(self, fragment: str) -> Dialogue[None]:
        session, listener, self._link = self._session, self._listener, {}
        try:
            self._link = read_link(fragment, listener)
        except RefusalError as error:
            session.first_launch = False
            yield Refuse(error)
        self._voice_chosen |= "voice" in self._link or listener.settings.voice != "reader"
        if "plain" in self._link:
            listener.reach_by(keys=False, touch=False)
        session.first_launch &= not starts_a_game(self._link)
        if starts_a_game(self._link):
            yield from attempt(partial(linked_game, session, self._link))
        elif not self._voice_chosen:
            # A browser speaks only after a tap, and a tap in the dark must choose nothing.
            self._voice_chosen = True
            yield from attempt(lambda: choose("web-welcome", {"web-start": True}, True))
            yield from _choose_voice(listener)
        yield from home(session)

    def _ask_voice(self) -> None:
        self._voice_chosen = True
        self._listener.on_input()
        self._session.interrupt(_choose_voice(self._listener))

    def _change_voices(self, voices: Iterable[Any]) -> None:
        spoke, self._voice.offline = self._voice.speaks, list(voices)
        if spoke != self._voice.speaks:
            self._listener.on_input()
            self._listener.check_voice()
            self._session.say_awaited()

    def _report_saving(self, trouble: str) -> None:
        listener, platform = self._listener, self._session.platform
        if trouble:
            listener.retract_claims("web-not-kept")
        if trouble and platform.keeps_files:
            listener.say(f"web-storage-{trouble}", earcon=Earcon.REFUSED)
        elif not trouble and not platform.keeps_files:
            listener.say("web-storage-back")
        platform.keeps_files = not trouble
        at_risk = self._device["erasable"] and not trouble and not self._warned
        responder = self._session.responder
        if at_risk and self._changed and responder and responder.prompt.question == "home-title":
            self._warned = True
            listener.say("web-erasable", in_history=False)

    def _own_parts(self) -> dict[str, object]:
        session, settings = self._session, self._listener.settings
        notes = {
            "web-note-unsaved": not session.platform.keeps_files,
            "web-note-erasable": self._device["erasable"] and session.platform.keeps_files,
            "web-note-offline": self._device["offline"] and not session.game,
        }
        return {
            "live": not self._voice.speaks,
            "look": {"theme": settings.page_theme, "large": settings.large_view},
            "notes": [session.words.text(topic) for topic, holds in notes.items() if holds],
            "fragment": link_back(session, self._link),
        }


def _choose_voice(listener: Listener) -> Dialogue[None]:
    """Asked aloud, since a screen reader finds the buttons by itself."""
    use_settings(listener, voice="system")
    options: dict[str, VoiceKind] = {"web-voice-system": "system", "web-voice-reader": "reader"}
    while True:
        try:
            return change_settings(listener, voice=(yield from choose("web-voice", options)))
        except BackError:
            continue
