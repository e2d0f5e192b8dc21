"""The tracker's remarks in words."""

from dataclasses import replace
from typing import Any

from companion.editions.mahe.phrases import Phrases
from companion.editions.mahe.tracking import remarks
from companion.games.mahe import board
from companion.games.mahe.board import RAFT
from companion.speech import Earcon
from companion.table.events import Halted, HaltEnded, Remark, TraySwitched
from companion.text.words import Announcement, Priority, Said

_COUNTABLE = 3


def word_halt(halt: Halted, phrases: Phrases) -> Announcement:
    """Say the one thing to do to end a halt: take dice out, or name whose turn it is."""
    words, state = phrases.words, phrases.state
    if halt.uncounted:
        wells, count = words.join(halt.uncounted), len(halt.uncounted)
        return words("board-halted-take-out", wells=wells, count=count)
    seats = (
        words.text("board-seat", number=seat + 1, name=player.name)
        for seat, player in enumerate(state.players)
        if not (player.computer or seat in state.gone)
    )
    return words("board-halted-who", seats=". ".join(seats))


def _halt_remark(remark: Remark, phrases: Phrases) -> Said:
    words, state = phrases.words, phrases.state
    match remark:
        case Halted(reason, well):
            awaited, topic = len(state.dice) + 1, f"board-halt-{reason}"
            return [words(topic, Earcon.HALT, Priority.AHEAD, well=well, awaited=awaited)]
        case remarks.StillHalted():
            return [words("board-halt-still", Earcon.HALT, Priority.AHEAD)]
        case remarks.HaltGoesOn(after_silence):
            again = [words("board-halt-silence", Earcon.HALT), words("board-halted-keys")]
            return again if after_silence else []
        case remarks.NotYet():
            return [words("board-halted-not-yet")]
        case remarks.OtherPlayer():
            seat = state.seat if state.to_act is None else state.to_act
            facts: dict[str, Any] = {
                "name": phrases.name(seat),
                "number": seat + 1,
                "count": len(state.dice),
            }
            return [words("board-halted-other", faces=words.join(state.dice), **facts)]
        case remarks.StopNeedsKey():
            return [words("board-key-to-stop")]
        case HaltEnded():
            return [words("board-halt-over", Earcon.BUTTON)]
        case TraySwitched(in_use):
            return [words("board-tray-again" if in_use else "board-tray-left")]
    raise TypeError(remark)


def word_remark(remark: Remark, phrases: Phrases) -> Said:
    words = phrases.words
    match remark:
        case remarks.DieWaits(face):
            return [words("board-die-waits", Earcon.DIE, Priority.AHEAD, face=face)]
        case remarks.DieAskew():
            return [words("board-push-flat", Earcon.REFUSED, Priority.AHEAD)]
        case remarks.MoveDie(well):
            return [words("board-move-die", Earcon.REFUSED, Priority.AHEAD, well=well)]
        case remarks.TakeOut([]):
            return [words("board-take-out", Earcon.REFUSED, Priority.AHEAD)]
        case remarks.TakeOut(wells, undone):
            then_press = not (undone or phrases.state.dice)
            facts: dict[str, Any] = {"wells": words.join(wells), "count": len(wells)}
            return [words("board-take-out-first" if then_press else "board-take-from", **facts)]
        case remarks.StopByKey():
            return [words("board-stop-by-key", Earcon.BUTTON)]
        case remarks.PressAwaited():
            return [words("board-remind", name=phrases.name(phrases.state.to_act or 0))]
        case remarks.WrongBoard():
            first, *rest = [words("board-spilled")] * remark.spilled + _directions(remark, phrases)
            return [replace(first, earcon=Earcon.REFUSED), *rest]
    return _halt_remark(remark, phrases)


def _directions(wrong: remarks.WrongBoard, phrases: Phrases) -> Said:
    """Say how to mend the board: where a turtle is, then where it goes, by landmark."""
    remedy, wanted, words = wrong.remedy, wrong.wanted, phrases.words
    facts: dict[str, Any] = {
        "turtles": remedy.turtles,
        "source": remedy.source,
        "square": remedy.square,
    }
    if not remedy.turtles:
        landmark = phrases.landmark(remedy.source or 1)
        # One that is missing from the raft or from a stack may not be felt to be.
        unfelt = (t for n, stack in enumerate(wanted) for t in stack if n == RAFT or stack[1:])
        places = map(phrases.whereabouts, unfelt)
        return [words("board-step-stray", landmark=landmark, **facts), *places]
    first = remedy.turtles[0]
    afloat = remedy.square == RAFT
    who = phrases.turtles(remedy.turtles) if afloat else phrases.turtle(first)
    count = len(remedy.turtles) if afloat else 1
    topic = "board-step-missing" if remedy.source is None else "board-step-misplaced"
    said = [
        words(topic, who=who, count=count, left=remedy.left_behind, astray=remedy.astray, **facts)
    ]
    place = phrases.place(remedy.square, board.under(wanted, first), landmark=True)
    offset = board.offset(remedy.source, remedy.square) if remedy.source and not afloat else 0
    if 0 < abs(offset) <= _COUNTABLE:
        way = "board-go-on" if offset > 0 else "board-go-back"
        said.append(words(way, count=abs(offset), place=place))
    else:
        said.append(words("board-go-raft") if afloat else words("board-go", place=place))
    if riders := board.group_of(wanted, first)[1:]:
        said.append(words("board-with-riders", riders=phrases.turtles(riders, "then")))
    return said
