"""What can be tapped: a pad that stays as it is through a game, and a list that changes."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from companion.dialogue.game_responder import GamePrompt
from companion.dialogue.prompts import FilePrompt, TextPrompt
from companion.dialogue.responders import Picked
from companion.dialogue.session import Input, Session
from companion.dialogue.view import View
from companion.editions.picture import Picture
from companion.input.lines import Gesture, whole_number
from companion.text.words import Words

_DIGITS = "1234567890"
_IN_EVERY_GAME = ("undo", "repeat", "menu")
_FOR_A_NUMBER = (*_DIGITS[:9], "erase", "0", "ok")

Entries = Sequence[tuple[str, Input]]


def gesture_of(button: str) -> Gesture:
    if button == "back":
        return Gesture("escape", "menu")
    number = whole_number(button)
    return Gesture(button, button if number is None else None, number=number)


@cache
def button_label(button: str, words: Words) -> str:
    return button if button in _DIGITS else words.text(f"web-button-{button}")


def asks_for(session: Session) -> str:
    """`text`, `number`, `file`, or nothing for a menu or a game."""
    prompt = session.responder and session.responder.prompt
    if isinstance(prompt, TextPrompt):
        return "number" if prompt.digits else "text"
    return "file" if isinstance(prompt, FilePrompt) else ""


def pad(session: Session, view: View, picture: Picture[Any] | None) -> Sequence[str]:
    if view.board:
        return (*(picture.buttons if picture else ()), *_IN_EVERY_GAME)
    if asks_for(session) == "number":
        return (*_FOR_A_NUMBER, "back", "repeat")
    return ("back", *["ok"] * (view.current is not None), "repeat")


def entries(session: Session, view: View, picture: Picture[Any] | None) -> Entries:
    prompt, words = session.responder and session.responder.prompt, session.words
    if isinstance(prompt, TextPrompt):
        return [(words.of(offer.label).shown, offer.value) for offer in prompt.offers]
    if not isinstance(prompt, GamePrompt):
        return [(label, Picked(index)) for index, label in enumerate(view.entries)]
    awaited, there = prompt.game.awaited, pad(session, view, picture)
    lacking = [(button_label(n, words), gesture_of(n)) for n in awaited.keypad if n not in there]
    return [*lacking, *awaited.buttons(lists_plays=not picture or picture.lists_plays())]
