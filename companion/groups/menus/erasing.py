"""Asking before anything is erased, and offering what erasing leaves behind."""

from collections.abc import Iterable, Sequence
from itertools import islice

from companion.dialogue.listener import Listener
from companion.dialogue.preferences import use_settings
from companion.dialogue.prompts import Dialogue, Option, attempt, choose
from companion.groups import games
from companion.groups.family import the_family
from companion.groups.group import GroupView, erase_group, forget_group
from companion.groups.pupils import erase_pupil
from companion.groups.records.register import Pupil
from companion.groups.records.store import read_register
from companion.setup.replay import SavedGame, readable_games
from companion.storage import saved_games
from companion.storage.files import remove
from companion.storage.listing import Listing
from companion.storage.names import same_name
from companion.storage.settings import SettingsFile
from companion.text.errors import storing
from companion.text.words import Announcement, RefusalError, Said, Words

_GAMES_AT_A_TIME = 8


def confirm_irreversible(
    question: Announcement, no: str = "erase-no", yes: str = "erase-yes"
) -> Dialogue[bool]:
    """Ask to confirm something that cannot be undone. Going back means no.

    No comes first, since 1 is the key that fingers press by habit.
    """
    options = [Option(no, False), Option(yes, True, final=True)]
    return bool((yield from attempt(lambda: choose(question, options))))


def erase_a_pupil(listener: Listener, group: GroupView, pupil: Pupil) -> Dialogue[bool]:
    """Ask to confirm, then erase a pupil. Return whether she was erased."""
    name = group.name_of(pupil)
    if not (yield from confirm_irreversible(listener.words("erase-really-pupil", name=name))):
        listener.say("erase-nothing")
        return False
    listener.pupil_sounds = erase_pupil(group, pupil.id).sounds
    listener.say_stored("erase-pupil-done", name=name)
    yield from _offer_other_erasures(listener, [pupil])
    return True


def erase_a_group(listener: Listener, group: GroupView) -> Dialogue[bool]:
    """Ask whether to erase a group here only or for good, and do it. Return whether it was erased.

    A device that was only lent a table may not erase the teacher's group for good.
    """
    question = listener.words("erase-really-group", name=group.title, games=len(group.games()))
    ways = {"erase-no": None, "erase-here-only": forget_group}
    ways |= {} if group.record.here.received else {"erase-everywhere": erase_group}
    options = [Option(label, way, final=bool(way)) for label, way in ways.items()]
    if (erase := (yield from choose(question, options))) is None:
        listener.say("erase-nothing")
        return False
    erase(group)
    listener.say_stored("erase-group-done", name=group.title)
    with storing():
        register = read_register()
    gone = [pupil for pupil in group.register.pupils if not register.pupil(pupil.id)]
    yield from attempt(lambda: _offer_other_erasures(listener, gone, erase is erase_group))
    return True


def erase_a_game(listener: Listener, among: Iterable[Listing] | None = None) -> Dialogue[None]:
    words = listener.words
    saved = readable_games(words, among)
    game, page = None, list(islice(saved, _GAMES_AT_A_TIME))
    if not page:
        raise RefusalError("report-no-games")
    while game is None:
        options = [Option[SavedGame | None](each.label(words), each) for each in page]
        page = list(islice(saved, _GAMES_AT_A_TIME))
        options += [Option("erase-older-games", None)] * bool(page)
        game = yield from choose("home-which-saved-game", options)
    if (yield from confirm_irreversible(words("erase-really-game", game=game.label(words).shown))):
        games.erase_game(game.path)
        listener.say_stored("erase-game-done")
    else:
        listener.say("erase-nothing")


def _offer_other_erasures(
    listener: Listener, pupils: Sequence[Pupil], marked: bool = True
) -> Dialogue[None]:
    """Offer to delete the table files that name erased pupils, and to blank their other games."""
    words, names = listener.words, [pupil.name for pupil in pupils]
    use_settings(listener, pronunciations=SettingsFile().load().settings.pronunciations)
    listener.say(*what_is_out_of_reach(words, marked), *namesakes_at_home(words, names))
    if files := games.table_files_of(listener.front_end.documents, pupils):
        question = words("erase-table-files", count=len(files), folder=files[0].parent.name)
        if (yield from confirm_irreversible(question, "erase-keep-them")):
            with storing():
                for path in files:
                    remove(path)
            listener.say_stored("erase-also-done")
    if others := games.ungrouped_games_naming(names):
        question = words("erase-other-games", count=len(others), names=len(names))
        if (yield from confirm_irreversible(question, "erase-keep-them")):
            games.take_names_out(others, names)
            listener.say_stored("erase-also-done")


def what_is_out_of_reach(words: Words, marked: bool = True) -> Said:
    """Say which copies an erasure cannot reach: the user's own, and those on unplugged drives.

    The latter are erased later, and so mentioned, only if the erasure is `marked` in the register.
    """
    missing = marked * sum(not path.parent.exists() for path in saved_games.elsewhere())
    return [words("erase-own-copies"), *[words("erase-unplugged", count=missing)] * bool(missing)]


def namesakes_at_home(words: Words, erased: Sequence[str]) -> Said:
    """Tell of anyone in the family with an erased pupil's name, who may be the same child."""
    family = the_family()
    names = [name for name in family.members if same_name(name, erased)] if family else []
    return [words("erase-also-at-home", name=n, group=family.title) for n in names if family]
