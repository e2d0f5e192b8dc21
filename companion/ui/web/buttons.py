"""What can be tapped: a pad that stays as it is through a game, and entries that change."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from companion.dialogue.game_responder import LEAVE, PLAY_AGAIN, GamePrompt
from companion.dialogue.prompts import Checklist, Menu, Prompt, TextPrompt
from companion.dialogue.responders import Picked
from companion.dialogue.session import Input
from companion.editions.picture import Picture
from companion.input.lines import SHAPE_KEYS, Gesture, whole_number
from companion.table.commands import Play
from companion.text.words import Announcement, Words
from companion.ui.web.messages import Entry, Key
from companion.ui.web.stickers import sticker

DIGITS = tuple("1234567890")
_IN_EVERY_GAME = ("undo", "repeat", "menu")
_IN_A_MENU = ("back", "ok", "repeat")


class Offered(NamedTuple):
    """An entry on the page, with the input that a tap gives and its current value."""

    entry: Entry
    input: Input
    value: int | None = None


def gesture_of(button: str) -> Gesture:
    if button == "back":
        return Gesture("escape", "menu")
    number = whole_number(button)
    return Gesture(button, button if number is None else None, number=number)


@cache
def button_label(button: str, words: Words) -> str:
    return button if button in DIGITS else words.text(f"web-button-{button}")


def pad(prompt: Prompt, picture: Picture[Any] | None, words: Words) -> list[Key]:
    """The keys of the on-screen pad for a prompt."""

    def keys(*names: str, adds: bool = False) -> list[Key]:
        return [Key(name=n, label=button_label(n, words), adds=adds, picture=None) for n in names]

    if isinstance(prompt, GamePrompt):
        own = (*(picture.buttons if picture else ()), *_IN_EVERY_GAME)
        adding = prompt.game.awaited.adds_digits
        return [key for name in own for key in keys(name, adds=adding and name in DIGITS)]
    if isinstance(prompt, TextPrompt) and prompt.takes_shapes:
        shapes = sorted(SHAPE_KEYS.items(), key=lambda each: each[1])
        return [*(_shape_key(key, worth, words) for key, worth in shapes), *keys(*_IN_A_MENU)]
    if isinstance(prompt, TextPrompt) and prompt.digits:
        digits = keys(*DIGITS, adds=prompt.digits > 1)
        return [*digits[:9], *keys("erase", adds=True), digits[9], *keys("ok", "back", "repeat")]
    return keys(*_IN_A_MENU)


def _shape_key(key: int, worth: int, words: Words) -> Key:
    label = words.text("sticker-button", worth=worth)
    return Key(name=str(key), label=label, adds=True, picture=sticker([worth]))


def offered(prompt: Prompt, picture: Picture[Any] | None, words: Words) -> Sequence[Offered]:
    """The entries to list for a prompt: a menu's options, ready-made lines or a game's buttons."""
    if isinstance(prompt, TextPrompt):
        return [Offered(_entry(words.of(offer.label)), offer.value) for offer in prompt.offers]
    if isinstance(prompt, Menu):
        return [_of_a_menu(prompt, index, words) for index in range(len(prompt.options))]
    return _of_a_game(prompt, picture, words) if isinstance(prompt, GamePrompt) else []


def _entry(label: Announcement) -> Entry:
    return {"label": label.shown, "language": label.language, "icon": label.topic}


def _of_a_menu(menu: Menu, index: int, words: Words) -> Offered:
    option = menu.options[index]
    entry, value = _entry(words.of(option.label)), None
    if field := option.field:
        entry["label"], entry["choices"], value = field.name, field.choices, field.chosen
    elif isinstance(menu, Checklist) and index != menu.default:
        entry["mark"], value = words.text(menu.mark), int(option.value in menu.ticked)
    return Offered(entry, Picked(index), value)


def _of_a_game(prompt: GamePrompt, picture: Picture[Any] | None, words: Words) -> list[Offered]:
    game = prompt.game
    if game.told.over and game.awaits_move and PLAY_AGAIN in prompt.verbs:
        ways = {"table-menu-again": PLAY_AGAIN, "review-title": "review", "table-menu-leave": LEAVE}
        return [Offered(_entry(words(label)), Gesture("", verb)) for label, verb in ways.items()]
    gestures = list(prompt.hands.buttons()) if prompt.hands else []
    if gestures and game.awaits_move:
        return [Offered(_entry(words.quote(label)), key) for label, key in gestures]
    there = picture.buttons if picture else ()
    lacking = [
        (button_label(n, words), gesture_of(n)) for n in game.awaited.keypad if n not in there
    ]
    found, own = [], game.awaited.buttons(not picture or picture.lists_plays())
    for label, given in (*lacking, *own, *gestures * bool(game.table.halt)):
        entry = _entry(words.quote(label))
        action = given.action if isinstance(given, Play) else None
        if picture and (tile := picture.tile(action, game.controls.withholding)):
            entry["tile"] = tile
        found.append(Offered(entry, given))
    return found
