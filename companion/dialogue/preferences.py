"""Changing the settings while the program runs."""

from typing import Any

from companion.dialogue.listener import Listener
from companion.storage.files import StorageError
from companion.storage.settings import Settings, SettingsFile
from companion.text.errors import file_refusal


def use_settings(listener: Listener, /, **changes: Any) -> None:
    """Apply changes to the settings for this run only."""
    listener.apply(Settings.model_validate(listener.settings.model_dump() | changes))


def change_settings(listener: Listener, /, **changes: Any) -> None:
    """Apply changes to the settings and save them. They still apply if they cannot be saved."""
    before = listener.settings.model_dump()
    use_settings(listener, **changes)
    for name, table in changes.items():
        if isinstance(table, dict):  # only what differs, since another window has a say too
            entries = {key: table.get(key) for key in (*before[name], *table)}
            changes[name] = {k: v for k, v in entries.items() if v != before[name].get(k)}
    try:
        SettingsFile().save(**changes)
    except StorageError as error:
        listener.say(file_refusal(error), "settings-unsaved")
