"""A program that is killed, or meets a full disk, at a chosen change to its files."""

import errno
import os
import shutil
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from unittest import mock

_CHANGES = {"kill": ("replace", "unlink", "rmdir", "fsync"), "full": ("fsync",)}


class Killed(BaseException):
    """Nothing in the product catches it, and nothing that it does afterwards reaches the disk."""


@contextmanager
def failing(how, after):
    """Gives a list, which is empty if there were too few changes for one to fail."""
    done, failed = count(), []

    def guarded(call):
        def guard(*arguments, **named):
            if not str(arguments[0]).endswith(".lock") and next(done) >= after:
                failed.append(call)
                raise Killed if how == "kill" else OSError(errno.ENOSPC, "No space left")
            return call(*arguments, **named)

        return guard

    with ExitStack() as patches:
        for name in _CHANGES[how]:
            patches.enter_context(mock.patch.object(os, name, guarded(getattr(os, name))))
        with suppress(Killed):
            yield failed


def failing_at_each_write(home, how, action):
    """From the same folder each time. Yields what the action gave, or None if it was killed."""
    shutil.copytree(home, before := home.with_name("before"))
    for after in count():
        result = None
        with failing(how, after) as failed:
            result = action()
        yield result
        if not failed:
            assert after > 0
            return
        shutil.rmtree(home)
        shutil.copytree(before, home)
