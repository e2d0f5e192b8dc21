"""Who plays: picked from a group or a class, and changed before the game starts."""

from collections.abc import Sequence
from dataclasses import replace

from companion.dialogue.listener import Listener
from companion.dialogue.names import spare_name
from companion.dialogue.prompts import Dialogue, Option, Refuse, ask, choose, tick_one
from companion.editions.edition import AnyEdition
from companion.groups.group import change_group, load_group
from companion.groups.menus.naming import ask_group
from companion.groups.menus.same_child import ask_if_same_child
from companion.groups.plans import as_members, label_of, with_table
from companion.groups.pupils import edit_pupil, rename_pupil
from companion.menus.settings import pronounce
from companion.setup.plan import Plan, with_seats
from companion.setup.players import ask_computer, with_opponents
from companion.setup.review import SetupTask
from companion.setup.seats import check_count, next_seat
from companion.storage.journal import Seat
from companion.storage.names import same_name
from companion.text.spelling import spell
from companion.text.words import VERBOSITIES, Announcement, RefusalError, Words


def pick_players(
    listener: Listener, edition: AnyEdition, among: Sequence[Seat]
) -> Dialogue[tuple[Seat, ...]]:
    """Ask who plays, from a list. They play in the order picked.

    Everyone keeps their number, so the list is heard once.
    """
    words, game = listener.words, edition.game
    picked: list[Seat] = []
    title = words("group-who-plays", most=game.seats[-1])
    entries, terse = [Option(words.quote(seat.name), seat) for seat in among], False
    while True:
        seat = yield from tick_one(title, entries, picked, "group-pick", terse)
        if seat is None and (len(picked) >= game.seats[0] or (picked and game.styles)):
            break
        if seat is None:
            yield Refuse(RefusalError("group-pick-more"))
        elif seat in picked:
            picked.remove(seat)
            listener.say("group-unpicked", name=seat.name, count=len(picked))
        elif len(picked) == game.seats[-1]:
            yield Refuse(RefusalError("group-table-full", most=len(picked)))
        else:
            picked.append(seat)
            listener.say("group-picked", name=seat.name, count=len(picked))
        terse = True
    return (yield from with_opponents(listener, edition, picked))


def players_menu(listener: Listener, plan: Plan) -> Dialogue[Plan]:
    steps: dict[str, SetupTask] = {
        "setup-add-person": _add_person,
        "setup-add-computer": _add_computer,
        "setup-remove": _remove,
        "setup-who-starts": _who_starts,
        "setup-detail": _detail,
        "setup-save-group": _save_group,
        "setup-rename": _rename,
        "settings-pronunciation": _pronounce,
    }
    if not plan.edition.game.styles:
        del steps["setup-add-computer"]
    step = yield from choose("setup-players", steps)
    changed = yield from step(listener, plan)
    for name in plan.options.keys() - changed.options.keys():
        label = listener.words.text(f"{plan.edition.game.name}-option-{name}")
        listener.say("setup-reset", option=label)
    return changed


def which_seat(words: Words, question: str, seats: Sequence[Seat]) -> Dialogue[Seat]:
    if not seats:
        raise RefusalError("group-nobody")
    return choose(question, [Option(words.quote(seat.name), seat) for seat in seats])


def ask_detail(words: Words, seat: Seat) -> Dialogue[Seat]:
    """Ask how much to say on one person's turns, and return the changed seat."""
    levels = [
        Option(f"setup-detail-{level or 'usual'}", seat.model_copy(update={"verbosity": level}))
        for level in (*VERBOSITIES, None)
    ]
    return choose(words("setup-which-detail", name=seat.name), levels, seat)


def _detail_of(words: Words, seat: Seat) -> Announcement:
    level = f"settings-verbosity-{seat.verbosity}" if seat.verbosity else "setup-detail-usual"
    return words("ask-setting", name=seat.name, value=words.text(level))


def _add_person(listener: Listener, plan: Plan) -> Dialogue[Plan]:
    words, game = listener.words, plan.edition.game
    check_count(len(plan.seats) + 1, game)
    spare, count = spare_name((seat.name for seat in plan.seats), words), len(plan.seats) + 1
    question = words("setup-name", seat=count, count=count, spare=spare)
    seat = yield from ask(question, lambda text: next_seat(text or spare, plan.seats, game, words))
    return with_seats(plan, _as_pupils(plan, (*plan.seats, seat)))


def _as_pupils(plan: Plan, seats: Sequence[Seat]) -> Sequence[Seat]:
    """The seats as members of the plan's group, if it has one."""
    return as_members(load_group(plan.group.id), seats) if plan.group else seats


def _add_computer(listener: Listener, plan: Plan) -> Dialogue[Plan]:
    check_count(len(plan.seats) + 1, plan.edition.game)
    seat = yield from ask_computer(listener, plan.edition, plan.seats)
    return with_seats(plan, (*plan.seats, seat))


def _remove(listener: Listener, plan: Plan) -> Dialogue[Plan]:
    check_count(len(plan.seats) - 1, plan.edition.game)
    gone = yield from which_seat(listener.words, "setup-remove-whom", plan.seats)
    return with_seats(plan, [seat for seat in plan.seats if seat is not gone])


def _rename(listener: Listener, plan: Plan) -> Dialogue[Plan]:
    words = listener.words
    old = yield from which_seat(words, "setup-whose-detail", plan.seats)
    others = [seat for seat in plan.seats if seat is not old]

    def read(text: str) -> Seat:
        name = next_seat(text or old.name, others, plan.edition.game, words).name
        return old.model_copy(update={"name": name})

    listener.say(spell(old.name, words))
    new = yield from ask(words("setup-new-name", name=old.name), read)
    group = load_group(plan.group.id) if plan.group else None
    if group and old.pupil and group.register.pupil(old.pupil) and new.name != old.name:
        classmate = same_name(new.name, group.members) not in (None, old.name)
        if not classmate and (yield from ask_if_same_child(words, old.name, new.name)):
            listener.pupil_sounds = rename_pupil(group, old.pupil, new.name).sounds
        else:
            new = Seat(name=new.name)
    seats = [new if seat is old else seat for seat in plan.seats]
    return replace(plan, seats=tuple(_as_pupils(plan, seats)))


def _pronounce(listener: Listener, plan: Plan) -> Dialogue[Plan]:
    seat = yield from which_seat(listener.words, "setup-whose-detail", plan.seats)
    yield from pronounce(listener, seat, plan.group.id if plan.group else None)
    return plan


def _who_starts(listener: Listener, plan: Plan) -> Dialogue[Plan]:
    """Ask who starts, keeping the order round the table."""
    first = plan.seats.index(
        (yield from which_seat(listener.words, "setup-who-starts", plan.seats))
    )
    return with_seats(plan, plan.seats[first:] + plan.seats[:first])


def _detail(listener: Listener, plan: Plan) -> Dialogue[Plan]:
    """Change one person's verbosity, in the plan and in her group."""
    people = [Option(_detail_of(listener.words, s), s) for s in plan.seats if not s.computer]
    if not people:
        raise RefusalError("group-nobody")
    seat = yield from choose("setup-whose-detail", people)
    changed = yield from ask_detail(listener.words, seat)
    group = load_group(plan.group.id) if plan.group else None
    if group and seat.pupil and group.register.pupil(seat.pupil):
        edit_pupil(group, seat.pupil, verbosity=changed.verbosity)
    listener.say(_detail_of(listener.words, changed))
    return with_seats(plan, [changed if each is seat else each for each in plan.seats])


def _save_group(listener: Listener, plan: Plan) -> Dialogue[Plan]:
    group = yield from ask_group(listener)
    people = (seat.model_copy(update={"pupil": None}) for seat in plan.seats)
    plan = with_seats(plan, as_members(group, people))
    group = change_group(group, lambda saved: with_table(saved, plan))
    listener.say_stored("group-saved", name=group.title, count=len(group.members))
    return replace(plan, group=label_of(group))
