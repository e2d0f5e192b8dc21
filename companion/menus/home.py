"""The main menu, and the first launch."""

from functools import partial
from pathlib import Path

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
from companion.dialogue.session import Session
from companion.menus import game, groups, new_game, settings
from companion.menus.help import help_menu
from companion.menus.launcher import offer_launcher
from companion.setup import opening
from companion.setup.replay import SavedGame, unfinished_games
from companion.storage.files import desktop_folder
from companion.text.words import LANGUAGES, RefusalError, Words
from companion.workshop.menu import workshop_menu

_MOST_SAVED_GAMES = 9


def home(session: Session) -> Dialogue[None]:
    yield from _first_launch(session)
    session.listener.say("home-welcome")
    while True:
        options = [
            Option(session.listener.words(topic), task) for topic, task in _entries(session).items()
        ]
        try:
            task = yield from choose(session.listener.words("home-title"), options)
            yield from task() or ()
        except BackError:
            continue
        except RefusalError as error:
            yield Refuse(error)


def _entries(session: Session) -> dict[str, Task]:
    return {
        "home-new-game": partial(new_game.new_game, session),
        "home-resume": partial(_resume, session),
        "group-title": partial(groups.groups_menu, session),
        "learn-title": partial(_learn, session),
        "home-educators": partial(_for_educators, session),
        "kit-menu": partial(workshop_menu, session),
        "home-help": partial(help_menu, session),
        "home-settings": partial(settings.settings_menu, session),
        "home-quit": _quit,
    }


def _learn(session: Session) -> Dialogue[None]:
    from companion.learning.menu import learn_menu  # late, like those below, to speak sooner

    return learn_menu(session)


def _for_educators(session: Session) -> Dialogue[None]:
    from companion.learning.match_menu import match_menu
    from companion.learning.reports import reports_menu
    from companion.learning.sheets import sheets_menu

    listener = session.listener
    tasks: dict[str, Task] = {
        "report-menu": partial(reports_menu, listener),
        "sheets-title": partial(sheets_menu, listener),
        "match-title": partial(match_menu, session),
        "home-launcher": partial(offer_launcher, listener),
    }
    options = [Option(listener.words(topic), task) for topic, task in tasks.items()]
    return browse(session.listener.words("home-educators"), lambda: options)


def resume(session: Session, path: Path | None, tray: bool = True) -> Dialogue[None]:
    path = path or _unfinished(1)[0].path
    yield from game.play(
        session, (yield from opening.resume_table(session, path, tray)), resumed=True
    )


def _first_launch(session: Session) -> Dialogue[None]:
    never_run = not session.listener.settings_file.path.exists()
    try:
        if session.listener.settings.language is None:
            *first, last = (Words(code)("home-first-words") for code in LANGUAGES)
            session.listener.say(*first)
            yield from settings.choose_language(session.listener, last)
        if session.listener.keys and session.listener.settings.minus_is_six is None:
            yield from settings.check_keys(session.listener)
        if never_run and desktop_folder().is_dir():
            yield from offer_launcher(session.listener)
    except BackError:
        return


def _resume(session: Session) -> Dialogue[None]:
    words, games = session.listener.words, _unfinished(_MOST_SAVED_GAMES)
    options = [Option(saved.label(words), saved.path) for saved in games]
    path = games[0].path
    if options[1:]:
        path = yield from choose(words("home-which-saved-game"), options, path)
    yield from resume(session, path)


def _unfinished(most: int) -> list[SavedGame]:
    if games := unfinished_games(most):
        return games
    raise RefusalError("home-nothing-to-resume")


def _quit() -> None:
    raise QuitError
