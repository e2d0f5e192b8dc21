"""From the wish to play to the first roll."""

from companion.dialogue.host import Host
from companion.dialogue.narrator import Edition
from companion.dialogue.prompts import Dialogue, Option, choose
from companion.editions import EDITIONS
from companion.menus import game
from companion.menus.players import players_menu
from companion.menus.presets import presets_menu
from companion.setup import groups as grouping
from companion.setup import layout, opening
from companion.setup import review as setup
from companion.setup.review import Plan, SetupTask


def new_game(host: Host) -> Dialogue[None]:
    edition = yield from which_game(host)
    plan = Plan(edition, (yield from setup.ask_players(host, edition)))
    yield from start(host, (yield from review(host, plan)))


def which_game(host: Host, last: str | None = None) -> Dialogue[Edition]:
    options = [Option(host.words(f"{name}-title"), name) for name in EDITIONS]
    name = options[0].value
    if options[1:]:
        question = host.words("home-which-game")
        name = yield from choose(question, options, last if last in EDITIONS else name)
    return EDITIONS[name]


def review(host: Host, plan: Plan) -> Dialogue[Plan]:
    more: dict[str, SetupTask] = {"setup-players": players_menu, "setup-presets": presets_menu}
    if plan.edition.game.name in layout.GUIDES:
        more["layout-title"] = layout.lay_out
    return setup.review(host, plan, more)


def start(host: Host, plan: Plan) -> Dialogue[None]:
    """Play, asking for the players first if the plan has none."""
    if not plan.seats:
        plan = setup.with_seats(plan, (yield from setup.ask_players(host, plan.edition)))
    plan.opening(host.words)
    grouping.remember(host, plan)
    yield from game.play(host, opening.new_table(host, plan))
