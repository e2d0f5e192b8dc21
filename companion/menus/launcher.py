"""Putting the companion on the desktop."""

from companion.dialogue.host import Host
from companion.dialogue.prompts import Dialogue, Refuse, confirm
from companion.storage.files import StorageError
from companion.storage.launchers import create_launcher
from companion.text.errors import file_refusal


def offer_launcher(host: Host) -> Dialogue[None]:
    name = host.words.text("home-name")
    if (yield from confirm(host.words, host.words("home-launcher-offer"))):
        try:
            create_launcher(name)
        except StorageError as error:
            yield Refuse(file_refusal(error))
        else:
            host.say("home-launcher-made", name=name)
