"""A download or a copy in progress, which one thread does and another watches."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

CHUNK_BYTES = 2**16


class VoiceError(Exception):
    """A natural voice could not be found, fetched or copied.

    `reason` is a short code, and `name` the voice or the folder that it is about.
    """

    def __init__(self, reason: str, name: str = "") -> None:
        super().__init__(reason, name)
        self.reason = reason
        self.name = name


@dataclass
class Transfer:
    """The progress of a download or a copy, in bytes, and the flag that cancels it."""

    total: int = 0
    done: int = 0
    cancelled: bool = False

    @property
    def percent(self) -> int:
        return 100 * self.done // self.total if self.total else 0

    def check(self) -> None:
        """Raise VoiceError if the transfer was cancelled."""
        if self.cancelled:
            raise VoiceError("cancelled")

    def write(self, chunks: Iterable[bytes], path: Path) -> str:
        """Write chunks to a file and return their MD5, the checksum that Piper publishes."""
        import hashlib  # late, since it would delay the first word

        digest = hashlib.md5(usedforsecurity=False)
        with path.open("wb") as file:
            for chunk in chunks:
                self.check()
                file.write(chunk)
                digest.update(chunk)
                self.done += len(chunk)
            file.flush()
            os.fsync(file.fileno())
        return digest.hexdigest()
