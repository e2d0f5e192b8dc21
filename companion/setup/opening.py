"""Opening a table: a new game, or one from its journal or its trace."""

import random
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from companion.dialogue.game_session import AnyTable
from companion.dialogue.listener import Listener
from companion.dialogue.prompts import BackError, Dialogue, confirm
from companion.dialogue.session import Session
from companion.editions import EDITIONS
from companion.groups.records.changing import open_register
from companion.kit.finding import open_kit
from companion.setup.plan import Plan
from companion.setup.replay import SavedGame, read_game
from companion.storage import journal, saved_games
from companion.storage.files import StorageError
from companion.storage.journal import Header
from companion.storage.journal_writer import JournalWriter
from companion.table.history import History
from companion.table.table import Table
from companion.text.errors import file_refusal
from companion.text.words import RefusalError, Words

if TYPE_CHECKING:
    from devices.kit import Kit


def new_table(session: Session, plan: Plan, kit: "Kit | None" = None) -> AnyTable:
    """Open the table for a planned game, with a new journal and the kit if there is one."""
    edition = plan.edition
    plan.opening(session.words)
    traced = kit is None  # a demonstration must not replace a real game's trace
    kit = kit or (open_kit(session) if edition.tracker and plan.board else None)
    if edition.tracker:
        plan = _with_tray(session.listener, plan, bool(kit and kit.calibration.has_tray))
    header = new_header(plan, session.words)
    try:
        writer = _create(session, header, plan.save)
    except RefusalError:
        if kit:
            kit.close()
        raise
    tray = header.options.get("dice") == "board"
    return _table(session, History(edition.game, header), writer, kit, tray, traced)


def new_header(plan: Plan, words: Words) -> Header:
    return Header(
        game=plan.edition.game.name,
        players=plan.seats,
        options=plan.edition.game.options(plan.opening(words)),
        seed=random.getrandbits(48) if plan.seed is None else plan.seed,
        started=datetime.now().astimezone().replace(microsecond=0),
        group=plan.group.name if plan.group else None,
        group_id=plan.group.id if plan.group else None,
        session=plan.table.session if plan.table else None,
        table=plan.table.number if plan.table else None,
        no_board=None if plan.board else True,
    )


def resume_table(session: Session, path: Path, tray: bool = True) -> Dialogue[AnyTable]:
    """Reopen a game from its journal or its trace, offering to rescue a damaged journal."""
    header, is_ours = journal.read_header(path), saved_games.is_known(path)
    if header and header.group and is_ours:
        with suppress(StorageError):  # the game can go on under the names that it holds
            open_register()
    try:
        writer, contents = JournalWriter.reopen(path, session.platform.new_worker())
    except StorageError as error:
        if error.reason in ("not-journal", "too-big") and (table := _from_trace(session, path)):
            return table
        raise file_refusal(error) from error
    try:
        saved = read_game(path, session.words, contents)
        if saved.contents.damaged_line:
            writer.close()
            writer = yield from _rescue(session, saved)
        sensed = saved.edition.tracker and not saved.history.header.no_board
        kit = open_kit(session) if sensed else None
    except BaseException:
        writer.close()
        raise
    if saved.contents.torn:
        session.listener.say("table-torn")
    # An older file from elsewhere names its group, which must not pass for ours of that name.
    if is_ours or saved.history.header.group_id or not saved.history.header.group:
        saved_games.remember(writer.path)
    tray = tray and saved.history.header.options.get("dice") != "virtual"
    return _table(session, saved.history, writer, kit, tray)


def _from_trace(session: Session, path: Path) -> AnyTable | None:
    """Open the table as a trace found it, or return None if it is no trace. No file is written."""
    from companion.kit.trace.reading import is_trace, read_start

    if not is_trace(path):
        return None
    header, history = read_start(path)
    kit = open_kit(session, header.calibration)
    session.listener.say("trace-opened")
    return _table(session, history, None, kit, header.tray)


def _rescue(session: Session, saved: SavedGame) -> Dialogue[JournalWriter]:
    """Offer the good part of a damaged journal, in a new file."""
    header, line = saved.history.header, saved.contents.damaged_line
    offer = session.words("table-damaged", file=saved.path.name, line=str(line))
    if not (yield from confirm(offer, harmless=True)):
        raise BackError
    writer = _create(session, header)
    writer.append(*(entry for _, entry in saved.contents.entries))
    if not writer.trouble:
        saved_games.mark_not_resumable([saved.path])
    return writer


def _create(session: Session, header: Header, named: Path | None = None) -> JournalWriter:
    """Start a journal. A bad name from the user is refused. A disk's trouble never stops a game."""
    path = named or saved_games.new_path(header.game, header.started)
    writer = JournalWriter.create(path, header, session.platform.new_worker())
    if named and writer.trouble and writer.trouble.reason not in ("denied", "read-only", "full"):
        if writer.trouble.reason == "missing":
            raise RefusalError("file-no-folder", file=path.name)
        raise file_refusal(writer.trouble)
    saved_games.remember(path)
    return writer


def _with_tray(listener: Listener, plan: Plan, has_tray: bool) -> Plan:
    """Settle the plan's `dice` option: by default the tray if there is one, or else the keys."""
    dice = plan.options.get("dice", "board" if has_tray else "keys")
    if dice == "board" and not has_tray:
        listener.say("board-no-tray")
        dice = "keys"
    return replace(plan, options={**plan.options, "dice": dice})


def _table(
    session: Session,
    history: History[Any, Any, Any],
    writer: JournalWriter | None,
    kit: "Kit | None",
    tray: bool,
    traced: bool = True,
) -> AnyTable:
    """Build the table, with the kit tracking it and a trace being kept where they apply."""
    platform = session.platform
    table: AnyTable
    if kit and writer and traced and platform.keeps_traces:
        from companion.kit.trace.store import TraceStore
        from companion.kit.trace.table import TracedTable

        store = TraceStore(platform.new_worker())
        table = TracedTable(history, writer, platform.clock, kit, tray, store)
    else:
        table = Table(history, writer, platform.clock)
    if kit and (tracker := EDITIONS[history.game.name].tracker):
        table.track(kit, tracker(history, kit.calibration, tray))
    return table
