import configparser
import shlex
import subprocess
import sys

from companion.menus import home as main_menu
from companion.storage.launchers import create_launcher
from tests.driving import Driver, new_session


def test_the_first_launch_offers_a_launcher_that_starts_the_companion(home):
    (home / "Desktop").mkdir(parents=True)
    session = new_session(None)
    first = Driver(session, main_menu.home(session))
    assert first.type(2, 1)[0] == "Elle est sur le bureau, sous le nom Compagnon Mahé."

    entry = configparser.ConfigParser()
    entry.read(home / "Desktop" / "mahe-companion.desktop", encoding="utf-8")
    assert entry["Desktop Entry"]["Terminal"] == "true"
    command = [*shlex.split(entry["Desktop Entry"]["Exec"]), "--voice", "off"]
    shown = subprocess.run(
        command, input="", capture_output=True, encoding="utf-8", cwd=home
    ).stdout
    assert "Menu principal" in shown
    assert "bureau" not in shown


def test_the_macos_launcher_runs_from_an_awkward_folder(tmp_path):
    python = tmp_path / "Chloé's $HOME" / "python"
    python.parent.mkdir()
    python.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} "$@" --help\n')
    python.chmod(0o755)
    path = create_launcher("Mahé", "darwin", str(python))
    assert subprocess.run([path], capture_output=True).stdout.startswith(b"Usage: mahe")


def test_awkward_paths_are_quoted_for_windows_and_linux():
    windows = create_launcher("Mahé", "win32", r"C:\Users\Chloé 100%\python.exe").read_bytes()
    assert '\r\n"C:\\Users\\Chloé 100%%\\python.exe" -m companion\r\n'.encode() in windows
    linux = create_launcher("Mahé", "linux", "/a $b/100%/python").read_text(encoding="utf-8")
    assert 'Exec="/a \\\\$b/100%%/python" -m companion' in linux
