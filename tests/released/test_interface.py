"""A program written against a release keeps working: all may be added to, and nothing taken."""

import json
from pathlib import Path

import pytest

from companion.cli.main import main
from companion.games import Game, mahe
from tests.released import interface

RELEASES = {
    path.stem: json.loads(path.read_text(encoding="utf-8"))
    for path in sorted(Path(__file__).parent.glob("*.json"))
}


def pinned(part):
    """Each name in this part of any release, with what each release had under it."""
    names = dict.fromkeys(name for each in RELEASES.values() for name in each[part])
    return {n: [each[part][n] for each in RELEASES.values() if n in each[part]] for n in names}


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


@pytest.mark.parametrize("release", RELEASES)
def test_python_names_and_parameters(release):
    offered, released = interface.python(), RELEASES[release]["python"]
    assert released.keys() - offered.keys() == set()
    for name, then in released.items():
        assert accepts(offered[name].get("parameters", []), then.get("parameters", [])), name
        assert offered[name].get("value") == then.get("value"), name


def test_a_game_of_ones_own_still_names_only_its_state():
    class Own(Game[mahe.State]):
        pass

    assert Own.__abstractmethods__ == {
        *("start", "options", "apply", "automatic", "summary", "progress", "places")
    }


@pytest.mark.parametrize("command", pinned("commands"))
def test_commands_and_flags(command, capsys):
    assert main([*command.split(), "--help"]) == 0
    offered = interface.flags(capsys.readouterr().out)
    for flags in pinned("commands")[command]:
        for flag, values in flags.items():
            assert set(values) <= set(offered[flag]), flag


@pytest.mark.parametrize("call", pinned("json"))
def test_lines_and_json(call):
    answers = interface.answers(call)
    for released in pinned("json")[call]:
        for now, then in zip(answers, released, strict=True):
            if "@gentle" in call:  # it now plays better, as the changelog says
                now, then = {**now, "wins": len(now["wins"])}, {**then, "wins": len(then["wins"])}
            assert holds(now, then), (now, then)


def test_a_break_would_be_noticed():
    then = [["state", "POSITIONAL_OR_KEYWORD", None]]
    assert accepts([*then, ["seed", "KEYWORD_ONLY", "0"]], then)
    assert not accepts([*then, ["seed", "KEYWORD_ONLY", None]], then)
    assert not accepts([["game", "POSITIONAL_OR_KEYWORD", None]], then)
    assert not holds({"state": {"raft": [1]}}, {"state": {"raft": [1], "over": False}})
