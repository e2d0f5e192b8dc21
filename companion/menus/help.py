"""Help: for this moment, on the keys, and on the sounds."""

from dataclasses import replace
from functools import partial
from typing import Any

from companion.dialogue.listener import Listener
from companion.dialogue.prompts import Dialogue, KeyPrompt, Task, browse
from companion.dialogue.session import Session
from companion.input import keymap
from companion.learning.rulebook.asking import book_in_use
from companion.learning.rulebook.menu import rule_book
from companion.speech import Earcon
from companion.speech.voice import TONES
from companion.text.spelling import key_name
from companion.text.words import Announcement


def help_menu(session: Session) -> Dialogue[None]:
    listener = session.listener
    tasks: dict[str, Task] = {
        "key-list": partial(_list_keys, session),
        "key-learn": partial(_learn_keys, session),
        "voice-sounds": partial(_sounds, listener),
        "rulebook-title": partial(open_rule_book, session),
    }
    if game := session.game:
        tasks["key-does-help"] = lambda: listener.say(
            *game.narrator().help(listener.front_end.keys)
        )
    return browse("home-help", tasks)


def open_rule_book(session: Session) -> Dialogue[None]:
    return rule_book(session, book_in_use(session))


def does(session: Session, verb: str, **facts: Any) -> Announcement:
    """What a key is for, in the words of the game in progress."""
    own = f"{session.game.table.game.name}-ask-{verb}" if session.game else "key"
    return session.words(own if session.words.has(own) else f"key-does-{verb}", **facts)


def describe_key(session: Session, key: str) -> Announcement:
    words, meant = session.words, keymap.read_key(key, session.listener.settings)
    name = key_name(meant.text, words)
    if key in keymap.NUM_LOCK_OFF:
        return words("key-numlock")
    if meant.number is None and not (meant.verb and _in_use(session, meant.verb)):
        return words("key-unused", key=name)
    purpose = does(session, meant.verb or "digit", digit=str(meant.number))
    return words("ask-setting", name=name, value=purpose.shown)


def key_names(listener: Listener, verb: str) -> str:
    """The spoken names of all the keys for a verb, joined by “or”."""
    words = listener.words
    names = [
        words.text("key-shifted", key=key) if key.isupper() else key_name(key, words)
        for key in keymap.keys_for(verb, listener.settings)
    ]
    return words.join(names, "or") or words.text("key-none")


def _list_keys(session: Session) -> None:
    if not session.listener.front_end.keys:
        session.listener.say("ask-lines-game")
        return
    session.listener.say(does(session, "digits"))
    for verb in dict.fromkeys([*keymap.FIXED.values(), *keymap.REMAPPABLE]):
        if verb == "left":  # the keypad's own keys have all been said
            session.listener.say("key-beyond-the-keypad")
        if _in_use(session, verb):
            keys = key_names(session.listener, verb)
            session.listener.say("ask-setting", name=keys, value=does(session, verb).shown)


def _in_use(session: Session, verb: str) -> bool:
    return not session.game or session.game.uses(verb)


def _learn_keys(session: Session) -> Dialogue[None]:
    """Let the user press keys only to hear what they do. The menu key, twice running, leaves."""
    question = session.words(
        "key-learn-how" if session.listener.front_end.keys else "key-learn-how-lines"
    )
    last = None
    while True:
        key = yield KeyPrompt(question)
        meant = keymap.read_key(key, session.listener.settings).verb
        if meant == last == "menu":
            return
        last, question = meant, replace(describe_key(session, key), in_history=False)
        if meant == "menu":
            session.listener.say(question)
            question = session.words("key-learn-again")


def _sounds(listener: Listener) -> Dialogue[None]:
    heard = (each for each in Earcon if each not in TONES)
    names = {f"voice-earcon-{earcon.replace('_', '-')}": earcon for earcon in heard}
    tasks: dict[str, Task] = {n: partial(listener.say, n, earcon=e) for n, e in names.items()}
    return browse("voice-sounds", tasks)
