"""The Textual app."""

import time
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message

from companion.dialogue.session import Session
from companion.dialogue.view import View
from companion.input.held_keys import HeldKeys
from companion.input.keymap import Key
from companion.text.words import Announcement
from companion.ui.lines import write
from companion.ui.signals import on_termination
from companion.ui.terminal.keys import name_of
from companion.ui.terminal.layout import screen_lines
from companion.ui.terminal.themes import THEMES
from companion.ui.terminal.transcript import Transcript
from companion.ui.terminal.widgets import LinesWidget

_GAUGE_RATE = 10
"""How often live gauges are drawn, in a second."""


class CompanionApp(App[None], inherit_bindings=False):
    """The full-screen front end: passes keys and ticks to the session, and draws its view."""

    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "leave", priority=True)]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.listener = session.listener
        self.fault: Exception | None = None
        self.said = Transcript()
        self.terminated: int | None = None
        """The exit code, once a signal has asked for the end."""
        self._lines = LinesWidget()
        self._held = HeldKeys()
        self._drawn: object = None
        self._view = View("")
        self._away = False
        for theme in THEMES.values():
            self.register_theme(theme)
        self.theme = THEMES[self.listener.settings.theme].name

    def compose(self) -> ComposeResult:
        yield self._lines

    def on_mount(self) -> None:
        self.set_interval(max(self.session.platform.tick_seconds, 0.002), self._tick)
        self._guarded(lambda: None)

    async def on_event(self, event: events.Event) -> None:
        """Pass keys and pastes to the session, before Textual can queue them or move a focus."""
        if isinstance(event, events.Key) and event.key not in ("ctrl+c", "ctrl+q"):
            typing = bool(self.session.responder and self.session.responder.typing)
            self._press(self._held.press(name_of(event), event.time, typing))
        elif isinstance(event, events.Paste):
            self._guarded(partial(self.session.paste, event.text))
        else:
            await super().on_event(event)

    def on_app_blur(self) -> None:
        self._away = True
        self._guarded(lambda: self.listener.say("home-focus-lost"))

    def on_app_focus(self) -> None:
        if self._away:
            self._away = False
            self._guarded(lambda: self.listener.say("home-focus-back"))
            self._guarded(self.session.repeat)

    def action_leave(self) -> None:
        self.listener.on_input()
        self._guarded(self.session.quit)

    def _press(self, keys: list[str]) -> None:
        for key in keys:
            self._guarded(partial(self.session.handle, Key(key)))

    def _tick(self) -> None:
        # The clock that stamps the keys, which on Windows is not `time.monotonic`.
        self._press(self._held.due(Message().time))
        self._guarded(self.session.tick)

    def _guarded(self, act: Callable[[], object]) -> None:
        """Run an action and redraw, and exit on a fault or at the session's end.

        Textual would print a traceback and say nothing, so `show` raises a fault afterwards.
        """
        if self.fault:
            return
        try:
            act()
            self._draw()
        except Exception as error:
            self.fault = error
        if self.fault or self.session.finished or self.terminated:
            self.exit()

    def _draw(self) -> None:
        session, listener, responder = self.session, self.listener, self.session.responder
        fresh = [each for each in listener.take() if each.shown]
        # Making a view words the prompt afresh, which is too much work for every tick.
        seen = (
            responder,
            responder and responder.typed,
            session.game and (session.game.table.board, session.game.table.doubted),
            self.size,
            (self._view.bars or self._view.sensors) and int(time.monotonic() * _GAUGE_RATE),
        )
        if not fresh and seen == self._drawn:
            return
        view = session.view()
        if fresh:
            self._remember(fresh, view)
        self._drawn, self._view = seen, view
        if responder:
            settings = listener.settings
            self.theme = THEMES[settings.theme].name
            lines = screen_lines(view, self.said, listener.words, settings.large_view, *self.size)
            self._lines.show(lines, THEMES[settings.theme])

    def _remember(self, fresh: list[Announcement], view: View) -> None:
        """Add new words to the transcript, except the question and entries already on screen."""
        responder, before = self.session.responder, self._view.board
        shown = {each.shown for each in responder.repeated()} if responder else set()
        moved = bool(view.board and (not before or before.state != view.board.state))
        self.said.add([each for each in fresh if each.shown not in shown], moved)


def show(session: Session) -> None:
    """Run a session in the full screen until it finishes."""
    app = CompanionApp(session)
    with on_termination(partial(setattr, app, "terminated")):
        if not session.finished:
            app.run(mouse=False)
        if app.terminated:
            session.listener.voice.hush()
            session.close()
            session.exit_code = app.terminated
            return
    if app.fault:
        raise app.fault
    # The screen is gone, so its last words are left in the terminal.
    for said in (*app.said.latest, *session.listener.take()):
        if said.shown:
            write(said.shown)
