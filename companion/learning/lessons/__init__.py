"""The first game that teaches by doing: one engine, and a script for each game."""

from companion.editions.hare.lesson import SCRIPT as HARE
from companion.editions.mahe.lesson import SCRIPT as MAHE
from companion.learning.lessons.engine import Script, lesson

SCRIPTS: dict[str, Script] = {script.game: script for script in (MAHE, HARE)}

__all__ = ["SCRIPTS", "Script", "lesson"]
