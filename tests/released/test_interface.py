"""A program written against a release keeps working: all may be added to, and nothing taken."""

import json
from pathlib import Path

import pytest

from companion.cli.main import main
from companion.games import Game, mahe
from tests.released import interface

RELEASED = json.loads((Path(__file__).parent / "dd76f4f.json").read_text(encoding="utf-8"))


def accepts(now, then):
    """Whether every call that suited the parameters `then` still means the same."""
    added = now[len(then) :]
    optional = all(default or kind.startswith("VAR_") for _, kind, default in added)
    return now[: len(then)] == then and optional


def holds(now, then):
    """Whether JSON has all that it had. An object may have gained fields."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(k in now and holds(now[k], then[k]) for k in then)
    return now == then and type(now) is type(then)


def test_python_names_and_parameters():
    offered = interface.python()
    assert RELEASED["python"].keys() - offered.keys() == set()
    for name, then in RELEASED["python"].items():
        assert accepts(offered[name].get("parameters", []), then.get("parameters", [])), name
        assert offered[name].get("value") == then.get("value"), name


def test_a_game_of_ones_own_still_names_only_its_state():
    class Own(Game[mahe.State]):
        pass

    assert Own.__abstractmethods__ == {
        *("start", "options", "apply", "automatic", "summary", "progress", "places")
    }


@pytest.mark.parametrize("command", RELEASED["commands"])
def test_commands_and_flags(command, capsys):
    assert main([*command.split(), "--help"]) == 0
    offered = interface.flags(capsys.readouterr().out)
    for flag, values in RELEASED["commands"][command].items():
        assert set(values) <= set(offered[flag]), flag


@pytest.mark.parametrize("call", RELEASED["json"])
def test_lines_and_json(call):
    for now, then in zip(interface.answers(call), RELEASED["json"][call], strict=True):
        assert holds(now, then), (now, then)


def test_a_break_would_be_noticed():
    then = [["state", "POSITIONAL_OR_KEYWORD", None]]
    assert accepts([*then, ["seed", "KEYWORD_ONLY", "0"]], then)
    assert not accepts([*then, ["seed", "KEYWORD_ONLY", None]], then)
    assert not accepts([["game", "POSITIONAL_OR_KEYWORD", None]], then)
    assert not holds({"state": {"raft": [1]}}, {"state": {"raft": [1], "over": False}})
