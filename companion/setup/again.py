"""Planning another game for the same players."""

from typing import Any

from companion.editions import EDITIONS
from companion.games import GameError, Player
from companion.games.seats import HandOver, Join, Rename, Reorder
from companion.setup.plan import GroupLabel, Plan, TableLabel
from companion.table.history import History
from companion.text.words import Words


def same_again(history: History[Any, Any, Any], words: Words) -> Plan:
    """Plan a game like this one, with the players and their order as they now are."""
    game, header = history.game, history.header
    edition, players, options = EDITIONS[game.name], header.players, header.options
    if any(isinstance(step.action, Join | Reorder | Rename | HandOver) for step in history.steps):
        order, now = edition.narrator(words, history.state).order(), game.options(history.state)
        players = tuple(history.seats()[seat] for seat in order)
        # Each keeps the pieces that her fingers know, if the rules allow it with this many players.
        options = options | {
            name: [now[name][seat] for seat in order] for name in edition.adjustments
        }
        try:
            game.start([Player(seat.name) for seat in players], options)
        except GameError:
            options = {n: value for n, value in options.items() if n not in edition.adjustments}
    group = GroupLabel(header.group_id, header.group or "") if header.group_id else None
    table = TableLabel(header.session, header.table) if header.session and header.table else None
    return Plan(edition, players, options, group=group, table=table, board=not header.no_board)
