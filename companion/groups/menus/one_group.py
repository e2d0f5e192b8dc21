"""One group's menu."""

from collections.abc import Callable
from functools import partial

from companion.dialogue import prompts
from companion.dialogue.names import tidy_name
from companion.dialogue.prompts import BackError, Dialogue, Menu, Option, Task
from companion.dialogue.session import Session
from companion.editions import EDITIONS
from companion.editions.edition import AnyEdition
from companion.groups.group import GroupView, all_groups, join_groups, load_group, rename_group
from companion.groups.menus import adding, erasing, sending
from companion.groups.menus.one_pupil import pupils_menu
from companion.groups.menus.same_child import settle_namesakes
from companion.groups.menus.tables import SessionMenu
from companion.groups.plans import last_plan
from companion.groups.records.register import LastTable
from companion.groups.sessions import todays_session
from companion.learning.reports.menu import group_report
from companion.menus import new_game, players
from companion.setup.plan import Plan, length_estimate, playable, with_seats
from companion.text.words import RefusalError

_Entry = Option[Callable[[], object]]


class _ErasedError(Exception):
    """The group is no more, so its menu closes."""


class GroupMenu:
    """The menu of one group: its games, session, pupils, report and files."""

    def __init__(self, session: Session, identity: str) -> None:
        self._session, self._listener, self._id = session, session.listener, identity

    @property
    def _group(self) -> GroupView:
        return load_group(self._id)

    def until_ready(self) -> Dialogue[Plan]:
        """Run the menu until a game is planned. Going back or erasing raises BackError."""
        terse = False
        while True:
            group = self._group
            self._listener.pupil_sounds = group.sounds
            title = self._listener.words.quote(group.title)
            task = yield Menu(title, self._entries(group), 0, terse)
            terse = True
            try:
                if isinstance(plan := (yield from prompts.attempt(task)), Plan):
                    return plan
            except _ErasedError:
                raise BackError from None

    def _entries(self, group: GroupView) -> list[_Entry]:
        listener = self._listener
        first: dict[str, Callable[[], object]] = {}
        if group.record.here.received:
            first["tables-send-back"] = lambda: sending.send_tables_back(listener, self._group)
        session = "tables-today" if todays_session(group) else "tables-start"
        first[session] = SessionMenu(self._session, self._id).run
        tasks: dict[str, Callable[[], object]] = {
            "group-today": partial(self._prepare, pick=True),
            "group-options": self._prepare,
            "pupil-title": partial(pupils_menu, listener, self._id),
            "group-add": self._add,
            "group-report": lambda: group_report(listener, self._group),
            "group-more": self._more,
        }
        return [*prompts.listed(first), self._again(group), *prompts.listed(tasks)]

    def _again(self, group: GroupView) -> _Entry:
        """The entry that plays the last table again, or else the one that sets up a game."""
        words, last = self._listener.words, group.record.last or LastTable()
        edition = EDITIONS.get(last.game or "")
        plan = edition and last_plan(self._listener, group, edition)
        if not (plan and plan.seats and last.playing):
            return Option("group-play", self._prepare)
        label = words(
            "group-play-again",
            game=words.text(f"{last.game}-title"),
            names=words.join(seat.name for seat in plan.seats),
            length=length_estimate(plan, words),
        )
        return Option(label, lambda: plan)

    def _prepare(self, pick: bool = False) -> Dialogue[Plan]:
        """Plan a game from the group's last table. With `pick`, ask who plays."""
        listener, usual = self._listener, (self._group.record.last or LastTable()).game
        edition: AnyEdition | None = EDITIONS.get(usual or "") if pick else None
        edition = edition or (yield from new_game.which_game(usual))
        plan = last_plan(listener, group := self._group, edition)
        if pick or not plan.seats:
            if not group.members:
                raise RefusalError("group-nobody")
            seats = yield from players.pick_players(listener, edition, group.seats)
            plan = playable(listener, with_seats(plan, seats))
        return (yield from new_game.review(self._session, plan))

    def _add(self) -> Dialogue[None]:
        tasks: dict[str, Task] = {
            "group-add-names": lambda: adding.add_names(self._listener, self._group),
            "group-add-list": lambda: adding.add_class_list(self._listener, self._group),
        }
        return prompts.choose_task("group-add", tasks)

    def _more(self) -> Dialogue[None]:
        listener = self._listener
        tasks: dict[str, Task] = {
            "export-group": lambda: sending.export_to_documents(listener, self._group),
            "group-rename": self._rename,
            "group-join": self._join,
            "erase-a-game": lambda: erasing.erase_a_game(listener, self._group.games()),
            "erase-group": self._erase,
        }
        return prompts.choose_task("group-more", tasks)

    def _rename(self) -> Dialogue[None]:
        group = self._group
        renamed = yield from prompts.ask(
            self._listener.words("group-new-name", name=group.title),
            lambda text: rename_group(group, tidy_name(text)),
        )
        self._listener.say_stored("group-renamed", name=renamed.title)

    def _join(self) -> Dialogue[None]:
        words, group = self._listener.words, self._group
        others = [Option(words.quote(g.title), g) for g in all_groups() if g.id != group.id]
        if not others:
            raise RefusalError("group-no-other")
        other = yield from prompts.choose(words("group-join-which", name=group.title), others)
        question = words("group-really-join", name=group.title, other=other.title)
        if (
            yield from erasing.confirm_irreversible(question, "group-keep-apart", "group-make-one")
        ):
            new = {identity for pupil in other.members.values() for identity in pupil.ids}
            group = join_groups(group, other.id)
            group = yield from settle_namesakes(self._listener, group, new, asks=True)
            adding.say_saved(self._listener, group)

    def _erase(self) -> Dialogue[None]:
        if (yield from erasing.erase_a_group(self._listener, self._group)):
            raise _ErasedError
