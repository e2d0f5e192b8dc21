"""Closing the children's files to other accounts, which the first release let read them."""

import stat
import sys
from contextlib import suppress

from companion.storage.files import data_folder, settings_folder

_SHARED = stat.S_IRWXG | stat.S_IRWXO


def make_private() -> None:
    """Take away other accounts' permissions on the saved data and the settings.

    A folder is changed after its files, so a private one need not be looked into.
    """
    if sys.platform == "win32":  # where the user's own folder already is
        return
    named = (
        data_folder() / n for n in ("games", "demos", "groups", "errors", "saved-elsewhere.txt")
    )
    with suppress(OSError):  # a memory stick has no owners
        for top in (*named, *settings_folder().glob("settings*.toml")):
            if top.exists() and top.stat().st_mode & _SHARED:
                for path in (*top.rglob("*"), top):
                    if not path.is_symlink():
                        path.chmod(path.stat().st_mode & ~_SHARED)
