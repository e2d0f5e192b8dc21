"""Keeping the computer awake: a sensed game can go on for an hour without a key."""

import contextlib
import logging
import threading
from collections.abc import Iterator

_DELAY = 5
"""Seconds before wakepy is loaded.

Nothing sleeps so soon, and the import would slow the first words.
"""


@contextlib.contextmanager
def kept_awake() -> Iterator[None]:
    over = threading.Event()
    # On a thread, since asking the desktop can take seconds.
    thread = threading.Thread(target=_hold, args=(over,), daemon=True)
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join(timeout=0.5)


def _hold(over: threading.Event) -> None:
    if over.wait(_DELAY):
        return
    from wakepy import keep

    logging.getLogger("wakepy").addHandler(logging.NullHandler())
    with keep.presenting(on_fail="pass"):
        over.wait()
