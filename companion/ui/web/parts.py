"""A session's view, as the parts that the page's script draws."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any, cast

from companion.dialogue.game_responder import GamePrompt
from companion.dialogue.prompts import Checklist, FilePrompt, Menu, Prompt, TextPrompt
from companion.dialogue.responders import Responder
from companion.dialogue.session import Session
from companion.dialogue.view import View
from companion.editions import EDITIONS
from companion.editions.picture import Picture, Tile
from companion.speech import Earcon
from companion.text.words import Said, Words
from companion.ui.web import board, buttons, lines
from companion.ui.web.messages import Labels, Parts, Screen
from companion.ui.web.sensors import sensor_parts

_REDRAWS = 6
"""How many times a second a live view is redrawn."""
_SCREENS: dict[str, Screen] = {
    "web-welcome": "welcome",
    "home-title": "home",
    "web-voice": "cards",
    "home-which-game": "cards",
    "home-tour-offer": "cards",
    "home-first-words": "cards",
    "settings-language": "cards",
}


@cache
def _labels(words: Words) -> Labels:
    return cast(Labels, {name: words.text(f"web-label-{name}") for name in Labels.__annotations__})


class PageView:
    """Turns the session's view into parts, and remembers the input that each entry stands for."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._board = board.BoardParts()
        self._offered_for: object = None
        self._offered_state: object = None
        self._in_place = False
        """A checkbox or a field has changed, and the screen is otherwise the same."""
        self.offered: Sequence[buttons.Offered] = ()
        self.serial = 0
        """Counts the prompts, so that a tap on one that has gone does not answer the next."""
        self.heard: int | None = None
        """The play that a first tap has read out."""

    @property
    def _responder(self) -> Responder[Any]:
        assert self._session.responder
        return self._session.responder

    @property
    def screen(self) -> Screen:
        prompt = self._responder.prompt
        if isinstance(prompt, GamePrompt):
            return "end" if prompt.game.told.over and prompt.game.awaits_move else "game"
        if isinstance(prompt, TextPrompt):
            return "number" if prompt.digits else "text"
        if isinstance(prompt, FilePrompt):
            return "file"
        fields = isinstance(prompt, Menu) and any(option.field for option in prompt.options)
        if fields or isinstance(prompt, Checklist):
            return "form"
        return _SCREENS.get(self._responder.awaited().topic, "menu")

    def parts(self, said: Said) -> Parts:
        session, words, prompt = self._session, self._session.words, self._responder.prompt
        view, table = session.view(), session.last_table
        picture = self._picture(view)
        self._offer(prompt, picture, view)
        parts: Parts = {
            "language": words.language,
            "labels": _labels(words),
            "screen": self.screen,
            "game": view.board.game if view.board else "",
            "serial": self.serial,
            "awaited": lines.line(self._responder.awaited()),
            "typed": view.typed,
            "progress": view.bars[0][1] if view.bars else None,
            "pad": buttons.pad(prompt, picture, words),
            "idle": self._idle(prompt, picture, view),
            "entries": [each.entry for each in self.offered],
            "values": [each.value for each in self.offered],
            "current": view.current if self.heard is None else self.heard,
            "state": json.dumps(table and table.summary(), ensure_ascii=False),
            "awake": session.game is not None or view.sensors is not None,
            "status": view.status if session.game and session.game.table.tracker else [],
            "hurried": self.is_hurried,
            "draft": session.draft.model_dump_json() if session.draft else "",
        }
        if picture and session.game:
            parts |= self._board.of(session.game, picture)
        else:
            parts |= board.NO_BOARD | {"players": board.seated(session.draft)}
        if view.sensors:
            parts |= sensor_parts(view.sensors)
        return parts | self._news(said) if said else parts

    @property
    def is_hurried(self) -> bool:
        prompt = self._responder.prompt
        return bool(getattr(prompt, "bars", None) or getattr(prompt, "hands", None))

    def live_state(self) -> object:
        """A value that changes when the kit has changed the view without a word."""
        session, prompt = self._session, self._responder.prompt
        if isinstance(prompt, Menu) and (prompt.sensors or prompt.bars):
            return self._responder, int(session.platform.clock() * _REDRAWS)
        return self._responder, session.game and (
            session.game.table.board,
            session.game.table.doubted,
        )

    def spots(self) -> Parts:
        """The squares' labels for a screen reader. They are many, so they follow the reply."""
        game, picture = self._session.game, self._picture(self._session.view())
        return {"spots": board.spots(game, picture)} if game and picture else {}

    def _news(self, said: Said) -> Parts:
        """Split what was said into the lines before the question and after it, without entries."""
        if self._in_place:  # the box itself shows it, and nothing may shift under the finger
            said = [each for each in said if each.earcon is Earcon.REFUSED]
        if self.screen == "number":  # a digit's echo is drawn in its own place
            said = [each for each in said if not each.shown.isdigit()]
        drawn = {each.shown for each in self._responder.repeated()}
        shown, awaited = [each.shown for each in said], self._responder.awaited().shown
        at = shown.index(awaited) if awaited in shown else len(said)
        before, after = (
            [n for n in part if n.shown not in drawn] for part in (said[:at], said[at:])
        )
        return {"news": lines.blocks(before), "after": lines.blocks(after)}

    def _picture(self, view: View) -> Picture[Any] | None:
        if view.board and (kind := EDITIONS[view.board.game].picture):
            aim = self._aim() if view.board.state is self._offered_state else None
            return kind(
                view.board.state, self._session.words, aim or view.board.cursor, view.board.doubted
            )
        return None

    def _aim(self) -> int | None:
        """The square of the move that has been read out."""
        tile: Tile | None = (
            None if self.heard is None else self.offered[self.heard].entry.get("tile")
        )
        return tile.square if tile else None

    def _offer(self, prompt: Prompt, picture: Picture[Any] | None, view: View) -> None:
        """Rebuild the entries if the prompt or the game has changed, and update `serial`."""
        session, game = self._session, self._session.game
        self._offered_state = state = view.board and view.board.state
        offered_for = (
            session.responder,
            state,
            game and type(game.awaited),
            session.words.verbosity,
        )
        if offered_for != self._offered_for:
            before = [each.entry for each in self.offered]
            self._offered_for, self.heard = offered_for, None
            self.offered = buttons.offered(prompt, picture, session.words)
            self._in_place = self.screen == "form" and before == [n.entry for n in self.offered]
            self.serial += not self._in_place

    def _idle(self, prompt: Prompt, picture: Picture[Any] | None, view: View) -> Sequence[str]:
        """The pad's keys that would do nothing now."""
        if isinstance(prompt, GamePrompt) and picture:
            awaited = prompt.game.awaited
            wanted = (
                awaited.wanted_keys if not prompt.game.awaits_move else picture.wanted_buttons()
            )
            return [
                name for name in picture.move_buttons if name not in wanted and not prompt.hands
            ]
        if isinstance(prompt, TextPrompt):
            allowed = prompt.allowed if prompt.digits == 1 else None
            return [name for name in buttons.DIGITS if allowed and int(name) not in allowed]
        return ["ok"] * (view.current is None) + ["back"] * (self.screen in ("home", "welcome"))
