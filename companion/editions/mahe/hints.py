"""A hint: the expert's choice and its reason, in one sentence."""

from companion.editions.mahe.phrases import Phrases
from companion.games.mahe import Awaiting, State, board, reasons, rules
from companion.text.words import Announcement, Words


def hint(words: Words, state: State) -> list[Announcement]:
    if state.over:
        return [words("hint-over")]
    if state.awaiting is Awaiting.CARD:
        return [words("hint-card")]
    if state.awaiting is Awaiting.DIE:
        steps = board.steps_to_beach(state.square_of(state.group[0]))
        return [words("hint-die", steps=steps)]
    if state.awaiting is Awaiting.TURTLE:
        first, reason = reasons.why_first(state)
        return [words(f"hint-{reason.code}", first=first, other=reason.turtle)]
    reason = reasons.why_stop_or_roll(state)
    return [
        words(
            f"hint-{reason.code}",
            who=reason.turtle and Phrases(words, state).turtle(reason.turtle),
            faces=reason.faces,
            square=rules.move_with(state, state.dice).square,
        )
    ]
