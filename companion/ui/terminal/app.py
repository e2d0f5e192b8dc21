"""The Textual app."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import Any, ClassVar

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from companion.dialogue.host import GamePrompt
from companion.dialogue.listener import notice_topic
from companion.dialogue.prompts import Menu
from companion.dialogue.responders import Responder
from companion.dialogue.session import Conversation
from companion.input.held_keys import HeldKeys
from companion.text.words import Announcement, printable
from companion.ui.lines import write
from companion.ui.terminal.drawings import DRAWINGS
from companion.ui.terminal.themes import THEMES
from companion.ui.terminal.widgets import (
    BoardWidget,
    LargeWidget,
    PromptWidget,
    SaidWidget,
    TextWidget,
)

_REMEMBERED = 40


class CompanionApp(App[None], inherit_bindings=False):
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "leave", priority=True)]

    def __init__(self, conversation: Conversation) -> None:
        super().__init__()
        self.conversation = conversation
        self.host = conversation.host
        self.fault: Exception | None = None
        self.said: deque[Announcement] = deque(maxlen=_REMEMBERED)
        """One line for each batch of announcements before the latest."""
        self.latest: list[Announcement] = []
        self._held = HeldKeys()
        self._drawn: object = None
        self._away = False
        for theme in THEMES.values():
            self.register_theme(theme)
        self.theme = THEMES[self.host.settings.theme].name

    def compose(self) -> ComposeResult:
        yield TextWidget(id="title")
        with Vertical(id="board"):
            yield BoardWidget()
            yield LargeWidget()
        yield TextWidget(id="awaited")
        yield PromptWidget()
        yield SaidWidget()
        yield TextWidget(id="keys")

    def on_mount(self) -> None:
        self.set_interval(max(self.host.tick_seconds, 0.002), self._tick)
        self._guarded(lambda: None)

    async def on_event(self, event: events.Event) -> None:
        """Keys are taken here, before Textual can queue them behind a redraw or move a focus."""
        if isinstance(event, events.Key) and event.key not in ("ctrl+c", "ctrl+q"):
            key = event.character if event.is_printable and event.character else event.key
            typing = bool(self.conversation.responder and self.conversation.responder.typing)
            self._press(self._held.press(key, event.time, typing))
        elif isinstance(event, events.Paste):
            self._paste(event.text)
        else:
            await super().on_event(event)

    def on_app_blur(self) -> None:
        self._away = True
        self._guarded(lambda: self.host.say("home-focus-lost"))

    def on_app_focus(self) -> None:
        if self._away:
            self._away = False
            self._guarded(lambda: self.host.say("home-focus-back"))
            self._guarded(self.conversation.repeat)

    def action_leave(self) -> None:
        self.host.speaker.voice.hush()
        self._guarded(self.conversation.quit)

    def _paste(self, text: str) -> None:
        responder = self.conversation.responder
        if responder and responder.typing:
            responder.typed += printable(text[:200]).strip()
            self._guarded(lambda: self.host.tell(self.host.words.quote(responder.typed)))
        else:
            self._press(["paste"])

    def _press(self, keys: list[str]) -> None:
        for key in keys:
            self._guarded(lambda key=key: self.conversation.press(key))  # type: ignore[misc]

    def _tick(self) -> None:
        self._press(self._held.due(time.monotonic()))
        self._guarded(self.conversation.tick)

    def _guarded(self, act: Callable[[], object]) -> None:
        """Textual would print a traceback and say nothing, so `show` raises a fault afterwards."""
        if self.fault:
            return
        try:
            act()
            self._draw()
        except Exception as error:
            self.fault = error
        if self.fault or self.conversation.finished:
            self.exit()

    def _draw(self) -> None:
        host, responder = self.host, self.conversation.responder
        fresh = [each for each in host.speaker.take() if each.shown]
        if fresh:
            self._remember(fresh, responder)
        if responder is None or not self.screen_stack or not self.screen.is_mounted:
            return
        table, prompt = host.table, responder.prompt
        seen = (responder, responder.typed, table and table.board, self.size)
        if not fresh and seen == self._drawn and not (isinstance(prompt, Menu) and prompt.bars):
            return
        self._drawn = seen
        self.theme = THEMES[host.settings.theme].name
        self._draw_frame(responder)
        self.query_one("#board").display = isinstance(prompt, GamePrompt)
        if isinstance(prompt, GamePrompt):
            self._draw_board(prompt)
        self.query_one(PromptWidget).show_prompt(responder)
        self.query_one(SaidWidget).show_said(list(self.said), self.latest)

    def _remember(self, fresh: list[Announcement], responder: Responder[Any] | None) -> None:
        """The question and its entries are on screen already."""
        shown = {each.shown for each in responder.repeated()} if responder else set()
        if news := [each for each in fresh if each.shown not in shown]:
            if lasting := [each for each in self.latest if not each.fleeting]:
                self.said.append(replace(lasting[0], shown=" ".join(e.shown for e in lasting)))
            self.latest = news

    def _draw_frame(self, responder: Responder[Any]) -> None:
        host, words = self.host, self.host.words
        title = [words.text("home-name")]
        if host.speaker.trouble:
            title.append(words.text(f"{notice_topic(host.speaker.trouble)}-short"))
        if host.table and host.table.tracker:
            title.append(words.text(f"board-status-{host.table.board}"))
        self.query_one("#title", TextWidget).show(" · ".join(title))
        prompt = responder.prompt
        typed = prompt.table.entry if isinstance(prompt, GamePrompt) else responder.typed
        entry = f"  > {typed}_" if typed or responder.typing else ""
        self.query_one("#awaited", TextWidget).show(responder.awaited().shown + entry)
        game = prompt.table.edition.game.name if isinstance(prompt, GamePrompt) else "home"
        hints = f"{game}-footer"
        self.query_one("#keys", TextWidget).show(words.text(hints))

    def _draw_board(self, prompt: GamePrompt) -> None:
        table, large = prompt.table, self.host.settings.large_view
        state = table.riddling.before if table.riddling else table.state
        drawing = DRAWINGS[table.edition.game.name](state, self.host.words, table.questions.square)
        self.query_one(BoardWidget).display = not large
        self.query_one(LargeWidget).display = large
        if large:
            self.query_one(LargeWidget).show_figures(drawing.figures())
        else:
            self.query_one(BoardWidget).show(drawing.board())


def show(conversation: Conversation) -> None:
    app = CompanionApp(conversation)
    if not conversation.finished:
        app.run(mouse=False)
    if app.fault:
        raise app.fault
    # The screen is gone, so its last words are left in the terminal.
    for said in (*app.latest, *conversation.host.speaker.take()):
        if said.shown:
            write(said.shown)
