"""`mahe flash`: put the shipped firmware on the Uno, once the volunteer has agreed."""

import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

from companion.dialogue.host import Host
from companion.dialogue.prompts import Dialogue, Option, choose, wait_for
from companion.speech import Earcon
from companion.storage.files import StorageError, data_folder, write_text
from companion.text.words import RefusalError
from companion.workshop.kit_connection import KitConnection
from companion.workshop.ports import (
    find_kit,
    has_other_ports,
    link_trouble,
    pick_port,
    port_name,
)
from devices.flashing import FIRMWARE_VERSION, FlashError, FlashFailure, find_avrdude, flash
from devices.link import LinkChange
from devices.ports import KitPort

_PORT_TROUBLES = {
    FlashFailure.PORT_DENIED: LinkChange.DENIED,
    FlashFailure.PORT_BUSY: LinkChange.BUSY,
    FlashFailure.PORT_MISSING: LinkChange.NOT_FOUND,
}


def install_firmware(host: Host) -> Dialogue[bool]:
    """False if something failed. Declining is no failure."""
    if "://" in host.port:
        raise RefusalError("flash-not-local")
    if host.table and host.table.tracker:
        raise RefusalError("flash-in-game")
    if not (avrdude := find_avrdude()):
        host.say("flash-no-avrdude")
        host.say("flash-install", system=sys.platform)
        return False
    if not (found := (yield from find_kit(host))):
        return False
    if not (port := (yield from _agreed(host, found))):
        host.say("flash-declined")
        return True
    # Leaving the block waits for avrdude, so that quitting cannot leave half a program.
    with ThreadPoolExecutor(1) as pool:
        job = pool.submit(flash, avrdude, port.url)
        yield from wait_for(host.words("flash-writing"), lambda: job.done() or None)
    try:
        job.result()
    except FlashError as error:
        _explain(host, error, port)
        return False
    host.say("flash-verified")
    return (yield from _answers(host, port))


def _agreed(host: Host, port: KitPort) -> Dialogue[KitPort | None]:
    while True:
        answers = ["yes", "no", *(["other"] if has_other_ports(host, port) else [])]
        options = [Option(host.words(f"flash-answer-{answer}"), answer) for answer in answers]
        answer = yield from choose(host.words("flash-overwrite", port=port_name(port.url)), options)
        if answer != "other":
            return port if answer == "yes" else None
        port = yield from pick_port(host)


def _answers(host: Host, port: KitPort) -> Dialogue[bool]:
    with KitConnection(host, port) as connection:
        trouble = yield from connection.connect()
        identity = connection.link.identity
    if trouble or not identity or identity.firmware != FIRMWARE_VERSION:
        host.tell(host.words("flash-mute").sounding(Earcon.REFUSED))
        return False
    host.tell(host.words("flash-done", version=identity.firmware).sounding(Earcon.EGGS))
    return True


def _explain(host: Host, error: FlashError, port: KitPort) -> None:
    words = host.words
    host.tell(words("flash-failed").sounding(Earcon.REFUSED))
    if change := _PORT_TROUBLES.get(error.reason):
        host.tell(*link_trouble(words, change, port.url))
        return
    host.say(f"flash-{error.reason.value}")
    if error.reason is FlashFailure.AVRDUDE_BROKEN:
        host.say("flash-install", system=sys.platform)
    path = data_folder() / "errors" / f"{datetime.now():%Y-%m-%d-%H%M%S}-avrdude.log"
    try:
        write_text(path, error.output)
    except StorageError:
        return  # the remedy has been told, which matters more
    host.say("flash-log", file=str(path))
