"""The Textual app."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from companion.dialogue.session import Session
from companion.dialogue.view import BoardView, View
from companion.editions import EDITIONS
from companion.input.held_keys import HeldKeys
from companion.input.keymap import Key
from companion.text.words import Announcement
from companion.ui.lines import write
from companion.ui.terminal.themes import THEMES
from companion.ui.terminal.widgets import LargeWidget, PromptWidget, SaidWidget, TextWidget

_REMEMBERED = 40


class CompanionApp(App[None], inherit_bindings=False):
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "leave", priority=True)]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.listener = session.listener
        self.fault: Exception | None = None
        self.said: deque[Announcement] = deque(maxlen=_REMEMBERED)
        """One line for each batch of announcements before the latest."""
        self.latest: list[Announcement] = []
        self._held = HeldKeys()
        self._drawn: object = None
        self._view = View("")
        self._away = False
        for theme in THEMES.values():
            self.register_theme(theme)
        self.theme = THEMES[self.listener.settings.theme].name

    def compose(self) -> ComposeResult:
        yield TextWidget(id="title")
        with Vertical(id="board"):
            yield TextWidget(id="drawing")
            yield LargeWidget()
        yield TextWidget(id="awaited")
        yield PromptWidget()
        yield SaidWidget()
        yield TextWidget(id="keys")

    def on_mount(self) -> None:
        self.set_interval(max(self.session.platform.tick_seconds, 0.002), self._tick)
        self._guarded(lambda: None)

    async def on_event(self, event: events.Event) -> None:
        """Keys are taken here, before Textual can queue them behind a redraw or move a focus."""
        if isinstance(event, events.Key) and event.key not in ("ctrl+c", "ctrl+q"):
            key = event.character if event.is_printable and event.character else event.key
            typing = bool(self.session.responder and self.session.responder.typing)
            self._press(self._held.press(key, event.time, typing))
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
        self._press(self._held.due(time.monotonic()))
        self._guarded(self.session.tick)

    def _guarded(self, act: Callable[[], object]) -> None:
        """Textual would print a traceback and say nothing, so `show` raises a fault afterwards."""
        if self.fault:
            return
        try:
            act()
            self._draw()
        except Exception as error:
            self.fault = error
        if self.fault or self.session.finished:
            self.exit()

    def _draw(self) -> None:
        session, listener, responder = self.session, self.listener, self.session.responder
        fresh = [each for each in listener.take() if each.shown]
        if fresh:
            self._remember(fresh)
        if responder is None or not self.screen_stack or not self.screen.is_mounted:
            return
        # Making a view words the prompt afresh, which is too much work for every tick.
        seen = (responder, responder.typed, session.game and session.game.table.board, self.size)
        if not fresh and seen == self._drawn and not self._view.bars:
            return
        self._drawn, self._view = seen, session.view()
        self.theme = THEMES[listener.settings.theme].name
        self._draw_frame(self._view)
        self._draw_board(self._view.board)
        self.query_one(PromptWidget).show_prompt(self._view)
        self.query_one(SaidWidget).show_said(list(self.said), self.latest)

    def _remember(self, fresh: list[Announcement]) -> None:
        """The question and its entries are on screen already."""
        responder = self.session.responder
        shown = {each.shown for each in responder.repeated()} if responder else set()
        if news := [each for each in fresh if each.shown not in shown]:
            if lasting := [each for each in self.latest if each.in_history]:
                self.said.append(replace(lasting[0], shown=" ".join(e.shown for e in lasting)))
            self.latest = news

    def _draw_frame(self, view: View) -> None:
        words = self.listener.words
        title = " · ".join([words.text("home-name"), *view.status])
        self.query_one("#title", TextWidget).show(title)
        entry = f"  > {view.typed}_" if view.typed or view.takes_text else ""
        self.query_one("#awaited", TextWidget).show(view.awaited + entry)
        hints = f"{view.board.game if view.board else 'home'}-footer"
        self.query_one("#keys", TextWidget).show(words.text(hints))

    def _draw_board(self, board: BoardView | None) -> None:
        drawing = EDITIONS[board.game].drawing if board else None
        self.query_one("#board").display = bool(drawing)
        if board and drawing:
            large = self.listener.settings.large_view
            drawn = drawing()(board.state, self.listener.words, board.cursor)
            self.query_one("#drawing", TextWidget).display = not large
            self.query_one(LargeWidget).display = large
            if large:
                self.query_one(LargeWidget).show_figures(drawn.figures())
            else:
                self.query_one("#drawing", TextWidget).show(drawn.board())


def show(session: Session) -> None:
    app = CompanionApp(session)
    if not session.finished:
        app.run(mouse=False)
    if app.fault:
        raise app.fault
    # The screen is gone, so its last words are left in the terminal.
    for said in (*app.latest, *session.listener.take()):
        if said.shown:
            write(said.shown)
