"""The ZIP for a memory stick. The installer holds the same files."""

import re
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

from tests import needs
from tests.driving import objects
from tests.windows.hearing import heard

pytestmark = pytest.mark.windows

# The libraries that every Windows 10 has, of those that the download uses.
WINDOWS_OWN = re.compile(
    r"(api-ms-win-.*|advapi32|bcrypt|bcryptprimitives|comctl32|comdlg32|credui|crypt32|gdi32"
    r"|iphlpapi|kernel32|ktmw32|loadperf|lz32|mpr|msimg32|mswsock|netapi32|ntdll|ntdsapi|odbc32"
    r"|ole32|oleacc|oleaut32|pdh|powrprof|propsys|psapi|rasapi32|rpcrt4|secur32|sfc|shell32"
    r"|shlwapi|uiautomationcore|urlmon|user32|userenv|uxtheme|version|winhttp|wininet|winmm"
    r"|ws2_32|wtsapi32|xmllite)\.dll|winspool\.drv"
)


@pytest.fixture
def portable(wine, stick, user):
    yield lambda *call, **options: wine.run("cmd", "/c", "Mahé.cmd", *call, cwd=stick, **options)
    shutil.rmtree(stick / "data", ignore_errors=True)


def test_it_speaks_whatever_python_the_computer_has(wine, portable, recorder, user):
    (user / "Documents" / "sitecustomize.py").write_text("import os; os._exit(3)")
    another = dict.fromkeys(("PYTHONHOME", "PYTHONPATH"), wine.path(user / "Documents"))
    done = portable("sticker", "5", "--lang", "en", env=another)
    assert (done.returncode, done.stderr) == (0, "")
    assert heard(recorder, 0, done.stdout, "en")


def test_its_data_stays_on_the_stick(wine, portable, stick, user):
    before = set(user.rglob("*"))
    quiet = ("--json", "--voice", "off", "--port", "none")
    played = objects(portable("play", "--players", "Ana,Ben", *quiet, lines=["4", "stop"]))
    assert len(list((stick / "data" / "games").glob("*.jsonl"))) == 1
    assert objects(portable("resume", *quiet))[-1]["state"] == played[-1]["state"]
    assert set(user.rglob("*")) == before


def test_opened_without_extracting_it_says_what_to_do(wine, stick, user):
    script = Path(shutil.copy(stick / "Mahé.cmd", user / "Documents"))
    shown = wine.run("cmd", "/c", script, lines=[""]).stdout
    assert "Extrayez d'abord" in shown
    assert "Extract the whole" in shown


def test_nothing_that_the_companion_imports_was_left_out(wine, python):
    """Except Piper, an extra that the downloads do not hold."""
    everything = (
        "import importlib, pkgutil, companion, devices, prism, pythoncom, comtypes.client\n"
        "from textual.drivers import windows_driver\n"
        "for package in (companion, devices):\n"
        "    for found in pkgutil.walk_packages(package.__path__, package.__name__ + '.'):\n"
        "        if not found.name.endswith(('__main__', 'piper_engine')):\n"
        "            print(importlib.import_module(found.name).__name__)\n"
    )
    done = wine.run(python, "-I", "-c", everything)
    assert (done.returncode, done.stderr) == (0, "")
    assert "companion.ui.terminal.app" in done.stdout.split()


def test_the_large_view_keeps_its_fonts(wine, python):
    load = (
        "from pyfiglet import FigletFont\n"
        "from companion.editions.drawing import big_text\n"
        "print(set(FigletFont.getFonts()) == {big_text._SMALL, big_text._WIDE})"
    )
    assert wine.run(python, "-I", "-c", load).stdout == "True\n"


def test_it_needs_no_library_that_a_fresh_windows_lacks(stick):
    programs = [path for path in stick.rglob("*") if path.suffix in (".dll", ".pyd", ".exe")]
    command = [needs.program("objdump", "binutils"), "--private-headers", *programs]
    headers = subprocess.check_output(command, encoding="utf-8", errors="replace")
    wanted = {name.lower() for name in re.findall(r"DLL Name: (\S+)", headers)}
    assert "msvcp140.dll" in wanted
    wanted -= {path.name.lower() for path in programs}
    assert sorted(name for name in wanted if not WINDOWS_OWN.fullmatch(name)) == []


def test_it_holds_the_licences_and_the_source(stick):
    licences, packages = stick / "licences", stick / "python" / "Lib" / "site-packages"
    assert "Version 3, 29 June 2007" in (licences / "GPL-3.txt").read_text("utf-8")
    parts, offer = ((licences / name).read_text("utf-8") for name in ("PARTS.txt", "SOURCE.txt"))
    [version] = set(re.findall(r"eSpeak NG\s([\d.]+\d)", parts + offer))
    assert f"\0{version}\0".encode() in (packages / "espeakng_loader/espeak-ng.dll").read_bytes()
    assert "\nprismatoid 0." in parts
    [source] = licences.glob("*.tar.gz")
    with tarfile.open(source) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    assert {"companion/speech/engines/espeak.py", ".ci/windows/build.py"} < names


def test_it_names_no_folder_of_the_computer_that_built_it(stick):
    folders = [f"{Path(__file__).parents[2]}/", "/mahe-build-"]
    ours = [*stick.glob("python/*.zip"), *stick.glob("python/Lib/site-packages/[cm]*/**/*.*")]
    assert len(ours) > 500
    files = filter(Path.is_file, ours)
    assert [f for f in files if any(each.encode() in f.read_bytes() for each in folders)] == []
