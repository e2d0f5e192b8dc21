"""The review of a finished game: its choices, moves, scores and records."""

from functools import partial

from companion.dialogue.game_session import AnyGameSession
from companion.dialogue.prompts import Dialogue, Option, Task, browse, choose
from companion.learning.records import records_menu
from companion.learning.review import every_move, telling_choices
from companion.setup.layout import step_through
from companion.table.commands import Ask
from companion.text.words import RefusalError


def look_back(game: AnyGameSession, name: str = "") -> Dialogue[None]:
    """Offer the review of a finished game. With a `name`, only that player's choices are told."""
    if not (game.told.over and game.awaits_move):
        raise RefusalError("review-not-yet")
    if name:
        return _tell_choices(game, game.questions.seat_named(name))
    tasks: dict[str, Task] = {
        "review-choices": partial(_choices, game),
        "review-moves": lambda: step_through(game.listener, every_move(game)),
        "key-does-scores": partial(game.submit, Ask("scores")),
        "records-title": partial(records_menu, game.listener),
    }
    yield from browse("review-title", tasks)


def _choices(game: AnyGameSession) -> Dialogue[None]:
    players, quote = game.table.state.players, game.listener.words.quote
    people = [Option(quote(each.name), n) for n, each in enumerate(players) if not each.computer]
    seat = (yield from choose("review-whose", people)) if people[1:] else 0
    _tell_choices(game, people[0].value if len(people) == 1 else seat)


def _tell_choices(game: AnyGameSession, seat: int) -> None:
    if (player := game.table.state.players[seat]).computer:
        raise RefusalError("review-computer", name=player.name)
    game.listener.say(*telling_choices(game, seat))
