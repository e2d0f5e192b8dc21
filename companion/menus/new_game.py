"""From the wish to play to the first roll."""

from functools import partial

from companion.dialogue.listener import Listener
from companion.dialogue.prompts import Dialogue, choose
from companion.dialogue.session import Session
from companion.editions import EDITIONS
from companion.editions.edition import AnyEdition
from companion.menus import game
from companion.menus.players import players_menu
from companion.menus.presets import presets_menu
from companion.setup import opening
from companion.setup.groups import remember_table
from companion.setup.layout import lay_out
from companion.setup.plan import Plan, with_seats
from companion.setup.players import ask_players
from companion.setup.review import SetupTask, review_options


def new_game(session: Session) -> Dialogue[None]:
    edition = yield from which_game()
    plan = Plan(edition, (yield from ask_players(session.listener, edition)))
    yield from start(session, (yield from review(session.listener, plan)))


def which_game(last: str | None = None) -> Dialogue[AnyEdition]:
    options = {f"{name}-title": edition for name, edition in EDITIONS.items()}
    return choose("home-which-game", options, EDITIONS.get(last or "") or EDITIONS["mahe"])


def review(listener: Listener, plan: Plan) -> Dialogue[Plan]:
    more: dict[str, SetupTask] = {"setup-players": players_menu, "setup-presets": presets_menu}
    if plan.edition.layout:
        more["layout-title"] = partial(lay_out, plan.edition.layout)
    return review_options(listener, plan, more)


def start(session: Session, plan: Plan) -> Dialogue[None]:
    """Play, asking for the players first if the plan has none."""
    if not plan.seats:
        plan = with_seats(plan, (yield from ask_players(session.listener, plan.edition)))
    plan.opening(session.words)
    remember_table(session.listener, plan)
    yield from game.play(session, opening.new_table(session, plan))
