"""The main menu, and the first launch."""

from functools import partial
from pathlib import Path

from companion.dialogue.host import Host
from companion.dialogue.prompts import (
    BackError,
    Dialogue,
    Option,
    QuitError,
    Refuse,
    Task,
    browse,
    choose,
)
from companion.menus import game, groups, help, new_game, settings
from companion.menus.launcher import offer_launcher
from companion.setup import opening
from companion.storage.files import desktop_folder
from companion.text.words import LANGUAGES, RefusalError, Words
from companion.workshop.menu import workshop_menu

_MOST_SAVED_GAMES = 9


def home(host: Host) -> Dialogue[None]:
    yield from _first_launch(host)
    host.say("home-welcome")
    while True:
        options = [Option(host.words(topic), task) for topic, task in _entries(host).items()]
        try:
            task = yield from choose(host.words("home-title"), options)
            yield from task() or ()
        except BackError:
            continue
        except RefusalError as error:
            yield Refuse(error)


def _entries(host: Host) -> dict[str, Task]:
    return {
        "home-new-game": partial(new_game.new_game, host),
        "home-resume": partial(_resume, host),
        "group-title": partial(groups.groups_menu, host),
        "learn-title": partial(_learn, host),
        "home-educators": partial(_for_educators, host),
        "kit-menu": partial(workshop_menu, host),
        "home-help": partial(help.help_menu, host),
        "home-settings": partial(settings.settings_menu, host),
        "home-quit": _quit,
    }


def _learn(host: Host) -> Dialogue[None]:
    from companion.learning.menu import learn_menu  # late, like those below, to speak sooner

    return learn_menu(host)


def _for_educators(host: Host) -> Dialogue[None]:
    from companion.learning.match_menu import match_menu
    from companion.learning.reports import reports_menu
    from companion.learning.sheets import sheets_menu

    menus = {
        "report-menu": reports_menu,
        "sheets-title": sheets_menu,
        "match-title": match_menu,
        "home-launcher": offer_launcher,
    }
    options: list[Option[Task]] = [
        Option(host.words(topic), partial(menu, host)) for topic, menu in menus.items()
    ]
    return browse(host.words("home-educators"), lambda: options)


def resume(host: Host, path: Path | None, tray: bool = True) -> Dialogue[None]:
    path = path or _unfinished(1)[0].path
    yield from game.play(host, (yield from opening.resume_table(host, path, tray)))


def _first_launch(host: Host) -> Dialogue[None]:
    never_run = not host.settings_file.path.exists()
    try:
        if host.settings.language is None:
            *first, last = (Words(code)("home-first-words") for code in LANGUAGES)
            host.tell(*first)
            yield from settings.choose_language(host, last)
        if host.keys and host.settings.minus_is_six is None:
            yield from settings.check_keys(host)
        if never_run and desktop_folder().is_dir():
            yield from offer_launcher(host)
    except BackError:
        return


def _resume(host: Host) -> Dialogue[None]:
    words, games = host.words, _unfinished(_MOST_SAVED_GAMES)
    options = [Option(saved.label(words), saved.path) for saved in games]
    path = games[0].path
    if options[1:]:
        path = yield from choose(words("home-which-saved-game"), options, path)
    yield from resume(host, path)


def _unfinished(most: int) -> list[opening.SavedGame]:
    if games := opening.unfinished_games(most):
        return games
    raise RefusalError("home-nothing-to-resume")


def _quit() -> None:
    raise QuitError
