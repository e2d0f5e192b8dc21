"""The manual is true: its commands run, its output is real and its links lead somewhere."""

import os
import re
import shlex
from contextlib import closing
from pathlib import Path

import pytest

from companion.cli.main import main
from companion.storage.settings import SettingsFile
from devices.recording import Recorder
from devices.simulated.kit import SimulatedKit
from tests.driving import playing

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
NEEDS_A_KIT = ("flash", "calibrate", "doctor")


def blocks(page, *kinds):
    found = re.findall(r"(?ms)^ *```(\w*)\n(.*?)^ *```", page.read_text(encoding="utf-8"))
    return [text for kind, text in found if not kinds or kind in kinds]


def commands(page):
    """Each `mahe` call, with the output shown under it if it follows a prompt."""
    for block in blocks(page):
        pattern = r"(?m)^ *(\$ )?(?:uv run (?:--extra \w+ )?)?mahe(?!\S)(.*)"
        for prompt, call in re.findall(pattern, block):
            after = block.partition(call + "\n")[2].partition("$ ")[0]
            yield shlex.split(call, comments=True), after if prompt else None


@pytest.mark.parametrize("page", [p for p in PAGES if any(commands(p))], ids=lambda p: p.name)
def test_commands_run(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("serial.tools.list_ports.comports", list)
    (tmp_path / "cm1.csv").write_text("Prénom\nAna\nBen\nChloé\n", encoding="utf-8")

    with closing(Recorder(tmp_path / "recorded")) as recorder:
        recorder.write(0, SimulatedKit().frame())

    def run(call):
        if "--replay" in call:  # the recording that the line before would make of a real kit
            (tmp_path / "recorded").replace(call[call.index("--replay") + 1])
        with Path(os.devnull).open() as nothing:
            monkeypatch.setattr("sys.stdin", nothing)
            capsys.readouterr()
            return main([*call, "--voice", "off"]), capsys.readouterr()

    run(["play", "--roster", "cm1.csv", "--group", "CM1", "--save", "game.jsonl"])
    for call, shown in commands(page):
        if call[:1] == ["web"]:  # it needs the network, and has its own tests
            continue
        # The last value of an option wins, which keeps the long ones short.
        shortcut = {"demo": ["--fast", "--deck", "1"], "match": ["--games", "4"]}
        code, output = run([*call, *shortcut.get(call[0] if call else "", [])])
        assert code in ((0, 1) if call[:1] and call[0] in NEEDS_A_KIT else (0,)), (call, output.err)
        assert output.out
        if shown:
            assert output.out.split() == shown.split()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_readme_leads_to_every_english_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [p.name for p in (ROOT / "docs").glob("*.md") if f"docs/{p.name}" not in readme] == []


def test_the_readmes_transcript_is_real():
    [transcript] = blocks(PAGES[0], "text")
    game = playing("Ana,Ben,Chloé")
    game.type(4, 1, "stop", 2, "I got a 3", "stop")
    assert transcript.splitlines() == game.transcript[-transcript.count("\n") :]


def test_the_example_settings_load(tmp_path):
    [example] = blocks(ROOT / "docs" / "formats.md", "toml")
    (tmp_path / "settings.toml").write_text(example, encoding="utf-8")
    file = SettingsFile(tmp_path / "settings.toml").load()
    assert (file.problems, file.settings.rate) == ([], 240)
