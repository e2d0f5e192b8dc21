"""A group's pupils, and each one's own menu."""

from contextlib import suppress
from functools import partial

from companion.dialogue import prompts
from companion.dialogue.listener import Listener
from companion.dialogue.names import new_name
from companion.dialogue.prompts import BackError, Dialogue, Option, Task, choose
from companion.groups import pupils
from companion.groups.group import GroupView, all_groups, load_group
from companion.groups.menus import erasing
from companion.groups.menus.same_child import settle_namesakes
from companion.groups.records.register import Pupil, seat_of
from companion.learning.reports.menu import ask_since, pupil_report
from companion.menus.players import ask_detail
from companion.menus.settings import pronounce
from companion.storage.journal import Seat
from companion.text.spelling import spell
from companion.text.words import RefusalError


def pupils_menu(listener: Listener, group_id: str, left: bool = False) -> Dialogue[None]:
    """Offer the members, or those who have `left`, reading the list again whenever it changes."""
    heard = None
    with suppress(BackError):
        while True:
            group, words = load_group(group_id), listener.words
            listed = group.former if left else group.members
            entries = [
                Option[Task](words.quote(name), _PupilMenu(listener, group_id, pupil.id).run)
                for name, pupil in listed.items()
            ]
            if group.former and not left:
                entries.append(
                    Option("pupil-former", partial(pupils_menu, listener, group_id, True))
                )
            if not entries and heard is None:
                raise RefusalError("group-nobody")
            if not entries:
                return
            labels, title = (
                [each.label for each in entries],
                "pupil-former" if left else "pupil-which",
            )
            task = yield from choose(title, entries, terse=labels == heard)
            heard = labels
            yield from prompts.attempt(task)


class _PupilMenu:
    """The menu of one pupil: her report, name, settings and groups."""

    def __init__(self, listener: Listener, group_id: str, pupil_id: str) -> None:
        self._listener, self._group_id, self._id = listener, group_id, pupil_id

    @property
    def _group(self) -> GroupView:
        return load_group(self._group_id)

    @property
    def _pupil(self) -> Pupil:
        if pupil := self._group.register.pupil(self._id):
            return pupil
        raise RefusalError("file-pupil-gone")

    @property
    def _seat(self) -> Seat:
        return seat_of(pupil := self._pupil, self._group.name_of(pupil))

    def run(self) -> Dialogue[None]:
        """Run the menu until the user goes back, or she leaves the list she was chosen from."""
        terse = False
        while True:
            title = self._listener.words.quote(self._seat.name)
            task = yield from choose(title, self._entries(), terse=terse)
            terse = True
            if (yield from prompts.attempt(task)):
                return

    def _entries(self) -> list[Option[Task]]:
        words, seat, inside = (
            self._listener.words,
            self._seat,
            self._pupil.is_in(self._group.record),
        )
        level = f"settings-verbosity-{seat.verbosity}" if seat.verbosity else "setup-detail-usual"
        return [
            Option("pupil-report", self._report),
            Option("pupil-rename", self._rename),
            Option("pupil-sound", lambda: pronounce(self._listener, self._seat, self._group_id)),
            Option(words("pupil-detail", value=words.text(level)), self._detail),
            Option(words("pupil-works-out", value=seat.works_out), self._works_out),
            Option("pupil-move", self._move),
            Option(
                "pupil-take-out" if inside else "pupil-put-back", partial(self._place, not inside)
            ),
            Option("pupil-join", self._join),
            Option(
                "erase-pupil",
                lambda: erasing.erase_a_pupil(self._listener, self._group, self._pupil),
            ),
        ]

    def _report(self) -> Dialogue[None]:
        since = yield from ask_since()
        yield from pupil_report(self._listener, self._group, self._pupil, since)

    def _rename(self) -> Dialogue[None]:
        words, old = self._listener.words, self._seat.name
        self._listener.say(spell(old, words))
        group = yield from prompts.ask(
            words("setup-new-name", name=old),
            lambda text: pupils.rename_pupil(self._group, self._id, new_name(text, ())),
        )
        self._listener.pupil_sounds = group.sounds
        self._listener.say_stored("pupil-renamed", old=old, name=self._seat.name)

    def _detail(self) -> Dialogue[None]:
        seat = yield from ask_detail(self._listener.words, self._seat)
        pupils.edit_pupil(self._group, self._id, verbosity=seat.verbosity)
        self._listener.say_stored(self._entries()[3].label)

    def _works_out(self) -> Dialogue[None]:
        question = self._listener.words("pupil-ask-works-out", name=self._seat.name)
        answers = {"ask-yes": True, "ask-no": False, "setup-detail-usual": None}
        pupils.edit_pupil(self._group, self._id, works_out=(yield from choose(question, answers)))
        self._listener.say_stored(self._entries()[4].label)

    def _move(self) -> Dialogue[bool]:
        words, name, group = self._listener.words, self._seat.name, self._group
        others = [Option(words.quote(g.title), g) for g in all_groups() if g.id != group.id]
        if not others:
            raise RefusalError("group-no-other")
        target = yield from choose(words("pupil-move-where", name=name), others)
        if not (
            yield from prompts.confirm(words("pupil-really-move", name=name, group=target.title))
        ):
            return False
        identities = set(self._pupil.ids)
        pupils.move_pupil(group, self._id, target.id)
        self._listener.say_stored("pupil-moved", name=name, group=target.title)
        yield from settle_namesakes(self._listener, load_group(target.id), identities, asks=True)
        return True

    def _place(self, inside: bool) -> Dialogue[bool]:
        name, identities = self._seat.name, set(self._pupil.ids)
        if not (
            inside
            or (yield from prompts.confirm(self._listener.words("group-really-remove", name=name)))
        ):
            return False
        group = pupils.place_pupil(self._group, self._id, inside)
        self._listener.say_stored("pupil-is-in" if inside else "group-removed", name=name)
        yield from settle_namesakes(self._listener, group, identities, asks=True)
        return True

    def _join(self) -> Dialogue[bool]:
        words, group, own = self._listener.words, self._group, self._pupil
        name, everyone = self._seat.name, {**group.members, **group.former}
        others = [Option(words.quote(n), (n, p)) for n, p in everyone.items() if p.id != own.id]
        if not others:
            raise RefusalError("group-nobody")
        other, twin = yield from choose(words("pupil-join-whom", name=name), others)
        if pupils.have_played_together(own, twin):
            raise RefusalError("pupil-played-together", name=name, other=other)
        options: list[Option[tuple[Pupil, Pupil] | None]] = [
            Option("pupil-keep-two", None),
            Option(words("pupil-one-called", name=name), (own, twin), final=True),
            Option(words("pupil-one-called", name=other), (twin, own), final=True),
        ]
        if pair := (yield from choose(words("pupil-really-join", name=name, other=other), options)):
            pupils.join_pupils(group, pair[0].id, pair[1].id)
            self._listener.say_stored("pupil-joined", name=self._seat.name)
        return bool(pair)
