"""Starting one of our modules as a process, and talking to it through its standard streams."""

import os
import subprocess
import sys
from pathlib import Path
from typing import IO


def spawn(module: str, *arguments: str) -> subprocess.Popen[bytes]:
    """Start a module in a new Python process, with pipes to its stdin and stdout."""
    # Out of the terminal's reach, so that Ctrl+C goes to the application alone.
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW
    safe_path = "-I" if sys.flags.isolated else "-P"
    return subprocess.Popen(
        [sys.executable, safe_path, "-m", module, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": _search_path()},
        start_new_session=True,
        creationflags=flags,
    )


def take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """In the new process, move the pipes aside: libraries print to the usual descriptors."""
    requests, reports = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    null = os.open(os.devnull, os.O_RDWR)
    os.dup2(null, 0)
    os.dup2(null, 1)
    return requests, reports


def _search_path() -> str:
    """`sys.path` less the working folder, where a pupil's `wave.py` would replace Python's."""
    ours = Path(__file__).absolute().parents[3]
    folders = filter(os.path.exists, (Path(entry).absolute() for entry in sys.path))
    return os.pathsep.join(str(each) for each in folders if each == ours or not each.samefile("."))
