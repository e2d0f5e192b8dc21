"""Saved groups. The latest is first, and playing again is first in each: three keys in all."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.dialogue.host import Host
from companion.dialogue.narrator import Edition
from companion.dialogue.prompts import (
    BackError,
    Dialogue,
    Menu,
    Option,
    Refuse,
    ask,
    choose,
    confirm,
)
from companion.editions import EDITIONS
from companion.menus import new_game, players
from companion.menus.class_lists import ask_class_list
from companion.setup import groups as grouping
from companion.setup import review as setup
from companion.setup.review import Plan
from companion.setup.seats import spare_name, tidy_name
from companion.storage import groups
from companion.storage.groups import Group
from companion.storage.journal import LONGEST_NAME, Seat
from companion.text.words import Announcement, RefusalError, Words, printable

_MOST_LISTED = 7
_Finder = Callable[[], Dialogue[Group]]


def groups_menu(host: Host) -> Dialogue[None]:
    for problem in groups.read_groups()[1]:
        yield Refuse(grouping.storage_refusal(problem))
    while True:
        entries = _entries(host)
        try:
            chosen = yield from choose(host.words("group-title"), entries, entries[0].value)
        except BackError:
            return
        try:
            group = chosen if isinstance(chosen, Group) else (yield from chosen())
            plan = yield from _GroupMenu(host, group).until_ready()
        except BackError:
            continue
        except RefusalError as error:
            yield Refuse(error)
        else:
            return (yield from new_game.start(host, plan))


def _entries(host: Host) -> list[Option[Group | _Finder]]:
    words = host.words
    saved = [Option(_label(words, group), group) for group in groups.list_groups()]
    listed = saved if len(saved) <= _MOST_LISTED else saved[: _MOST_LISTED - 1]
    entries: list[Option[Group | _Finder]] = [Option(each.label, each.value) for each in listed]
    if others := saved[len(listed) :]:
        entries.append(
            Option(words("group-others"), partial(choose, words("group-others"), others))
        )
    entries.append(Option(words("group-new"), partial(_typed_group, host)))
    entries.append(Option(words("group-from-list"), partial(_listed_group, host)))
    return entries


def _label(words: Words, group: Group) -> Announcement:
    if group.played is None:
        return words.quote(group.name)
    return words("group-played", name=group.name, day=words.day(group.played))


def _typed_group(host: Host) -> Dialogue[Group]:
    return (yield from _add_names(host, (yield from players.ask_group(host))))


def _listed_group(host: Host) -> Dialogue[Group]:
    path, pupils = yield from ask_class_list(host)
    stem = " ".join(printable(path.stem).replace("_", " ")[:LONGEST_NAME].split())
    group = grouping.save(grouping.joined((yield from players.ask_group(host, stem)), pupils))
    host.say("group-saved", name=group.name, count=len(group.players))
    return group


def _add_names(host: Host, group: Group) -> Dialogue[Group]:
    """Saved name by name, so that leaving halfway through a class loses nothing."""
    words, topic = host.words, "group-first-name"
    while True:
        spare = spare_name(group.players, words)
        question = words(topic, spare=spare, keys=host.keys)
        seats = yield from ask(question, partial(_new_members, group, spare))
        if not seats:
            break
        group, topic = grouping.save(grouping.joined(group, seats)), "group-next-name"
        host.say("setup-seated", name=words.join(seat.name for seat in seats))
    if not group.players:
        raise RefusalError("group-nobody")
    host.say("group-saved", name=group.name, count=len(group.players))
    return group


def _new_members(group: Group, spare: str, text: str) -> list[Seat]:
    names = [spare] if text == "+" else [tidy_name(n) for n in text.split(",") if n.strip()]
    taken = {seat.name.casefold() for seat in group.players}
    for name in names:
        if name.casefold() in taken:
            raise RefusalError("table-refused-same-name", name=name)
        if name.startswith("@"):
            raise RefusalError("group-people-only")
        taken.add(name.casefold())
    return [Seat(name=name) for name in names]


class _GroupMenu:
    def __init__(self, host: Host, group: Group) -> None:
        self.host = host
        self.name = group.name

    @property
    def group(self) -> Group:
        """Read afresh, since every change is saved at once."""
        return grouping.group_named(self.name)

    def until_ready(self) -> Dialogue[Plan]:
        """BackError when the user goes back, or has deleted the group."""
        terse = False
        while groups.group_folder(self.name).exists():
            task = yield Menu(self.host.words.quote(self.name), self._tasks(), 0, terse)
            terse = True
            try:
                done = task()
                plan = done if done is None or isinstance(done, Plan) else (yield from done)
            except BackError:
                continue
            except RefusalError as error:
                yield Refuse(error)
            else:
                if isinstance(plan, Plan):
                    return plan
        raise BackError

    def _tasks(self) -> list[Option[Callable[[], object]]]:
        words = self.host.words
        tasks: dict[str, Callable[[], object]] = {
            "group-today": self._today,
            "group-options": self._prepare,
            "group-names": self._names,
            "group-add": lambda: _add_names(self.host, self.group),
            "group-remove": self._remove,
            "setup-detail": self._detail,
            "group-delete": self._delete,
        }
        return [self._again(), *(Option(words(topic), task) for topic, task in tasks.items())]

    def _again(self) -> Option[Callable[[], object]]:
        words, group = self.host.words, self.group
        edition = EDITIONS.get(group.game or "")
        plan = edition and grouping.last_plan(self.host, group, edition)
        if not (plan and plan.seats and group.playing):
            return Option(words("group-play"), self._prepare)
        label = words(
            "group-play-again",
            game=words.text(f"{group.game}-title"),
            names=words.join(seat.name for seat in plan.seats),
            length=setup.estimate(plan, words),
        )
        return Option(label, lambda: plan)

    def _prepare(self) -> Dialogue[Plan]:
        edition = yield from new_game.which_game(self.host, self.group.game)
        return (yield from self._review(edition, pick=False))

    def _today(self) -> Dialogue[Plan]:
        edition = EDITIONS.get(self.group.game or "") or (yield from new_game.which_game(self.host))
        return (yield from self._review(edition, pick=True))

    def _review(self, edition: Edition, pick: bool) -> Dialogue[Plan]:
        host, group = self.host, self.group
        plan = grouping.last_plan(host, group, edition)
        if pick or not plan.seats:
            seats = yield from players.pick_players(host, edition, self._members())
            plan = grouping.playable(host, setup.with_seats(plan, seats))
        return (yield from new_game.review(host, plan))

    def _members(self) -> Sequence[Seat]:
        if not self.group.players:
            raise RefusalError("group-nobody")
        return self.group.players

    def _names(self) -> None:
        names = [seat.name for seat in self._members()]
        self.host.say("group-members", count=len(names), names=self.host.words.join(names))

    def _remove(self) -> Dialogue[None]:
        words, group = self.host.words, self.group
        gone = yield from players.which_seat(words, "setup-remove-whom", group.players)
        if (yield from confirm(words, words("group-really-remove", name=gone.name))):
            left = {
                field: tuple(s for s in seats if s.name.casefold() != gone.name.casefold())
                for field, seats in (("players", group.players), ("playing", group.playing))
            }
            grouping.save(group.model_copy(update=left))
            self.host.say("group-removed", name=gone.name)

    def _detail(self) -> Dialogue[None]:
        members = yield from players.change_detail(self.host, self.group.players)
        grouping.save(self.group.model_copy(update={"players": members}))

    def _delete(self) -> Dialogue[None]:
        """Keeping it comes first: 1 is the key that fingers press by habit."""
        words, group = self.host.words, self.group
        games = len(groups.games_of(group.name))
        question = words("group-really-delete", name=group.name, games=games)
        answers = [Option(words("group-keep"), False), Option(words("group-delete-all"), True)]
        if not (yield from choose(question, answers)):
            self.host.say("group-kept")
            return
        with grouping.storing():
            groups.delete_group(group.name)
        grouping.forget_pronunciations(self.host, group.players)
        self.host.say("group-deleted", name=group.name)
