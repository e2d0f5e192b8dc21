"""Mends a forgotten stop, by which a player was given the next player's die."""

from companion.dialogue.narrator import Mend
from companion.games import mahe
from companion.games.mahe import Action, Awaiting, State, events
from companion.table.commands import Rewrite
from companion.table.history import History
from companion.text.words import Words


def mend_stop(history: History[State, Action, events.Event], words: Words) -> Mend[Action] | None:
    """The rewrite that puts a stop before the last die, or None if there can be none.

    It works even if the die's true owner has stopped since, or its card was put off.
    """
    stopped = bool(history.steps) and history.steps[-1].action in (mahe.Stop(), mahe.LeaveCard())
    strays = history.steps[-1 - stopped :]
    if not strays or not isinstance(die := strays[0].action, mahe.Die):
        return None
    replayed = [step for step in strays if step.action != mahe.LeaveCard()]
    before, after = strays[0].before, replayed[-1].after
    if before.awaiting is not Awaiting.CHOICE:
        return None
    # A card or a choice of turtle may come first, and the die must then be given again.
    kept = history.preview(mahe.Stop(), state=before).after.awaiting is Awaiting.DIE
    actions: list[Action] = [mahe.Stop(), *(step.action for step in replayed if kept)]
    name = before.players[before.seat].name
    said = [words("mahe-mended", name=name, face=die.face, kept=kept)]
    if after.drawing is not None and after.options.cards == "keys":
        said.append(words("mahe-put-card-back", name=after.players[after.drawing].name, count=1))
    return Mend(Rewrite(len(strays), tuple(actions)), "mahe-mend-offer", name, said)
