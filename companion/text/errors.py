"""The errors of the rules and of files, as refusals that have words."""

from collections.abc import Iterator
from contextlib import contextmanager

from companion.games import GameError
from companion.storage.files import StorageError
from companion.text.words import RefusalError, Words


def file_refusal(error: StorageError) -> RefusalError:
    return RefusalError(f"file-{error.reason}", **error.facts)


def content_refusal(error: StorageError, damaged: str, newer: str = "file-newer") -> RefusalError:
    """For a kind of file with words of its own for being damaged, or newer."""
    own = dict.fromkeys(("damaged", "bad-field"), damaged) | {"newer": newer}
    return RefusalError(own.get(error.reason, f"file-{error.reason}"), **error.facts)


@contextmanager
def refusing(game: str, words: Words) -> Iterator[None]:
    """Turn a GameError into the game's own refusal, or else the one that all games share."""
    try:
        yield
    except GameError as error:
        own = f"{game}-refused-{error.reason}"
        topic = own if words.has(own) else f"table-refused-{error.reason}"
        raise RefusalError(topic, **error.facts) from error
