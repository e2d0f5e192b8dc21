"""The main menu, and the first launch."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from companion.dialogue import prompts
from companion.dialogue.draft import Draft
from companion.dialogue.keyboard_check import check_keyboard
from companion.dialogue.listener import Listener
from companion.dialogue.preferences import change_settings
from companion.dialogue.prompts import Dialogue, Menu, Option, QuitError, Task
from companion.dialogue.session import Session
from companion.editions import EDITIONS
from companion.groups.records.store import read_register
from companion.input import keymap
from companion.learning.first_game import join_first_game
from companion.menus import game, new_game, settings
from companion.menus.first_game import first_game
from companion.menus.help import help_menu
from companion.menus.kit import kit_menu
from companion.menus.play_options import table_again
from companion.setup import opening
from companion.setup.replay import SavedGame, Unfinished, read_game, unfinished_games
from companion.storage import saved_games
from companion.storage.files import desktop_folder
from companion.storage.launchers import create_launcher
from companion.text.errors import storing
from companion.text.words import LANGUAGES, RefusalError, Words

_MOST_SAVED_GAMES = 8
_MOST_NAMED = 3


def home(session: Session) -> Dialogue[None]:
    """Welcome the user, and offer the main menu until they quit."""
    yield from prompts.attempt(partial(_first_launch, session))
    is_back = not session.first_launch and saved_games.listings()
    session.listener.say("home-welcome-back" if is_back else "home-welcome")
    yield from prompts.attempt(partial(_offer_tour, session))
    while True:
        yield from prompts.attempt(partial(_main_menu, session))


def _main_menu(session: Session) -> Dialogue[None]:
    page = session.listener.front_end.page
    # On the page, files take the kit's place, so that the other entries keep their numbers.
    sixth, sixth_menu = ("home-files", _files) if page else ("kit-menu", kit_menu)
    first = [
        Option[Task]("home-new-game", partial(new_game.new_game, session)),
        Option[Task]("home-resume", partial(_resume, session)),
    ]
    if likeliest := _last_game_entry(session):  # the other entries keep their numbers
        first = [likeliest, Option("home-another", partial(_another_game, session))]
    tasks: dict[str, Task] = {
        "group-title": partial(_groups, session),
        "learn-title": partial(_learn, session),
        "home-educators": partial(_for_educators, session),
        sixth: partial(sixth_menu, session),
        "home-help": partial(help_menu, session),
        "home-settings": partial(settings.settings_menu, session),
    }
    if page:
        tasks["kit-menu"] = partial(kit_menu, session)
    else:
        tasks["home-quit"] = _quit
    task = yield Menu("home-title", [*first, *prompts.listed(tasks)], 0 if likeliest else None)
    yield from task() or ()


def _last_game_entry(session: Session) -> Option[Task] | None:
    """The main menu's shortcut, if any: resume the last game, or play its table again."""
    with suppress(Exception):  # whatever is wrong with that game must not bar the menu
        games = [each for each in saved_games.latest_first() if not each.is_waiting_table]
        saved = read_game(games[0].path, session.words)
        if not saved.contents.damaged_line:
            return _entry_for(session, saved, is_the_only_one=not games[1:])
    return None


def _entry_for(session: Session, saved: SavedGame, is_the_only_one: bool) -> Option[Task] | None:
    """The entry that resumes a saved game or, if it is over, starts a rematch."""
    words, seats, script = session.words, saved.history.seats(), saved.edition.first_game
    if saved.history.state.over:
        if saved.history.header.table:  # it is for its session to start again
            return None
        plan = table_again(saved, words)
        topic, seats = "home-again", [*plan.seats]
        task: Task = partial(new_game.start, session, plan, game.join_briefly)
    else:
        opponents = tuple(seat.computer for seat in seats[1:])
        is_first = is_the_only_one and script and opponents == script.opponents
        join = join_first_game if is_first else game.join_briefly
        topic, task = "home-go-on", partial(resume, session, saved.path, join=join)
    erased = read_register().erased_pupils
    if all(seat.computer or seat.pupil in erased for seat in seats):
        return None
    title, names = words.text(f"{saved.edition.game.name}-title"), (seat.name for seat in seats)
    return Option(words(topic, game=title, names=words.join(names)), task)


def _another_game(session: Session) -> Dialogue[None]:
    tasks: dict[str, Task] = {
        f"{name}-title": partial(_new_game_of, session, name) for name in EDITIONS
    }
    return prompts.choose_task(
        "home-which-game", tasks | {"home-resume": partial(_resume, session)}
    )


def _new_game_of(session: Session, name: str) -> Dialogue[None]:
    return new_game.new_game(session, Draft(game=name))


def _groups(session: Session) -> Dialogue[None]:
    from companion.groups.menus.all_groups import groups_menu  # late, to speak sooner

    return groups_menu(session)


def _learn(session: Session) -> Dialogue[None]:
    from companion.learning.menu import learn_menu

    return learn_menu(session, more=[Option("newcomer-title", partial(first_game, session))])


def _files(session: Session) -> Dialogue[None]:
    from companion.groups.menus.files import files_menu

    return files_menu(session)


def _for_educators(session: Session) -> Dialogue[None]:
    from companion.learning.reports.menu import reports_menu
    from companion.learning.sheets.menu import sheets_menu

    listener = session.listener
    tasks: dict[str, Task] = {
        "report-menu": partial(reports_menu, listener),
        "sheets-title": partial(sheets_menu, listener),
    }
    if not listener.front_end.page:
        tasks["home-launcher"] = partial(_offer_launcher, listener)
        tasks["home-files"] = partial(_files, session)
    return prompts.browse("home-educators", tasks)


def resume(
    session: Session, path: Path | None, tray: bool = True, join: game.SessionMaker | None = None
) -> Dialogue[None]:
    """Resume the saved game at `path`, or else the latest unfinished one."""
    path = path or _unfinished(session.listener, 1).games[0].path
    table = yield from opening.resume_table(session, path, tray)
    yield from game.play(session, table, resumed=True, join=join)


def _first_launch(session: Session) -> Dialogue[None]:
    """Ask whatever is not yet settled: the language, the keyboard check and a desktop launcher."""
    listener = session.listener
    if listener.settings.language is None:
        *first, last = (Words(code)("home-first-words") for code in LANGUAGES)
        listener.say(*first)
        yield from settings.choose_language(listener, last)
    if listener.front_end.page:
        return
    if listener.front_end.keys and not keymap.checked(listener.settings):
        yield from check_keyboard(listener)
    if session.first_launch and desktop_folder().is_dir():
        yield from _offer_launcher(listener)


def _offer_tour(session: Session) -> Dialogue[None]:
    """Offer the guided first game, on the first launch only."""
    listener = session.listener
    new, session.first_launch = session.first_launch and not listener.front_end.json_mode, False
    if new and listener.front_end.scripted:  # a question would take a script's next line
        listener.say("home-tour-later")
    elif new:
        change_settings(listener)  # the file is what shows that this has been asked
        yield from first_game(session, "home-tour-offer")


def _offer_launcher(listener: Listener) -> Dialogue[None]:
    name = listener.words.text("home-name")
    if (yield from prompts.confirm("home-launcher-offer")):
        with storing():
            create_launcher(name)
        listener.say("home-launcher-made", name=name)


def _resume(session: Session, most: int = _MOST_SAVED_GAMES) -> Dialogue[None]:
    """Ask which unfinished game to resume, if there are several, and resume it."""
    found = _unfinished(session.listener, most)
    options = [Option[Path | None](saved.label(session.words), saved.path) for saved in found.games]
    if found.more:
        options.append(Option("home-older-games", None))
    path = options[0].value
    if options[1:]:
        path = yield from prompts.choose("home-which-saved-game", options, path)
    yield from resume(session, path) if path else _resume(session, 4 * most)


def _unfinished(listener: Listener, most: int) -> Unfinished:
    """Find unfinished games and mention unreadable ones. Refuse if there is none to resume."""
    found = unfinished_games(listener.words, most)
    if not found.games:
        listener.say(*found.unreadable[1:_MOST_NAMED])
        raise found.unreadable[0] if found.unreadable else RefusalError("home-nothing-to-resume")
    listener.say(*found.unreadable[:_MOST_NAMED])
    if unnamed := len(found.unreadable[_MOST_NAMED:]):
        listener.say("home-more-unreadable", count=unnamed)
    if found.unreadable:
        listener.say("home-an-older-game")
    listener.say(*found.newer[:_MOST_NAMED])
    return found


def _quit() -> None:
    raise QuitError
