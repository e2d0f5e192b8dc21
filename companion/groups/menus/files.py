"""Games and archives as files, which go from one device to another."""

from functools import partial

from companion.dialogue import prompts
from companion.dialogue.files import ask_file
from companion.dialogue.listener import Listener
from companion.dialogue.prompts import Dialogue, Refuse, Task, choose
from companion.dialogue.session import Session
from companion.groups.exporting import new_document, saved_as
from companion.groups.menus.erasing import erase_a_game
from companion.groups.menus.importing import import_file
from companion.groups.menus.sending import export_to_documents
from companion.groups.records.changing import open_register
from companion.groups.records.seating import relabelled
from companion.menus import game
from companion.setup import opening
from companion.setup.replay import latest_games, read_game
from companion.storage import journal
from companion.storage.files import create_file, read_bytes
from companion.text.errors import storing
from companion.text.words import RefusalError

_MOST_GAMES = 30
_SUFFIXES = (".zip", ".jsonl")


def files_menu(session: Session) -> Dialogue[None]:
    tasks: dict[str, Task] = {
        "home-file-save": partial(_save, session.listener),
        "import-open": partial(open_file, session),
        "export-everything": partial(export_to_documents, session.listener, None),
        "erase-a-game": partial(erase_a_game, session.listener),
    }
    yield from prompts.choose_task("home-files", tasks)


def _save(listener: Listener) -> Dialogue[None]:
    path = yield from choose("home-which-saved-game", latest_games(listener.words, _MOST_GAMES))
    copy = new_document(listener.front_end.documents, path.name)
    with storing():
        register, data = open_register(), read_bytes(path, journal.MOST_MEGABYTES)
        create_file(copy, relabelled(data, journal.parse(data, path).header, register))
    listener.say(saved_as(listener.words, copy))


def open_file(session: Session) -> Dialogue[None]:
    """Ask for a file and import it. If it is a single unfinished game, offer to play it."""
    listener, imported = session.listener, None
    while imported is None:
        try:
            imported = yield from import_file(listener, (yield from ask_file(listener, _SUFFIXES)))
        except RefusalError as error:
            yield Refuse(error)
    path = imported.games[0].path if len(imported.games) == 1 else None
    if not (path and path.exists()) or read_game(path, listener.words).history.state.over:
        return
    if (yield from prompts.confirm("import-play", harmless=True)):
        table = yield from opening.resume_table(session, path)
        yield from game.play(session, table, resumed=True)
