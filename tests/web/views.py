"""Every kind of view, in French, with seven long names and tall stacks."""

from companion.games.mahe import PlaceTurtle
from companion.storage.files import data_folder
from companion.storage.settings import SettingsFile
from tests.driving import playing
from tests.school import PUPILS, WHOLE_GAME, class_of, played
from tests.web.browser import Tab

NAMES = ["Marie-Charlotte", "Jean-Baptiste", "Anne-Sophie", "Mohamed-Amine", "Maximilien"]
NAMES += ["Éléonore-Rose", "Pierre-Emmanuel"]
CROWD = ",".join(NAMES)


def _saved(game):
    game.type("quit")
    return f"resume={game.session.last_table.journal.path.name}"


def _stacked(*squares):
    game = playing(CROWD)
    for turtle, square in enumerate(squares, 1):
        game.play(PlaceTurtle(turtle, square))
    game.type(2, 1)
    return _saved(game)


def views(tab, large=False):
    """Goes through them, and names each."""
    SettingsFile().save(large_view=large)
    class_of([*NAMES, *PUPILS])
    ended = played(*WHOLE_GAME, players=CROWD)
    stacks = _stacked(*[21] * 7), _stacked(1, 1, 1, 20, 20, 20, 20), _stacked(*[13] * 3, *[14] * 4)
    tab.store(data_folder())

    tab.open("lang=fr")
    yield "welcome"
    tab.tap("Commencer")
    yield "voice"
    tab.tap("lecteur")
    yield "home"
    tab.tap("Autre partie")
    yield "games"
    tab.tap(1)
    yield "how many"
    tab.pad("7")
    tab.type(*NAMES[:6])
    yield "a name"
    tab.type(NAMES[6])
    yield "set-up"
    tab.tap(1)
    yield "the raft"
    for number, link in enumerate(stacks):
        tab.follow(f"{link}&lang=fr")
        yield f"stacks {number}"
    tab.pad("menu")
    yield "game menu"
    tab.follow(f"resume={ended.name}&lang=fr")
    yield "the end"
    tab.follow(f"game=hare&players={','.join(NAMES[:6])}&lang=fr&seed=1")
    tab.tap(2, 3)
    yield "Hare"
    tab.follow("game=hare&players=Léa,@expert,@steady&lang=fr&seed=1&no-board")
    tab.tap(2)
    yield "Hare alone"
    tab.follow("lang=fr")
    tab.tap("Groupes", "CM1")
    yield "a group"
    tab.tap(1, "Anne-Sophie")
    yield "register"
    tab.pad("ok", "ok")
    yield "tables"
    tab.pad("back")
    tab.tap("bilan")
    yield "report"
    tab.follow("lang=fr&plain")
    tab.follow("lang=fr")
    tab.tap("Apprendre", 1)
    yield "a lesson"
    tab.tap("Menu", "Quitter la leçon")
    tab.follow("lang=fr&verbosity=normal")
    tab.tap("Apprendre", "gommettes", "Aucun", 4, 2)
    yield "reading a sticker"
    tab.pad("back")
    tab.tap(4, 3)
    tab.pad("0", "0", "5", "1", "1")
    yield "making a sticker"
    tab.follow("lang=fr")
    tab.tap("Fichiers", "Ouvrir")
    yield "file"
    other = Tab(tab.page.context, tab.url)
    other.page.goto(tab.url)
    other.page.get_by_role("button", name="Jouer plutôt ici").tap()
    tab.showing("Réessayer")
    yield "another tab"
