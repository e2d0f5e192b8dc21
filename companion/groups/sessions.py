"""A session's tables. Each is a journal with no move yet, so any device can open it."""

import time
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Literal

from companion.editions import EDITIONS
from companion.groups.group import GroupView, change_group
from companion.groups.mixing import Familiarity, familiarity
from companion.groups.plans import current_seats, label_of
from companion.groups.records.changing import games_of
from companion.groups.records.register import GroupSession, Register
from companion.setup.opening import new_header
from companion.setup.plan import Plan, TableLabel, fitted
from companion.setup.replay import read_game
from companion.storage import saved_games
from companion.storage.files import remove, write_bytes
from companion.storage.journal import Seat
from companion.storage.journal_writer import check_closed
from companion.storage.listing import Listing
from companion.storage.locks import data_lock
from companion.text.errors import storing
from companion.text.words import RefusalError, Words

_GAMES_FOR_MIXING = 60

Status = Literal["waiting", "playing", "away", "finished"]
Seating = Mapping[int, Sequence[Seat]]
"""Who sits at each table, by its number."""


@dataclass(frozen=True)
class SessionTable:
    number: int
    status: Status
    seats: Sequence[Seat]
    path: Path
    """The journal of the game in progress, or else of the last one."""


def todays_session(group: GroupView) -> GroupSession | None:
    session = group.record.here.session
    return session if session and session.day == date.today() and session.game in EDITIONS else None


def tables_of(group: GroupView, session: GroupSession, words: Words) -> list[SessionTable]:
    """The session's tables in order of number, each with its status."""
    games = defaultdict(list)
    for game in games_of(group.record):
        if game.session == session.id and game.table:
            games[game.table].append(game)
    tables = (_table(group, games[n], n in session.away, words) for n in sorted(games))
    return [table for table in tables if table]


def _table(
    group: GroupView, games: Sequence[Listing], away: bool, words: Words
) -> SessionTable | None:
    """Work out one table's status from its games. None if none of its files can be read."""
    found = []
    for game in [game for game in games if game.begun] or games:
        try:
            history = read_game(game.path, words, register=group.register).history
        except RefusalError:
            continue
        status: Status = "finished" if history.state.over else "playing"
        status = "away" if away else status if game.begun else "waiting"
        seats = current_seats(group, history.seats()) if status == "waiting" else history.seats()
        found.append(SessionTable(game.table, status, seats, game.path))
    return min(found, key=lambda table: table.status == "finished", default=None)


def known_pairs(group: GroupView) -> Familiarity:
    """How much each pair of the group's pupils has played together lately."""

    def pupils(game: Listing) -> list[str]:
        return [pupil.id for pupil in map(group.register.pupil, game.pupils) if pupil]

    return familiarity((game.started, pupils(game)) for game in group.games()[:_GAMES_FOR_MIXING])


def table_plan(
    group: GroupView, session: GroupSession, number: int, seats: Iterable[Seat], words: Words
) -> Plan:
    """Plan one table's game, as long as the session has time for."""
    edition, label = EDITIONS[session.game], TableLabel(session.id, number)
    plan = Plan(edition, current_seats(group, seats), session.options, group=label_of(group))
    plan = replace(plan, table=label)
    return fitted(plan, session.minutes, words) if session.minutes else plan


def lay_tables(group: GroupView, session: GroupSession, seating: Seating, words: Words) -> None:
    """Save the session, and write a journal with no move for each table of the seating.

    These replace the waiting tables of the same numbers, and those of any other session. A table
    with no seats is taken away. One that has begun always stays, as a game.
    """
    plans = [table_plan(group, session, n, seats, words) for n, seats in seating.items() if seats]
    headers = [new_header(plan, words) for plan in plans]
    with storing(), data_lock():
        waiting = [game for game in games_of(group.record) if game.is_waiting_table]
        replaced = [g.path for g in waiting if g.session != session.id or g.table in seating]
        for path in replaced:
            check_closed(path)
        away = tuple(number for number in session.away if number not in seating)
        save_session(group, session.replaced(away=away))
        for path in replaced:
            remove(path)
        for header in headers:
            write_bytes(saved_games.new_path(header.game, header.started), header.encoded())


def refresh_table(
    group: GroupView, session: GroupSession, table: SessionTable, words: Words
) -> Path:
    """Return a table's journal, first laying a waiting table again without anyone who has gone."""
    laid = read_game(table.path, words, register=group.register).history.seats()
    if table.status != "waiting" or len(laid) == len(table.seats):
        return table.path
    if not table.seats[1:]:
        raise RefusalError("tables-too-few")
    lay_tables(group, session, {table.number: table.seats}, words)
    return next(t.path for t in tables_of(group, session, words) if t.number == table.number)


def save_session(group: GroupView, session: GroupSession) -> None:
    def changed(saved: GroupView) -> Register:
        record = saved.record.with_here(session=session, received=None, used=time.time())
        return saved.register.with_group(record)

    change_group(group, changed)


def mark_away(group: GroupView, session: GroupSession, number: int, away: bool) -> None:
    """Record whether a table is being played on another device."""
    numbers = {*session.away, number} - (set() if away else {number})
    save_session(group, session.replaced(away=tuple(sorted(numbers))))
