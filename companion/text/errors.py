"""Why a file could not be used, in words."""

from companion.storage.files import StorageError
from companion.text.words import RefusalError


def file_refusal(error: StorageError) -> RefusalError:
    return RefusalError(f"file-{error.reason}", **error.facts)
