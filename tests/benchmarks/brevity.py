"""Seconds of speech a move, with all that is said in four-player games rendered by eSpeak NG."""

import os
import tempfile
from functools import cache

from companion.speech.playlist import pause_seconds
from companion.text.words import LANGUAGES, VERBOSITIES
from tests.driving import playing
from tests.editions.mahe.test_narrator import FOUR, played_out
from tests.speech.hearing import spoken_seconds

RATE = 175
GAMES = 20
seconds = cache(spoken_seconds)


def speech_a_move(language, verbosity, games):
    total = moves = 0
    for seed in range(games):
        game = played_out(playing(FOUR, language, verbosity=verbosity), seed)
        said = [each.text for each in game.listener.voice.heard if each.text]
        total += sum(seconds(text, language, RATE) + pause_seconds(RATE) for text in said)
        moves += game.state.moves
        game.type("quit")
    return total / moves


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["MAHE_HOME"]:
        for language in LANGUAGES:
            for verbosity in VERBOSITIES:
                print(f"{language} {verbosity}: {speech_a_move(language, verbosity, GAMES):.2f} s")
