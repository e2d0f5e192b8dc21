"""The errors of files, as refusals that have words."""

from collections.abc import Iterator
from contextlib import contextmanager

from companion.storage.files import StorageError
from companion.text.words import RefusalError


def file_refusal(error: StorageError, **own: str) -> RefusalError:
    """The refusal that explains a storage error.

    The keywords `damaged` and `newer` may name messages for this kind of file.
    """
    kind = "damaged" if error.reason in ("bad-field", "not-text") else error.reason
    return RefusalError(own.get(kind, f"file-{error.reason}"), **error.facts)


@contextmanager
def storing(**own: str) -> Iterator[None]:
    """Turn a StorageError into its RefusalError. The keywords are those of `file_refusal`."""
    try:
        yield
    except StorageError as error:
        raise file_refusal(error, **own) from error
