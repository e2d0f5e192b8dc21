"""A game from its first prompt until the players leave, with its menu of every action."""

from collections.abc import Callable
from functools import partial
from typing import Any

from companion.dialogue import prompts
from companion.dialogue.forgotten_key import ForgottenKey
from companion.dialogue.game_responder import LEAVE, PLAY_AGAIN, GamePrompt
from companion.dialogue.game_session import AnyGameSession, AnyTable
from companion.dialogue.hands import Hands
from companion.dialogue.key_hints import KeyHints
from companion.dialogue.listener import Listener
from companion.dialogue.preferences import change_settings
from companion.dialogue.prompts import (
    BackError,
    Dialogue,
    Option,
    PlayedOnError,
    QuitError,
    Task,
    choose,
)
from companion.dialogue.session import Session
from companion.editions import EDITIONS
from companion.editions.seats import choose_seat
from companion.games.seats import Rename
from companion.groups.following import following_group, group_at, is_guest_table
from companion.groups.menus.same_child import ask_if_same_child
from companion.groups.plans import remember_table
from companion.input.lines import Gesture
from companion.learning.records import Cheering, records_menu
from companion.menus import settings
from companion.menus.help import does, help_menu, open_rule_book
from companion.menus.looking_back import look_back
from companion.setup import opening
from companion.setup.again import same_again
from companion.setup.layout import step_through
from companion.storage import saved_games
from companion.storage.names import same_name
from companion.table.commands import Ask, CheckBoard, Play, Redo, TrustBoard, Undo
from companion.text.errors import file_refusal
from companion.text.words import RefusalError

_VERBS = frozenset(
    {"menu", "quit", "verbosity", "rules", "rebuild", "review", "records", LEAVE, PLAY_AGAIN}
)
"""The verbs that `_GameMenu` handles, rather than the game."""
_SEND_BACK = "send back"
_DICE_TO_LEARN = 12
"""How many sensed dice and stops show that the players know the tray: about a round."""
SessionMaker = Callable[[AnyTable, Listener], AnyGameSession]


class _LeaveError(Exception):
    """The players leave this game, but not the program."""


class _AgainError(Exception):
    """The same players want another game."""


def play(
    session: Session,
    table: AnyTable,
    resumed: bool = False,
    poll: Callable[[], Any] | None = None,
    latecomer: str = "",
    hands: Hands | None = None,
    join: SessionMaker | None = None,
) -> Dialogue[None]:
    """Play the game at a table, and any rematches, until the players leave.

    With `poll` the game plays itself, and ends when that gives an answer.

    `join` makes the first game's session, if that is not the usual one.
    """
    edition, listener = EDITIONS[table.game.name], session.listener
    while True:
        with following_group(table, listener):
            game, join = (join or edition.join)(table, listener), None
            _cheer_the_family(game)
            again = yield from _play_one_game(session, game, resumed, poll, latecomer, hands)
        if not again or hands:
            if is_guest_table(table) and table.history.steps and not table.state.over:
                yield from _send_back(listener, table, "tables-send-back-unfinished")
            return
        plan = remember_table(listener, same_again(table.history, session.words), chosen=False)
        table, resumed, latecomer = opening.new_table(session, plan), False, ""


def join_briefly(table: AnyTable, listener: Listener) -> AnyGameSession:
    """Make a game session with a short opening, for players who know which game it is."""
    game = EDITIONS[table.game.name].join(table, listener)
    game.news.opens_briefly = True
    return game


def _cheer_the_family(game: AnyGameSession) -> None:
    """Have new records announced, if the family's group is playing."""
    if (group := group_at(game.table)) and group.record.is_family:
        game.news.cheer = Cheering(group, game.table.history, game.listener.words)


def _send_back(listener: Listener, table: AnyTable, question: str) -> Dialogue[None]:
    from companion.groups.menus.sending import offer_to_send_back  # late, to speak sooner

    return offer_to_send_back(listener, table, question)


def _play_one_game(
    session: Session,
    game: AnyGameSession,
    resumed: bool,
    poll: Callable[[], Any] | None,
    latecomer: str,
    hands: Hands | None,
) -> Dialogue[bool]:
    """Run one game until the players leave it. Return whether they want another."""
    clock = session.platform.clock
    watchers = KeyHints(game, clock), ForgottenKey(game, clock)

    to_send_back = is_guest_table(game.table) and not game.table.state.over

    def watch() -> Any:
        nonlocal to_send_back
        if poll:
            return poll()
        if to_send_back and game.told.over and game.awaits_move:
            to_send_back = False
            return Gesture("", _SEND_BACK)
        for each in () if hands else watchers:
            each.watch()
        if not (hands or game.listener.settings.knows_tray) and _has_used_tray(game):
            change_settings(game.listener, knows_tray=True)
        return None

    game.waits_for_pieces &= not (poll or hands)
    with session.playing(game, resumed), session.platform.keep_awake():
        try:
            if latecomer:
                yield from prompts.attempt(partial(game.join, latecomer))
            while isinstance(
                given := (yield GamePrompt(game, _VERBS, watch, bool(poll), hands)), Gesture
            ):
                yield from _GameMenu(session, game).handle(given)
        except _AgainError:
            _mark_if_finished(game)
            return True
        except _LeaveError:
            pass
        except QuitError:
            _say_saved(session, game)
            raise
    if not hands:
        _say_saved(session, game)
    return False


def _has_used_tray(game: AnyGameSession) -> bool:
    sensed = (step for step in game.table.history.steps if step.by == "board")
    return game.table.reads_dice and sum(1 for _ in sensed) >= _DICE_TO_LEARN


def _mark_if_finished(game: AnyGameSession) -> None:
    if game.table.journal and game.table.state.over:
        saved_games.mark_not_resumable([game.table.journal.path])


def _say_saved(session: Session, game: AnyGameSession) -> None:
    """Tell any news that was held back, and say whether an unfinished game is saved."""
    _mark_if_finished(game)
    game.catch_up()  # what is saved must have been told
    if (journal := game.table.journal) and not game.table.state.over:
        journal.check()
        if journal.trouble and journal.trouble.reason == "deleted":
            game.listener.say(file_refusal(journal.trouble))
        else:
            saved = session.platform.keeps_files and not journal.trouble
            say = game.listener.say_stored if saved else game.listener.say
            say("table-saved" if saved else "table-not-saved")


def _then_back(menu: Callable[..., Dialogue[None]], *arguments: object) -> Dialogue[None]:
    """Run a submenu that is left only by going back, and pass that on to the menu above."""
    yield from menu(*arguments)
    raise BackError


class _GameMenu:
    """The menu of a game in progress, and the verbs that open a dialogue during it."""

    def __init__(self, session: Session, game: AnyGameSession) -> None:
        self.session, self.game = session, game
        self.table, self.listener, self.words = game.table, game.listener, game.listener.words

    def handle(self, given: Gesture) -> Dialogue[None]:
        tasks: dict[str | None, Task] = {
            "menu": self._menu,
            "quit": self._quit,
            LEAVE: self._leave,
            PLAY_AGAIN: self._play,
            _SEND_BACK: partial(_send_back, self.listener, self.table, "tables-send-back-now"),
            "rebuild": self._rebuild,
            "review": partial(look_back, self.game, given.rest),
            "records": partial(records_menu, self.listener),
            "rules": partial(open_rule_book, self.session),
            "verbosity": partial(settings.next_verbosity, self.listener),
        }
        before = self.table.state, self.game.piece
        self.game.in_menu = True
        try:
            yield from prompts.attempt(tasks[given.verb])
        except PlayedOnError:
            self.listener.say("table-menu-closed", self.game.prompt())
            return
        finally:
            self.game.in_menu = False
        if self.table.state is before[0] and self.game.piece is before[1]:
            self.listener.say(*self.game.prompt_after_aside())

    def _menu(self) -> Dialogue[None]:
        explore = partial(prompts.browse, "table-menu-explore", self._explore_tasks)
        playing: dict[str, Task] = {"table-menu-play": self._play, "table-menu-ask": self._ask}
        over = {"table-menu-again": self._play, "review-title": partial(look_back, self.game)}
        entries: dict[str, Any] = {
            **(over if self.table.state.over else playing),
            "table-menu-explore": partial(_then_back, explore),
            "table-menu-undo": partial(self.game.submit, Undo()),
            "table-menu-redo": partial(self.game.submit, Redo()),
            "table-menu-correct": self._correct,
            "home-help": partial(_then_back, help_menu, self.session),
            "home-settings": partial(_then_back, settings.settings_menu, self.session),
            "table-menu-leave": self._leave,
        }
        yield from prompts.choose_task("table-menu", entries)

    def _play(self) -> Dialogue[None]:
        """Go on after a computer's piece, start a rematch, or offer the possible moves."""
        if self.game.piece:
            return self.game.go_on()
        if self.table.state.over:
            raise _AgainError
        plays = [Option(*each) for each in self.game.controls.plays(self.table.state, self.words)]
        self.game.submit(Play((yield from choose("table-menu-play", plays))))

    def _ask(self) -> Dialogue[None]:
        names = [*self.game.narrator().questions()]
        names.insert(3, "last")
        options = [Option(does(self.session, name), Ask(name)) for name in names]
        self.game.submit((yield from choose("table-menu-ask", options)))

    def _explore_tasks(self) -> dict[str, Task]:
        """The entries of the menu for exploring the board."""
        places: dict[str, Task] = {
            "table-menu-forward": partial(self.game.walk, 1),
            "table-menu-backward": partial(self.game.walk, -1),
            "table-menu-square": self._square,
            "table-menu-player": partial(self._about, "player"),
            "table-menu-spell": partial(self._about, "spell"),
            "key-does-previous": partial(self.listener.recall, 1),
            "key-does-next": partial(self.listener.recall, -1),
        }
        if self.table.senses_squares:  # its check rebuilds a knocked board too
            places["key-does-check"] = partial(self.game.submit, CheckBoard())
            places["table-menu-trust"] = partial(self.game.submit, TrustBoard())
        else:
            places["table-menu-where"] = partial(self._about, "where")
            places |= (
                {} if self.table.history.header.no_board else {"table-menu-rebuild": self._rebuild}
            )
        return places

    def _rebuild(self) -> Dialogue[None]:
        if self.table.history.header.no_board:
            raise RefusalError("table-no-board")
        yield from step_through(self.listener, self.game.narrator().rebuilding())
        self.listener.say("table-rebuilt")

    def _square(self) -> Dialogue[None]:
        squares = self.game.narrator().squares()
        question = self.words("table-ask-square", least=squares[0], most=squares[-1])
        self.game.submit(Ask("square", (yield from prompts.ask_number(question, squares))))

    def _about(self, question: str) -> Dialogue[None]:
        """Ask which player is meant, and answer the question about them."""
        state, ask = self.table.state, partial(Ask, question)
        asking = choose_seat(self.words, "table-ask-player", state, range(len(state.players)), ask)
        self.game.submit((yield from asking))

    def _correct(self) -> Dialogue[None]:
        offered = EDITIONS[self.table.game.name].corrections(self.words, self.table.state)
        if not offered:
            raise RefusalError("table-no-corrections")
        mend = {"key-does-mend": self.game.mend} if self.game.uses("mend") else {}
        action = yield from prompts.choose_task("table-menu-correct", {**offered, **mend})
        if isinstance(action, Rename):
            yield from self._ask_who_it_is(action)
        if action is not None:
            self.game.submit_to_table(Play(action))

    def _ask_who_it_is(self, rename: Rename) -> Dialogue[None]:
        """Ask whether a new name on a pupil's seat is her own, corrected, or another child's."""
        members, seat = self.table.history.members, self.table.history.seats()[rename.seat]
        is_member = seat.name in members and not same_name(rename.name, members)
        if is_member and (yield from ask_if_same_child(self.words, seat.name, rename.name)):
            members[rename.name] = seat

    def _quit(self) -> Dialogue[None]:
        """Quit after a confirmation, since a letter key is easily pressed by accident."""
        if (yield from prompts.confirm("table-really-quit")):
            raise QuitError

    def _leave(self) -> None:
        raise _LeaveError
