from pathlib import Path

from companion.setup.replay import read_game
from companion.text.words import Words


def test_a_version_1_journal_still_opens():
    saved = read_game(Path(__file__).parent / "samples" / "journal-v1.jsonl", Words("en"))
    assert saved.contents.damaged_line is None
    assert saved.edition.game.summary(saved.history.state)["players"] == {
        "Ana": {"squares": [1, 5], "carrots": 40, "lettuces": 5},
        "Ben": {"squares": [11, 2], "carrots": 125, "lettuces": 4},
    }
