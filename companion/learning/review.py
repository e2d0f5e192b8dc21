"""Looking back at a game: a player's most telling choices, and every move."""

from collections.abc import Iterator
from dataclasses import replace

from companion.dialogue.game_session import AnyGameSession
from companion.dialogue.narrator import Choice
from companion.text.words import Said

_TOLD = 3


def telling_choices(game: AnyGameSession, seat: int) -> Said:
    """Review the choices that mattered most in one player's game.

    Praise comes first, and there is never more advice than praise, unless nothing was good.
    """
    words = game.listener.words
    choices = sorted(_choices(game, seat), key=lambda each: -each.weight)
    good, poor = ([each for each in choices if each.is_good is kind] for kind in (True, False))
    advice = poor[: 1 if good[1:] else _TOLD - 1]
    told = [*good[: _TOLD - len(advice)], *advice]
    name = game.table.state.players[seat].name
    said = [words("review-opening", name=name, good=len(good), count=len(choices))]
    return said + [line for choice in told for line in choice.said]


def _choices(game: AnyGameSession, seat: int) -> Iterator[Choice]:
    words, kind = replace(game.listener.words, verbosity="normal"), type(game.narrator())
    for step in game.table.history.steps:
        before = step.before
        if step.by != "companion" and before.to_act == seat and not before.players[seat].computer:
            happened = [event for applied in step.applied[:2] for event in applied.events]
            own = happened if step.applied[0].after.to_act is None else step.applied[0].events
            if choice := kind(words, before).judge(step.action, own):
                yield choice


def every_move(game: AnyGameSession) -> Said:
    """One announcement for each move of the game, with what followed from it."""
    words, kind = game.listener.words, type(game.narrator())
    moves: list[Said] = []
    for applied in reversed(list(game.table.history.applied_backwards())):
        narrator = kind(words, applied.after)
        for event in applied.events:
            if narrator.is_move(event):
                moves.append([words("review-move", number=len(moves) + 1)])
            if moves:
                moves[-1] += narrator.recap(event)
    return [words.quote(" ".join(each.shown for each in move if each.shown)) for move in moves]
