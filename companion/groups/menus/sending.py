"""Files that leave this device: an export, and a borrowed table on its way back."""

from companion.dialogue.game_session import AnyTable
from companion.dialogue.listener import Listener
from companion.dialogue.prompts import Dialogue, confirm
from companion.groups import exporting
from companion.groups.following import group_at
from companion.groups.group import GroupView


def export_to_documents(listener: Listener, group: GroupView | None) -> None:
    path = exporting.new_export_path(listener.front_end.documents, group.title if group else "")
    listener.say(*exporting.export(listener.words, group, path))


def offer_to_send_back(listener: Listener, table: AnyTable, question: str) -> Dialogue[None]:
    """Offer to export a borrowed table's games for the device that sent it."""
    asked = listener.words(question, number=table.history.header.table)
    if listener.front_end.scripted:  # a question would take a script's next line
        listener.say("tables-send-back-later")
    elif (yield from confirm(asked, harmless=True)) and (group := group_at(table)):
        send_tables_back(listener, group)
    else:
        listener.say("tables-send-back-later")


def send_tables_back(listener: Listener, group: GroupView) -> None:
    words, session = listener.words, group.record.here.received or ""
    saved = exporting.send_back(words, group, session, listener.front_end.documents)
    listener.say(saved, "tables-sent-back")
