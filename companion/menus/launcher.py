"""Putting the companion on the desktop."""

from companion.dialogue.listener import Listener
from companion.dialogue.prompts import Dialogue, Refuse, confirm
from companion.storage.files import StorageError
from companion.storage.launchers import create_launcher
from companion.text.errors import file_refusal


def offer_launcher(listener: Listener) -> Dialogue[None]:
    name = listener.words.text("home-name")
    if (yield from confirm(listener.words, listener.words("home-launcher-offer"))):
        try:
            create_launcher(name)
        except StorageError as error:
            yield Refuse(file_refusal(error))
        else:
            listener.say("home-launcher-made", name=name)
