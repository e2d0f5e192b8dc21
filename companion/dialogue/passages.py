"""A step's news, cut into moves."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic

from companion.dialogue.narrator import Narrator
from companion.games.protocol import A, E, S
from companion.table.history import Step
from companion.text.words import Said


@dataclass
class Passage(Generic[S]):
    """What one step says about one move."""

    state: S
    """The state of the game once this passage has been told."""
    begins_move: bool
    ends_move: bool
    said: Said = field(default_factory=list)
    events: list[tuple[Any, S, int]] = field(default_factory=list)
    """Each event, with the state that it led to and the index where its words end in `said`."""
    piece_instruction: Said = field(default_factory=list)
    """The part of `said` that asks someone to move a computer's piece."""


def passages(
    step: Step[S, A, E], narrator_for: Callable[[S, S], Narrator[S, A, E]], move_ended: bool
) -> list[Passage[S]]:
    """Word a step's events, in one passage for each move.

    `narrator_for` takes the states after and before an action.
    """
    told, before = [Passage(step.before, False, move_ended)], step.before
    for applied in step.applied:
        narrator = narrator_for(applied.after, before)
        told[-1].said += narrator.decided(applied.action, before)
        for event in applied.events:
            if told[-1].ends_move and narrator.begins_move(event):
                told.append(Passage(applied.after, True, False))
            passage = told[-1]
            piece_instruction = narrator.piece_instruction(event) if narrator.words.board else []
            passage.said += piece_instruction or narrator.tell(event)
            if narrator.words.story is not None:
                passage.said += narrator.story(event, before)
            passage.state = applied.after
            passage.events.append((event, applied.after, len(passage.said)))
            passage.ends_move |= narrator.is_move(event)
            passage.piece_instruction += piece_instruction
        before = applied.after
    return told if told[0].said else told[1:] or told
