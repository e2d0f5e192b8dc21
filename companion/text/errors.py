"""The errors of files, as refusals that have words."""

from collections.abc import Iterator
from contextlib import contextmanager

from companion.storage.files import StorageError
from companion.text.words import RefusalError


def file_refusal(error: StorageError, **own: str) -> RefusalError:
    """`damaged` and `newer` may name messages of this kind of file's own."""
    kind = "damaged" if error.reason in ("bad-field", "not-text") else error.reason
    return RefusalError(own.get(kind, f"file-{error.reason}"), **error.facts)


@contextmanager
def storing(**own: str) -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise file_refusal(error, **own) from error
