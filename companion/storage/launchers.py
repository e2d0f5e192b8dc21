"""A desktop icon that opens the companion in a terminal, so that nobody has to type a command."""

import re
import shlex
import sys
from pathlib import Path

from companion.storage.files import StorageError, desktop_folder, file_errors, write_text


def launcher_wanted() -> bool:
    """Whether there is a desktop, with no icon from the Windows installer on it."""
    return desktop_folder().is_dir() and not any(desktop_folder().glob("*Mahé*.lnk"))


def create_launcher(title: str, platform: str = sys.platform, python: str = sys.executable) -> Path:
    """Write the desktop icon, and return its path.

    It replaces our own earlier launcher, which may name a Python that has since moved.
    """
    if not desktop_folder().is_dir():
        raise StorageError("no-desktop", desktop_folder())
    # An icon starts on the desktop, where a pupil's `random.py` would replace Python's.
    arguments = f"{'-I' if sys.flags.isolated else '-P'} -m companion"
    if platform == "win32":
        # cmd reads its scripts in the console's code page, and expands % even within quotes.
        lines = ["@echo off", "chcp 65001 >nul", f"title {title}"]
        lines += [f'"{python.replace("%", "%%")}" {arguments}', "if errorlevel 1 pause"]
        name, text = f"{title}.cmd", "\r\n".join(lines) + "\r\n"
    elif platform == "darwin":
        name, text = f"{title}.command", f"#!/bin/sh\nexec {shlex.quote(python)} {arguments}\n"
    else:
        lines = ["[Desktop Entry]", "Type=Application", f"Name={title}", "Terminal=true"]
        lines += [f"Exec={_desktop_quoted(python)} {arguments}", "Icon=applications-games"]
        name, text = "mahe-companion.desktop", "\n".join(lines) + "\n"
    path = desktop_folder() / name
    write_text(path, text)
    with file_errors(path):
        path.chmod(0o755)
    return path


def _desktop_quoted(argument: str) -> str:
    """Quote an argument for a desktop entry, which is unescaped as a string, then as a command."""
    quoted = re.sub(r'(["`$\\])', r"\\\1", argument)
    return '"' + quoted.replace("\\", "\\\\").replace("%", "%%") + '"'
