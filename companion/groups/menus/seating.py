"""Changing who sits where, and what they play, at the tables that have not begun."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, islice
from math import ceil
from random import Random, getrandbits

from companion.dialogue import prompts
from companion.dialogue.listener import Listener
from companion.dialogue.prompts import Dialogue, Option, Task, ask_number, choose
from companion.editions import EDITIONS
from companion.editions.edition import AnyEdition
from companion.groups import sessions
from companion.groups.group import GroupView, load_group
from companion.groups.mixing import split
from companion.groups.plans import current_seats
from companion.groups.sessions import SessionTable
from companion.menus.new_game import which_game
from companion.setup.review import review_options
from companion.storage.journal import Seat
from companion.text.words import Announcement, RefusalError, Wording, Words

_USUAL_TABLE = 4


def table_label(words: Words, table: SessionTable) -> Announcement:
    names = words.join(seat.name for seat in table.seats)
    return words("tables-table", number=table.number, status=table.status, names=names)


def _counts(people: int, edition: AnyEdition) -> range:
    """The numbers of tables at which the game can seat this many people."""
    seats = edition.game.seats
    return range(ceil(people / seats[-1]), people // seats[0] + 1)


def mixed(
    group: GroupView, seats: Sequence[Seat], edition: AnyEdition, tables: int = 0
) -> list[list[Seat]]:
    """Seat people with partners not had lately, at `tables` tables or as near as possible."""
    counts, known = _counts(len(seats), edition), {seat.pupil or "": seat for seat in seats}
    tables = min(max(tables or ceil(len(seats) / _USUAL_TABLE), counts[0]), counts[-1])
    made = split(list(known), tables, sessions.known_pairs(group), Random(getrandbits(64)))
    return [[known[pupil] for pupil in table] for table in made]


class SeatingMenu:
    """The menu that makes one change to the waiting tables, and saves it."""

    def __init__(self, listener: Listener, group_id: str) -> None:
        self._listener, self._words, self._group_id = listener, listener.words, group_id

    def run(self) -> Dialogue[None]:
        self._group = group = load_group(self._group_id)
        assert group.record.here.session is not None
        self._today = group.record.here.session
        tables = sessions.tables_of(group, self._today, self._words)
        self._begun = {table.number for table in tables if table.status != "waiting"}
        waiting = (table for table in tables if table.status == "waiting")
        self._tables = {table.number: list(current_seats(group, table.seats)) for table in waiting}
        if not self._people[1:]:
            raise RefusalError("tables-none-waiting")
        tasks: dict[str, Task] = {
            "tables-swap": self._swap,
            "tables-move": self._move,
            "tables-leaves": self._leave,
            "tables-count": self._count,
            "tables-shuffle": lambda: self._mix(len(self._tables)),
            "group-options": self._options,
        }
        yield from prompts.choose_task("tables-change", tasks)
        now = sessions.tables_of(group, self._today, self._words)
        if {table.number for table in now if table.status != "waiting"} != self._begun:
            raise RefusalError("tables-begun-meanwhile")
        sessions.lay_tables(group, self._today, self._tables, self._words)

    @property
    def _edition(self) -> AnyEdition:
        return EDITIONS[self._today.game]

    @property
    def _people(self) -> list[Seat]:
        return [seat for table in self._tables.values() for seat in table]

    def _mix(self, tables: int) -> None:
        made = mixed(self._group, self._people, self._edition, tables)
        numbers = islice((n for n in count(1) if n not in self._begun), len(made))
        self._tables = {n: [] for n in self._tables} | dict(zip(numbers, made, strict=True))

    def _pick(self, question: Wording, among: Sequence[Seat]) -> Dialogue[tuple[Seat, list[Seat]]]:
        """Ask for one of these people, and return her seat and her table."""
        if not among:
            raise RefusalError("tables-only-one")
        seat = yield from choose(question, [Option(self._words.quote(s.name), s) for s in among])
        return seat, next(table for table in self._tables.values() if seat in table)

    def _swap(self) -> Dialogue[None]:
        first, one = yield from self._pick("table-ask-player", self._people)
        others = [seat for seat in self._people if seat not in one]
        second, two = yield from self._pick("tables-with", others)
        one[one.index(first)], two[two.index(second)] = second, first

    def _move(self) -> Dialogue[None]:
        seat, source = yield from self._pick("table-ask-player", self._people)
        numbers = [number for number, table in self._tables.items() if table is not source]
        if not numbers:
            raise RefusalError("tables-only-one")
        options = [Option(self._words("tables-number", number=n), n) for n in numbers]
        question = self._words("tables-seat-where", name=seat.name)
        target = self._tables[(yield from choose(question, options))]
        self._check_size(len(source) - 1, len(target) + 1)
        source.remove(seat)
        target.append(seat)

    def _leave(self) -> Dialogue[None]:
        seat, table = yield from self._pick("table-ask-player", self._people)
        self._check_size(len(table) - 1)
        table.remove(seat)

    def _check_size(self, *sizes: int) -> None:
        seats = self._edition.game.seats
        if any(size not in seats for size in sizes):
            raise RefusalError("tables-size", least=seats[0], most=seats[-1])

    def _count(self) -> Dialogue[None]:
        counts = _counts(len(self._people), self._edition)
        question = self._words("tables-how-many", least=counts[0], most=counts[-1])
        self._mix((yield from ask_number(question, counts, len(self._tables))))

    def _options(self) -> Dialogue[None]:
        """Ask for the session's game and options.

        A length that the teacher sets herself is no longer fitted to the time.
        """
        edition, today = (yield from which_game(self._today.game)), self._today
        if edition is not self._edition:
            today = today.replaced(game=edition.game.name, options={})
        seats = self._people[: min(_USUAL_TABLE, edition.game.seats[-1])]
        plan = sessions.table_plan(self._group, today, 1, seats, self._words)
        shared = replace(plan, edition=replace(edition, adjustments={}))
        chosen = yield from review_options(
            self._listener, shared, {}, "tables-options", "tables-keep-options"
        )
        length = edition.length.option if edition.length else ""
        fits = chosen.options.get(length) == plan.options.get(length)
        self._today = today.replaced(
            options=dict(chosen.options), minutes=today.minutes if fits else None
        )
        if any(len(table) not in edition.game.seats for table in self._tables.values()):
            self._mix(len(self._tables))
