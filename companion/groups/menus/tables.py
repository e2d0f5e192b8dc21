"""A session: who is here, how long there is, and then its tables."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from companion.dialogue import prompts
from companion.dialogue.listener import Listener
from companion.dialogue.names import new_name
from companion.dialogue.prompts import BackError, Dialogue, Option, Refuse, Task, choose
from companion.dialogue.session import Session
from companion.editions import EDITIONS
from companion.groups import sessions
from companion.groups.exporting import send_table
from companion.groups.group import GroupView, load_group
from companion.groups.menus.adding import add_name
from companion.groups.menus.files import open_file
from companion.groups.menus.seating import SeatingMenu, mixed, table_label
from companion.groups.records.register import GroupSession, LastTable, seat_of
from companion.groups.sessions import SessionTable
from companion.menus import game
from companion.setup import opening
from companion.setup.plan import length_estimate, playable
from companion.storage.identities import new_identity
from companion.storage.journal import Seat
from companion.text.words import RefusalError, Wording, Words

_MINUTES = (10, 15, 20, 30, 45, 60)
_USUAL_MINUTES = 30


class SessionMenu:
    """The menu of a group's session: starting it, then opening, sending and changing its tables."""

    def __init__(self, session: Session, group_id: str) -> None:
        self._session, self._listener, self._group_id = session, session.listener, group_id

    @property
    def _group(self) -> GroupView:
        return load_group(self._group_id)

    @property
    def _words(self) -> Words:
        return self._listener.words

    def run(self) -> Dialogue[None]:
        """Start today's session if need be, then offer its tables, read again when they change."""
        heard = None
        if not sessions.todays_session(self._group):
            yield from self._start()
        with suppress(BackError):
            while today := (group := self._group).record.here.session:
                self._listener.pupil_sounds = group.sounds
                entries = self._entries(today, sessions.tables_of(group, today, self._words))
                labels = [each.label for each in entries]
                task = yield from choose("tables-today", entries, terse=labels == heard)
                played = yield from prompts.attempt(task)
                heard = None if played else labels

    def _entries(self, today: GroupSession, tables: Sequence[SessionTable]) -> list[Option[Task]]:
        tasks: dict[str, Task] = {
            "tables-send": partial(self._send, today, tables),
            "tables-take-back": partial(open_file, self._session),
            "tables-latecomer": partial(self._latecomer, today, tables),
            "tables-change": SeatingMenu(self._listener, self._group_id).run,
            "tables-again": partial(self._start_again, tables),
        }
        listed = [
            Option[Task](table_label(self._words, table), partial(self._open, today, table))
            for table in tables
        ]
        return [*listed, *prompts.listed(tasks)]

    def _start_again(self, tables: Sequence[SessionTable]) -> Dialogue[None]:
        busy = any(table.status in ("playing", "away") for table in tables)
        if not busy or (yield from prompts.confirm("tables-really-again")):
            yield from self._start()

    def _start(self) -> Dialogue[None]:
        """Ask who is away and how long there is, then lay the tables.

        Going back from the time returns to the attendance, as it was left.
        """
        group, words = self._group, self._words
        before, away = group.record.here.session, set[Seat]()
        last = before or group.record.last or LastTable()
        edition = EDITIONS.get(last.game or "") or EDITIONS["mahe"]
        times = [Option(words("tables-minutes", count=each), each) for each in _MINUTES]
        minutes = None
        while minutes is None:
            yield from _take_attendance(self._listener, group.seats, away)
            usual = (before and before.minutes) or _USUAL_MINUTES
            minutes = yield from prompts.attempt(partial(choose, "tables-how-long", times, usual))
        shared = {name: value for name, value in last.options.items() if name in edition.choices}
        today = GroupSession(
            id=new_identity(),
            day=date.today(),
            game=edition.game.name,
            options=shared,
            minutes=minutes,
        )
        seating = mixed(group, [seat for seat in group.seats if seat not in away], edition)
        plan = playable(self._listener, sessions.table_plan(group, today, 1, seating[0], words))
        today = today if plan.options else today.replaced(options={})
        sessions.lay_tables(group, today, dict(enumerate(seating, 1)), words)
        length = length_estimate(plan, words) or words.text("tables-no-length")
        self._listener.say("tables-laid", game=words.text(f"{today.game}-title"), length=length)

    def _open(
        self, today: GroupSession, table: SessionTable, latecomer: str = ""
    ) -> Dialogue[bool]:
        """Play at a table, with a new game if its last is over. False if the user declines."""
        words, number = self._words, table.number
        if table.status == "away":
            if not (yield from prompts.confirm(words("tables-is-away", number=number))):
                return False
            sessions.mark_away(self._group, today, number, away=False)
        if table.status == "finished":
            if not (yield from prompts.confirm(words("tables-is-finished", number=number))):
                return False
            plan = sessions.table_plan(self._group, today, number, table.seats, words)
            opened = opening.new_table(self._session, plan)
        else:
            path = sessions.refresh_table(self._group, today, table, words)
            opened = yield from opening.resume_table(self._session, path)
        yield from game.play(self._session, opened, resumed=True, latecomer=latecomer)
        return True

    def _which(self, question: Wording, tables: Sequence[SessionTable]) -> Dialogue[SessionTable]:
        return choose(question, [Option(table_label(self._words, each), each) for each in tables])

    def _send(self, today: GroupSession, tables: Sequence[SessionTable]) -> Dialogue[None]:
        words, group = self._words, self._group
        table = yield from self._which("tables-send-which", tables)
        if table.status == "finished":
            raise RefusalError("tables-already-finished", number=table.number)
        path = sessions.refresh_table(group, today, table, words)
        saved = send_table(words, group, path, self._listener.front_end.documents)
        sessions.mark_away(group, today, table.number, away=True)
        self._listener.say(saved, "tables-how")

    def _latecomer(self, today: GroupSession, tables: Sequence[SessionTable]) -> Dialogue[bool]:
        """Seat a latecomer at one table, moving nobody else. Return whether a game was opened."""
        words, most = self._words, EDITIONS[today.game].game.seats[-1]
        seat = yield from self._who_has_come(tables)
        table = yield from self._which(words("tables-seat-where", name=seat.name), tables)
        if len(table.seats) >= most:
            raise RefusalError("tables-full", number=table.number)
        if table.status == "away":
            self._listener.say("tables-join-there", name=seat.name, number=table.number)
        elif table.status == "waiting":
            sessions.lay_tables(self._group, today, {table.number: [*table.seats, seat]}, words)
            self._listener.say_stored("tables-seated", name=seat.name, number=table.number)
        elif table.status == "finished":
            return (yield from self._open(today, replace(table, seats=[*table.seats, seat])))
        else:
            return (yield from self._open(today, table, latecomer=seat.name))
        return False

    def _who_has_come(self, tables: Sequence[SessionTable]) -> Dialogue[Seat]:
        group, seated = self._group, [seat for table in tables for seat in table.seats]
        absent = [s for s in group.seats if not any(group.register.is_same(s, o) for o in seated)]
        options = [Option[Seat | None](self._words.quote(seat.name), seat) for seat in absent]
        options.append(Option("tables-new-child", None))
        if seat := (yield from choose("tables-who-has-come", options)):
            return seat
        name = yield from prompts.ask("tables-new-name", lambda text: new_name(text, group.members))
        group = yield from add_name(self._listener, group, name)
        return seat_of(pupil := group.pupil_named(name), group.name_of(pupil))


def _take_attendance(
    listener: Listener, members: Sequence[Seat], away: set[Seat]
) -> Dialogue[None]:
    """Take attendance, marking the absent in `away`.

    Everyone is here until marked away. They keep their numbers, so the list is heard once.
    """
    entries, terse = [Option(listener.words.quote(seat.name), seat) for seat in members], False
    if not members[1:]:
        raise RefusalError("tables-too-few")
    while True:
        seat = yield from prompts.tick_one(
            "tables-who-is-away", entries, away, "tables-pupil", terse
        )
        terse = True
        if seat:
            away ^= {seat}
            listener.say("tables-marked", name=seat.name, away=seat in away)
        elif len(members) - len(away) < 2:
            yield Refuse(RefusalError("tables-too-few"))
        else:
            return
