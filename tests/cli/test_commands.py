import json
import subprocess

import pytest

from companion.cli.main import main
from companion.cli.usage import MainCommand
from companion.setup.replay import read_game
from companion.table.table import Table
from companion.text.words import Words
from tests.driving import MAHE, objects, run

PLAY = ("play", "--players", "Ana,Ben,Chloé")


def test_json_gives_one_object_at_the_start_and_one_for_each_line():
    lines = [6, "stop", 3, 3, "stop", "hush", "", "nonsense", "quit", "never read"]
    answers = objects(run(*PLAY, "--json", lines=lines))
    assert [answer["ok"] for answer in answers] == [True] * 8 + [False, True]
    assert answers[5] == {
        "ok": True,
        "said": ["Ben, square 12.", "2 after the 10.", "Chloé to roll."],
        "board": "none",
        "halted": False,
        "state": {
            "over": False,
            "awaiting": "die",
            "to_act": "Chloé",
            "raft": [3],
            "squares": {"6": [1], "12": [2]},
            "eggs": {"Ana": 0, "Ben": 0, "Chloé": 0},
            "cards_left": 20,
            "winners": [],
        },
    }
    assert (answers[6]["said"], answers[7]["said"]) == ([], answers[5]["said"])
    assert answers[8]["state"] == answers[9]["state"] == answers[5]["state"]


def test_end_of_input_saves_and_resume_goes_on():
    played = run(*PLAY, "--lang", "fr", lines=[2])
    assert played.returncode == 0
    assert played.stdout.splitlines()[-2] == "La partie est enregistrée."
    first, stopped = objects(run("resume", "--json", lines=["arrêter"]))
    assert (first["state"]["awaiting"], stopped["state"]["squares"]) == ("choice", {"2": [1]})


def test_play_asks_for_the_players():
    answers = objects(run("play", "--json", lines=[9, 2, "Ana", "ana", "@steady"]))
    assert [answer["ok"] for answer in answers] == [True, False, True, True, False, True]
    assert list(answers[-1]["state"]["eggs"]) == ["Ana", "Steady"]


def test_input_that_is_too_long_or_not_utf_8_is_refused_and_needs_no_last_newline():
    data = b"\xef\xbb\xbf2\r\n" + b"x" * 10**6 + "\narrêt\n".encode("cp1252") + b"stop"
    done = subprocess.run([*MAHE, *PLAY, "--json", "--voice=off"], input=data, capture_output=True)
    assert [json.loads(line)["ok"] for line in done.stdout.splitlines()] == [
        True,
        True,
        False,
        False,
        True,
    ]


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("play --players Ana", "1"),
        ("play --players Ana,ana", "ana"),
        ("play --players Ana,,Ben", "n"),
        ("play --players Ana,@wizard", "@wizard"),
        ("play --players Ana," + "B" * 61, "60"),
        ("play --deck 25", "--deck"),
        ("play --deck many", "--deck"),
        ("play --rules house", "publisher"),
        ("play --dice loaded", "virtual"),
        ("play --colour red", "--colour"),
        ("play --plain --json", "--json"),
        ("play --plain=yes", "--plain"),
        ("play Ana Ben", "Ana Ben"),
        ("play --save notes.txt", "notes.txt"),
        ("play --players A,B --save nowhere/game.jsonl", "game.jsonl"),
        ("play --players A,B --calibration notes.txt", "notes.txt"),
        ("play --players A,B --port bogus://kit", "bogus://kit"),
        ("resume", "n"),
        ("resume notes.txt", "notes.txt"),
        ("resume absent.jsonl", "absent.jsonl"),
        ("resume .", "."),
        ("sticker 100", "100"),
        ("sticker -3", "-3"),
        ("sticker triangle", "triangle"),
        ("sticker", "VALUE"),
        ("dance", "dance"),
        ("--plain play", "play"),
    ],
    ids=lambda value: value[:40],
)
def test_a_mistake_in_a_call_exits_2_and_names_the_cause(
    call, cause, language, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    assert main([*call.split(), "--lang", language, "--voice", "off"]) == 2
    output = capsys.readouterr()
    assert (output.out, len(output.err.splitlines())) == ("", 1)
    assert cause in output.err
    assert (tmp_path / "notes.txt").read_text() == "mine"
    assert not list(tmp_path.rglob("*.jsonl"))


def test_the_systems_language_is_the_default(monkeypatch, capsys):
    monkeypatch.setenv("LC_ALL", "fr_BE.UTF-8")
    assert main(["play", "--voice=off", "--seed"]) == 2
    assert capsys.readouterr().err == "Il manque une valeur après --seed.\n"


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("command", ["", *MainCommand.MODULES])
def test_help_is_plain_and_complete(command, language, capsys):
    assert main([*command.split(), "--lang", language, "--help"]) == 0
    shown = capsys.readouterr().out
    assert shown.startswith({"en": "Usage: mahe", "fr": "Utilisation : mahe"}[language])
    assert "cli-" not in shown


def test_sticker_goes_both_ways():
    assert objects(run("sticker", "carré à deux points", "--json", "--lang", "fr")) == [
        {"number": 20, "description": "un carré pointé à deux points"}
    ]
    assert run("sticker", 6).stdout == "6: a pointed circle and a dot.\n"


def test_a_broken_settings_file_names_its_line_and_the_game_goes_on(home):
    home.mkdir()
    (home / "settings.toml").write_text('language = "fr"\nrate = vite\n')
    shown = run(*PLAY, lines=[3]).stdout.splitlines()
    assert shown[0] == "La ligne 2 de settings.toml est incorrecte : je l’ignore."
    assert "Ana fait 3." in shown


def test_an_unexpected_error_is_told_logged_and_resumable(home, tmp_path, monkeypatch, capsys):
    def fail(self):
        if self.state.dice:
            raise ZeroDivisionError

    monkeypatch.setattr(Table, "tick", fail)
    (tmp_path / "input").write_text("4\nstop\n")
    with (tmp_path / "input").open() as lines:
        monkeypatch.setattr("sys.stdin", lines)
        assert main([*PLAY, "--voice", "off", "--save", str(tmp_path / "game.jsonl")]) == 1
    [log] = (home / "errors").iterdir()
    assert capsys.readouterr().err.startswith("Something went wrong")
    assert "ZeroDivisionError" in log.read_text()
    assert read_game(tmp_path / "game.jsonl", Words("en")).history.state.dice == (4,)


def test_a_left_out_line_is_told_without_its_date_of_birth(tmp_path):
    path = tmp_path / "class.csv"
    path.write_text("Last name,First name,DOB\nA,Ana,2016-01-01\nB,Ben,\nKhan,,2016-05-05\n")
    assert "I left out line 4: Khan.\n" in run("play", "--roster", path, "--port", "none").stdout


def test_accents_in_a_name_survive_an_ascii_locale(monkeypatch):
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    [first] = objects(run("play", "--json", "--port", "none", "--players", "Chloé,李"))
    assert list(first["state"]["eggs"]) == ["Chloé", "李"]


def test_plain_is_taken_by_commands_that_are_always_plain():
    assert run("sticker", 6, "--plain").stdout == run("sticker", 6).stdout != ""


def test_a_data_folder_that_cannot_be_made_is_called_protected(home):
    home.write_text("")
    assert "is protected" in run("play", "--players", "Ana,Ben", "--port", "none").stdout


def test_a_port_that_is_not_there_is_called_missing(tmp_path):
    result = run("play", "--players", "Ana,Ben", "--port", tmp_path / "tty")
    assert result.stdout.startswith("I cannot find the board.")
