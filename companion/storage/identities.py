"""The identities of things that last: games, groups, pupils, sessions and rounds of practice."""

import hashlib
from random import Random, SystemRandom
from typing import Annotated

from pydantic import Field

Identity = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]

chance: Random = SystemRandom()
"""The source of identities. It is not the games' generator, which two devices may seed alike."""


def new_identity() -> str:
    return f"{chance.getrandbits(64):016x}"


def derived_identity(*parts: str) -> str:
    """An identity hashed from these parts, and so the same on every device.

    It serves for things that an earlier release stored without one.
    """
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:16]
