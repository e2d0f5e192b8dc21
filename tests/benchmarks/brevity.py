"""Seconds of speech a move, with all that is said in whole games rendered by eSpeak NG."""

import os
import sys
import tempfile
from functools import cache

from companion.games.hare.advice import best_action
from companion.speech.process.playlist import pause_seconds
from companion.text.words import LANGUAGES, VERBOSITIES
from tests.driving import playing
from tests.editions.mahe.test_narrator import FOUR, played_out
from tests.speech.hearing import spoken_seconds

RATE = 175
GAMES = 20
RACES = (FOUR, "Ana,@gentle,@bold", "@gentle,@steady,@expert")
seconds = cache(spoken_seconds)


def heard_seconds(game, language):
    said = [each.text for each in game.listener.voice.heard if each.text]
    return sum(seconds(text, language, RATE) + pause_seconds(RATE) for text in said)


def speech_a_move(language, verbosity, games):
    total = moves = 0
    for seed in range(games):
        game = played_out(playing(FOUR, language, verbosity=verbosity), seed)
        total, moves = total + heard_seconds(game, language), moves + game.state.moves
        game.type("quit")
    return total / moves


def race(players, language, verbosity, games):
    """Seconds a move, and minutes a race. People play the expert's moves, by typed lines."""
    total = moves = 0
    for seed in range(games):
        game = playing(players, language, verbosity=verbosity, game="hare", seed=seed)
        while game.session.game.piece or not game.state.over:
            game.type("") if game.session.game.piece else game.play(best_action(game.state))
        total, moves = total + heard_seconds(game, language), moves + game.state.turns
        game.type("quit")
    return f"{total / moves:.2f} s a move, {total / games / 60:.1f} minutes"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["MAHE_HOME"]:
        for language in LANGUAGES:
            for verbosity in sys.argv[1:] or VERBOSITIES:
                print(f"{language} {verbosity}: {speech_a_move(language, verbosity, GAMES):.2f} s")
                for players in RACES:
                    print(f"  Hare, {players}: {race(players, language, verbosity, GAMES // 2)}")
