"""Simulated players at a simulated kit. See docs/simulated-players.md."""

from tests.benchmarks.hands.game import TABLES, play_game
from tests.benchmarks.hands.tally import Tally

__all__ = ["TABLES", "Tally", "play_game"]
