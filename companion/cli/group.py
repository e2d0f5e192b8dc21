"""`mahe group G ACTION`."""

from collections.abc import Callable

import click

from companion.cli import options
from companion.cli.usage import CallError, Subcommand
from companion.dialogue.listener import Listener
from companion.dialogue.names import new_name, tidy_name
from companion.groups import games, pupils
from companion.groups.group import GroupView, existing_group, rename_group
from companion.groups.menus.erasing import namesakes_at_home, what_is_out_of_reach
from companion.text.words import Said, excerpt
from companion.ui.lines import say_and_write


def _rename(listener: Listener, saved: GroupView, name: str) -> Said:
    return [listener.words("group-renamed", name=rename_group(saved, tidy_name(name)).title)]


def _rename_player(listener: Listener, saved: GroupView, old: str, new: str) -> Said:
    pupil, name = saved.pupil_named(old), new_name(new, ())
    pupils.rename_pupil(saved, pupil.id, name)
    return [listener.words("pupil-renamed", old=saved.name_of(pupil), name=name)]


def _erase_player(listener: Listener, saved: GroupView, name: str) -> Said:
    """Erase a pupil. It asks nothing, so it only names what a menu would offer to erase too."""
    words, pupil = listener.words, saved.pupil_named(name)
    pupils.erase_pupil(saved, pupil.id)
    said = [words("erase-pupil-done", name=saved.name_of(pupil)), *what_is_out_of_reach(words)]
    said += namesakes_at_home(words, [pupil.name])
    if files := games.table_files_of(listener.front_end.documents, [pupil]):
        said.append(words("erase-left-in-files", files=words.join(path.name for path in files)))
    if others := games.ungrouped_games_naming([pupil.name]):
        said.append(words("erase-left-in-games", count=len(others)))
    return said


_ACTIONS: dict[str, tuple[Callable[..., Said], tuple[str, ...]]] = {
    "rename": (_rename, ("NEW",)),
    "rename-player": (_rename_player, ("OLD", "NEW")),
    "erase-player": (_erase_player, ("NAME",)),
}


@click.command(cls=Subcommand)
@click.argument("name", metavar="G")
@click.argument("action", type=click.Choice(list(_ACTIONS)), metavar="ACTION")
@click.argument("names", nargs=-1, metavar="NAME...")
@options.speaking
def group(listener: Listener, name: str, action: str, names: tuple[str, ...]) -> None:
    carry_out, wanted = _ACTIONS[action]
    if missing := wanted[len(names) :]:
        raise CallError("cli-missing", name=missing[0])
    if extra := names[len(wanted) :]:
        raise CallError("cli-extra", text=excerpt(" ".join(extra)))
    say_and_write(listener, *carry_out(listener, existing_group(name), *names))
