"""The part of the story that is the same in every game: the computer players' character."""

from typing import Literal

from companion.games import GameState
from companion.text.words import Said, Words


def exclamation(words: Words, state: GameState, seat: int, luck: Literal["good", "bad"]) -> Said:
    """A computer player's reaction to its luck, one time in two so that it does not wear thin."""
    player = state.players[seat]
    if not player.computer or (words.story or 0) % 2:
        return []
    return [words(f"story-{player.computer}-{luck}", name=player.name)]


def last_words(words: Words, state: GameState, winners: tuple[int, ...]) -> Said:
    """One computer player's closing remark, from a winner if there is one."""
    for seat in (*winners, *range(len(state.players))):
        if style := state.players[seat].computer:
            topic = f"story-{style}-{'won' if seat in winners else 'lost'}"
            return [words(topic, name=state.players[seat].name)]
    return []
