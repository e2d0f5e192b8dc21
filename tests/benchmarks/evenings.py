"""Seconds of speech before the first die: on a first evening, and on the two that follow."""

import os
import tempfile

from companion.text.words import LANGUAGES
from tests.benchmarks.brevity import heard_seconds
from tests.evenings import first_evening, launch, to_the_end


def coming_back(language):
    """She hears the menu up to its first entry, and presses Enter."""
    child = launch(language)
    del child.listener.voice.heard[3:]
    child.press("enter")
    return child, heard_seconds(child, language)


def main():
    for language in LANGUAGES:
        for game, name in (("1", "Mahé"), ("2", "Hare")):
            with tempfile.TemporaryDirectory() as os.environ["MAHE_HOME"]:
                child = first_evening(game, language)
                first = heard_seconds(child, language)
                to_the_end(child).session.close()
                child, again = coming_back(language)
                child.press("3", "0" if game == "1" else "enter")
                child.session.close()
                child, going_on = coming_back(language)
                child.session.close()
            print(
                f"{language} {name}: first {first:.0f}, again {again:.1f}, going on {going_on:.1f}"
            )


if __name__ == "__main__":
    main()
