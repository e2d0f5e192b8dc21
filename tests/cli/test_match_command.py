import json

import pytest

from companion.cli.main import main
from companion.games.match import Match


def match(*arguments):
    return main(["match", "--voice", "off", "--seed", "3", *arguments])


def test_json_is_one_object_with_a_share_for_each_listed_player(capsys):
    assert match("--players", "@gentle,@expert,@gentle", "--games", "6", "--json") == 0
    out, err = capsys.readouterr()
    first, expert, last = json.loads(out)["wins"]
    assert expert > first + last == pytest.approx(1 - expert)
    assert err.startswith("Gentle, Expert and Gentle 2 play 6 games.")


def test_the_result_is_told_in_words(capsys):
    call = ("--players", "@gentle,@steady", "--games", "2", "--rules", "publisher", "--lang", "fr")
    assert match(*call) == 0
    assert "Tranquille : 100 pour cent des victoires." in capsys.readouterr().out


def test_an_interrupted_match_tells_the_games_played(capsys, monkeypatch):
    play = Match.play

    def interrupted(self, games):
        if games > 2:
            raise KeyboardInterrupt
        play(self, games)

    monkeypatch.setattr(Match, "play", interrupted)
    assert match("--players", "@steady,@steady", "--json") == 130
    assert json.loads(capsys.readouterr().out)["games"] == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "--players is missing"),
        ("--players Ana,@steady", "not “Ana”"),
        ("--players @steady", "2 to 7 players"),
        ("--players @steady,@clever", "@clever"),
        ("--players @steady,@steady --games 0", "--games"),
        ("--players @steady,@steady --deck 25", "--deck"),
        ("--players @steady,@steady --rules mine", "--rules"),
    ],
)
def test_a_mistake_in_the_call_names_its_cause(capsys, arguments, cause):
    assert match(*arguments.split(), "--json") == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert cause in err
