"""Setting up a new game and starting it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from companion.dialogue.draft import Draft
from companion.dialogue.listener import Listener
from companion.dialogue.prompts import BackError, Dialogue, choose
from companion.dialogue.session import Session
from companion.editions import EDITIONS
from companion.editions.edition import AnyEdition
from companion.groups.family import family_names, in_the_family
from companion.groups.plans import remember_table
from companion.kit.finding import has_a_tray
from companion.menus import game
from companion.menus.players import players_menu
from companion.menus.presets import presets_menu
from companion.setup import opening
from companion.setup.layout import lay_out
from companion.setup.plan import GroupLabel, Plan, playable, with_seats, without_board
from companion.setup.players import ask_players
from companion.setup.review import SetupTask, review_options


def new_game(session: Session, draft: Draft | None = None) -> Dialogue[None]:
    session.draft = draft or Draft()
    try:
        plan = yield from _set_up(session, session.draft)
    finally:
        session.draft = None
    yield from start(session, in_the_family(session.listener, plan))


def _set_up(session: Session, draft: Draft) -> Dialogue[Plan]:
    """Ask for the game, the players and the options, and return the plan.

    Going back from each question returns to the one before, and the options stay.
    """
    listener, known = session.listener, family_names()

    def keep(plan: Plan) -> None:
        draft.count, draft.seats, draft.group = len(plan.seats), list(plan.seats), plan.group
        draft.options, draft.board = dict(plan.options), plan.board

    while True:
        edition = EDITIONS.get(draft.game) or (yield from which_game())
        draft.game, back = edition.game.name, False
        with suppress(BackError):
            while True:
                group = GroupLabel(*draft.group) if draft.group else None
                plan = Plan(
                    edition, tuple(draft.seats), draft.options, group=group, board=draft.board
                )
                plan = with_seats(
                    plan, (yield from ask_players(listener, edition, draft, back, known))
                )
                with suppress(BackError):
                    return (yield from review(session, playable(listener, plan), keep))
                back = True
        draft.game, draft.options = "", {}


def which_game(last: str | None = None) -> Dialogue[AnyEdition]:
    options = {f"{name}-title": edition for name, edition in EDITIONS.items()}
    return choose("home-which-game", options, EDITIONS.get(last or "") or EDITIONS["mahe"])


def review(
    session: Session, plan: Plan, keep: Callable[[Plan], None] | None = None
) -> Dialogue[Plan]:
    """Let the user review and change the plan. The dice default to the tray, if there is one."""
    listener = session.listener
    if plan.edition.tracker and plan.board and "dice" not in plan.options and has_a_tray(session):
        plan = replace(plan, options={**plan.options, "dice": "board"})
    more: dict[str, SetupTask] = {"setup-players": players_menu, "setup-presets": presets_menu}
    return review_options(listener, plan, more | {"setup-board": _board_menu}, keep=keep)


def _board_menu(listener: Listener, plan: Plan) -> Dialogue[Plan]:
    """Offer to lay out the board, or to switch between playing with and without one."""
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


def start(session: Session, plan: Plan, join: game.SessionMaker | None = None) -> Dialogue[None]:
    """Play, asking for the players first if the plan has none."""
    if not plan.seats:
        plan = with_seats(plan, (yield from ask_players(session.listener, plan.edition)))
    plan.opening(session.words)
    plan = remember_table(session.listener, plan)
    yield from game.play(session, opening.new_table(session, plan), join=join)
