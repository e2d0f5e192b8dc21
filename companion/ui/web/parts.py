"""A session's view, as the parts that the page's script draws. `static/types.d.ts` types them."""

import json
from dataclasses import asdict
from functools import cache
from typing import Any

from companion.dialogue.session import Session
from companion.dialogue.view import View
from companion.editions import EDITIONS
from companion.editions.picture import Picture
from companion.text.words import Words
from companion.ui.web import buttons

_LABELS = ("title", "line", "send", "board", "file")


@cache
def _labels(words: Words, typing: bool) -> dict[str, str]:
    """A question that needs typing says to press Enter, so that is then the line's button."""
    labels = {name: words.text(f"web-label-{name}") for name in _LABELS}
    return labels | {"send": buttons.button_label("ok", words)} if typing else labels


class Parts:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.entries: buttons.Entries = ()
        self.serial = 0
        """Counts the lists, so that a tap on one that has gone is not taken for the next."""
        self.heard: int | None = None
        """The play that a first tap has read out."""
        self._listed_for: object = None

    def of(self, view: View) -> dict[str, object]:
        session, words = self._session, self._session.words
        picture, table = self._picture(view), session.last_table
        self._list(view, picture)
        pad = buttons.pad(session, view, picture)
        return {
            "language": words.language,
            "labels": _labels(words, view.takes_text),
            "mode": view.board.game if view.board else "",
            "asks": buttons.asks_for(session),
            "awaited": view.awaited,
            "typed": view.typed,
            "progress": view.bars[0][1] if view.bars else None,
            "pad": [(name, buttons.button_label(name, words)) for name in pad],
            "list": {
                "serial": self.serial,
                "kind": self._kind_of_list(view),
                "labels": [label for label, _ in self.entries],
            },
            "current": view.current if self.heard is None else self.heard,
            "ground": picture and {"size": picture.size, "shapes": picture.ground()},
            "pieces": picture.pieces() if picture else [],
            "standings": picture and asdict(picture.standings()),
            "state": json.dumps(table and table.summary(), ensure_ascii=False),
            "awake": session.game is not None,
        }

    def news(self, said: list[str], view: View) -> tuple[str, str]:
        """What came before the question, and after it. The entries have their own place."""
        responder = self._session.responder
        drawn = {each.shown for each in responder.repeated()} if responder else set()
        at = said.index(view.awaited) if view.awaited in said else len(said)
        before, after = ([n for n in lines if n not in drawn] for lines in (said[:at], said[at:]))
        between = " " if view.board else "\n"
        return between.join(before), between.join(after)

    def _picture(self, view: View) -> Picture[Any] | None:
        if view.board and (kind := EDITIONS[view.board.game].picture):
            return kind(view.board.state, self._session.words, view.board.cursor)
        return None

    def _list(self, view: View, picture: Picture[Any] | None) -> None:
        session, state = self._session, view.board and view.board.state
        game = session.game
        waits = game and type(game.awaited)
        kind, level = self._kind_of_list(view), session.words.verbosity
        listed_for = (session.responder, state, waits, kind, level)
        if listed_for != self._listed_for:
            self._listed_for, self.entries = listed_for, buttons.entries(session, view, picture)
            self.serial, self.heard = self.serial + 1, None

    def _kind_of_list(self, view: View) -> str:
        """The `first` two questions fill the screen, for a finger that knows nothing yet."""
        game = self._session.game
        if not view.board:
            prompt = self._session.responder and self._session.responder.prompt
            first = prompt and prompt.question in ("web-welcome", "web-voice")
            return "first" if first else "menu" if view.entries else "offers"
        picture = self._picture(view)
        in_a_row = (game and game.awaited.keypad) or (picture and not picture.lists_plays())
        return "digits" if in_a_row else "plays"
