"""Whole games, played in the terminal's own session so that the page can be compared with it."""

import random
from urllib.parse import urlencode

from companion.games import hare, mahe
from companion.games.hare.advice import best_action
from companion.text.words import Words
from tests.driving import playing

MAHE = {"players": "Ana,Chloé,@steady", "deck": 2, "seed": 5}
HARE = {"players": "Léa,@expert,@expert", "game": "hare", "seed": 2}
KEYS = {"stop": "0", "roll": "+", "ok": "Enter", "undo": "Backspace", "repeat": "*"}


def link(options, language="en", **more):
    return urlencode({**options, "lang": language, "voice": "off", **more})


def without_hints(said, language):
    """The hints on what to press come after a pause, and the page has its own."""
    topics = [f"mahe-keys-{each}" for each in (*mahe.Awaiting, "over")]
    topics += [f"hare-keys-{each}" for each in ("move", "pawn", "carrots", "over")]
    hints = {
        Words(language, keys=True, touch=touch).text(topic, dice="keys", later=later)
        for topic in (
            *topics,
            "ask-keys-always",
            "key-numlock-perhaps",
            "table-pause",
            "table-paused",
        )
        for touch in (False, True)
        for later in (False, True)
    }
    return [line for line in said if line not in hints]


def mahe_buttons(state, chance):
    if state.awaiting is mahe.Awaiting.CARD:
        return ["3", "ok"]
    if state.awaiting is mahe.Awaiting.TURTLE:
        return [str(chance.choice(state.to_move))]
    if state.awaiting is mahe.Awaiting.CHOICE and sum(state.dice) > 4:
        return chance.choice([["stop"], ["stop"], ["repeat", "stop"], ["undo"]])
    return [chance.choice(["roll", *"123456"])]


def mahe_game(language="en", options=MAHE):
    """The opening, and then each button with its reply and the state after it."""
    terminal, chance = playing(language=language, keys=True, **options), random.Random(1)
    opening, steps = terminal.said, []
    while not terminal.state.over or terminal.session.game.piece:
        paused = terminal.session.game.piece
        for button in ["ok"] if paused else mahe_buttons(terminal.state, chance):
            key = KEYS.get(button, button).lower()
            steps.append((button, terminal.press(key), terminal.table.summary()))
    return opening, steps


def hare_game(language="en", keys=False):
    """The opening, and then each input with its reply: a place in the list, or a key."""
    terminal = playing(language=language, keys=True, **HARE)
    opening, steps = terminal.said, []
    while not terminal.state.over or terminal.session.game.piece:
        state = terminal.state
        if terminal.session.game.piece:
            steps.append(
                ("Enter" if keys else 1, terminal.press("enter"), terminal.table.summary())
            )
            continue
        action = best_action(state)
        place = hare.legal_actions(state).index(action) + 1
        if not keys:
            steps.append((place, terminal.play(action), terminal.table.summary()))
            continue
        pressed = [*str(action.distance)] if isinstance(action, hare.Go) else ["ArrowDown"] * place
        for key in (*pressed, "Enter"):
            said = terminal.press(key.removeprefix("Arrow").lower())
            steps.append((key, said, terminal.table.summary()))
    return opening, steps
