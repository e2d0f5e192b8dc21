"""Keeping a game and its group in step, while the game is open."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from companion.dialogue.game_session import AnyTable
from companion.dialogue.listener import Listener
from companion.groups.group import GroupView, load_group
from companion.groups.pupils import rename_pupil
from companion.groups.records.changing import open_register
from companion.storage.files import StorageError
from companion.table import events
from companion.text.words import RefusalError


def group_at(table: AnyTable) -> GroupView | None:
    """The group of this table's game, or None if it has none on this device."""
    with suppress(RefusalError):
        if identity := table.history.header.group_id:
            return load_group(identity)
    return None


def is_guest_table(table: AnyTable) -> bool:
    """Whether another device sent this table here, and so waits for its games."""
    session = table.history.header.session
    return bool(session and (group := group_at(table)) and group.record.here.received == session)


@contextmanager
def following_group(table: AnyTable, listener: Listener) -> Iterator[None]:
    """Copy each name corrected at the table to its group, undos included, during the block.

    Latecomers join the group when the block ends.
    """
    history, group = table.history, group_at(table)
    listener.pupil_sounds = group.sounds if group else {}
    if group is None:
        yield
        return
    history.members = {seat.name: seat for seat in group.seats}
    seats = history.seats()

    def follow(event: events.Event[Any, Any, Any]) -> None:
        nonlocal seats
        if isinstance(event, events.Played | events.Undone) and event.step.pupil:
            before, seats = seats, history.seats()
            for was, now in zip(before, seats, strict=False):
                if now.pupil and group.register.is_same(was, now) and was.name != now.name:
                    _rename(listener, group, now.pupil, now.name)

    table.subscribe(follow)
    try:
        yield
    finally:
        table.unsubscribe(follow)
        if any(step.pupil for step in (*history.steps, *history.undone)):
            with suppress(StorageError):
                open_register()  # which takes in the latecomers


def _rename(listener: Listener, group: GroupView, pupil: str, name: str) -> None:
    try:
        listener.pupil_sounds = rename_pupil(group, pupil, name).sounds
    except RefusalError as error:
        listener.say(error)
