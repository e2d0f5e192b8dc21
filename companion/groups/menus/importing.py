"""Importing a file, with a question wherever identities leave a doubt."""

from functools import partial
from pathlib import Path

from companion.dialogue.listener import Listener
from companion.dialogue.preferences import change_settings, use_settings
from companion.dialogue.prompts import Dialogue, Option, attempt, choose
from companion.groups import games
from companion.groups.group import GroupView, join_groups, load_group
from companion.groups.import_news import import_news
from companion.groups.importing import Imported, import_archive
from companion.groups.menus.erasing import confirm_irreversible
from companion.groups.menus.same_child import settle_namesakes
from companion.groups.records.archives import Archive, read_archive
from companion.groups.records.changing import open_register
from companion.groups.records.copies import Copy
from companion.groups.records.register import Register
from companion.groups.records.store import read_register
from companion.setup.replay import read_game
from companion.storage import journal, saved_games
from companion.storage.names import same_name
from companion.storage.settings import SettingsFile
from companion.text.errors import storing
from companion.text.words import RefusalError, Said


def import_file(
    listener: Listener, path: Path, asks: bool = True, into: GroupView | None = None
) -> Dialogue[Imported]:
    """Import a file, say what it brought, and ask about whatever is in doubt.

    Without `asks`, what is in doubt is kept apart, and that is said. With `into`, the file's group
    is merged into that one.
    """
    with storing():
        archive, before = read_archive(path), open_register()
    meant = _group_for(archive, into) if into else None
    if _is_our_own_table(archive, before):
        raise RefusalError("tables-own-file")
    yield from _ask_about_erased_groups(listener, archive, before, asks)
    with storing():
        imported = import_archive(archive, path)
    if into and meant and imported.after.group(meant):
        join_groups(into, meant, by_name=True)
    apart = yield from _settle_groups(listener, archive, before, asks)
    with storing():
        register = read_register()
    listener.say_stored(*import_news(imported, register, listener.words))
    listener.say(*apart)
    _take_pronunciations(listener, archive)
    known = {identity for pupil in before.pupils for identity in pupil.ids}
    new = {identity for pupil in register.pupils for identity in pupil.ids} - known
    for group in register.groups:
        yield from settle_namesakes(listener, load_group(group.id), new, asks)
    came = {game.path for game in imported.games}
    for ways in games.diverged_copies({game.header.id for game in imported.games}):
        yield from attempt(partial(_settle_copies, listener, ways, came, asks))
    if archive.to_play and (played := imported.games[0].path if imported.games else None):
        saved_games.remember(played)  # so that Resume finds it, although it has not begun
    return imported


def _is_our_own_table(archive: Archive, ours: Register) -> bool:
    """Whether this is a table that we sent out, easily taken for the one that has come back."""
    sessions = {group.here.session.id for group in ours.groups if group.here.session}
    headers = map(journal.header_in, archive.games if archive.to_play else ())
    return any(header and header.session in sessions for header in headers)


def _group_for(archive: Archive, into: GroupView) -> str:
    """Which of the archive's groups is to be merged into ours."""
    groups = {archive.register.title(group): group.id for group in archive.register.groups}
    name = next(iter(groups)) if len(groups) == 1 else same_name(into.record.name, groups)
    if name is None:
        raise RefusalError("import-into-which", name=into.title, count=len(groups))
    return groups[name]


def _ask_about_erased_groups(
    listener: Listener, archive: Archive, ours: Register, asks: bool
) -> Dialogue[None]:
    """Ask before the archive erases a group of ours. Without a yes, drop that erasure from it."""
    for group in ours.groups:
        theirs = archive.register
        question = listener.words("import-erase-group", name=ours.title(group))
        is_erased = set(group.ids) & set(theirs.erased_groups)
        if is_erased and not (asks and (yield from confirm_irreversible(question))):
            listener.say("import-group-kept", name=ours.title(group))
            archive.register = theirs.replaced(
                erased_groups=tuple(each for each in theirs.erased_groups if each not in group.ids),
                erased_games={k: g for k, g in theirs.erased_games.items() if g not in group.ids},
            )


def _settle_groups(
    listener: Listener, archive: Archive, before: Register, asks: bool
) -> Dialogue[Said]:
    """Ask whether each new group named like one of ours is the same. Tell of any kept apart."""
    words, apart = listener.words, []
    for given in archive.register.groups:
        with storing():
            register = read_register()
        theirs, known = register.group(given.id), before.group_named(given.name)
        is_new = theirs and not any(map(before.group, theirs.ids))
        if theirs and is_new and known and (ours := register.group(known.id)):
            names = words.join(register.members(theirs))
            question = words("import-same-group", name=register.title(ours), names=names)
            if asks and (
                yield from confirm_irreversible(question, "group-keep-apart", "group-make-one")
            ):
                join_groups(GroupView(register, ours), theirs.id)
            else:
                old, name = register.title(ours), register.title(theirs)
                apart.append(words("import-kept-apart", asked=asks, old=old, name=name))
    return apart


def _settle_copies(
    listener: Listener, ways: list[Copy], came: set[Path | None], asks: bool
) -> Dialogue[None]:
    """Ask which version to keep of a game whose copies have diverged. With no answer, all stay."""
    words = listener.words
    saved = [read_game(way.path, words) for way in ways]
    names = words.join(seat.name for seat in saved[0].history.seats())
    listener.say("import-two-ways", names=names, table=saved[0].history.header.table or 0)
    options = [Option[Copy | None]("import-both-ways", None)]
    for way, game in zip(ways, saved, strict=True):
        moves, over, here = game.moves(words), game.history.state.over, way.path not in came
        options.append(
            Option(words("import-way", moves=moves, over=over, here=here), way, final=True)
        )
    if asks and (kept := (yield from choose("import-which-way", options))):
        games.keep_copies([kept], [way for way in ways if way is not kept])
        listener.say_stored("import-way-kept")
    else:
        listener.say("import-ways-kept")


def _take_pronunciations(listener: Listener, archive: Archive) -> None:
    """Add the archive's pronunciations of names that are no pupil's to the settings. Ours win.

    The settings are read again first, since an erasure may have struck some.
    """
    use_settings(listener, pronunciations=SettingsFile().load().settings.pronunciations)
    ours, theirs = listener.settings.pronunciations, archive.pronunciations
    if new := {name: sound for name, sound in theirs.items() if not same_name(name, ours)}:
        change_settings(listener, pronunciations=ours | new)
    if kept := [name for name in theirs if ours.get(name, theirs[name]) != theirs[name]]:
        listener.say("import-sounds-kept", names=listener.words.join(kept))
