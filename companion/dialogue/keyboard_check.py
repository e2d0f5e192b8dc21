"""The keyboard check: it finds Num Lock off, and learns a top row that types signs."""

from companion.dialogue.listener import Listener
from companion.dialogue.preferences import change_settings, use_settings
from companion.dialogue.prompts import BackError, Dialogue, KeyPrompt
from companion.input import keymap
from companion.speech import Earcon
from companion.storage.settings import DIGIT_ROW
from companion.text.spelling import key_name
from companion.text.words import Announcement


def check_keyboard(listener: Listener) -> Dialogue[None]:
    try:
        row = yield from _read_row(listener)
    except BackError:
        if not keymap.checked(listener.settings):
            use_settings(listener, top_row=DIGIT_ROW)  # it is offered again at the next launch
        listener.say("key-check-skipped")
        return
    change_settings(listener, top_row=row)
    listener.say("key-check-done" if row == DIGIT_ROW else "key-check-learnt")
    if taken := [digit for sign, digit in zip(row, DIGIT_ROW, strict=True) if sign in keymap.FIXED]:
        listener.say("key-check-shifted", digits=listener.words.join(taken))


def _read_row(listener: Listener) -> Dialogue[str]:
    """Learn the characters that the digit keys type. If the key 6 types 6, ask for no others."""
    words = listener.words
    question = words("key-check")
    while (six := (yield from _key_for(listener, "6", question, leaving="/"))) != "6":
        row, question = "", words("key-check-row")
        for digit in DIGIT_ROW:
            question = words("key-check-next", digit=digit) if row else question
            row += yield from _key_for(listener, digit, question, earlier=row)
        # A finger that started one key to the side would shift every digit.
        if row[DIGIT_ROW.index("6")] == six:
            return row
        question = words("key-check-slipped", Earcon.REFUSED)
    return DIGIT_ROW


def _key_for(
    listener: Listener, digit: str, question: Announcement, earlier: str = "", leaving: str = ""
) -> Dialogue[str]:
    """Ask for a digit's key until a plausible one is pressed, and return its character.

    `earlier` holds the characters already taken. Escape or `leaving` goes back.
    """
    while (key := (yield KeyPrompt(question))) != "escape":
        if leaving and keymap.character(key) == leaving:
            break
        if key == digit or (keymap.may_be_a_digit(key) and key.lower()[0] not in earlier):
            return str(key.lower()[0])
        num_lock = key in (*keymap.NUM_LOCK_OFF, *keymap.ARROWS)
        topic = "key-check-numlock" if num_lock else "key-check-again"
        name = key_name(keymap.character(key), listener.words)
        question = listener.words(topic, Earcon.REFUSED, key=name, digit=digit)
    raise BackError
