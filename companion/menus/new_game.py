"""From the wish to play to the first roll."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from companion.dialogue.listener import Listener
from companion.dialogue.prompts import BackError, Dialogue, choose
from companion.dialogue.session import Session
from companion.editions import EDITIONS
from companion.editions.edition import AnyEdition
from companion.groups.plans import remember_table
from companion.menus import game
from companion.menus.players import players_menu
from companion.menus.presets import presets_menu
from companion.setup import opening
from companion.setup.layout import lay_out
from companion.setup.plan import Plan, with_seats, without_board
from companion.setup.players import ask_players
from companion.setup.review import SetupTask, review_options
from companion.storage.journal import Seat


def new_game(session: Session) -> Dialogue[None]:
    yield from start(session, (yield from _set_up(session.listener)))


def _set_up(listener: Listener) -> Dialogue[Plan]:
    """Going back from each question returns to the one before."""
    while True:
        edition = yield from which_game()
        seats: Sequence[Seat] = ()
        with suppress(BackError):
            while True:
                seats = yield from ask_players(listener, edition, seats)
                with suppress(BackError):
                    return (yield from review(listener, Plan(edition, tuple(seats))))


def which_game(last: str | None = None) -> Dialogue[AnyEdition]:
    options = {f"{name}-title": edition for name, edition in EDITIONS.items()}
    return choose("home-which-game", options, EDITIONS.get(last or "") or EDITIONS["mahe"])


def review(listener: Listener, plan: Plan) -> Dialogue[Plan]:
    more: dict[str, SetupTask] = {"setup-players": players_menu, "setup-presets": presets_menu}
    return review_options(listener, plan, more | {"setup-board": _board_menu})


def _board_menu(listener: Listener, plan: Plan) -> Dialogue[Plan]:
    layout = plan.edition.layout
    wishes = {"layout-title": "lay"} if layout else {}
    wishes["setup-without-board" if plan.board else "setup-with-board"] = "change"
    wish = yield from choose("setup-board", wishes)
    if wish == "change" and plan.board:
        return without_board(plan)
    if not plan.board:
        options = {name: value for name, value in plan.options.items() if name != "cards"}
        plan = replace(plan, board=True, options=options)
    return (yield from lay_out(layout, listener, plan)) if layout and wish == "lay" else plan


def start(session: Session, plan: Plan) -> Dialogue[None]:
    """Play, asking for the players first if the plan has none."""
    if not plan.seats:
        plan = with_seats(plan, (yield from ask_players(session.listener, plan.edition)))
    plan.opening(session.words)
    plan = remember_table(session.listener, plan)
    yield from game.play(session, opening.new_table(session, plan))
